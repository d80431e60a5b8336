"""What one player, or a bystander, may see.

A view lists what is shown, so whatever is added to the state starts out secret. One is built
for every move, so it is a named tuple: a frozen dataclass takes several times as long to make.
"""

from functools import cache
from typing import NamedTuple

from engine import legal
from engine.cards import BLANK, COLORS, NUMBERS, Card, Cards, Color
from engine.moves import Challenge, Draw, NameColor, Pass, Play, Reason, TurnMove
from engine.rules import Rules
from engine.state import Outcome, Seat, State


class Choices(NamedTuple):
    """What the player to move may do."""

    playable: Cards = ()
    held_back: tuple[tuple[Card, Reason], ...] = ()  # draw cards that cannot answer this debt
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
    choices: Choices | None  # on one's own turn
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
    hands_left: tuple[Cards, ...]  # laid open when the round is over
    jump: Card | None = None  # what this seat may play out of turn now
    partner: Seat | None = None
    places: tuple[Seat, ...] = ()  # who has gone out while the others play on
    discards: Cards = ()  # since the last shuffle, oldest first
    could_hold: tuple[tuple[int, ...], ...] = ()  # see `tells`
    turns: int = 0


def view(state: State, seat: Seat | None = None) -> View:
    rules, hands, outcome = state.rules, state.hands, state.outcome
    turn = None if outcome else state.turn
    hand = () if seat is None else hands[seat]
    choices = _choices(state) if turn is not None and seat == turn else None
    counts = tuple(map(len, hands))
    hands_left = hands if outcome else ()
    jump = legal.jump_card(state, seat) if rules.jump_in and seat is not None else None
    partner = state.partner(seat) if rules.partners and seat is not None else None
    # By position, as keywords would double the cost.
    return View(
        rules,
        seat,
        hand,
        choices,
        state.seated,
        counts,
        turn,
        state.direction,
        state.discards[-1],
        state.color,
        state.number,
        state.owed,
        state.exposed,
        outcome,
        hands_left,
        jump,
        partner,
        state.places,
        state.discards,
        state.could_hold,
        state.turns,
    )


def _choices(state: State) -> Choices:
    playable = legal.playable(state)
    if not playable and state.needs_color:
        return Choices(name_color=True, called_uno=state.called)
    held_back = _held_back(state) if state.owed else ()
    name_color = False
    can_draw = legal.why_not_draw(state) is None
    can_pass = state.drawn is not None and legal.why_not_pass(state) is None
    can_challenge = state.wild_four is not None
    return Choices(
        playable,
        held_back,
        state.drawn,
        name_color,
        can_draw,
        can_pass,
        can_challenge,
        state.called,
    )


def _held_back(state: State) -> tuple[tuple[Card, Reason], ...]:
    hand = state.hands[state.turn]
    reasons = {card: legal.why_not_card(state, card) for card in hand if card.draws}
    return tuple([(card, why) for card, why in reasons.items() if why and why != Reason.CARDS_OWED])


def ways_to_play(seat: Seat, card: Card) -> list[Play]:
    """One play for each colour or number that the card can name."""
    return list(_ways_to_play(seat, card))


@cache
def _ways_to_play(seat: Seat, card: Card) -> tuple[Play, ...]:
    if card.is_wild:
        return tuple(Play(seat, (card,), color=color) for color in COLORS)
    if card is BLANK:
        return tuple(Play(seat, (card,), number=number) for number in NUMBERS)
    return (Play(seat, (card,)),)


def companions(seen: View, card: Card) -> Cards:
    """The other cards in hand that may go down with this one, all of them at once."""
    rules = seen.rules
    if not (seen.choices and rules.goes_in_sets(card)) or seen.choices.drawn:
        return ()
    same = [held for held in seen.hand if held.face == card.face]
    most = rules.set_limit(card) or len(same)
    if rules.number_finish and card.number is None:
        most = min(most, len(seen.hand) - 1)
    same.remove(card)
    return tuple(same[: most - 1])


def swap_targets(seen: View, cards: Cards) -> tuple[Seat, ...]:
    """Whom to choose between when playing these cards. Empty if there is nothing to choose."""
    if not seen.rules.swaps(cards[0]) or len(cards) == len(seen.hand) or len(seen.seated) == 2:
        return ()
    return tuple(seat for seat in seen.seated if seat != seen.seat)


def plays_of(seen: View, cards: Cards) -> list[Play]:
    """One play of these cards for each colour, number or player that they can name."""
    seat = seen.seat
    assert seat is not None
    if seen.rules.seven_o and (targets := swap_targets(seen, cards)):
        return [Play(seat, cards, target=target) for target in targets]
    if len(cards) > 1 and cards[0].color:
        return [Play(seat, cards)]
    return list(_ways_to_play(seat, cards[0]))


def legal_moves(seen: View) -> list[TurnMove]:
    """Every move of the turn, with cards played singly: `companions` makes sets of them."""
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
