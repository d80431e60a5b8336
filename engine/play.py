"""What each move does."""

from typing import assert_never

from engine import legal, scoring, steps
from engine.cards import COLORS, WILD_FOUR, Cards, Color, without, write_cards
from engine.events import Event, Events, Happened
from engine.moves import (
    CallUno,
    Catch,
    Challenge,
    Draw,
    IllegalMove,
    Leave,
    Move,
    NameColor,
    Pass,
    Play,
    Timeout,
    TimeUp,
)
from engine.rules import CATCH_PENALTY, CHALLENGE_PENALTY
from engine.state import Ending, Seat, State, WildFour, replace


def apply(state: State, move: Move) -> tuple[State, Events]:
    """The state after a move, and what happened. Raises IllegalMove."""
    if reason := legal.why_not(state, move):
        raise IllegalMove(reason)
    events: Events = []
    match move:
        case Play():
            state = _play(state, move, events)
        case Draw():
            state = _draw(state, events)
        case Pass(seat):
            events.append(Event(Happened.PASSED, seat))
            state = steps.end_turn(state, events)
        case Challenge():
            state = _challenge(state, events)
        case NameColor(_, color):
            state = _name_color(state, color, events)
        case Timeout():
            state = _time_out(state, events)
        case CallUno(seat):
            state = _call_uno(state, seat, events)
        case Catch(seat, target):
            events.append(Event(Happened.CAUGHT, seat, target))
            state = replace(state, exposed=None)
            state = steps.pick_up(state, target, CATCH_PENALTY, Happened.TOOK, events)
        case Leave(seat):
            state = _leave(state, seat, events)
        case TimeUp():
            state = steps.stop(state, Ending.TIME, events)
        case _:
            assert_never(move)
    return state, events


def most_held_color(hand: Cards) -> Color:
    colors = [card.color for card in hand]
    return max(COLORS, key=colors.count)


def _play(state: State, play: Play, events: Events) -> State:
    seat, card, rules = play.seat, play.cards[-1], state.rules
    hand = without(state.hands[seat], play.cards)
    shown = write_cards(play.cards)
    events.append(Event(Happened.PLAYED, seat, cards=shown, color=play.color, number=play.number))

    wild_four = None
    if card is WILD_FOUR and rules.challenge:
        bluff = state.color is not None and any(held.color is state.color for held in hand)
        wild_four = WildFour(seat, bluff)
    said_uno = state.called or rules.auto_uno
    if len(hand) == 1 and said_uno:
        events.append(Event(Happened.CALLED_UNO, seat))

    state = replace(
        steps.with_hand(state, seat, hand),
        discards=state.discards + play.cards,
        color=card.color or play.color,
        number=play.number,
        direction=-state.direction if card.reverses else state.direction,
        owed=state.owed + card.draws,
        wild_four=wild_four,
        exposed=seat if len(hand) == 1 and not said_uno else None,
        dry_turns=0,
    )
    if not hand:
        return steps.stop(replace(state, turn=state.after(seat)), Ending.OUT, events, winner=seat)
    reverse_skips = card.reverses and card.color is not None and len(state.seated) == 2
    return steps.end_turn(state, events, skip=card.skips or reverse_skips)


def _draw(state: State, events: Events, may_play: bool = True) -> State:
    seat, owed = state.turn, state.owed
    held = len(state.hands[seat])
    state = steps.pick_up(state, seat, owed or 1, Happened.TOOK if owed else Happened.DREW, events)
    got = state.hands[seat][held:]
    dry_turns = 0 if got else state.dry_turns + 1
    state = replace(state, owed=0, wild_four=None, exposed=None, dry_turns=dry_turns)
    if may_play and got and not owed and legal.why_not_card(state, got[0]) is None:
        return replace(state, drawn=got[0])
    return steps.end_turn(state, events)


def _challenge(state: State, events: Events) -> State:
    accused = state.wild_four
    assert accused
    state = replace(state, exposed=None)
    if accused.bluff:
        events.append(Event(Happened.CHALLENGE_WON, state.turn, accused.seat))
        return steps.take_debt(state, accused.seat, events)
    events.append(Event(Happened.CHALLENGE_LOST, state.turn, accused.seat))
    state = replace(state, owed=state.owed + CHALLENGE_PENALTY)
    return steps.end_turn(steps.take_debt(state, state.turn, events), events)


def _name_color(state: State, color: Color, events: Events) -> State:
    events.append(Event(Happened.NAMED_COLOR, state.turn, color=color))
    return replace(state, color=color)


def _time_out(state: State, events: Events) -> State:
    events.append(Event(Happened.TIMED_OUT, state.turn))
    if state.needs_color:
        state = _name_color(state, most_held_color(state.hands[state.turn]), events)
    if state.drawn:
        return steps.end_turn(state, events)
    return _draw(state, events, may_play=False)


def _call_uno(state: State, seat: Seat, events: Events) -> State:
    # A call made ahead of the play is announced with it, and only if one card is left.
    if seat == state.exposed:
        events.append(Event(Happened.CALLED_UNO, seat))
        state = replace(state, exposed=None)
    return replace(state, called=True) if seat == state.turn else state


def _leave(state: State, seat: Seat, events: Events) -> State:
    events.append(Event(Happened.LEFT, seat))
    hand, wild_four = state.hands[seat], state.wild_four
    state = replace(
        steps.with_hand(state, seat, ()),
        seated=tuple(other for other in state.seated if other != seat),
        pile=state.pile + hand,
        wild_four=None if wild_four and wild_four.seat == seat else wild_four,
        exposed=None if state.exposed == seat else state.exposed,
        dry_turns=0,
    )
    if len(state.seated) == 1:
        bonus = scoring.hand_points(state.rules, hand)
        return steps.close(state, scoring.outcome(state, Ending.ALONE, state.seated[0], bonus))
    if seat == state.turn:
        return steps.end_turn(replace(state, owed=0, wild_four=None), events)
    return steps.settle_debt(state, events)
