"""What the draws have given away to anyone who was watching.

A player who draws on red probably holds no red cards, and from then on can hold only as many as
they have picked up since. `State.could_hold` keeps that upper bound for each seat and colour.
It uses only what everyone saw, so a player who draws by choice can mislead it.
"""

from engine.cards import Color
from engine.state import Seat, State, with_seat

Bounds = tuple[tuple[int, ...], ...]

_UNKNOWN = 99


def bounds(state: State) -> Bounds:
    return state.could_hold or ((_UNKNOWN,) * len(state.colors),) * len(state.hands)


def after_taking(state: State, seat: Seat, count: int) -> Bounds:
    known = bounds(state)
    return with_seat(known, seat, _raised(state, known[seat], count, None))


def after_drawing(state: State, misses: int) -> Bounds:
    """The player to move drew `misses` cards that they could not play."""
    known, seat = bounds(state), state.turn
    return with_seat(known, seat, _raised(state, known[seat], misses, state.color))


def _raised(
    state: State, row: tuple[int, ...], count: int, lacking: Color | None
) -> tuple[int, ...]:
    by_color = zip(state.colors, row, strict=True)
    return tuple(0 if color == lacking else most + count for color, most in by_color)
