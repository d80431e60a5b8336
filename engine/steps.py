"""The steps that moves are made of. Each gives a new state, and notes its events."""

from engine import legal, scoring
from engine.cards import Cards
from engine.events import Event, Events, Happened
from engine.rules import MAX_TURNS
from engine.shuffle import shuffled
from engine.state import Ending, Outcome, Seat, State, replace


def with_hand(state: State, seat: Seat, hand: Cards) -> State:
    return replace(state, hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))


def pick_up(state: State, seat: Seat, count: int, how: Happened, events: Events) -> State:
    """Give a player `count` cards, or as many as there are."""
    pile, discards = state.pile, state.discards
    if len(pile) < count:
        used, discards = discards[:-1], discards[-1:]
        pile += used if state.seed is None else shuffled(used, f"{state.seed}/{state.turns}")
    cards = pile[:count]
    events.append(Event(how, seat, count=len(cards)))
    state = replace(state, pile=pile[count:], discards=discards)
    return with_hand(state, seat, state.hands[seat] + cards)


def take_debt(state: State, seat: Seat, events: Events) -> State:
    if state.owed:
        state = pick_up(state, seat, state.owed, Happened.TOOK, events)
    return replace(state, owed=0, wild_four=None)


def end_turn(state: State, events: Events, skip: bool = False) -> State:
    seat = state.after(state.turn)
    if skip:
        events.append(Event(Happened.SKIPPED, seat))
        seat = state.after(seat)
    state = replace(state, turn=seat, drawn=None, called=False, turns=state.turns + 1)
    if state.turns >= MAX_TURNS or state.dry_turns >= len(state.seated):
        return stop(state, Ending.STUCK, events)
    return settle_debt(state, events)


def settle_debt(state: State, events: Events) -> State:
    """A player who can neither stack nor challenge takes the debt without a move."""
    if state.owed and not state.wild_four and not legal.playable(state):
        return end_turn(take_debt(state, state.turn, events), events)
    return state


def stop(state: State, ending: Ending, events: Events, winner: Seat | None = None) -> State:
    """End the round. The player to move first takes what they owe."""
    state = take_debt(state, state.turn, events)
    return close(state, scoring.outcome(state, ending, winner))


def close(state: State, outcome: Outcome) -> State:
    return replace(
        state, outcome=outcome, owed=0, wild_four=None, drawn=None, called=False, exposed=None
    )
