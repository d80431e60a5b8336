"""A score sheet: who played, and what each round left in their hands. No sum is stored."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, Field

from engine.editions import Edition, editions
from scorekeeper.problems import Problem

MIN_SEATS = 2
MAX_SEATS = 20
LONGEST_NAME = 40

Side = Literal["light", "dark"]
SIDES: tuple[Side, ...] = ("light", "dark")


class Method(StrEnum):
    WINNER = "winner"
    LOWEST = "lowest"
    ELIMINATION = "elimination"
    MINUS = "minus"


class HandKind(StrEnum):
    CARDS = "cards"
    TOTAL = "total"
    OUT = "out"
    KNOCKED_OUT = "ko"
    SAT_OUT = "sat-out"


class Hand(BaseModel):
    kind: HandKind
    cards: list[str] = Field(default_factory=list)
    points: int | None = None  # a total, or the corrected figure for sitting out


class Round(BaseModel):
    """A correction replaces the whole round. Absent players have no hand or score in it."""

    hands: dict[int, Hand] = Field(default_factory=dict)  # by seat id
    time_up: bool = False
    side: Side | None = None
    dealer: int | None = None
    scores: dict[int, int] | None = None  # if they were worked out elsewhere
    winners: list[int] | None = None  # if they were decided elsewhere
    stood_in: list[int] = []  # a computer played for them

    @property
    def went_out(self) -> int | None:
        return next((seat for seat, hand in self.hands.items() if hand.kind is HandKind.OUT), None)

    def has(self, seat: int) -> bool:
        return seat in self.hands or seat in (self.scores or ())


class Seat(BaseModel):
    id: int
    name: str
    member: int | None = None  # the account that claimed it
    team: int | None = None
    start: int | None = None  # if None, it is worked out from when they joined
    left: bool = False


class Sheet(BaseModel):
    edition: str = "classic"
    values: dict[str, int] = {}
    method: Method = Method.WINNER
    target: int = 500  # 0 means no target
    seats: list[Seat] = []  # in seating order
    draws: list[dict[int, str]] = []  # the draw for dealer, then any draws that broke a tie
    dealer: int | None = None  # who deals next, if that does not follow from the last round
    rounds: list[Round] = []
    ended: bool = False  # the players ended the game, whether or not the target was reached
    champions: list[int] | None = None  # if they were decided elsewhere

    def seat(self, seat_id: int) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise Problem("player-gone")

    def seat_of(self, member: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.member == member), None)

    @property
    def two_sided(self) -> bool:
        return f"{self.edition}-{SIDES[0]}" in editions()

    def deck(self, side: Side | None = None) -> Edition:
        name = f"{self.edition}-{side or SIDES[0]}" if self.two_sided else self.edition
        return editions()[name].with_values(self.values)

    def decks(self) -> list[Edition]:
        return [self.deck(side) for side in SIDES] if self.two_sided else [self.deck()]


def sheet_edition(deck: str) -> str:
    """The two sides of a deck are one edition to a sheet."""
    edition, _, side = deck.rpartition("-")
    return edition if side in SIDES else deck


def sheet_editions() -> list[str]:
    return list(dict.fromkeys(map(sheet_edition, editions())))


def hand_points(hand: Hand, deck: Edition) -> int:
    if hand.kind is HandKind.KNOCKED_OUT:
        return deck.knockout
    return deck.points(hand.cards) + (hand.points or 0)
