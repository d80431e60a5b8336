"""The main message while a round is being entered: what is in, and the one thing needed next."""

from markupsafe import Markup

from scorekeeper.parsing.round import likeliest_first
from scorekeeper.sheet import SIDES
from tgbot.chat.callback_data import ScoreAction
from tgbot.chat.display.pad import PromptKind
from tgbot.chat.screens.scorepad import scores, widgets
from tgbot.chat.screens.scorepad.widgets import button, for_seat, option, to_type
from tgbot.chat.screens.screen import Row, Screen, fitted_rows, lines, paragraphs
from tgbot.people.names import short_name
from tgbot.phrases import sheet_scores, sheets
from tgbot.scorepads import round_entry, typed_rounds
from tgbot.scorepads.draft import Doubt
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

Asked = tuple[Markup, list[Row]]


def entering(texts: Texts, pad: ScorePad) -> Screen:
    draft, sheet = pad.new_round, pad.sheet
    if draft.unclear:
        doubt = draft.unclear[0]
        question, keyboard = (_which_reading if doubt.seat else _whose)(texts, pad, doubt)
    elif draft.waiting:
        question = texts.html("which-side")
        keyboard = [[button(texts, pad, ScoreAction.SIDE, side, f"side-{side}") for side in SIDES]]
    elif not draft.has_ending:
        question, keyboard = texts.html("who-went-out"), who_went_out(texts, pad)
    elif pad.missing():
        question, keyboard = _missing_hands(texts, pad)
    else:
        question, keyboard = _is_it_right(texts, pad)
    title = texts.html("entry-title", round=len(sheet.rounds) + 1)
    text = paragraphs(
        scores.latest_changes(texts, pad),
        lines(title, scores.hands(texts, sheet, draft.round)),
        question,
    )
    return Screen(text, [*keyboard, widgets.last_row(texts, pad)])


def who_went_out(texts: Texts, pad: ScorePad) -> list[Row]:
    names = [for_seat(pad, ScoreAction.OUT, pad.sheet.seat(seat)) for seat in pad.expected()]
    time_up = button(texts, pad, ScoreAction.OUT, round_entry.TIME, "time-ran-out")
    return [*fitted_rows(names), [time_up, to_type(texts, pad, PromptKind.ROUND)]]


def _missing_hands(texts: Texts, pad: ScorePad) -> Asked:
    missing, sheet = pad.missing(), pad.sheet
    question = lines(
        texts.html("entry-missing", names=sheets.names(sheet, missing)), texts.html("entry-advice")
    )
    return question, [*_to_keypads(pad, missing), [to_type(texts, pad, PromptKind.ROUND)]]


def _is_it_right(texts: Texts, pad: ScorePad) -> Asked:
    played, warnings = pad.new_round.round, sheet_scores.warnings(texts, pad)
    held = [seat for seat in pad.expected() if seat != played.went_out]
    question = lines(*(f"⚠️ {line}" for line in warnings), texts.html("entry-check"))
    save = button(texts, pad, ScoreAction.SAVE, pad.last_change, "save-anyway")
    return question, [[save], *_to_keypads(pad, held)]


def _to_keypads(pad: ScorePad, seats: list[int]) -> list[Row]:
    names = {seat: f"✏️ {label(pad.sheet, seat)}" for seat in seats}
    return fitted_rows(option(pad, ScoreAction.PICK, name, seat) for seat, name in names.items())


def _whose(texts: Texts, pad: ScorePad, doubt: Doubt) -> Asked:
    seats = [pad.sheet.seat(seat) for seat in typed_rounds.could_be_of(pad)]
    names = [
        option(pad, ScoreAction.WHOSE, label(pad.sheet, seat.id), f"{doubt.serial}/{seat.id}")
        for seat in likeliest_first(doubt.called, seats)
    ]
    key = "who-is" if doubt.called else "whose-hand"
    question = texts.html(key, name=short_name(doubt.called), hand=short_name(doubt.text, 60))
    return question, [*fitted_rows(names), _leave_out(texts, pad, doubt)]


def _which_reading(texts: Texts, pad: ScorePad, doubt: Doubt) -> Asked:
    deck, name = pad.sheet.deck(pad.new_round.round.side), label(pad.sheet, doubt.seat or 0)
    choices: list[Row] = [
        [
            option(
                pad, ScoreAction.READING, widgets.reading(texts, hand, deck), f"{doubt.serial}/{n}"
            )
        ]
        for n, hand in enumerate(typed_rounds.readings(pad, doubt))
    ]
    question = texts.html("which-reading", name=name, hand=short_name(doubt.text, 60))
    return question, [*choices, _leave_out(texts, pad, doubt)]


def _leave_out(texts: Texts, pad: ScorePad, doubt: Doubt) -> Row:
    return [button(texts, pad, ScoreAction.WHOSE, f"{doubt.serial}/", "nobody")]
