"""Which moves are allowed, and the reason when one is not."""

from typing import assert_never

from engine import moves
from engine.cards import BLANK, NUMBERS, Card, Cards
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
        if move.seat not in state.places:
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
    if state.outcome or state.needs_color:
        return ()
    different = dict.fromkeys(state.hands[state.turn])
    return tuple(card for card in different if why_not_card(state, card) is None)


def jump_card(state: State, seat: Seat) -> Card | None:
    """The card that a player may put down out of turn."""
    return None if _why_not_jump_card(state, seat) else state.top


def why_not_card(state: State, card: Card) -> Reason | None:
    if state.rules.number_finish and _ends_without_number(state.hands[state.turn], (card,)):
        return Reason.NUMBER_FINISH
    if state.owed:
        return _why_not_stack(state, card)
    if state.drawn and card is not state.drawn:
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
    if state.owed:
        return Reason.MUST_STACK if state.rules.must_stack and playable(state) else None
    return Reason.MUST_PLAY if state.rules.must_play and playable(state) else None


def why_not_pass(state: State) -> Reason | None:
    if state.owed:
        return Reason.CARDS_OWED
    if not state.drawn:
        return Reason.DRAW_FIRST
    return Reason.MUST_PLAY_DRAWN if state.rules.must_play_drawn else None


def _why_not_on_turn(state: State, move: TurnMove) -> Reason | None:
    if move.seat != state.turn:
        return _why_not_jump(state, move) if isinstance(move, Play) else Reason.NOT_YOUR_TURN
    if state.needs_color:
        return None if isinstance(move, moves.NameColor | moves.Timeout) else Reason.NAME_A_COLOR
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
    if state.top not in hand:
        return Reason.NOT_IN_HAND
    barred = rules.number_finish and _ends_without_number(hand, (state.top,))
    return Reason.NUMBER_FINISH if barred else None


def _why_not_jump(state: State, play: Play) -> Reason | None:
    if play.cards != (state.top,):
        return Reason.NOT_YOUR_TURN
    reason = _why_not_jump_card(state, play.seat)
    return reason or _why_not_naming(state.top, play) or _why_not_swap(state, play)


def _why_not_play(state: State, play: Play) -> Reason | None:
    cards, hand = play.cards, state.hands[play.seat]
    if not cards or cards[0] not in hand:
        return Reason.NOT_IN_HAND
    if len(cards) > 1 and (reason := _why_not_set(state, cards)):
        return reason
    first = cards[0]
    return why_not_card(state, first) or _why_not_naming(first, play) or _why_not_swap(state, play)


def _why_not_set(state: State, cards: Cards) -> Reason | None:
    rules, hand, first = state.rules, state.hands[state.turn], cards[0]
    if any(cards.count(card) > hand.count(card) for card in set(cards)):
        return Reason.NOT_IN_HAND
    if not (rules.number_sets or rules.action_sets):
        return Reason.ONE_CARD_ONLY
    if state.drawn:
        return Reason.ONLY_DRAWN_CARD
    if not rules.goes_in_sets(first) or any(card.face != first.face for card in cards):
        of_numbers = rules.number_sets and (first.number is not None or not rules.action_sets)
        return Reason.NOT_A_SET if of_numbers else Reason.NOT_AN_ACTION_SET
    barred = rules.number_finish and _ends_without_number(hand, cards)
    return Reason.NUMBER_FINISH if barred else None


def _ends_without_number(hand: Cards, cards: Cards) -> bool:
    return len(cards) == len(hand) and cards[-1].number is None


def _why_not_swap(state: State, play: Play) -> Reason | None:
    if not state.rules.swaps(play.cards[0]) or len(play.cards) == len(state.hands[play.seat]):
        return None if play.target is None else Reason.NO_SWAP
    if play.target is None:
        return None if len(state.seated) == 2 else Reason.NAME_A_PLAYER
    is_another_player = play.target in state.seated and play.target != play.seat
    return None if is_another_player else Reason.NAME_A_PLAYER


def _why_not_naming(card: Card, play: Play) -> Reason | None:
    if card.is_wild and play.color is None:
        return Reason.NAME_A_COLOR
    if card is BLANK and play.number not in NUMBERS:
        return Reason.NAME_A_NUMBER
    if (play.color and not card.is_wild) or (play.number is not None and card is not BLANK):
        return Reason.NOTHING_TO_NAME
    return None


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
