"""One person's keypad, for one hand at a time."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from scorekeeper.sheet import SIDES, HandKind
from tgbot.chat.callback_data import CallbackData, ScoreAction
from tgbot.chat.display import keypad as keys
from tgbot.chat.display.pad import PadPanel
from tgbot.chat.screens.scorepad import widgets
from tgbot.chat.screens.screen import Button, Row, Screen, fitted_rows, in_rows, lines, ticked
from tgbot.phrases import sheets
from tgbot.scorepads import rounds
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts


def screen(texts: Texts, pad_id: int, user_id: int, panel: PadPanel) -> Screen:
    """The keys stay in place, so a tap lands right even if the message is not up to date."""
    keypad, make = panel.keypad, partial(_key, pad_id, user_id)
    assert keypad

    def worded(key: str, word: str = "") -> Button:
        return make(texts.plain(f"button-{word or key}"), key)

    erase, done = worded(keys.DELETE, "erase"), _done(texts, pad_id, user_id, keypad.seat)
    others = worded(keys.OTHERS)
    if keypad.by_total is None:
        question = texts.html("keypad-how", name=keypad.name)
        keyboard: list[Row] = [
            [worded(keys.CARDS, "by-cards")],
            [worded(keys.TOTAL, "by-total")],
            [others],
        ]
    elif keypad.needs_side:
        question = texts.html("which-side")
        keyboard = [[worded(side, f"side-{side}") for side in SIDES], [worded(keys.TOTAL), others]]
    elif keypad.by_total:
        question = _status(texts, panel, "keypad-total")
        digits = [make(digit, digit) for digit in "1234567890"]
        keyboard = [
            *in_rows([*digits[:9], erase, digits[9], done], 3),
            [worded(keys.CARDS), others],
        ]
    else:
        question = _status(texts, panel, "keypad-cards")
        keyboard = [
            *widgets.card_keys(texts, keypad.deck, make),
            [erase, done],
            [worded(keys.TOTAL), others],
        ]
    return Screen(lines(_title(texts, panel), question), keyboard)


def tapped_so_far(texts: Texts, panel: PadPanel) -> str:
    """Budi: 7, Skip → 7 + 20 = 27"""
    keypad = panel.keypad
    assert keypad
    hand = keypad.hand(panel.current_keys)
    return f"{keypad.name}: {sheets.arithmetic(texts, hand, keypad.deck) if hand else '…'}"


def others(texts: Texts, pad: ScorePad, user_id: int, panel: PadPanel) -> Screen:
    """A hand with no points is ticked here and then confirmed, so a double tap gives only one."""
    keypad, kind, make = panel.keypad, panel.current_keys.kind, partial(_key, pad.id, user_id)
    assert keypad
    if correction := panel.correction:
        seats, played, action = (
            rounds.seats_in(pad, correction.number),
            correction.round,
            ScoreAction.FIX_HAND,
        )
    else:
        seats, played, action = pad.expected(), pad.new_round.round, ScoreAction.PICK
    names = [
        widgets.for_seat(pad, action, pad.sheet.seat(seat), played.has(seat))
        for seat in seats
        if seat not in (keypad.seat, played.went_out)
    ]
    kinds = {HandKind.SAT_OUT: "button-sat-out", HandKind.KNOCKED_OUT: "button-knocked-out"}
    if not keypad.deck.knockout:
        del kinds[HandKind.KNOCKED_OUT]
    pointless = [
        make(ticked(texts.plain(word), each is kind), each) for each, word in kinds.items()
    ]
    back = make(texts.plain("button-back"), keys.BACK)
    close = widgets.button(texts, pad, ScoreAction.MENU, key="close")
    last = _done(texts, pad.id, user_id, keypad.seat) if kind else close
    text = lines(_title(texts, panel), texts.html("keypad-others", name=keypad.name))
    return Screen(text, [pointless, *fitted_rows(names), [back, last]])


def replace_hand(texts: Texts, pad: ScorePad, user_id: int, panel: PadPanel) -> Screen:
    keypad = panel.keypad
    assert keypad
    played = (panel.correction or pad.new_round).round
    held = played.hands.get(keypad.seat)
    theirs = sheets.arithmetic(texts, held, pad.sheet.deck(played.side)) if held else "…"
    text = texts.html(
        "keypad-replace", name=keypad.name, theirs=theirs, yours=tapped_so_far(texts, panel)
    )
    # Done was on the right, so a double tap on it keeps the hand that is there.
    mine = _key(pad.id, user_id, texts.plain("button-use-mine"), keys.REPLACE)
    keep = widgets.button(texts, pad, ScoreAction.MENU, key="keep-theirs")
    return Screen(lines(_title(texts, panel), text), [[mine, keep]])


def _title(texts: Texts, panel: PadPanel) -> Markup:
    assert panel.keypad
    key = "keypad-correcting" if panel.correction else "keypad-title"
    return texts.html(key, round=panel.keypad.round_number, owner=panel.owner)


def _status(texts: Texts, panel: PadPanel, advice: str) -> Markup:
    keypad = panel.keypad
    assert keypad
    old, was = keypad.replaces, None
    if old and old.kind is not HandKind.OUT and keypad.deck.faces.keys() >= set(old.cards):
        was = texts.html("keypad-replaces", hand=sheets.arithmetic(texts, old, keypad.deck))
    so_far = Markup("<b>{}</b>").format(tapped_so_far(texts, panel))
    return lines(texts.html(advice, name=keypad.name), was, so_far)


def _done(texts: Texts, pad_id: int, user_id: int, seat: int) -> Button:
    done = _key(pad_id, user_id, texts.plain("button-done"), f"{keys.DONE}/{seat}")
    return replace(done, style="primary")


def _key(pad_id: int, user_id: int, label: str, key: str) -> Button:
    """It carries its owner's id, as a keypad that is not ephemeral can be tapped by anyone."""
    return Button(label, str(CallbackData(ScoreAction.KEY, pad_id, user_id, key)))
