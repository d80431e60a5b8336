"""Cards in texts. A colour never stands alone: its name goes with it."""

from collections.abc import Iterable
from itertools import groupby

from engine.cards import Card, Color, in_order
from engine.view import View
from tgbot.texts import Texts

_FACES = {
    "S": "face-skip",
    "R": "face-reverse",
    "W": "face-wild",
    "W+4": "face-wild-four",
    "WR+4": "face-reverse-four",
    "W+6": "face-wild-six",
    "WR+6": "face-reverse-six",
    "BLANK": "face-blank",
}
_DOTS = {Color.RED: "🔴", Color.YELLOW: "🟡", Color.GREEN: "🟢", Color.BLUE: "🔵"}


def color_name(texts: Texts, color: Color) -> str:
    return f"{_DOTS[color]} {texts.plain(f'color-{color}')}"


def name(texts: Texts, card: Card) -> str:
    """🟢 Green 7"""
    return f"{_suit(texts, card)} {_face(texts, card)}"


def spoken(texts: Texts, card: Card) -> str:
    """Green 7"""
    color = texts.plain(f"color-{card.color}") if card.color else ""
    return f"{color} {_face(texts, card)}".strip()


def spelt_out(texts: Texts, card: Card, color: Color | None, number: int | None) -> str:
    """A wild card goes with what it named."""
    if not card.color and (color or number is not None):
        return f"{name(texts, card)} → {color_name(texts, color) if color else number}"
    return name(texts, card)


def top_card(texts: Texts, seen: View) -> str:
    return spelt_out(texts, seen.top, seen.color, seen.number)


def fanned(texts: Texts, cards: Iterable[Card]) -> list[str]:
    """A group for each colour: 🔴 Red 2, 2, Skip"""
    suits = groupby(in_order(cards), key=lambda card: _suit(texts, card))
    return [f"{suit} {', '.join(_face(texts, card) for card in same)}" for suit, same in suits]


def _suit(texts: Texts, card: Card) -> str:
    if card.color:
        return color_name(texts, card.color)
    return "🌈" if card.is_wild else "⬜"


def _face(texts: Texts, card: Card) -> str:
    return texts.plain(_FACES[card.face]) if card.face in _FACES else card.face
