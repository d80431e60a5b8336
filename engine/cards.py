"""The cards, and their notation: `r7`, `gS`, `bR`, `y+2`, `W`, `WR+4`, `BLANK`."""

import hashlib
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


COLORS = tuple(Color)
NUMBERS = range(10)


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One kind of card. Each kind is made once, in `CARDS`, so cards compare by identity."""

    color: Color | None
    face: str
    number: int | None = None
    draws: int = 0
    skips: bool = False
    reverses: bool = False
    is_wild: bool = False

    @property
    def code(self) -> str:
        return self.color[0] + self.face if self.color else self.face

    def __repr__(self) -> str:
        return self.code


WILD = Card(None, "W", is_wild=True)
WILD_FOUR = Card(None, "W+4", draws=4, is_wild=True)
REVERSE_FOUR = Card(None, "WR+4", draws=4, reverses=True, is_wild=True)
WILD_SIX = Card(None, "W+6", draws=6, is_wild=True)
REVERSE_SIX = Card(None, "WR+6", draws=6, reverses=True, is_wild=True)
BLANK = Card(None, "BLANK")

COLORED = tuple(
    card
    for color in COLORS
    for card in (
        *(Card(color, str(number), number) for number in NUMBERS),
        Card(color, "S", skips=True),
        Card(color, "R", reverses=True),
        Card(color, "+2", draws=2),
    )
)
CARDS = (*COLORED, WILD, WILD_FOUR, REVERSE_FOUR, WILD_SIX, REVERSE_SIX, BLANK)

Cards = tuple[Card, ...]

_BY_CODE = {card.code.lower(): card for card in CARDS}


class NotationError(ValueError):
    """Text that is not a card, a move or a position."""


def read_card(code: str) -> Card:
    try:
        return _BY_CODE[code.lower()]
    except KeyError:
        raise NotationError(f"unknown card {code!r}") from None


def read_cards(text: str) -> Cards:
    return tuple(map(read_card, text.replace(",", " ").split()))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorted by colour, then by face, with the wilds last."""
    return tuple(sorted(cards, key=CARDS.index))


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    """The hand with these cards taken out. Raises ValueError if one is not in it."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def shuffled(cards: Cards, seed: str) -> Cards:
    """Give each card 64 bits of the seed's SHAKE-256 hash, and sort the cards by them.

    `random.shuffle` may change between Python versions, which would change a saved game's future.
    """
    count = len(cards)
    keys = struct.unpack(f"<{count}Q", hashlib.shake_256(seed.encode()).digest(8 * count))
    return tuple(cards[place] for place in sorted(range(count), key=lambda place: keys[place]))
