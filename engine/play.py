"""What each move does. Each helper returns a new state, and appends what happened to `events`."""

from collections.abc import Mapping
from typing import assert_never

from engine import legal, moves, scoring
from engine.cards import COLORS, WILD_FOUR, Cards, Color, shuffled, without, write_cards
from engine.computer import inference
from engine.events import Event, EventKind, Events
from engine.moves import IllegalMove, Move, Play
from engine.rules import CATCH_PENALTY, CHALLENGE_PENALTY, MAX_TURNS
from engine.state import Ending, Outcome, Seat, State, WildFour, with_seat


def apply(state: State, move: Move) -> tuple[State, Events]:
    """The state after a move, and what happened. Raises IllegalMove."""
    if reason := legal.why_not(state, move):
        raise IllegalMove(reason)
    events: Events = []
    match move:
        case Play():
            state = _play(state, move, events)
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
            state = _stop(state, Ending.TIME, events)
        case _:
            assert_never(move)
    return state, events


def most_held_color(hand: Cards) -> Color:
    colors = [card.color for card in hand]
    return max(COLORS, key=colors.count)


def _play(state: State, play: Play, events: Events) -> State:
    seat, cards, rules = play.seat, play.cards, state.rules
    card, copies = cards[-1], len(cards)
    if seat != state.turn:
        events.append(Event(EventKind.JUMPED_IN, seat))
        state = state._replace(turn=seat, called=False)
    hand = without(state.hands[seat], cards)
    codes = write_cards(cards)
    events.append(Event(EventKind.PLAYED, seat, cards=codes, color=play.color, number=play.number))

    wild_four = None
    # A +4 that answers a debt cannot be a bluff, as matching the colour was not an option.
    if card is WILD_FOUR and rules.challenge and hand and not state.owed:
        bluff = state.color is not None and any(held.color is state.color for held in hand)
        wild_four = WildFour(seat, bluff)

    state = state._replace(
        hands=with_seat(state.hands, seat, hand),
        discards=state.discards + cards,
        color=card.color or play.color,
        number=play.number,
        direction=-state.direction if card.reverses and copies % 2 else state.direction,
        owed=state.owed + card.draws * copies,
        wild_four=wild_four,
        exposed=None,
        dry_turns=0,
    )
    skips = players_skipped(cards, len(state.seated))
    if not hand:
        return _go_out(state, skips, events)
    if rules.seven_o:
        state = _seven_o(state, play, events)
    if len(state.hands[seat]) == 1:
        state = _down_to_one(state, events)
    return _end_turn(state, events, skips)


def players_skipped(cards: Cards, players: int) -> int:
    """Each Skip in a set skips one more player, but never the one who played them."""
    card = cards[-1]
    if card.skips or (card.reverses and card.color and players == 2):
        return min(len(cards), players - 1)
    return 0


def _seven_o(state: State, play: Play, events: Events) -> State:
    seat, number = play.seat, play.cards[-1].number
    if number == 7:
        other = state.after(seat) if play.target is None else play.target
        events.append(Event(EventKind.SWAPPED, seat, other))
        return _move_hands(state, {seat: other, other: seat})
    if number == 0:
        events.append(Event(EventKind.PASSED_HANDS, seat))
        return _move_hands(state, {state.after(giver): giver for giver in state.seated})
    return state


def _down_to_one(state: State, events: Events) -> State:
    if state.called or state.rules.auto_uno:
        events.append(Event(EventKind.CALLED_UNO, state.turn))
        return state
    return state._replace(exposed=state.turn)


def _go_out(state: State, skips: int, events: Events) -> State:
    seat = state.turn
    if state.rules.play_on:
        seated = tuple(other for other in state.seated if other != seat)
        state = state._replace(seated=seated, places=(*state.places, seat))
        events.append(Event(EventKind.WENT_OUT, seat, count=len(state.places)))
        if len(seated) > 1:
            return _end_turn(state, events, skips)
    return _stop(state._replace(turn=state.after(seat)), Ending.OUT, events, winner=seat)


def _draw(state: State, events: Events, may_play: bool = True) -> State:
    if state.owed:
        return _accept_debt(state, events)
    seat, count, drawn = state.turn, 0, None
    while not drawn:
        state, got = _from_pile(state, seat, 1)
        count += len(got)
        if not (got and may_play):
            break
        if legal.why_not_card(state, got[0]) is None:
            drawn = got[0]
        elif not state.rules.draw_until_playable:
            break
    events.append(Event(EventKind.DREW, seat, count=count))

    if may_play:
        could_hold = inference.after_drawing(state, misses=count - 1 if drawn else count)
    else:
        could_hold = inference.after_taking(state, seat, count)
    dry_turns = 0 if count else state.dry_turns + 1
    state = state._replace(drawn=drawn, exposed=None, dry_turns=dry_turns, could_hold=could_hold)
    return state if drawn else _end_turn(state, events)


def _accept_debt(state: State, events: Events) -> State:
    taken = _take_debt(state, state.turn, events)
    dry_turns = state.dry_turns + 1 if taken.hands == state.hands else 0
    return _end_turn(taken._replace(exposed=None, dry_turns=dry_turns), events)


def _keep_drawn(state: State, events: Events) -> State:
    could_hold = inference.after_taking(state, state.turn, 1)
    return _end_turn(state._replace(could_hold=could_hold), events)


def _challenge(state: State, events: Events) -> State:
    accused = state.wild_four
    assert accused
    state = state._replace(exposed=None)
    if accused.bluff:
        events.append(Event(EventKind.CHALLENGE_WON, state.turn, accused.seat))
        return _take_debt(state, accused.seat, events)
    events.append(Event(EventKind.CHALLENGE_LOST, state.turn, accused.seat))
    state = state._replace(owed=state.owed + CHALLENGE_PENALTY)
    return _end_turn(_take_debt(state, state.turn, events), events)


def _name_color(state: State, color: Color, events: Events) -> State:
    events.append(Event(EventKind.NAMED_COLOR, state.turn, color=color))
    return state._replace(color=color)


def _time_out(state: State, events: Events) -> State:
    events.append(Event(EventKind.TIMED_OUT, state.turn))
    if state.needs_color:
        state = _name_color(state, most_held_color(state.hands[state.turn]), events)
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
    if seat in state.places:
        return state  # their place is already earned
    hand, wild_four = state.hands[seat], state.wild_four
    state = state._replace(
        hands=with_seat(state.hands, seat, ()),
        seated=tuple(other for other in state.seated if other != seat),
        pile=state.pile + hand,
        wild_four=None if wild_four and wild_four.seat == seat else wild_four,
        exposed=None if state.exposed == seat else state.exposed,
        dry_turns=0,
    )
    if state.seated == state.side(state.seated[0]):
        ending = Ending.OUT if state.places else Ending.ALONE
        bonus = scoring.hand_points(state.rules, hand)
        return _close(state, scoring.outcome(state, ending, state.seated[0], bonus))
    if seat == state.turn:
        return _end_turn(state._replace(owed=0, wild_four=None), events)
    return _settle_debt(state, events)


# The steps that moves are made of


def pick_up(state: State, seat: Seat, count: int, events: Events) -> State:
    """Give a player a debt or a penalty."""
    state, cards = _from_pile(state, seat, count)
    events.append(Event(EventKind.TOOK, seat, count=len(cards)))
    return state._replace(could_hold=inference.after_taking(state, seat, len(cards)))


def _from_pile(state: State, seat: Seat, count: int) -> tuple[State, Cards]:
    """Move `count` cards to a hand, or as many as there are."""
    pile, discards = state.pile, state.discards
    if len(pile) < count:
        used, discards = discards[:-1], discards[-1:]
        pile += used if state.seed is None else shuffled(used, f"{state.seed}/{state.turns}")
    cards = pile[:count]
    hands = with_seat(state.hands, seat, state.hands[seat] + cards)
    return state._replace(hands=hands, pile=pile[count:], discards=discards), cards


def _move_hands(state: State, givers: Mapping[Seat, Seat]) -> State:
    """Give each seat the hand of `givers[seat]`. What is known about a hand moves with it."""
    order = [givers.get(seat, seat) for seat in range(len(state.hands))]
    known = inference.bounds(state)
    return state._replace(
        hands=tuple(state.hands[giver] for giver in order),
        could_hold=tuple(known[giver] for giver in order),
    )


def _take_debt(state: State, seat: Seat, events: Events) -> State:
    if state.owed:
        state = pick_up(state, seat, state.owed, events)
    return state._replace(owed=0, wild_four=None)


def _end_turn(state: State, events: Events, skips: int = 0) -> State:
    seat = state.after(state.turn)
    for _ in range(skips):
        events.append(Event(EventKind.SKIPPED, seat))
        seat = state.after(seat)
    state = state._replace(turn=seat, drawn=None, called=False, turns=state.turns + 1)
    if state.turns >= MAX_TURNS or state.dry_turns >= len(state.seated):
        return _stop(state, Ending.STUCK, events)
    return _settle_debt(state, events)


def _settle_debt(state: State, events: Events) -> State:
    """A player who can neither stack nor challenge takes the debt without a move."""
    if state.owed and not state.wild_four and not legal.playable(state):
        return _end_turn(_take_debt(state, state.turn, events), events)
    return state


def _stop(state: State, ending: Ending, events: Events, winner: Seat | None = None) -> State:
    """End the round. The player to move first takes what they owe."""
    state = _take_debt(state, state.turn, events)
    return _close(state, scoring.outcome(state, ending, winner))


def _close(state: State, outcome: Outcome) -> State:
    return state._replace(
        outcome=outcome, owed=0, wild_four=None, drawn=None, called=False, exposed=None
    )
