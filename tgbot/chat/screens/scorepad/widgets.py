"""The words and buttons that the scorekeeper's screens share."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime, tzinfo

from engine.editions import Edition
from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, HandKind, Method, Seat, Sheet, hand_points
from tgbot.chat.callback_data import CallbackData, ScoreAction
from tgbot.chat.display.pad import MenuPage, PromptKind
from tgbot.chat.screens.screen import Button, Row, Style, fitted_rows, in_rows, ticked
from tgbot.clock import SECOND, minutes_and_seconds
from tgbot.people.names import short_name
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

_LISTED_SINGLY = 12
_LONGEST_READING = 110  # so that twenty hands fit in a message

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
    return option(pad, action, name(pad.sheet, seat.id), seat.id, chosen)


def card_keys(texts: Texts, deck: Edition, make: Callable[[str, str], Button]) -> list[Row]:
    """`make` is given a label and a card. A number card must not look like a digit of a total."""
    numbers = [make(f"🃏{key}", key) for key in deck.faces if key.isdigit()]
    others = [make(card(texts, key), key) for key in deck.faces if not key.isdigit()]
    return [*in_rows(numbers, 5), *fitted_rows(others)]


def name(sheet: Sheet, seat: int) -> str:
    return label(sheet, seat)


def names(sheet: Sheet, seats: Iterable[int]) -> str:
    return ", ".join(name(sheet, seat) for seat in seats)


def card(texts: Texts, key: str) -> str:
    return key if key.lstrip("+").isdigit() else texts.plain(f"card-{key.replace('+', '-')}")


def cards(texts: Texts, keys: Sequence[str], gap: str = ", ") -> str:
    if len(keys) <= _LISTED_SINGLY:
        return gap.join(card(texts, key) for key in keys)
    told = gap.join(f"{card(texts, key)} ×{count}" for key, count in Counter(keys).items())
    return told if len(told) <= _LONGEST_READING else told[:_LONGEST_READING] + "…"


def arithmetic(texts: Texts, hand: Hand, deck: Edition) -> str:
    """5, +2, Wild → 5 + 20 + 50 = 75"""
    points = hand_points(hand, deck)
    if hand.kind is not HandKind.CARDS:
        figured = hand.kind is HandKind.SAT_OUT and hand.points is not None
        return texts.plain("held-sat-out-for" if figured else f"held-{hand.kind}", points=points)
    told, sums = cards(texts, hand.cards), " + ".join(str(deck.points([k])) for k in hand.cards)
    if sums == " + ".join(hand.cards) and len(hand.cards) <= _LISTED_SINGLY:
        return f"{sums} = {points}" if len(hand.cards) > 1 else sums
    if len(hand.cards) == 1 or len(told) + len(sums) > _LONGEST_READING:
        return f"{told} = {points}"
    return f"{told} → {sums} = {points}"


def reading(texts: Texts, hand: Hand, deck: Edition) -> str:
    """For a button, where the end may be cut off: 40: Skip, Skip"""
    points = hand_points(hand, deck)
    return f"{points}: {cards(texts, hand.cards)}" if hand.cards else arithmetic(texts, hand, deck)


def too_many(texts: Texts, surplus: Mapping[str, int], deck: Edition) -> list[str]:
    return [
        texts.plain("too-many", card=card(texts, key), count=count, pack=deck.faces[key].copies)
        for key, count in surplus.items()
    ]


def edition(texts: Texts, key: str) -> str:
    return texts.plain(f"edition-{key}") if texts.has(f"edition-{key}") else key


def setup(texts: Texts, pad: ScorePad) -> str:
    sheet = pad.sheet
    parts = [
        texts.plain("played-online") if pad.played_in_chat else edition(texts, sheet.edition),
        texts.plain(f"method-{sheet.method}"),
        texts.plain("to-target", target=sheet.target) if sheet.target else "",
    ]
    return " · ".join(filter(None, parts))


def timer_length(seconds: int) -> str:
    return minutes_and_seconds(seconds * SECOND)


def day(at: int, zone: tzinfo) -> str:
    return datetime.fromtimestamp(at / SECOND, zone).date().isoformat()


def methods(texts: Texts, pad: ScorePad) -> list[Row]:
    choices = [
        option(pad, ScoreAction.METHOD, texts.plain(f"method-{m}"), m, m is pad.sheet.method)
        for m in Method
    ]
    return fitted_rows(choices)


def problem_text(texts: Texts, problem: Problem, whose: str = "") -> str:
    said = texts.plain(f"problem-{problem.code}", **problem.values)
    return f"{short_name(whose)}: {said}" if whose else said
