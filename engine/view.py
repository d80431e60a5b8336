"""What one player, or a bystander, may see.

A view lists what is shown, so whatever is added to the state starts out secret. Every card
in it has one face, so nobody can read the backs of their own.
"""

from dataclasses import replace
from typing import NamedTuple

from engine import legal
from engine.cards import NUMBERS, Card, Cards, Color, Naming, fronts, in_order, turned_over, without
from engine.moves import Challenge, Draw, NameColor, Pass, Play, Reason, TurnMove
from engine.rules import Rules
from engine.state import Awaiting, Outcome, Seat, State

_NEAR_MERCY = 7  # cards
_OBVIOUS = (Reason.NO_MATCH, Reason.CARDS_OWED, Reason.COLOR_OWED, Reason.ONLY_DRAWN_CARD)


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
    discards: Cards = ()  # since the last shuffle or Flip, oldest first
    could_hold: tuple[tuple[int, ...], ...] = ()  # see computer/inference.py
    turns: int = 0
    awaiting: Awaiting | None = None
    owes_color: bool = False
    flipped: bool = False
    knocked_out: tuple[Seat, ...] = ()
    # The backs of two-sided cards. A bystander gets none, as any player could be one.
    backs: tuple[Cards, ...] = ()  # by seat, and sorted; this seat's own are left out
    pile_back: Card | None = None

    @property
    def colors(self) -> tuple[Color, ...]:
        return self.rules.colors(self.flipped)

    @property
    def dealt_in(self) -> tuple[Seat, ...]:
        return self.seated + self.places + self.knocked_out

    def near_mercy(self, seat: Seat) -> bool:
        return 0 < self.rules.box.mercy <= self.counts[seat] + _NEAR_MERCY

    @property
    def in_debt(self) -> bool:
        return self.owed > 0 or self.owes_color


def view(state: State, seat: Seat | None = None) -> View:
    turn = None if state.outcome else state.turn
    top = state.top
    sees_backs = seat is not None and top.sides is not None
    return View(
        rules=state.rules,
        seat=seat,
        hand=() if seat is None else fronts(state.hands[seat]),
        choices=_choices(state) if turn is not None and seat == turn else None,
        seated=state.seated,
        counts=tuple(map(len, state.hands)),
        turn=turn,
        direction=state.direction,
        top=top.front,
        color=state.color,
        number=state.number,
        owed=state.owed,
        exposed=state.exposed,
        outcome=state.outcome,
        hands_left=tuple(map(fronts, state.hands)) if state.outcome else (),
        jump=None if seat is None else legal.jump_card(state, seat),
        partner=None if seat is None else state.partner(seat),
        places=state.places,
        discards=fronts(state.discards[state.buried :]),
        could_hold=state.could_hold,
        turns=state.turns,
        awaiting=state.awaiting,
        owes_color=state.owes_color,
        flipped=state.flipped,
        knocked_out=state.knocked_out,
        backs=_backs(state, seat) if sees_backs else (),
        pile_back=state.pile[0].turned.front if sees_backs and state.pile else None,
    )


def _backs(state: State, viewer: Seat | None) -> tuple[Cards, ...]:
    hands = (() if seat == viewer else hand for seat, hand in enumerate(state.hands))
    return tuple(in_order(fronts(turned_over(hand))) for hand in hands)


def _choices(state: State) -> Choices:
    if state.awaiting:
        return Choices(name_color=True, called_uno=state.called)
    return Choices(
        playable=legal.playable(state),
        held_back=_held_back(state),
        drawn=state.drawn and state.drawn.front,
        can_draw=legal.why_not_draw(state) is None,
        can_pass=legal.why_not_pass(state) is None,
        can_challenge=state.wild_four is not None,
        called_uno=state.called,
    )


def _held_back(state: State) -> tuple[tuple[Card, Reason], ...]:
    hand = fronts(state.hands[state.turn])
    reasons = {card: legal.why_not_card(state, card) for card in hand if card.number is None}
    return tuple((card, why) for card, why in reasons.items() if why and why not in _OBVIOUS)


def namings(seen: View, cards: Cards) -> list[Play]:
    """One play for each colour or number that the cards can name, with no player chosen."""
    seat = seen.seat
    assert seat is not None
    if cards[0].names is Naming.COLOR:
        return [Play(seat, cards, color=color) for color in seen.colors]
    if cards[0].names is Naming.NUMBER:
        return [Play(seat, cards, number=number) for number in NUMBERS]
    return [Play(seat, cards)]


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
    """One play of these cards for each choice of colour, number and player."""
    plays, targets = namings(seen, cards), swap_targets(seen, cards)
    return [replace(play, target=target) for play in plays for target in targets] or plays


def legal_moves(seen: View) -> list[TurnMove]:
    """Every move that the player can make on this turn, except sets: see `companions`."""
    seat, choices = seen.seat, seen.choices
    if seat is None or choices is None:
        return []
    if choices.name_color:
        return [NameColor(seat, color) for color in seen.colors]
    moves: list[TurnMove] = [way for card in choices.playable for way in plays_of(seen, (card,))]
    if choices.can_draw:
        moves.append(Draw(seat))
    if choices.can_pass:
        moves.append(Pass(seat))
    if choices.can_challenge:
        moves.append(Challenge(seat))
    return moves
