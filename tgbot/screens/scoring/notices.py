"""A pad's short-lived messages: prompts, the timer and the reminder."""

from markupsafe import Markup

from scorekeeper.sheet import Seat
from tgbot.answers import Actor
from tgbot.names import short_name
from tgbot.scoring.pad import Alarm, Ask, Pad
from tgbot.screens import times
from tgbot.screens.scoring import labels
from tgbot.screens.screen import Screen, lines, mention, paragraphs
from tgbot.words import Words


def prompt(user_id: int, words: Words, pad: Pad, now: int) -> Screen:
    """It asks for a reply, because in a group privacy mode hides any other text."""
    asked, sheet = pad.prompts[user_id], pad.sheet
    seat = next((seat for seat in sheet.seats if str(seat.id) == asked.about), None)
    key = "ask-hand" if asked.ask is Ask.ROUND and seat else f"ask-{asked.ask}"
    first, second = [*(short_name(seat.name) for seat in sheet.seats), "Sari", "Budi"][:2]
    question = words.html(
        key,
        who=_address(user_id, asked.name),
        name=short_name(seat.name) if seat else "",
        card=labels.card(words, asked.about) if asked.ask is Ask.VALUE else "",
        first=first,
        second=second,
    )
    complaints = lines(*(f"⚠️ {complaint}" for complaint in asked.complaints[:5]))
    return Screen(paragraphs(complaints, question), asks_for=words.plain("ask-hint"))


def alarm(words: Words, pad: Pad, now: int) -> Screen:
    when = times.countdown(words, pad.timers.get(Alarm.TIME_UP, now), now)
    return Screen(words.html(f"alarm-{pad.rang}", when=when))


def holding_up(pad: Pad) -> list[Seat]:
    return [seat for seat in map(pad.sheet.seat, pad.missing()) if seat.member]


def reminder(words: Words, pad: Pad, now: int) -> Screen:
    late = [mention(seat.member or 0, short_name(seat.name)) for seat in holding_up(pad)]
    return Screen(words.html("hand-reminder", names=Markup(", ").join(late)))


def send_a_file(words: Words, actor: Actor, complaint: str = "") -> Screen:
    question = words.html("ask-file", who=_address(actor.id, short_name(actor.first_name)))
    text = paragraphs(complaint and f"⚠️ {complaint}", question)
    return Screen(text, asks_for=words.plain("ask-file-hint"))


def _address(user_id: int, name: str) -> str:
    """An anonymous admin cannot be mentioned."""
    return mention(user_id, name) if user_id else name
