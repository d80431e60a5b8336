"""Reads a hand as a player types it: `red 5, two skips`, `merah 7`, `-45` or `hết bài`.

`tokens` cuts up the text, `phrases` looks the pieces up in `vocabulary`, and `readings` finds every
hand that they could be. If there is not exactly one, a `Problem` is raised instead of a guess.
"""

from collections import Counter
from collections.abc import Iterable

from engine.editions import Edition
from scorekeeper.parsing.meanings import Kind
from scorekeeper.parsing.phrases import terms
from scorekeeper.parsing.readings import MAX_CARDS as MAX_CARDS
from scorekeeper.parsing.readings import readings
from scorekeeper.parsing.suggestions import NotUnderstood, quoted
from scorekeeper.parsing.vocabulary import vocabulary
from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, hand_points

MAX_LENGTH = 4096  # A whole Telegram message.
_MOST_OFFERED = 4


class Ambiguous(Problem):
    """The text can be read in several ways that score differently. The likeliest comes first."""

    def __init__(self, text: str, readings: list[Hand], named: str) -> None:
        super().__init__("hand-ambiguous", text=text, readings=named)
        self.readings = readings


def read_hand(text: str, edition: Edition, language: str | None = None, lists: bool = True) -> Hand:
    """Raises `Problem`, naming the cause.

    Suggestions come from `language`, or from any. With `lists`, `2 skip` is a 2 and a Skip, as
    scripts rely on; without it, that is a question.
    """
    check_length(text)
    try:
        found = readings(terms(text, edition), edition, lists)[:_MOST_OFFERED]
    except NotUnderstood as refusal:
        raise refusal.problem(edition, language) from None
    if len(found) > 1:
        named = " · ".join(f"“{_written(hand, edition, language)}”" for hand in found)
        raise Ambiguous(quoted(text), found, named)
    return found[0]


def is_hand(text: str, edition: Edition) -> bool:
    """Whether the text has at least one reading."""
    try:
        readings(terms(text, edition), edition, lists=False)
    except (Problem, NotUnderstood):
        return False
    return True


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise Problem("hand-too-long", limit=MAX_LENGTH)


def too_many(cards: Iterable[str], edition: Edition) -> dict[str, int]:
    """The faces with more copies than one deck holds, and how many there are of each."""
    counts = Counter(cards)
    return {key: count for key, count in counts.items() if count > edition.faces[key].copies}


def _written(hand: Hand, edition: Edition, language: str | None) -> str:
    """`skip x2 = 40`, which has only one reading if it is sent back."""
    listed = reversed(vocabulary().of(edition, language or "en"))
    names = {each.face: each.phrase for each in listed if each.kind is Kind.CARD}
    cards = ", ".join(
        names.get(key, key) + (f" x{count}" if count > 1 else "")
        for key, count in Counter(hand.cards).items()
    )
    points = hand_points(hand, edition)
    return f"{cards} = {points}" if cards else str(points)
