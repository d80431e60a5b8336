"""Reads a hand as a player types it: `red 5, 2x skip`, `merah 7`, `-45` or `hết bài`.

`tokens` cuts up the text, `phrases` looks the pieces up in `vocabulary`, and `card_groups` gives
colours and repeats to their cards. Anything unclear raises a `Problem` instead of being guessed.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from scorekeeper.editions import Edition, editions
from scorekeeper.parsing.card_groups import cards_in
from scorekeeper.parsing.phrases import Term, terms
from scorekeeper.parsing.vocabulary import Kind
from scorekeeper.problems import Problem

MAX_LENGTH = 4096  # A whole Telegram message.
MAX_CARDS = 200
MAX_TOTAL = 9999

_TOTALS = {
    (Kind.DIGITS,),
    (Kind.MINUS, Kind.DIGITS),
    (Kind.DIGITS, Kind.MINUS),
    (Kind.DIGITS, Kind.POINTS),
    (Kind.MINUS, Kind.DIGITS, Kind.POINTS),
}


@dataclass(frozen=True, slots=True)
class Reading:
    """`cards` are face keys, in the order written. `points` is never negative."""

    kind: Literal["cards", "total", "out", "ko"]
    cards: tuple[str, ...] = ()
    points: int = 0


def read_hand(text: str, edition: Edition) -> Reading:
    """Raises `Problem`, naming the cause."""
    runs = _runs(text, edition)
    if not runs:
        raise Problem("hand-empty")
    if len(runs) == 1 and (whole := _whole_hand(runs[0], edition)):
        return whole

    for term in (term for run in runs for term in run):
        if term.kind in (Kind.OUT, Kind.KO, Kind.TIME):
            raise Problem("word-not-alone", text=term.typed)
        if term.kind in (Kind.MINUS, Kind.POINTS):
            raise Problem("total-unclear", text=term.typed)
    counted = [each for run in runs for each in cards_in(run, edition)]
    if sum(count for _, count in counted) > MAX_CARDS:
        raise Problem("hand-too-big", limit=MAX_CARDS)
    cards = tuple(face for face, count in counted for _ in range(count))
    return Reading("cards", cards, edition.points(cards))


def is_time_up(text: str) -> bool:
    """Whether the text says that time ran out, and nothing else."""
    any_edition = next(iter(editions().values()))
    try:
        return [term.kind for run in _runs(text, any_edition) for term in run] == [Kind.TIME]
    except Problem:
        return False


def too_many(cards: Iterable[str], edition: Edition) -> dict[str, int]:
    """The faces with more copies than one deck holds, and how many there are of each."""
    counts = Counter(cards)
    return {key: count for key, count in counts.items() if count > edition.faces[key].copies}


def _runs(text: str, edition: Edition) -> list[list[Term]]:
    """The terms between one comma, or other separator, and the next."""
    if len(text) > MAX_LENGTH:
        raise Problem("hand-too-long", limit=MAX_LENGTH)
    groups = groupby(terms(text, edition), key=lambda term: term.kind is Kind.AND)
    return [list(run) for separates, run in groups if not separates]


def _whole_hand(run: Sequence[Term], edition: Edition) -> Reading | None:
    """What is written in place of cards: a total, or how the player's round ended."""
    kinds = tuple(term.kind for term in run)
    if kinds == (Kind.OUT,):
        return Reading("out")
    if kinds == (Kind.TIME,):
        raise Problem("time-not-hand", text=run[0].typed)
    if kinds == (Kind.KO,):
        if not edition.knockout:
            raise Problem("knockout-lacking", text=run[0].typed, edition=edition.name)
        return Reading("ko", points=edition.knockout)
    if kinds not in _TOTALS:
        return None

    number = run[kinds.index(Kind.DIGITS)]
    digits = number.meaning.phrase
    if len(run) == 1 and len(digits) == 1:
        return None  # A bare digit is a card.
    if len(digits) > len(str(MAX_TOTAL)) or int(digits) > MAX_TOTAL:
        raise Problem("total-too-big", text=number.typed, limit=MAX_TOTAL)
    return Reading("total", points=int(digits))
