"""Everything about one round, hidden cards included."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, TypeVar

from engine.cards import Card, Cards, Color
from engine.rules import PARTNERS_PLAYERS, Rules

__all__ = ["Ending", "Outcome", "Seat", "State", "WildFour", "replace", "with_seat"]

Seat = int
T = TypeVar("T")

if TYPE_CHECKING:
    from dataclasses import replace
else:
    # Looked up once, as every move makes a few states.
    _new, _set = object.__new__, object.__setattr__

    def replace(state, /, **changes):
        """`dataclasses.replace`, less the `__init__` call that would be most of a move's cost."""
        changed = _new(type(state))
        # Not `|`: that would keep the dict's keys shared with the class, and slow every read.
        _set(changed, "__dict__", {**state.__dict__, **changes})
        return changed


def with_seat(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    """The same values, but for one seat's."""
    values = list(by_seat)
    values[seat] = value
    return tuple(values)


class Ending(StrEnum):
    OUT = "out"
    TIME = "time"
    STUCK = "stuck"  # no cards left to draw, or too many turns
    ALONE = "alone"


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    winners: tuple[Seat, ...]
    scores: tuple[int, ...]  # by seat
    places: tuple[Seat, ...] = ()  # under `play_on`: those who went out, then the lowest hands


@dataclass(frozen=True, slots=True)
class WildFour:
    """A Wild +4 that its victim may still challenge."""

    seat: Seat
    bluff: bool


@dataclass(frozen=True)
class State:
    rules: Rules
    seed: str | None  # None never shuffles: a new pile gives the oldest discard first
    hands: tuple[Cards, ...]  # by seat; a leaver's is empty
    seated: tuple[Seat, ...]  # still playing
    pile: Cards  # from its top
    discards: Cards  # oldest first, ending with the top card
    turn: Seat
    direction: int = 1
    color: Color | None = None
    number: int | None = None  # named by a Blank
    owed: int = 0
    wild_four: WildFour | None = None
    drawn: Card | None = None  # drawn this turn, and playable
    called: bool = False  # UNO, ahead of this turn's play
    exposed: Seat | None = None  # has one card, and may be caught
    turns: int = 0
    dry_turns: int = 0  # in succession, in which the player drew and got nothing
    outcome: Outcome | None = None
    places: tuple[Seat, ...] = ()  # under `play_on`: who has gone out, in order
    could_hold: tuple[tuple[int, ...], ...] = ()  # see `tells`

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def needs_color(self) -> bool:
        """An opening Wild is waiting for its colour."""
        return self.color is None and self.number is None

    @property
    def dealt_in(self) -> tuple[Seat, ...]:
        """Everyone with a part in the result: those still playing, and those who went out."""
        return tuple(sorted(self.seated + self.places))

    def partner(self, seat: Seat) -> Seat | None:
        """The player opposite, while both are in the round."""
        if not self.rules.partners or len(self.hands) != PARTNERS_PLAYERS:
            return None
        opposite = (seat + 2) % PARTNERS_PLAYERS
        return opposite if seat in self.seated and opposite in self.seated else None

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
