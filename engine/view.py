"""What one player, or a bystander, may see.

A view lists what is shown, so whatever is added to the state starts out secret.
"""

from typing import NamedTuple

from engine import legal
from engine.cards import BLANK, COLORS, NUMBERS, Card, Cards, Color, without
from engine.moves import Challenge, Draw, NameColor, Pass, Play, Reason, TurnMove
from engine.rules import Rules
from engine.state import Outcome, Seat, State

_OBVIOUS = (Reason.NO_MATCH, Reason.CARDS_OWED, Reason.ONLY_DRAWN_CARD)


class Choices(NamedTuple):
    """What the player to move may do."""

    playable: Cards = ()
    held_back: tuple[tuple[Card, Reason], ...] = ()  # cards that look as if they could go
    drawn: Card | None = None
    name_color: bool = False
    can_draw: bool = False
    can_pass: bool = False
    can_challenge: bool = False
    called_uno: bool = False


class View(NamedTuple):
    rules: Rules
    seat: Seat | None
    hand: Cards
    choices: Choices | None  # None unless it is this seat's turn
    seated: tuple[Seat, ...]
    counts: tuple[int, ...]
    turn: Seat | None
    direction: int
    top: Card
    color: Color | None
    number: int | None
    owed: int
    exposed: Seat | None
    outcome: Outcome | None
    hands_left: tuple[Cards, ...]  # everyone's cards, once the round is over
    jump: Card | None = None  # what this seat may play out of turn now
    partner: Seat | None = None
    places: tuple[Seat, ...] = ()  # who has gone out while the others play on
    discards: Cards = ()  # since the last shuffle, oldest first
    could_hold: tuple[tuple[int, ...], ...] = ()  # see computer/inference.py
    turns: int = 0


def view(state: State, seat: Seat | None = None) -> View:
    turn = None if state.outcome else state.turn
    return View(
        rules=state.rules,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        choices=_choices(state) if turn is not None and seat == turn else None,
        seated=state.seated,
        counts=tuple(map(len, state.hands)),
        turn=turn,
        direction=state.direction,
        top=state.top,
        color=state.color,
        number=state.number,
        owed=state.owed,
        exposed=state.exposed,
        outcome=state.outcome,
        hands_left=state.hands if state.outcome else (),
        jump=None if seat is None else legal.jump_card(state, seat),
        partner=None if seat is None else state.partner(seat),
        places=state.places,
        discards=state.discards,
        could_hold=state.could_hold,
        turns=state.turns,
    )


def _choices(state: State) -> Choices:
    if state.needs_color:
        return Choices(name_color=True, called_uno=state.called)
    return Choices(
        playable=legal.playable(state),
        held_back=_held_back(state),
        drawn=state.drawn,
        can_draw=legal.why_not_draw(state) is None,
        can_pass=legal.why_not_pass(state) is None,
        can_challenge=state.wild_four is not None,
        called_uno=state.called,
    )


def _held_back(state: State) -> tuple[tuple[Card, Reason], ...]:
    hand = state.hands[state.turn]
    reasons = {card: legal.why_not_card(state, card) for card in hand if card.number is None}
    return tuple((card, why) for card, why in reasons.items() if why and why not in _OBVIOUS)


def ways_to_play(seat: Seat, card: Card) -> list[Play]:
    """One play for each colour or number that the card can name."""
    if card.is_wild:
        return [Play(seat, (card,), color=color) for color in COLORS]
    if card is BLANK:
        return [Play(seat, (card,), number=number) for number in NUMBERS]
    return [Play(seat, (card,))]


def companions(seen: View, card: Card) -> Cards:
    """The other cards in hand that make the biggest legal set with this one."""
    rules = seen.rules
    if not (seen.choices and rules.goes_in_sets(card)) or seen.choices.drawn:
        return ()
    others = without(seen.hand, [card])
    same = tuple(held for held in others if held.face == card.face)
    must_keep_one = rules.number_finish and card.number is None and same == others
    return same[:-1] if must_keep_one else same


def swap_targets(seen: View, cards: Cards) -> tuple[Seat, ...]:
    """The players whose hand these cards may take. Empty if there is no choice to make."""
    if not seen.rules.swaps(cards[0]) or len(cards) == len(seen.hand) or len(seen.seated) == 2:
        return ()
    return tuple(seat for seat in seen.seated if seat != seen.seat)


def plays_of(seen: View, cards: Cards) -> list[Play]:
    """One play of these cards for each colour, number or player that they can name."""
    seat = seen.seat
    assert seat is not None
    if targets := swap_targets(seen, cards):
        return [Play(seat, cards, target=target) for target in targets]
    if len(cards) > 1 and cards[0].color:
        return [Play(seat, cards)]
    return ways_to_play(seat, cards[0])


def legal_moves(seen: View) -> list[TurnMove]:
    """Every move that the player can make on this turn, except sets: see `companions`."""
    seat, choices = seen.seat, seen.choices
    if seat is None or choices is None:
        return []
    if choices.name_color:
        return [NameColor(seat, color) for color in COLORS]
    moves: list[TurnMove] = [way for card in choices.playable for way in plays_of(seen, (card,))]
    if choices.can_draw:
        moves.append(Draw(seat))
    if choices.can_pass:
        moves.append(Pass(seat))
    if choices.can_challenge:
        moves.append(Challenge(seat))
    return moves
