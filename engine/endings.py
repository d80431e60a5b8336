"""The end of a turn, and the end of a round."""

from engine import legal, scoring
from engine.drawing import take_debt
from engine.events import Event, EventKind, Events
from engine.rules import MAX_TURNS
from engine.state import Ending, Outcome, Seat, State


def end_turn(state: State, events: Events, skips: int = 0) -> State:
    if state.knocked_out and state.one_side_left:
        return last_one_in(state)
    seat = state.after(state.turn)
    for _ in range(skips):
        events.append(Event(EventKind.SKIPPED, seat))
        seat = state.after(seat)
    return pass_turn_to(state, seat, events)


def pass_turn_to(state: State, seat: Seat, events: Events) -> State:
    state = state._replace(turn=seat, drawn=None, called=False, turns=state.turns + 1)
    if state.turns >= MAX_TURNS or state.dry_turns >= len(state.seated):
        return stop(state, Ending.STUCK, events)
    return settle_debt(state, events)


def settle_debt(state: State, events: Events) -> State:
    """A player who can neither stack nor challenge takes the debt without a move."""
    if state.in_debt and not state.wild_four and not legal.playable(state):
        return end_turn(take_debt(state, state.turn, events), events)
    return state


def last_one_in(state: State) -> State:
    ending = Ending.OUT if state.places else Ending.LAST_IN
    return close(state, scoring.outcome(state, ending, state.seated[0]))


def stop(state: State, ending: Ending, events: Events, winner: Seat | None = None) -> State:
    """End the round. The player to move first takes what they owe."""
    state = take_debt(state, state.turn, events)
    if winner is None and state.one_side_left:
        return last_one_in(state)
    return close(state, scoring.outcome(state, ending, winner))


def close(state: State, outcome: Outcome) -> State:
    return state._replace(
        outcome=outcome,
        owed=0,
        owes_color=False,
        awaiting=None,
        wild_four=None,
        drawn=None,
        called=False,
        exposed=None,
    )
