"""The steps that moves are made of. Each gives a new state, and notes its events."""

from collections.abc import Mapping

from engine import legal, scoring
from engine.cards import Cards
from engine.computer import inference
from engine.events import EventKind, Events, counted
from engine.rules import MAX_TURNS
from engine.shuffle import shuffled
from engine.state import Ending, Outcome, Seat, State, replace, with_seat


def from_pile(state: State, seat: Seat, count: int) -> tuple[State, Cards]:
    """Move `count` cards to a hand, or as many as there are."""
    pile, discards, hands = state.pile, state.discards, state.hands
    if len(pile) < count:
        used, discards = discards[:-1], discards[-1:]
        pile += used if state.seed is None else shuffled(used, f"{state.seed}/{state.turns}")
    cards = pile[:count]
    hands = with_seat(hands, seat, hands[seat] + cards)
    return replace(state, hands=hands, pile=pile[count:], discards=discards), cards


def pick_up(state: State, seat: Seat, count: int, how: EventKind, events: Events) -> State:
    """Give a player a debt or a penalty."""
    state, cards = from_pile(state, seat, count)
    events.append(counted(how, seat, len(cards)))
    return replace(state, could_hold=inference.after_taking(state, seat, len(cards)))


def move_hands(state: State, givers: Mapping[Seat, Seat]) -> State:
    """Each seat in `givers` gets its giver's hand, and with it what is known of that hand."""
    order = [givers.get(seat, seat) for seat in range(len(state.hands))]
    known = inference.bounds(state)
    return replace(
        state,
        hands=tuple(state.hands[giver] for giver in order),
        could_hold=tuple(known[giver] for giver in order),
    )


def take_debt(state: State, seat: Seat, events: Events) -> State:
    if state.owed:
        state = pick_up(state, seat, state.owed, EventKind.TOOK, events)
    return replace(state, owed=0, wild_four=None)


def end_turn(state: State, events: Events, skips: int = 0) -> State:
    seat = state.after(state.turn)
    while skips:
        events.append(counted(EventKind.SKIPPED, seat))
        seat, skips = state.after(seat), skips - 1
    state = replace(state, turn=seat, drawn=None, called=False, turns=state.turns + 1)
    if state.turns >= MAX_TURNS or state.dry_turns >= len(state.seated):
        return stop(state, Ending.STUCK, events)
    return settle_debt(state, events) if state.owed else state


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
