"""The cards, and their notation: `r7`, `gS`, `y+2`, `WR+4`, or `r7/p3` for a two-sided one."""

import hashlib
import struct
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from importlib.resources import files
from operator import attrgetter
from typing import Any


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PINK = "pink"
    TEAL = "teal"
    ORANGE = "orange"
    PURPLE = "purple"


NUMBERS = range(10)
_LETTERS = dict(zip(Color, "rygbptov", strict=True))


class Naming(StrEnum):
    COLOR = "color"
    NUMBER = "number"


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One kind of card. Each kind is made only once, so cards compare by identity.

    config/faces.toml explains the effects. A two-sided card has those of the face that is up.
    """

    code: str  # of the face that is up
    color: Color | None
    face: str  # its key in an edition, such as "7" or "skip"
    rank: int  # its place in a sorted hand
    opens: bool
    number: int | None = None
    draws: int = 0
    skips: bool = False
    skips_all: bool = False
    reverses: bool = False
    sheds: bool = False
    flips: bool = False
    swaps: bool = False
    shuffles: bool = False
    names: Naming | None = None
    hunts: bool = False
    bluffable: bool = False
    sides: "tuple[Card, Card] | None" = None  # the face that is up, and the one that is down

    @property
    def front(self) -> "Card":
        """The face that is up, which says nothing of what is behind it."""
        return self.sides[0] if self.sides else self

    @property
    def turned(self) -> "Card":
        return two_sided(self.sides[1], self.sides[0]) if self.sides else self

    @property
    def in_full(self) -> str:
        return f"{self.code}/{self.sides[1].code}" if self.sides else self.code

    def __repr__(self) -> str:
        return self.in_full


Cards = tuple[Card, ...]


class NotationError(ValueError):
    """Text that is not a card, a move or a position."""


@cache
def all_faces() -> Cards:
    """Every face in every colour, sorted, whether or not a deck has it."""
    written = tomllib.loads((files("unotable_config") / "faces.toml").read_text("utf-8"))
    numbers = {str(number): {"code": str(number), "number": number} for number in NUMBERS}
    kinds = [(color, numbers | written["colored"]) for color in Color]
    listed = [
        (color, face, effects)
        for color, faces in [*kinds, (None, written["colorless"])]
        for face, effects in faces.items()
    ]
    return tuple(_card(rank, *each) for rank, each in enumerate(listed))


def _card(rank: int, color: Color | None, face: str, effects: dict[str, Any]) -> Card:
    worked_out = {
        "code": (_LETTERS[color] if color else "") + effects["code"],
        "opens": effects.get("opens", color is not None),
        "names": effects.get("names") and Naming(effects["names"]),
    }
    return Card(color=color, face=face, rank=rank, **effects | worked_out)


@cache
def two_sided(up: Card, down: Card) -> Card:
    return replace(up, sides=(up, down))


@cache
def _by_code() -> dict[str, Card]:
    return {card.code.lower(): card for card in all_faces()}


def read_card(code: str) -> Card:
    by_code, lowered = _by_code(), code.lower()
    if lowered in by_code:
        return by_code[lowered]
    up, _, down = lowered.partition("/")
    if up not in by_code or down not in by_code:
        raise NotationError(f"unknown card {code!r}")
    return two_sided(by_code[up], by_code[down])


def read_cards(text: str) -> Cards:
    return tuple(map(read_card, text.replace(",", " ").split()))


def write_cards(cards: Iterable[Card]) -> str:
    """Only the faces that are up."""
    return " ".join(card.code for card in cards)


def write_in_full(cards: Iterable[Card]) -> str:
    return " ".join(card.in_full for card in cards)


def fronts(cards: Cards) -> Cards:
    return tuple(card.front for card in cards) if cards and cards[0].sides else cards


def turned_over(cards: Cards) -> Cards:
    return tuple(card.turned for card in cards)


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorted by colour, then by face, with the wilds last."""
    return tuple(sorted(cards, key=attrgetter("rank")))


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
