"""Gives each colour and each repeat to a card, in a run of terms that has no commas."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scorekeeper.editions import Edition
from scorekeeper.parsing.phrases import Term
from scorekeeper.parsing.suggestions import lacking, quoted
from scorekeeper.parsing.vocabulary import Kind, Meaning
from scorekeeper.problems import Problem

MAX_REPEAT = 99


@dataclass(frozen=True, slots=True)
class _Repeat:
    count: int
    leads: bool  # `3x` is for the card after it, and `x3` for the card before.
    typed: str
    touches: bool


_Item = Term | _Repeat


def cards_in(run: Sequence[Term], edition: Edition) -> list[tuple[str, int]]:
    """Each card's face key, and how many times it counts."""
    items = [_as_card(item, edition) for item in _with_repeats(run)]
    _check_colors([item for item in items if isinstance(item, Term)])
    faces = {place: face for place, item in enumerate(items) if (face := _face(item))}
    counts: dict[int, int] = {}
    for word in _words(items):
        touched = [place for place in word if place in faces]
        if len(touched) > 1:
            raise Problem("cards-joined", text=quoted("".join(items[at].typed for at in word)))
        for place in word:
            if isinstance(repeat := items[place], _Repeat):
                card = touched[0] if touched else _card_beside(items, place, repeat.leads)
                if card is None or card in counts:
                    raise Problem("repeat-unclear", text=repeat.typed)
                counts[card] = repeat.count
    return [(face, counts.get(place, 1)) for place, face in faces.items()]


def _with_repeats(run: Sequence[Term]) -> list[_Item]:
    """Joins each `x` with its count."""
    items: list[_Item] = []
    ahead = list(reversed(run))
    while ahead:
        term = ahead.pop()
        if term.kind is not Kind.TIMES:
            items.append(term)
            continue
        left = _digits(items[-1]) if items else None
        right = _digits(ahead[-1]) if ahead else None
        colored = len(items) > 1 and _is(items[-2], Kind.COLOR)
        if left and not (right and _count_follows(left, term, right, colored)):
            items[-1] = _Repeat(_count(left), True, left.typed + term.typed, left.touches)
        elif right:
            items.append(
                _Repeat(_count(ahead.pop()), False, term.typed + right.typed, term.touches)
            )
        else:
            raise Problem("repeat-unclear", text=term.typed)
    return items


def _count_follows(left: Term, times: Term, right: Term, colored: bool) -> bool:
    """Whether the count is the second number in `3x5`. The score is the same either way."""
    if times.touches != right.touches:
        return right.touches
    # `3x5` is three fives, but `r3x5`, `0x5` and `3x12` start with the card.
    return colored or left.meaning.phrase == "0" or len(right.meaning.phrase) > 1


def _count(term: Term) -> int:
    digits = term.meaning.phrase
    if len(digits) > len(str(MAX_REPEAT)) or not 1 <= int(digits) <= MAX_REPEAT:
        raise Problem("repeat-range", text=term.typed, limit=MAX_REPEAT)
    return int(digits)


def _as_card(item: _Item, edition: Edition) -> _Item:
    """Digits that no `x` has taken are a number card."""
    if not (term := _digits(item)):
        return item
    digits = term.meaning.phrase
    if len(digits) > 1:
        raise Problem("number-among-cards", text=term.typed)
    card = Meaning(Kind.CARD, digits, face=digits)
    if not card.fits(edition):
        raise lacking(term.typed, card, edition)
    return replace(term, meaning=card)


def _check_colors(terms: Sequence[Term]) -> None:
    """Each colour needs a card of its own beside it. Which one does not matter to a score."""
    waiting: Term | None = None
    bare_card = False
    for term in terms:
        if waiting and term.meaning.color:
            break
        if term.kind is Kind.CARD:
            bare_card, waiting = not (waiting or term.meaning.color), None
        elif bare_card:
            bare_card = False
        else:
            waiting = term
    if waiting:
        raise Problem("color-alone", text=waiting.typed)


def _words(items: Sequence[_Item]) -> Iterator[range]:
    """The places of items typed without a space between them, such as `2xr5`."""
    starts = [place for place, item in enumerate(items) if place == 0 or not item.touches]
    return map(range, starts, [*starts[1:], len(items)])


def _card_beside(items: Sequence[_Item], place: int, leads: bool) -> int | None:
    """The card on a repeat's usual side or, for `skip 3x`, on the other."""
    for step in (1, -1) if leads else (-1, 1):
        at = place + step
        while 0 <= at < len(items) and _is(items[at], Kind.COLOR):
            at += step
        if 0 <= at < len(items):
            return at if _face(items[at]) else None
    return None


def _is(item: _Item, kind: Kind) -> bool:
    return isinstance(item, Term) and item.kind is kind


def _digits(item: _Item) -> Term | None:
    return item if isinstance(item, Term) and item.kind is Kind.DIGITS else None


def _face(item: _Item) -> str | None:
    return item.meaning.face if isinstance(item, Term) else None
