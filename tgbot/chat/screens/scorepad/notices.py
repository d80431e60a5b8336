"""A pad's short-lived messages: prompts, the timer and the reminder."""

from markupsafe import Markup

from scorekeeper.sheet import Seat
from tgbot.chat.display.pad import Prompt, PromptKind
from tgbot.chat.screens import countdown
from tgbot.chat.screens.scorepad import widgets
from tgbot.chat.screens.screen import Screen, lines, mention, paragraphs
from tgbot.people.actions import Actor
from tgbot.people.names import short_name
from tgbot.scorepads.model import Alarm, ScorePad
from tgbot.texts import Texts


def prompt(user_id: int, asked: Prompt, texts: Texts, pad: ScorePad, now: int) -> Screen:
    """It asks for a reply, because in a group privacy mode hides any other text."""
    sheet = pad.sheet
    seat = next((seat for seat in sheet.seats if str(seat.id) == asked.about), None)
    key = "ask-hand" if asked.ask is PromptKind.ROUND and seat else f"ask-{asked.ask}"
    first, second = [*(short_name(seat.name) for seat in sheet.seats), "Sari", "Budi"][:2]
    question = texts.html(
        key,
        who=_address(user_id, asked.name),
        name=short_name(seat.name) if seat else "",
        card=widgets.card(texts, asked.about) if asked.ask is PromptKind.VALUE else "",
        first=first,
        second=second,
    )
    complaints = lines(*(f"⚠️ {complaint}" for complaint in asked.complaints[:5]))
    return Screen(paragraphs(complaints, question), asks_for=texts.plain("ask-hint"))


def alarm(texts: Texts, pad: ScorePad, now: int) -> Screen:
    when = countdown.countdown(texts, pad.timers.get(Alarm.TIME_UP, now), now)
    return Screen(texts.html(f"alarm-{pad.rang}", when=when))


def holding_up(pad: ScorePad) -> list[Seat]:
    return [seat for seat in map(pad.sheet.seat, pad.missing()) if seat.member]


def reminder(texts: Texts, pad: ScorePad, now: int) -> Screen:
    late = [mention(seat.member or 0, short_name(seat.name)) for seat in holding_up(pad)]
    return Screen(texts.html("hand-reminder", names=Markup(", ").join(late)))


def send_a_file(texts: Texts, actor: Actor, complaint: str = "") -> Screen:
    question = texts.html("ask-file", who=_address(actor.id, short_name(actor.first_name)))
    text = paragraphs(complaint and f"⚠️ {complaint}", question)
    return Screen(text, asks_for=texts.plain("ask-file-hint"))


def _address(user_id: int, name: str) -> str:
    """An anonymous admin cannot be mentioned."""
    return mention(user_id, name) if user_id else name
