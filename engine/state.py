"""Everything about one round, hidden cards included."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeVar

from engine.cards import Card, Cards, Color
from engine.rules import PARTNERS_PLAYERS, Rules

Seat = int
T = TypeVar("T")


def with_seat(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    """A copy of `by_seat` with one seat's value replaced."""
    values = list(by_seat)
    values[seat] = value
    return tuple(values)


class Ending(StrEnum):
    OUT = "out"
    TIME = "time"
    STUCK = "stuck"  # no cards left to draw, or too many turns
    ALONE = "alone"
    LAST_IN = "last-in"  # everyone else was knocked out


class Awaiting(StrEnum):
    """The player to move must name a colour. This says what they do after that."""

    THEN_PLAY = "then-play"  # the round has opened with a wild
    THEN_PASS = "then-pass"  # their Flip has turned up a wild
    THEN_DRAW = "then-draw"  # they draw until it comes


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    winners: tuple[Seat, ...]
    scores: tuple[int, ...]  # by seat
    places: tuple[Seat, ...] = ()  # under `play_on`: those who went out, then the lowest hands


@dataclass(frozen=True, slots=True)
class WildFour:
    """A Wild +4, or a card like it, that its victim may still challenge."""

    seat: Seat
    bluff: bool


class State(NamedTuple):
    rules: Rules
    seed: str | None  # if None, discards become the new pile without being shuffled
    hands: tuple[Cards, ...]  # by seat; a leaver's is empty
    seated: tuple[Seat, ...]  # still playing
    pile: Cards  # the draw pile, top card first
    discards: Cards  # oldest first, ending with the top card
    turn: Seat
    direction: int = 1
    color: Color | None = None
    number: int | None = None  # named by a Blank
    owed: int = 0
    wild_four: WildFour | None = None
    drawn: Card | None = None  # a playable card that was drawn this turn
    called: bool = False  # the player to move has called UNO before playing
    exposed: Seat | None = None  # who is down to one card and has not called UNO
    turns: int = 0
    dry_turns: int = 0  # how many turns in a row have found no card to draw
    outcome: Outcome | None = None
    places: tuple[Seat, ...] = ()  # under `play_on`: who has gone out, in order
    could_hold: tuple[tuple[int, ...], ...] = ()  # see computer/inference.py
    awaiting: Awaiting | None = None
    owes_color: bool = False  # the player to move must draw until the colour in force comes
    flipped: bool = False  # the dark side is up
    buried: int = 0  # how many of the oldest discards a Flip has left unseen
    knocked_out: tuple[Seat, ...] = ()  # in order
    aside: Cards = ()  # their cards, until the next new pile

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def colors(self) -> tuple[Color, ...]:
        return self.rules.colors(self.flipped)

    @property
    def in_debt(self) -> bool:
        return self.owed > 0 or self.owes_color

    @property
    def one_side_left(self) -> bool:
        return set(self.seated) <= set(self.side(self.seated[0]))

    @property
    def dealt_in(self) -> tuple[Seat, ...]:
        """Everyone with a part in the result: all who were dealt in, and have not left."""
        return tuple(sorted(self.seated + self.places + self.knocked_out))

    def partner(self, seat: Seat) -> Seat | None:
        """The player opposite, unless either has left. One who is knocked out still counts."""
        if not self.rules.partners or len(self.hands) != PARTNERS_PLAYERS:
            return None
        opposite = (seat + 2) % PARTNERS_PLAYERS
        present = self.seated + self.knocked_out
        return opposite if seat in present and opposite in present else None

    def side(self, seat: Seat) -> tuple[Seat, ...]:
        """A player and any partner, in seat order."""
        partner = self.partner(seat)
        return (seat,) if partner is None else (min(seat, partner), max(seat, partner))

    def after(self, seat: Seat) -> Seat:
        """The next player in the current direction."""
        while True:
            seat = (seat + self.direction) % len(self.hands)
            if seat in self.seated:
                return seat
