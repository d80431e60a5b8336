"""Reads what is written in place of cards: a total, or how the player's round ended."""

from collections.abc import Sequence

from engine.editions import Edition
from scorekeeper.parsing.meanings import Kind, Term
from scorekeeper.parsing.word_lists import words
from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, HandKind

MAX_TOTAL = 9999

_SIGNED = {(), (Kind.MINUS,), (Kind.PLUS,)}
_UNITS = {(), (Kind.MINUS,), (Kind.POINTS,)}


def whole_hand(terms: Sequence[Term], edition: Edition) -> Hand | None:
    first = terms[0]
    rest = [term for term in terms if term.kind is not first.kind]
    if first.kind is Kind.OUT and (not rest or _figure(rest, edition) == 0):
        return Hand(kind=HandKind.OUT)
    if first.kind is Kind.SAT_OUT and (not rest or _figure(rest, edition) is not None):
        return Hand(kind=HandKind.SAT_OUT, points=_figure(rest, edition))
    if first.kind is Kind.TIME and not rest:
        raise Problem("time-not-hand", text=first.typed)
    if first.kind is Kind.KO and (not rest or _figure(rest, edition) == edition.knockout):
        if not edition.knockout:
            raise Problem("knockout-lacking", text=first.typed, edition=edition.name)
        return Hand(kind=HandKind.KNOCKED_OUT)
    figure = _figure(terms, edition)
    is_card = len(terms) == 1 and (str(figure) in edition.faces or first.others)
    return None if figure is None or is_card else total(figure, first.typed)


def total(points: int, typed: str) -> Hand:
    if points > MAX_TOTAL:
        raise Problem("total-too-big", text=typed, limit=MAX_TOTAL)
    return Hand(kind=HandKind.TOTAL, points=points)


def _figure(terms: Sequence[Term], edition: Edition) -> int | None:
    """The number in `45`, `-45`, `+45` or `45 points`."""
    kinds = tuple(term.kind for term in terms)
    if Kind.NUMBER not in kinds:
        return None
    place = kinds.index(Kind.NUMBER)
    number = terms[place]
    if kinds[:place] not in _SIGNED or kinds[place + 1 :] not in _UNITS or number.meaning.plural:
        return None
    if terms[-1].meaning.phrase in words("leading"):
        return None
    # `+ 2` is more likely the card, typed with a space.
    is_card = any(key.endswith(f"+{number.number}") for key in edition.faces)
    if kinds[0] is Kind.PLUS and is_card:
        return None
    return total(number.number, number.typed).points
