"""Which moves are allowed, and the reason when one is not."""

from typing import assert_never

from engine import moves
from engine.cards import NUMBERS, Card, Cards, Naming, fronts, without
from engine.moves import Move, Play, Reason, TurnMove
from engine.rules import Stacking
from engine.state import Seat, State


def why_not(state: State, move: Move) -> Reason | None:
    """The reason to refuse a move, or None if it is legal."""
    if state.outcome:
        return Reason.ROUND_OVER
    if isinstance(move, moves.TimeUp):
        return None
    if move.seat not in state.seated:
        if move.seat not in state.dealt_in:
            return Reason.NOT_SEATED
        return None if isinstance(move, moves.Leave) else Reason.ALREADY_OUT
    match move:
        case moves.Leave():
            return None
        case moves.CallUno(seat):
            return None if seat in (state.turn, state.exposed) else Reason.NO_UNO
        case moves.Catch(seat, target):
            if target != state.exposed or target == seat:
                return Reason.NO_CATCH
            return Reason.OWN_PARTNER if target == state.partner(seat) else None
        case _:
            return _why_not_on_turn(state, move)


def playable(state: State) -> Cards:
    """Each different card that the player to move may put down by itself."""
    if state.outcome or state.awaiting:
        return ()
    different = dict.fromkeys(fronts(state.hands[state.turn]))
    return tuple([card for card in different if why_not_card(state, card) is None])


def jump_card(state: State, seat: Seat) -> Card | None:
    """The card that a player may put down out of turn."""
    may_jump = state.rules.jump_in and not _why_not_jump_card(state, seat)
    return state.top.front if may_jump else None


def as_held(state: State, play: Play) -> Cards:
    """The cards in hand that a play names, or nothing if one is not there.

    One face of a two-sided card names the card just drawn, or else the first that has that face.
    """
    hand = state.hands[play.seat]
    if len(play.cards) == 1 and play.cards[0] in hand:
        return play.cards
    rest, held = list(hand), []
    for named in play.cards:
        fitting = [card for card in rest if named in (card, card.front)]
        if not fitting:
            return ()
        held.append(state.drawn if state.drawn and state.drawn in fitting else fitting[0])
        rest.remove(held[-1])
    return tuple(held)


def shed_with(hand: Cards, cards: Cards) -> Cards:
    """The other cards that a Discard All takes with it."""
    card = cards[-1]
    if not card.sheds:
        return ()
    return without(tuple(held for held in hand if held.color is card.color), cards)


def cards_left(hand: Cards, cards: Cards) -> int:
    return len(hand) - len(cards) - len(shed_with(fronts(hand), fronts(cards)))


def why_not_card(state: State, card: Card) -> Reason | None:
    if state.rules.number_finish and _ends_without_number(state.hands[state.turn], (card,)):
        return Reason.NUMBER_FINISH
    if state.owed:
        return _why_not_stack(state, card)
    if state.owes_color:
        return Reason.COLOR_OWED
    if state.drawn and card not in (state.drawn, state.drawn.front):
        return Reason.ONLY_DRAWN_CARD
    if card.color is None:
        barred = not state.rules.wild_on_draw_card and state.top.draws and not card.draws
        return Reason.NO_WILD_ON_DRAW_CARD if barred else None
    if state.number is not None:
        return None if card.number == state.number else Reason.NO_MATCH
    return None if card.color is state.color or card.face == state.top.face else Reason.NO_MATCH


def why_not_draw(state: State) -> Reason | None:
    if state.drawn:
        return Reason.ALREADY_DREW
    if state.in_debt:
        return Reason.MUST_STACK if state.rules.must_stack and playable(state) else None
    return Reason.MUST_PLAY if state.rules.must_play and playable(state) else None


def why_not_pass(state: State) -> Reason | None:
    if state.owed:
        return Reason.CARDS_OWED
    if state.owes_color:
        return Reason.COLOR_OWED
    if not state.drawn:
        return Reason.DRAW_FIRST
    return Reason.MUST_PLAY_DRAWN if state.rules.must_play_drawn else None


def _why_not_on_turn(state: State, move: TurnMove) -> Reason | None:
    if move.seat != state.turn:
        return _why_not_jump(state, move) if isinstance(move, Play) else Reason.NOT_YOUR_TURN
    if state.awaiting and isinstance(move, moves.NameColor):
        return None if move.color in state.colors else Reason.NOT_A_COLOR_HERE
    if state.awaiting:
        return None if isinstance(move, moves.Timeout) else Reason.NAME_A_COLOR
    match move:
        case Play():
            return _why_not_play(state, move)
        case moves.Draw():
            return why_not_draw(state)
        case moves.Pass():
            return why_not_pass(state)
        case moves.Challenge():
            return None if state.wild_four else Reason.NO_CHALLENGE
        case moves.NameColor():
            return Reason.NOTHING_TO_NAME
        case moves.Timeout():
            return None
        case _:
            assert_never(move)


def _why_not_jump_card(state: State, seat: Seat) -> Reason | None:
    rules, hand = state.rules, state.hands[seat]
    pending = state.owed or state.drawn or state.outcome
    if not rules.jump_in or pending or seat == state.turn or state.top.color is None:
        return Reason.NOT_YOUR_TURN
    if state.top.front not in fronts(hand):
        return Reason.NOT_IN_HAND
    barred = rules.number_finish and _ends_without_number(hand, (state.top,))
    return Reason.NUMBER_FINISH if barred else None


def _why_not_jump(state: State, play: Play) -> Reason | None:
    if fronts(play.cards) != (state.top.front,):
        return Reason.NOT_YOUR_TURN
    if reason := _why_not_jump_card(state, play.seat):
        return reason
    if not as_held(state, play):
        return Reason.NOT_IN_HAND
    return _why_not_naming(state, play) or _why_not_swap(state, play)


def _why_not_play(state: State, play: Play) -> Reason | None:
    if not (cards := as_held(state, play)):
        return Reason.NOT_IN_HAND
    if len(cards) > 1 and (reason := _why_not_set(state, cards)):
        return reason
    return (
        why_not_card(state, cards[0]) or _why_not_naming(state, play) or _why_not_swap(state, play)
    )


def _why_not_set(state: State, cards: Cards) -> Reason | None:
    rules, hand, first = state.rules, state.hands[state.turn], cards[0]
    if not (rules.number_sets or rules.action_sets):
        return Reason.ONE_CARD_ONLY
    if state.drawn:
        return Reason.ONLY_DRAWN_CARD
    if first.flips or first.sheds:
        return Reason.GOES_SINGLY
    if not rules.goes_in_sets(first) or any(card.face != first.face for card in cards):
        of_numbers = rules.number_sets and (first.number is not None or not rules.action_sets)
        return Reason.NOT_A_SET if of_numbers else Reason.NOT_AN_ACTION_SET
    barred = rules.number_finish and _ends_without_number(hand, cards)
    return Reason.NUMBER_FINISH if barred else None


def _ends_without_number(hand: Cards, cards: Cards) -> bool:
    return cards[-1].number is None and not cards_left(hand, cards)


def _why_not_swap(state: State, play: Play) -> Reason | None:
    if not state.rules.swaps(play.cards[0]) or len(play.cards) == len(state.hands[play.seat]):
        return None if play.target is None else Reason.NO_SWAP
    if play.target is None:
        return None if len(state.seated) == 2 else Reason.NAME_A_PLAYER
    is_another_player = play.target in state.seated and play.target != play.seat
    return None if is_another_player else Reason.NAME_A_PLAYER


def _why_not_naming(state: State, play: Play) -> Reason | None:
    names = play.cards[0].names
    if names is Naming.COLOR and play.color not in state.colors:
        return Reason.NOT_A_COLOR_HERE if play.color else Reason.NAME_A_COLOR
    if names is Naming.NUMBER and play.number not in NUMBERS:
        return Reason.NAME_A_NUMBER
    if play.color and names is not Naming.COLOR:
        return Reason.NOTHING_TO_NAME
    return (
        Reason.NOTHING_TO_NAME if play.number is not None and names is not Naming.NUMBER else None
    )


def _why_not_stack(state: State, card: Card) -> Reason | None:
    stacking, level = state.rules.stacking, state.top.draws
    if stacking is Stacking.NONE or not card.draws:
        return Reason.CARDS_OWED
    if stacking is Stacking.SAME:
        return None if card.face == state.top.face else Reason.SAME_CARD_ONLY
    if card.draws < level:
        return Reason.LOWER_LEVEL
    if stacking is Stacking.PRIORITY:
        hand = state.hands[state.turn]
        if card.draws > level and any(held.draws == level for held in hand):
            return Reason.SAME_LEVEL_FIRST
        if card.reverses and any(held.draws == card.draws and not held.reverses for held in hand):
            return Reason.PLAIN_FIRST
    return None
