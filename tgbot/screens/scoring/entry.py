"""The main message while a round is being entered: questions first, and then the keypad."""

from dataclasses import replace

from markupsafe import Markup

from scorekeeper.dictation import likeliest_first
from scorekeeper.sheet import FLIP, SIDES, Held
from tgbot.names import short_name
from tgbot.scoring import entering as keys
from tgbot.scoring import rounds
from tgbot.scoring.pad import Ask, Draft, MenuPage, Pad
from tgbot.screens.scoring import labels, scores
from tgbot.screens.scoring.labels import button, tap, to_page, to_type
from tgbot.screens.screen import Button, Row, Screen, in_rows, lines, paragraphs
from tgbot.taps import PadVerb
from tgbot.words import Words

_DRAFTS_SHOWN = 5


def entering(words: Words, pad: Pad) -> Screen:
    entry, sheet = pad.entry, pad.sheet
    if entry.unclear:
        question, keyboard = _whose(words, pad)
    elif sheet.edition == FLIP and not entry.round.side and entry.round.scores is None:
        question = words.html("which-side")
        keyboard = [[button(words, pad, PadVerb.SIDE, side, f"side-{side}") for side in SIDES]]
    elif not entry.has_ending:
        question, keyboard = words.html("who-went-out"), who_went_out(words, pad)
    else:
        question, keyboard = _keypad(words, pad)

    number = 1 + (len(sheet.rounds) if entry.index is None else entry.index)
    missing = pad.missing()
    text = paragraphs(
        lines(
            words.html("entry-correcting" if pad.correction else "entry-title", round=number),
            scores.hands(words, sheet, entry.round),
        ),
        words.html("entry-missing", names=labels.names(sheet, missing)) if missing else None,
        question,
    )
    clear = button(words, pad, PadVerb.CLEAR, key="cancel" if pad.correction else "")
    return Screen(text, [*keyboard, [clear, to_page(words, pad, MenuPage.TOP, anew=True)]])


def who_went_out(words: Words, pad: Pad) -> list[Row]:
    names = [tap(pad, PadVerb.OUT, labels.name(pad.sheet, seat), seat) for seat in pad.expected()]
    time_up = button(words, pad, PadVerb.OUT, keys.TIME, "time-ran-out")
    return [*_name_rows(names), [time_up, to_type(words, pad, Ask.ROUND)]]


def draft_line(words: Words, pad: Pad, draft: Draft) -> str:
    """Budi: 7 7 Skip = 34"""
    name, deck = labels.name(pad.sheet, draft.seat), pad.sheet.deck(pad.entry.round.side)
    if not draft.cards:
        return words.plain("draft-empty", name=name)
    return f"{name}: {labels.cards(words, draft.cards, ' ')} = {deck.points(draft.cards)}"


def _name_rows(names: list[Button]) -> list[Row]:
    return in_rows(names, 2 if len(names) == 4 else 3)


def _whose(words: Words, pad: Pad) -> tuple[Markup, list[Row]]:
    unclear, asked = pad.entry.unclear[0], len(pad.entry.unclear)
    seats = [pad.sheet.seat(seat) for seat in pad.expected()]
    names = [
        tap(pad, PadVerb.WHOSE, short_name(seat.name), f"{asked}/{seat.id}")
        for seat in likeliest_first(unclear.called, seats)
    ]
    question = words.html(
        "who-is" if unclear.called else "whose-hand",
        name=short_name(unclear.called),
        hand=short_name(unclear.text, 60),
    )
    return question, [
        *_name_rows(names),
        [button(words, pad, PadVerb.WHOSE, f"{asked}/", "nobody")],
    ]


def _keypad(words: Words, pad: Pad) -> tuple[Markup, list[Row]]:
    """Its keys never move, however far the message lags behind the fingers."""
    entry, played = pad.entry, pad.entry.round
    deck = pad.sheet.deck(played.side)
    drafts = [f"✏️ {draft_line(words, pad, draft)}" for draft in entry.drafts.values()]
    warnings = [f"⚠️ {line}" for line in labels.too_many(words, rounds.surplus(pad), deck)[:3]]
    advice = "entry-advice" if pad.missing() else "entry-change"
    text = paragraphs(
        lines(*list(dict.fromkeys(drafts))[:_DRAFTS_SHOWN]), lines(*warnings), words.html(advice)
    )

    names = [
        tap(pad, PadVerb.PICK, labels.name(pad.sheet, seat), seat, chosen=played.has(seat))
        for seat in pad.expected()
    ]
    done = replace(button(words, pad, PadVerb.KEY, keys.DONE, "done"), style="primary")
    others = [
        to_type(words, pad, Ask.ROUND),
        button(words, pad, PadVerb.KEY, Held.SAT_OUT, "sat-out"),
    ]
    if deck.knockout:
        others.append(button(words, pad, PadVerb.KEY, Held.KNOCKED_OUT, "knocked-out"))
    keyboard = [
        *_name_rows(names),
        *labels.keypad(words, pad, PadVerb.KEY, deck),
        [button(words, pad, PadVerb.KEY, keys.DELETE, "erase"), done],
        others,
    ]
    if pad.correction and played.scores is None:
        keyboard.append([button(words, pad, PadVerb.OUT, key="other-ending")])
    untouched = entry.index is not None and played == pad.sheet.rounds[entry.index]
    if rounds.is_complete(pad) and (warnings or not untouched):
        keyboard.append([button(words, pad, PadVerb.SAVE, key="save-anyway" if warnings else "")])
    return text, keyboard
