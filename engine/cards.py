"""The cards, and their notation: `r7`, `gS`, `bR`, `y+2`, `W`, `WR+4`, `BLANK`."""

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
    """One kind of card. Each exists once, in `CARDS`, so identity is equality."""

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
_CODE = {card: card.code for card in CARDS}
_ORDER = {card: place for place, card in enumerate(CARDS)}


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
    return " ".join(map(_CODE.__getitem__, cards))


def in_order(cards: Iterable[Card]) -> Cards:
    """As a player would fan them: by colour, then by face, with the wilds last."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    """The hand less one copy of each card. Raises ValueError if it lacks one."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)
