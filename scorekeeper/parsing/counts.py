"""Marks the numbers that are surely counts: `3x skip`, `2 lá cấm` and `two skips`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.editions import Edition
from scorekeeper.parsing.meanings import NOTHING, Kind, Meaning, Term
from scorekeeper.problems import Problem

MAX_REPEAT = 99
LIKELY_COUNTS = range(1, 5)  # The 5 of `5 skip` is a card: hardly any hand has five alike.


def with_counts(run: Sequence[Term], edition: Edition) -> list[Term]:
    """The run with its counts marked, and with no `x` or classifier left in it."""
    return _before_plurals(list(_before_classifiers(_around_times(run), edition)))


def as_count(number: Term, trails: bool = False) -> Term:
    if not 1 <= number.number <= MAX_REPEAT:
        raise Problem("repeat-range", text=number.typed, limit=MAX_REPEAT)
    meaning = Meaning(Kind.COUNT, number.meaning.phrase, number=number.number)
    return Term(meaning, number.typed, number.touches, trails=trails)


def after_own_color(run: Sequence[Term], edition: Edition) -> set[int]:
    """The places that follow a colour with no other card to go to, as in `red 2 skip`."""
    places, bare_card = set(), False
    for place, term in enumerate(run):
        if term.kind is Kind.COLOR and not bare_card:
            places.add(place + 1)
        face = edition.faces.get(term.meaning.face or "")
        takes_color = term.kind is Kind.NUMBER or (face is not None and not face.wild)
        bare_card = takes_color and place not in places and not term.meaning.color
    return places


def _around_times(run: Sequence[Term]) -> list[Term]:
    done: list[Term] = []
    ahead = list(reversed(run))
    while ahead:
        term = ahead.pop()
        if term.kind is not Kind.TIMES:
            done.append(term)
            continue
        left = done[-1] if done and done[-1].kind is Kind.NUMBER else None
        right = ahead[-1] if ahead and ahead[-1].kind is Kind.NUMBER else None
        colored = len(done) > 1 and done[-2].kind is Kind.COLOR
        if left and not (right and _count_follows(left, term, right, colored)):
            done[-1] = replace(as_count(left), typed=left.typed + term.typed)
        elif right:
            count = as_count(ahead.pop(), trails=True)
            done.append(replace(count, typed=term.typed + right.typed, touches=term.touches))
        else:
            raise Problem("repeat-unclear", text=term.typed)
    return done


def _count_follows(left: Term, times: Term, right: Term, colored: bool) -> bool:
    """Whether the count is the second number in `3x5`. The score is the same either way."""
    if times.touches != right.touches:
        return right.touches
    # `3x5` is three fives, but `r3x5`, `0x5` and `20x2` start with the card or its value.
    return colored or not 0 < left.number < 10 or (right.number > 9 and right.number % 10 > 0)


def _before_classifiers(run: Sequence[Term], edition: Edition) -> Iterator[Term]:
    colored = after_own_color(run, edition)
    padded = [NOTHING, *run, NOTHING]
    for place, (before, term, after) in enumerate(zip(padded, run, padded[2:], strict=False)):
        if term.kind is Kind.CLASSIFIER:
            continue
        is_pair = after.kind is Kind.COUNT and after.meaning.language
        if is_pair and term.kind is Kind.NUMBER and place not in colored:  # `2 đôi 5`
            raise Problem("repeat-unclear", text=f"{term.typed} {after.typed}")
        if term.kind is not Kind.NUMBER or term.meaning.plural:
            yield term
        elif before.kind is Kind.CLASSIFIER and term.number < 10:
            card = Meaning(Kind.CARD, term.meaning.phrase, face=str(term.number))
            yield replace(term, meaning=card, touches=False)
        elif after.kind is Kind.CLASSIFIER and place not in colored:
            # In `5 7 kartu skip`, the 7 may be one more of a list.
            listed = before.kind is Kind.NUMBER and term.number not in LIKELY_COUNTS
            others = (term.meaning,) if listed else ()
            yield replace(as_count(term), typed=f"{term.typed} {after.typed}", others=others)
        else:
            yield term


def _before_plurals(run: list[Term]) -> list[Term]:
    for place, term in enumerate(run):
        if not term.meaning.plural:
            continue
        at = place - 2 if place > 1 and run[place - 1].kind is Kind.COLOR else place - 1
        before = run[at] if at >= 0 else NOTHING
        if before.kind is Kind.NUMBER and not before.meaning.plural:
            run[at] = as_count(before)
        elif Kind.COUNT not in (before.kind, *(each.kind for each in run[place + 1 : place + 2])):
            raise Problem("count-missing", text=term.typed)
    return run
