"""The buttons that the scorekeeper's screens share."""

from collections.abc import Callable

from engine.editions import Edition
from scorekeeper.sheet import Hand, Method, Seat, hand_points
from tgbot.chat.callback_data import CallbackData, ScoreAction
from tgbot.chat.display.pad import MenuPage, PromptKind
from tgbot.chat.screens.screen import Button, Row, Style, fitted_rows, in_rows, ticked
from tgbot.phrases import sheets
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

_STYLES: dict[ScoreAction, Style] = {
    ScoreAction.READY: "success",
    ScoreAction.SAVE: "success",
    ScoreAction.IMPORT: "success",
    ScoreAction.REMATCH: "success",
    ScoreAction.DELETE_ROUND: "danger",
    ScoreAction.END: "danger",
}


def option(
    pad: ScorePad, action: ScoreAction, text: str, detail: object = "", chosen: bool = False
) -> Button:
    """A button with the label given. `button` looks its label up instead."""
    data = CallbackData(action, pad.id, pad.step if action.needs_token else 0, str(detail))
    return Button(ticked(text, chosen), str(data), style=_STYLES.get(action))


def button(
    texts: Texts, pad: ScorePad, action: ScoreAction, detail: object = "", key: str = ""
) -> Button:
    return option(pad, action, texts.plain(f"button-{key or action}"), detail)


def to_page(texts: Texts, pad: ScorePad, page: MenuPage) -> Button:
    return button(texts, pad, ScoreAction.MENU, page, f"page-{page}")


def last_row(texts: Texts, pad: ScorePad) -> Row:
    """Redo comes first, so that a double tap on Undo does not take back two changes."""
    steps = {ScoreAction.REDO: pad.redo, ScoreAction.UNDO: pad.undo}
    back = [button(texts, pad, action, pad.last_change) for action, any_ in steps.items() if any_]
    return [*back, to_page(texts, pad, MenuPage.TOP)]


def to_type(texts: Texts, pad: ScorePad, kind: PromptKind, about: object = "") -> Button:
    return button(texts, pad, ScoreAction.ASK, f"{kind}/{about}", f"ask-{kind}")


def for_seat(pad: ScorePad, action: ScoreAction, seat: Seat, chosen: bool = False) -> Button:
    return option(pad, action, label(pad.sheet, seat.id), seat.id, chosen)


def card_keys(texts: Texts, deck: Edition, make: Callable[[str, str], Button]) -> list[Row]:
    """`make` is given a label and a card. A number card must not look like a digit of a total."""
    numbers = [make(f"🃏{key}", key) for key in deck.faces if key.isdigit()]
    others = [make(sheets.card(texts, key), key) for key in deck.faces if not key.isdigit()]
    return [*in_rows(numbers, 5), *fitted_rows(others)]


def reading(texts: Texts, hand: Hand, deck: Edition) -> str:
    """For a button, where the end may be cut off: 40: Skip, Skip"""
    points = hand_points(hand, deck)
    return (
        f"{points}: {sheets.cards(texts, hand.cards)}"
        if hand.cards
        else sheets.arithmetic(texts, hand, deck)
    )


def methods(texts: Texts, pad: ScorePad) -> list[Row]:
    choices = [
        option(pad, ScoreAction.METHOD, texts.plain(f"method-{m}"), m, m is pad.sheet.method)
        for m in Method
    ]
    return fitted_rows(choices)
