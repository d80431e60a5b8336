"""What happens when cards go down. It depends on their effects, and never on their names."""

from collections.abc import Mapping

from engine import legal
from engine.cards import Cards, shuffled, turned_over, without, write_cards
from engine.computer import inference
from engine.endings import end_turn, pass_turn_to, stop
from engine.events import Event, EventKind, Events
from engine.moves import Play
from engine.rules import Rules
from engine.state import Awaiting, Ending, Seat, State, WildFour, with_seat


def play_cards(state: State, play: Play, events: Events) -> State:
    seat = play.seat
    if seat != state.turn:
        events.append(Event(EventKind.JUMPED_IN, seat))
        state = state._replace(turn=seat, called=False)
    state = _put_down(state, play, events)
    card = play.cards[-1]
    if card.flips:
        state = _flip(state, events)
    if not state.hands[seat]:
        return _go_out(state, play.cards, events)
    state = _move_hands(state, play, events)
    if len(state.hands[seat]) == 1 and not card.shuffles:
        state = _down_to_one(state, events)

    if state.color is None and state.number is None:
        state = state._replace(awaiting=Awaiting.THEN_PASS if card.flips else Awaiting.THEN_DRAW)
        if card.flips:
            return state
    if card.skips_all:
        events.append(Event(EventKind.SKIPPED_ALL, seat))
    if card.skips_all or hits_own_player(state.rules, play.cards, len(state.seated)):
        return pass_turn_to(state, seat, events)
    return end_turn(state, events, players_skipped(play.cards, len(state.seated)))


def players_skipped(cards: Cards, players: int) -> int:
    """Each Skip in a set skips one more player, but never the one who played them."""
    card = cards[-1]
    if card.skips_all:
        return players - 1
    if card.skips or (card.reverses and card.color and players == 2):
        return min(len(cards), players - 1)
    return 0


def hits_own_player(rules: Rules, cards: Cards, players: int) -> bool:
    return (
        players == 2 and cards[-1].reverses and cards[-1].draws > 0 and rules.box.reverse_hits_self
    )


def _put_down(state: State, play: Play, events: Events) -> State:
    seat, cards = play.seat, legal.as_held(state, play)
    card, copies = cards[-1], len(cards)
    codes = write_cards(cards)
    events.append(Event(EventKind.PLAYED, seat, cards=codes, color=play.color, number=play.number))
    if shed := legal.shed_with(state.hands[seat], cards):
        events.append(Event(EventKind.DISCARDED, seat, count=len(shed), cards=write_cards(shed)))
    hand = without(state.hands[seat], shed + cards)

    wild_four = None
    # A card that answers a debt cannot be a bluff, as matching the colour was not an option.
    if card.bluffable and state.rules.challenge and hand and not state.owed:
        bluff = state.color is not None and any(held.color is state.color for held in hand)
        wild_four = WildFour(seat, bluff)

    return state._replace(
        hands=with_seat(state.hands, seat, hand),
        discards=state.discards + shed + cards,
        color=card.color or play.color,
        number=play.number,
        direction=-state.direction if card.reverses and copies % 2 else state.direction,
        owed=state.owed + card.draws * copies,
        owes_color=card.hunts and play.color is not None,
        wild_four=wild_four,
        exposed=None,
        dry_turns=0,
    )


def _flip(state: State, events: Events) -> State:
    discards = turned_over(state.discards[::-1])
    events.append(Event(EventKind.FLIPPED, state.turn, cards=discards[-1].code))
    return state._replace(
        flipped=not state.flipped,
        hands=tuple(map(turned_over, state.hands)),
        pile=turned_over(state.pile[::-1]),
        aside=turned_over(state.aside),
        discards=discards,
        buried=len(discards) - 1,
        color=discards[-1].color,
        drawn=None,
        could_hold=(),
    )


def _move_hands(state: State, play: Play, events: Events) -> State:
    seat, card = play.seat, play.cards[-1]
    if state.rules.swaps(card):
        other = state.after(seat) if play.target is None else play.target
        events.append(Event(EventKind.SWAPPED, seat, other))
        return _hand_over(state, {seat: other, other: seat})
    if state.rules.seven_o and card.number == 0:
        events.append(Event(EventKind.PASSED_HANDS, seat))
        return _hand_over(state, {state.after(giver): giver for giver in state.seated})
    if card.shuffles:
        events.append(Event(EventKind.SHUFFLED_HANDS, seat))
        return _shuffle_hands(state)
    return state


def _hand_over(state: State, givers: Mapping[Seat, Seat]) -> State:
    """Give each seat the hand of `givers[seat]`. What is known about a hand moves with it."""
    order = [givers.get(seat, seat) for seat in range(len(state.hands))]
    known = inference.bounds(state)
    return state._replace(
        hands=tuple(state.hands[giver] for giver in order),
        could_hold=tuple(known[giver] for giver in order),
    )


def _shuffle_hands(state: State) -> State:
    """The deal starts on the player's left, whichever way play is going."""
    cards = sum(state.hands, ())
    if state.seed is not None:
        cards = shuffled(cards, f"{state.seed}/hands/{state.turns}")
    first = state.seated.index(state.turn) + 1
    order = state.seated[first:] + state.seated[:first]
    dealt = {seat: cards[place :: len(order)] for place, seat in enumerate(order)}
    hands = tuple(dealt.get(seat, ()) for seat in range(len(state.hands)))
    return state._replace(hands=hands, could_hold=())


def _down_to_one(state: State, events: Events) -> State:
    if state.called or state.rules.auto_uno:
        events.append(Event(EventKind.CALLED_UNO, state.turn))
        return state
    return state._replace(exposed=state.turn)


def _go_out(state: State, cards: Cards, events: Events) -> State:
    seat = state.turn
    if state.rules.play_on:
        skips = 0 if cards[-1].skips_all else players_skipped(cards, len(state.seated))
        seated = tuple(other for other in state.seated if other != seat)
        state = state._replace(seated=seated, places=(*state.places, seat))
        events.append(Event(EventKind.WENT_OUT, seat, count=len(state.places)))
        if len(seated) > 1:
            unnamed = state.color is None and state.number is None
            state = state._replace(awaiting=Awaiting.THEN_PLAY if unnamed else None)
            return end_turn(state, events, skips)
    return stop(state._replace(turn=state.after(seat)), Ending.OUT, events, winner=seat)
