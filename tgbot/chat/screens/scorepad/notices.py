"""A pad's short-lived messages: prompts, the timer and the reminder."""

from markupsafe import Markup

from tgbot.chat.callback_data import ScoreAction
from tgbot.chat.display.pad import NewSheet, Prompt, PromptKind
from tgbot.chat.screens import countdown
from tgbot.chat.screens.scorepad import widgets
from tgbot.chat.screens.screen import Screen, lines, mention, paragraphs
from tgbot.people.actions import Actor
from tgbot.people.names import short_name
from tgbot.phrases import sheets
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import Alarm, ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.texts import Texts


def prompt(user_id: int, asked: Prompt, texts: Texts, pad: ScorePad, now: int) -> Screen:
    """It asks for a reply, because in a group privacy mode hides any other text."""
    sheet = pad.sheet
    seat = next((seat for seat in sheet.seats if str(seat.id) == asked.about), None)
    key = "ask-hand" if asked.ask is PromptKind.ROUND and seat else f"ask-{asked.ask}"
    if asked.ask is PromptKind.NAMES and pad.stage is not Stage.GATHERING:
        key = "ask-newcomer"
    first, second = [*(label(sheet, seat.id) for seat in sheet.seats), "Sari", "Budi"][:2]
    question = texts.html(
        key,
        who=_address(user_id, asked.name),
        name=label(sheet, seat.id) if seat else "",
        card=sheets.card(texts, asked.about) if asked.ask is PromptKind.VALUE else "",
        first=first,
        second=second,
    )
    complaints = lines(*(f"⚠️ {complaint}" for complaint in asked.complaints[:5]))
    return Screen(
        paragraphs(complaints, lines(question, texts.html("ask-cancel"))),
        asks_for=texts.plain("ask-hint"),
    )


def new_sheet(asked: NewSheet, texts: Texts, pad: ScorePad, now: int) -> Screen:
    key = "ask-new-sheet" if pad.sheet.rounds else "ask-new-sheet-unsaved"
    players = sheets.names(pad.sheet, [seat.id for seat in pad.sheet.seats])
    text = texts.html(
        key, players=players, count=len(pad.sheet.rounds), names=short_name(asked.names, 200)
    )
    answers = [
        widgets.button(
            texts, pad, ScoreAction.REPLACE, f"{asked.serial}/{answer}", f"sheet-{answer}"
        )
        for answer in ("keep", "new")
    ]
    return Screen(text, [answers])


def claimed(texts: Texts, pad: ScorePad, actor: Actor, seat: int) -> Screen:
    who, name = short_name(actor.first_name) or "?", label(pad.sheet, seat)
    undo = widgets.button(texts, pad, ScoreAction.UNCLAIM, f"{seat}/{actor.id}", "undo-claim")
    return Screen(texts.html("claim-announced", by=who, name=name), [[undo]])


def claimed_in_app(seat: int, texts: Texts, pad: ScorePad, now: int) -> Screen:
    """It is drawn when it can be sent, and by then the seat may be free again."""
    member = pad.sheet.seat(seat).member
    claims = (each for each in reversed(pad.changes) if each.what == "claimed")
    if claim := next((each for each in claims if each.by_id == member), None):
        return claimed(texts, pad, Actor(claim.by_id, claim.by), seat)
    return Screen(texts.html("seat-free-again", name=label(pad.sheet, seat)))


def alarm(texts: Texts, pad: ScorePad, now: int) -> Screen:
    when = countdown.countdown(texts, pad.timers.get(Alarm.TIME_UP, now), now)
    return Screen(texts.html(f"alarm-{pad.rang}", when=when))


def holding_up(pad: ScorePad) -> dict[int, str]:
    """Whom to remind, by user id. After the timer, it is the starter if nobody else is known."""
    late = [pad.sheet.seat(seat) for seat in pad.missing()]
    known = {seat.member: label(pad.sheet, seat.id) for seat in late if seat.member}
    if not known and late and pad.rang is Alarm.TIME_UP and pad.starter:
        own = pad.sheet.seat_of(pad.starter)
        return {pad.starter: label(pad.sheet, own.id) if own else "📝"}
    return known


def reminder(texts: Texts, pad: ScorePad, now: int) -> Screen:
    late = [mention(user_id, name) for user_id, name in holding_up(pad).items()]
    return Screen(texts.html("hand-reminder", names=Markup(", ").join(late)))


def send_a_file(texts: Texts, actor: Actor, complaint: str = "") -> Screen:
    question = texts.html("ask-file", who=_address(actor.id, short_name(actor.first_name)))
    text = paragraphs(complaint and f"⚠️ {complaint}", question)
    return Screen(text, asks_for=texts.plain("ask-file-hint"))


def _address(user_id: int, name: str) -> str:
    """An anonymous admin cannot be mentioned."""
    return mention(user_id, name) if user_id else name
