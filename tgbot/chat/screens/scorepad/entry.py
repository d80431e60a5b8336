"""The main message while a round is being entered: questions first, and then the keypad."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from scorekeeper.parsing.round import likeliest_first
from scorekeeper.sheet import FLIP, SIDES, HandKind, Seat
from tgbot.chat.callback_data import ScoreAction
from tgbot.chat.display.pad import MenuPage, PromptKind
from tgbot.chat.screens.scorepad import scores, widgets
from tgbot.chat.screens.scorepad.widgets import button, for_seat, option, to_page, to_type
from tgbot.chat.screens.screen import Button, Row, Screen, in_rows, lines, paragraphs
from tgbot.people.names import short_name
from tgbot.scorepads import round_entry, rounds
from tgbot.scorepads.model import Draft, ScorePad
from tgbot.texts import Texts

_DRAFTS_SHOWN = 5


def entering(texts: Texts, pad: ScorePad) -> Screen:
    entry, sheet = pad.entry, pad.sheet
    if entry.unclear:
        question, keyboard = _whose(texts, pad)
    elif sheet.edition == FLIP and not entry.round.side and entry.round.scores is None:
        question = texts.html("which-side")
        keyboard = [[button(texts, pad, ScoreAction.SIDE, side, f"side-{side}") for side in SIDES]]
    elif not entry.has_ending:
        question, keyboard = texts.html("who-went-out"), who_went_out(texts, pad)
    else:
        question, keyboard = _keypad(texts, pad)

    number = 1 + (len(sheet.rounds) if entry.index is None else entry.index)
    missing = pad.missing()
    title = texts.html("entry-correcting" if pad.correction else "entry-title", round=number)
    text = paragraphs(
        lines(title, scores.hands(texts, sheet, entry.round)),
        texts.html("entry-missing", names=widgets.names(sheet, missing)) if missing else None,
        question,
    )
    clear = button(texts, pad, ScoreAction.CLEAR, key="cancel" if pad.correction else "")
    return Screen(text, [*keyboard, [clear, to_page(texts, pad, MenuPage.TOP, anew=True)]])


def who_went_out(texts: Texts, pad: ScorePad) -> list[Row]:
    names = [for_seat(pad, ScoreAction.OUT, seat) for seat in _expected_seats(pad)]
    time_up = button(texts, pad, ScoreAction.OUT, round_entry.TIME, "time-ran-out")
    return [*_name_rows(names), [time_up, to_type(texts, pad, PromptKind.ROUND)]]


def draft_line(texts: Texts, pad: ScorePad, draft: Draft) -> str:
    """Budi: 7 7 Skip = 34"""
    name, deck = widgets.name(pad.sheet, draft.seat), pad.sheet.deck(pad.entry.round.side)
    if not draft.cards:
        return texts.plain("draft-empty", name=name)
    return f"{name}: {widgets.cards(texts, draft.cards, ' ')} = {deck.points(draft.cards)}"


def _expected_seats(pad: ScorePad) -> list[Seat]:
    return [pad.sheet.seat(seat) for seat in pad.expected()]


def _name_rows(names: list[Button]) -> list[Row]:
    return in_rows(names, 2 if len(names) == 4 else 3)


def _whose(texts: Texts, pad: ScorePad) -> tuple[Markup, list[Row]]:
    unclear, asked = pad.entry.unclear[0], len(pad.entry.unclear)
    names = [
        option(pad, ScoreAction.WHOSE, short_name(seat.name), f"{asked}/{seat.id}")
        for seat in likeliest_first(unclear.called, _expected_seats(pad))
    ]
    key = "who-is" if unclear.called else "whose-hand"
    question = texts.html(key, name=short_name(unclear.called), hand=short_name(unclear.text, 60))
    nobody = button(texts, pad, ScoreAction.WHOSE, f"{asked}/", "nobody")
    return question, [*_name_rows(names), [nobody]]


def _keypad(texts: Texts, pad: ScorePad) -> tuple[Markup, list[Row]]:
    """The keys stay in place, so a tap lands right even if the message is not up to date."""
    entry, played = pad.entry, pad.entry.round
    deck = pad.sheet.deck(played.side)
    drafts = [f"✏️ {draft_line(texts, pad, draft)}" for draft in entry.drafts.values()]
    warnings = [f"⚠️ {line}" for line in widgets.too_many(texts, rounds.surplus(pad), deck)[:3]]
    advice = "entry-advice" if pad.missing() else "entry-change"
    shown = list(dict.fromkeys(drafts))[:_DRAFTS_SHOWN]
    text = paragraphs(lines(*shown), lines(*warnings), texts.html(advice))

    key = partial(button, texts, pad, ScoreAction.KEY)
    names = [for_seat(pad, ScoreAction.PICK, s, played.has(s.id)) for s in _expected_seats(pad)]
    others = [to_type(texts, pad, PromptKind.ROUND), key(HandKind.SAT_OUT, "sat-out")]
    if deck.knockout:
        others.append(key(HandKind.KNOCKED_OUT, "knocked-out"))
    keyboard = [
        *_name_rows(names),
        *widgets.keypad(texts, pad, ScoreAction.KEY, deck),
        [key(round_entry.DELETE, "erase"), replace(key(round_entry.DONE, "done"), style="primary")],
        others,
    ]
    if pad.correction and played.scores is None:
        keyboard.append([button(texts, pad, ScoreAction.OUT, key="other-ending")])
    untouched = entry.index is not None and played == pad.sheet.rounds[entry.index]
    if rounds.is_complete(pad) and (warnings or not untouched):
        save = button(texts, pad, ScoreAction.SAVE, key="save-anyway" if warnings else "")
        keyboard.append([save])
    return text, keyboard
