"""Cards in words. A colour never stands alone: a letter or a word goes with it."""

from collections.abc import Iterable
from itertools import groupby

from engine.cards import Card, Color, in_order
from engine.view import View
from tgbot.words import Words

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


def color_name(words: Words, color: Color) -> str:
    return f"{_DOTS[color]} {words.plain(f'color-{color}')}"


def short(words: Words, card: Card) -> str:
    """🟢 G 7"""
    return f"{_suit(words, card)} {_face(words, card)}"


def spelt_out(words: Words, card: Card, color: Color | None, number: int | None) -> str:
    """🟢 Green 7, or a wild with what it named."""
    if card.color:
        return f"{color_name(words, card.color)} {_face(words, card)}"
    if color or number is not None:
        return f"{short(words, card)} → {color_name(words, color) if color else number}"
    return short(words, card)


def top_card(words: Words, seen: View) -> str:
    return spelt_out(words, seen.top, seen.color, seen.number)


def fanned(words: Words, cards: Iterable[Card]) -> list[str]:
    """A group for each colour: 🔴 R 2, 2, Skip"""
    suits = groupby(in_order(cards), key=lambda card: _suit(words, card))
    return [f"{suit} {', '.join(_face(words, card) for card in same)}" for suit, same in suits]


def _suit(words: Words, card: Card) -> str:
    if card.color:
        return f"{_DOTS[card.color]} {words.plain(f'letter-{card.color}')}"
    return "🌈" if card.is_wild else "⬜"


def _face(words: Words, card: Card) -> str:
    return words.plain(_FACES[card.face]) if card.face in _FACES else card.face
