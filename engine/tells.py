"""What the draws have given away to anyone who was watching.

A player who draws on red probably holds none, and from then on no more red cards than they have
picked up since. `State.could_hold` keeps that bound by seat, then by colour. It follows from
public events alone, so a player who draws by choice misleads it, as they would a person.
"""

from engine.cards import COLORS
from engine.state import Seat, State

Bounds = tuple[tuple[int, ...], ...]

_UNKNOWN = (99,) * len(COLORS)


def bounds(state: State) -> Bounds:
    return state.could_hold or (_UNKNOWN,) * len(state.hands)


def after_taking(state: State, seat: Seat, count: int) -> Bounds:
    known = bounds(state)
    return (*known[:seat], tuple([most + count for most in known[seat]]), *known[seat + 1 :])


def after_drawing(state: State, misses: int) -> Bounds:
    """The player to move drew `misses` cards that they could not play."""
    known, seat = bounds(state), state.turn
    row = [most + misses for most in known[seat]]
    if state.color:
        row[COLORS.index(state.color)] = 0
    return (*known[:seat], tuple(row), *known[seat + 1 :])
