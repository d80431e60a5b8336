"""Putting hands into a round, whether it is new or is being corrected."""

from collections.abc import Iterable

from scorekeeper.parsing.hand import MAX_CARDS, too_many
from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, HandKind, Round, Sheet, Side, hand_points
from scorekeeper.standings import sign_of_hands

OUT = Hand(kind=HandKind.OUT)


def put_hand(sheet: Sheet, played: Round, seat: int, hand: Hand) -> None:
    if played.scores is not None:  # an imported round has only its scores
        played.scores[seat] = hand_points(hand, sheet.deck(played.side)) * sign_of_hands(sheet)
        played.hands.pop(seat, None)  # the new score replaces the hand, if one was recorded
        return
    if hand.kind is HandKind.OUT:
        set_time_up(played, False)
    played.hands[seat] = hand


def set_time_up(played: Round, time_up: bool) -> None:
    """A round ends in one way only, so whoever was said to have gone out no longer has."""
    played.hands.pop(played.went_out or 0, None)
    played.time_up = time_up


def set_side(sheet: Sheet, played: Round, side: Side | None) -> None:
    if sheet.two_sided and side:
        played.side = side


def check_cards(sheet: Sheet, played: Round, hands: Iterable[Hand]) -> None:
    deck = sheet.deck(played.side)
    for hand in hands:
        if len(hand.cards) > MAX_CARDS:
            raise Problem("hand-too-big", limit=MAX_CARDS)
        knocked_out = hand.kind is HandKind.KNOCKED_OUT and not deck.knockout
        if knocked_out or not deck.faces.keys() >= set(hand.cards):
            raise Problem("side-differs" if sheet.two_sided else "edition-lacks-cards")


def points_held(sheet: Sheet, played: Round) -> dict[int, int]:
    deck = sheet.deck(played.side)
    return {seat: hand_points(hand, deck) for seat, hand in played.hands.items()}


def surplus(sheet: Sheet, played: Round) -> dict[str, int]:
    """The cards that appear in this round more often than they do in one pack."""
    cards = [card for hand in played.hands.values() for card in hand.cards]
    return too_many(cards, sheet.deck(played.side))


def only_empty_hand(sheet: Sheet, played: Round) -> int | None:
    """People write 0 for whoever went out."""
    deck = sheet.deck(played.side)
    held = {s: h for s, h in played.hands.items() if h.kind in (HandKind.CARDS, HandKind.TOTAL)}
    empty = [seat for seat, hand in held.items() if not hand_points(hand, deck)]
    return empty[0] if len(empty) == 1 else None
