"""A hand in brief. Two people who give hands with the same mark agree."""

from engine.editions import Edition
from scorekeeper.sheet import Hand, HandKind, Round, Sheet, hand_points
from scorekeeper.standings import sign_of_hands


def mark(hand: Hand, deck: Edition) -> str:
    """`34`, `out`, `ko`, `sat-out` or `sat-out 20`. The app's `score-hands.js` makes the same."""
    if hand.kind in (HandKind.CARDS, HandKind.TOTAL):
        return str(hand_points(hand, deck))
    return hand.kind.value if hand.points is None else f"{hand.kind} {hand.points}"


def agree(one: Hand, other: Hand, deck: Edition) -> bool:
    return mark(one, deck) == mark(other, deck)


def marks(sheet: Sheet, played: Round) -> dict[int, str]:
    """By seat. A round from a file has only its scores."""
    deck = sheet.deck(played.side)
    sign = sign_of_hands(sheet) if played.scores else 1
    scores = {seat: str(score * sign) for seat, score in (played.scores or {}).items()}
    return scores | {seat: mark(hand, deck) for seat, hand in played.hands.items()}
