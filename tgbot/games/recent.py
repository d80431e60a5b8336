"""The latest events of a round: enough for each player to see what followed their last move."""

from collections.abc import Iterable

from engine.events import EventKind, Events
from engine.state import Seat

_FEWEST, _MOST = 4, 60
_MOVES = (EventKind.PLAYED, EventKind.DREW, EventKind.PASSED)


def since_move(events: Events, seat: Seat) -> Events:
    moves = (at for at, event in enumerate(events) if event.seat == seat and event.what in _MOVES)
    start = max(moves, default=0)
    if start and events[start - 1].what is EventKind.TIMED_OUT:
        start -= 1
    return events[-max(len(events) - start, _FEWEST) :]


def since_last_card(events: Events) -> Events:
    plays = (at for at, event in enumerate(events) if event.what is EventKind.PLAYED)
    return events[max(plays, default=0) :]


def worth_keeping(events: Events, seats: Iterable[Seat]) -> Events:
    return max((since_move(events, seat) for seat in seats), key=len)[-_MOST:]
