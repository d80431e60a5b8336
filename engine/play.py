"""What each move does. `effects` has the rest of a play, and `drawing` of a draw."""

from typing import assert_never

from engine import legal, moves, scoring
from engine.cards import Card, Cards, Color
from engine.computer import inference
from engine.drawing import (
    draw_to_color,
    draw_until,
    from_pile,
    knock_out_if_full,
    pick_up,
    take_debt,
)
from engine.effects import play_cards
from engine.endings import close, end_turn, last_one_in, settle_debt, stop
from engine.events import Event, EventKind, Events
from engine.moves import IllegalMove, Move, Play
from engine.rules import CATCH_PENALTY, CHALLENGE_PENALTY
from engine.state import Awaiting, Ending, Seat, State, with_seat


def apply(state: State, move: Move) -> tuple[State, Events]:
    """The state after a move, and what happened. Raises IllegalMove."""
    if reason := legal.why_not(state, move):
        raise IllegalMove(reason)
    events: Events = []
    match move:
        case Play():
            state = play_cards(state, move, events)
        case moves.Draw():
            state = _draw(state, events)
        case moves.Pass(seat):
            events.append(Event(EventKind.PASSED, seat))
            state = _keep_drawn(state, events)
        case moves.Challenge():
            state = _challenge(state, events)
        case moves.NameColor(_, color):
            state = _name_color(state, color, events)
        case moves.Timeout():
            state = _time_out(state, events)
        case moves.CallUno(seat):
            state = _call_uno(state, seat, events)
        case moves.Catch(seat, target):
            events.append(Event(EventKind.CAUGHT, seat, target))
            state = state._replace(exposed=None)
            state = pick_up(state, target, CATCH_PENALTY, events)
        case moves.Leave(seat):
            state = _leave(state, seat, events)
        case moves.TimeUp():
            state = stop(state, Ending.TIME, events)
        case _:
            assert_never(move)
    return state, events


def most_held_color(hand: Cards, colors: tuple[Color, ...]) -> Color:
    held = [card.color for card in hand]
    return max(colors, key=held.count)


def _draw(state: State, events: Events, may_play: bool = True) -> State:
    if state.in_debt:
        return _accept_debt(state, events)
    seat = state.turn
    if may_play and state.rules.draw_until_playable:
        state, cards = draw_until(state, seat, _fits)
    else:
        state, cards = from_pile(state, seat, 1)
    drawn = cards[-1] if cards and may_play and _fits(state, cards[-1]) else None
    events.append(Event(EventKind.DREW, seat, count=len(cards)))

    if may_play:
        could_hold = inference.after_drawing(state, misses=len(cards) - bool(drawn))
    else:
        could_hold = inference.after_taking(state, seat, len(cards))
    dry_turns = 0 if cards else state.dry_turns + 1
    state = state._replace(drawn=drawn, exposed=None, dry_turns=dry_turns, could_hold=could_hold)
    state = knock_out_if_full(state, seat, events)
    return state if drawn and seat in state.seated else end_turn(state, events)


def _fits(state: State, card: Card) -> bool:
    return legal.why_not_card(state, card) is None


def _accept_debt(state: State, events: Events) -> State:
    taken = take_debt(state, state.turn, events)
    dry_turns = state.dry_turns + 1 if taken.hands == state.hands else 0
    return end_turn(taken._replace(exposed=None, dry_turns=dry_turns), events)


def _keep_drawn(state: State, events: Events) -> State:
    could_hold = inference.after_taking(state, state.turn, 1)
    return end_turn(state._replace(could_hold=could_hold), events)


def _challenge(state: State, events: Events) -> State:
    accused = state.wild_four
    assert accused
    state = state._replace(exposed=None)
    if not accused.bluff:
        events.append(Event(EventKind.CHALLENGE_LOST, state.turn, accused.seat))
        return end_turn(take_debt(state, state.turn, events, CHALLENGE_PENALTY), events)
    events.append(Event(EventKind.CHALLENGE_WON, state.turn, accused.seat))
    state = take_debt(state, accused.seat, events)
    return last_one_in(state) if state.one_side_left else state


def _name_color(state: State, color: Color, events: Events) -> State:
    events.append(Event(EventKind.NAMED_COLOR, state.turn, color=color))
    then, state = state.awaiting, state._replace(color=color, awaiting=None)
    if then is Awaiting.THEN_DRAW:
        state = draw_to_color(state._replace(exposed=None), state.turn, events, face_up=True)
    return state if then is Awaiting.THEN_PLAY else end_turn(state, events)


def _time_out(state: State, events: Events) -> State:
    events.append(Event(EventKind.TIMED_OUT, state.turn))
    if then := state.awaiting:
        color = most_held_color(state.hands[state.turn], state.colors)
        state = _name_color(state._replace(exposed=None), color, events)
        if then is not Awaiting.THEN_PLAY:
            return state
    if state.drawn:
        return _keep_drawn(state, events)
    return _draw(state, events, may_play=False)


def _call_uno(state: State, seat: Seat, events: Events) -> State:
    # A call made ahead of the play is announced with it, and only if one card is left.
    if seat == state.exposed:
        events.append(Event(EventKind.CALLED_UNO, seat))
        state = state._replace(exposed=None)
    return state._replace(called=True) if seat == state.turn else state


def _leave(state: State, seat: Seat, events: Events) -> State:
    events.append(Event(EventKind.LEFT, seat))
    if seat not in state.seated:
        return state  # their place is already settled
    hand, wild_four = state.hands[seat], state.wild_four
    state = state._replace(
        hands=with_seat(state.hands, seat, ()),
        seated=tuple(other for other in state.seated if other != seat),
        pile=state.pile + hand,
        wild_four=None if wild_four and wild_four.seat == seat else wild_four,
        exposed=None if state.exposed == seat else state.exposed,
        dry_turns=0,
    )
    if state.one_side_left:
        ending = Ending.OUT if state.places else Ending.ALONE
        bonus = scoring.hand_points(state.rules, hand)
        return close(state, scoring.outcome(state, ending, state.seated[0], bonus))
    if seat == state.turn:
        awaiting = state.awaiting and Awaiting.THEN_PLAY
        state = state._replace(owed=0, owes_color=False, wild_four=None, awaiting=awaiting)
        return end_turn(state, events)
    return settle_debt(state, events)
