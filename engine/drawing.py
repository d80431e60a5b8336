"""Cards coming into a hand: from the pile, as a debt, or until the hand is knocked out.

Here and in the modules above it, each helper returns a new state and appends to `events`.
"""

from collections.abc import Callable

from engine.cards import Card, Cards, shuffled, write_cards
from engine.computer import inference
from engine.events import Event, EventKind, Events
from engine.state import Seat, State, with_seat


def from_pile(state: State, seat: Seat, count: int) -> tuple[State, Cards]:
    """Move `count` cards to a hand, or as many as there are and as it has room for."""
    if mercy := state.rules.box.mercy:
        count = min(count, max(mercy - len(state.hands[seat]), 0))
    if len(state.pile) < count:
        used = state.discards[:-1] + state.aside
        used = used if state.seed is None else shuffled(used, f"{state.seed}/{state.turns}")
        state = state._replace(
            pile=state.pile + used, discards=state.discards[-1:], buried=0, aside=()
        )
    cards = state.pile[:count]
    hands = with_seat(state.hands, seat, state.hands[seat] + cards)
    exposed = None if cards and state.exposed == seat else state.exposed
    return state._replace(hands=hands, pile=state.pile[count:], exposed=exposed), cards


def draw_until(
    state: State, seat: Seat, is_wanted: Callable[[State, Card], bool]
) -> tuple[State, Cards]:
    """Draw one by one, until a card is wanted or no more can be drawn."""
    drawn: Cards = ()
    while True:
        state, got = from_pile(state, seat, 1)
        drawn += got
        if not got or is_wanted(state, got[0]):
            return state, drawn


def knock_out_if_full(state: State, seat: Seat, events: Events) -> State:
    """Knock out a hand that has grown to the limit."""
    hand = state.hands[seat]
    if not 0 < state.rules.box.mercy <= len(hand):
        return state
    events.append(Event(EventKind.KNOCKED_OUT, seat, count=len(hand)))
    return state._replace(
        hands=with_seat(state.hands, seat, ()),
        seated=tuple(other for other in state.seated if other != seat),
        knocked_out=(*state.knocked_out, seat),
        aside=state.aside + hand,
    )


def pick_up(state: State, seat: Seat, count: int, events: Events) -> State:
    """Give a player a debt or a penalty."""
    if seat not in state.seated:
        return state
    state, cards = from_pile(state, seat, count)
    return _took(state, Event(EventKind.TOOK, seat, count=len(cards)), events)


def draw_to_color(state: State, seat: Seat, events: Events, face_up: bool = False) -> State:
    """Draw until a card of the colour in force comes."""
    state, cards = draw_until(state, seat, lambda now, card: card.color is now.color)
    kind, shown = (EventKind.TURNED_UP, cards) if face_up and cards else (EventKind.TOOK, ())
    return _took(state, Event(kind, seat, count=len(cards), cards=write_cards(shown)), events)


def take_debt(state: State, seat: Seat, events: Events, penalty: int = 0) -> State:
    if state.owes_color:
        state = draw_to_color(state, seat, events)
    if count := state.owed + penalty:
        state = pick_up(state, seat, count, events)
    return state._replace(owed=0, owes_color=False, wild_four=None)


def _took(state: State, event: Event, events: Events) -> State:
    events.append(event)
    state = state._replace(could_hold=inference.after_taking(state, event.seat, event.count))
    return knock_out_if_full(state, event.seat, events)
