"""Which moves are allowed, and the reason when one is not."""

from typing import assert_never

from engine.cards import BLANK, NUMBERS, Card, Cards
from engine.moves import (
    CallUno,
    Catch,
    Challenge,
    Draw,
    Leave,
    Move,
    NameColor,
    Pass,
    Play,
    Reason,
    Timeout,
    TimeUp,
    TurnMove,
)
from engine.rules import Stacking
from engine.state import State


def why_not(state: State, move: Move) -> Reason | None:
    """The reason to refuse a move, or None if it is legal."""
    if state.outcome:
        return Reason.ROUND_OVER
    if isinstance(move, TimeUp):
        return None
    if move.seat not in state.seated:
        return Reason.NOT_SEATED
    match move:
        case Leave():
            return None
        case CallUno(seat):
            return None if seat in (state.turn, state.exposed) else Reason.NO_UNO
        case Catch(seat, target):
            return None if state.exposed == target != seat else Reason.NO_CATCH
        case _:
            return _why_not_on_turn(state, move)


def playable(state: State) -> Cards:
    """Each different card that the player to move may put down by itself."""
    if state.outcome or state.needs_color:
        return ()
    hand = dict.fromkeys(state.hands[state.turn])
    return tuple([card for card in hand if why_not_card(state, card) is None])


def why_not_card(state: State, card: Card) -> Reason | None:
    if state.owed:
        return _why_not_stack(state, card)
    if state.drawn and card is not state.drawn:
        return Reason.ONLY_DRAWN_CARD
    if card.color is None:
        barred = state.top.draws and not card.draws and not state.rules.wild_on_draw_card
        return Reason.NO_WILD_ON_DRAW_CARD if barred else None
    if state.number is not None:
        return None if card.number == state.number else Reason.NO_MATCH
    return None if card.color is state.color or card.face == state.top.face else Reason.NO_MATCH


def why_not_draw(state: State) -> Reason | None:
    if state.drawn:
        return Reason.ALREADY_DREW
    if state.owed and state.rules.must_stack and playable(state):
        return Reason.MUST_STACK
    return None


def why_not_pass(state: State) -> Reason | None:
    if state.owed:
        return Reason.CARDS_OWED
    if not state.drawn:
        return Reason.DRAW_FIRST
    return Reason.MUST_PLAY_DRAWN if state.rules.must_play_drawn else None


def _why_not_on_turn(state: State, move: TurnMove) -> Reason | None:
    if move.seat != state.turn:
        return Reason.NOT_YOUR_TURN
    if state.needs_color:
        return None if isinstance(move, NameColor | Timeout) else Reason.NAME_A_COLOR
    match move:
        case Play():
            return _why_not_play(state, move)
        case Draw():
            return why_not_draw(state)
        case Pass():
            return why_not_pass(state)
        case Challenge():
            return None if state.wild_four else Reason.NO_CHALLENGE
        case NameColor():
            return Reason.NOTHING_TO_NAME
        case Timeout():
            return None
        case _:
            assert_never(move)


def _why_not_play(state: State, play: Play) -> Reason | None:
    cards, hand = play.cards, state.hands[play.seat]
    if not cards or any(cards.count(card) > hand.count(card) for card in set(cards)):
        return Reason.NOT_IN_HAND
    first = cards[0]
    if len(cards) > 1:
        if not state.rules.number_sets:
            return Reason.ONE_CARD_ONLY
        if state.drawn:
            return Reason.ONLY_DRAWN_CARD
        if first.number is None or any(card.number != first.number for card in cards):
            return Reason.NOT_A_SET
    return why_not_card(state, first) or _why_not_naming(first, play)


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
    if card.draws < level:
        return Reason.LOWER_LEVEL
    if stacking is Stacking.PRIORITY:
        hand = state.hands[state.turn]
        if card.draws > level and any(held.draws == level for held in hand):
            return Reason.SAME_LEVEL_FIRST
        if card.reverses and any(held.draws == card.draws and not held.reverses for held in hand):
            return Reason.PLAIN_FIRST
    return None
