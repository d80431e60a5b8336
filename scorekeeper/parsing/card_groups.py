"""Gives each colour and each count to a card, in a run of terms that has no commas."""

from collections.abc import Iterator, Sequence

from scorekeeper.parsing.meanings import Kind, Term
from scorekeeper.parsing.suggestions import quoted
from scorekeeper.problems import Problem

_CARDS = (Kind.CARD, Kind.NUMBER)


def cards_in(run: Sequence[Term]) -> list[tuple[Term, int]]:
    """Each card or number, and how many times it counts."""
    _check_colors([term for term in run if term.kind is not Kind.COUNT])
    counts: dict[int, int] = {}
    for word in _words(run):
        touched = [place for place in word if run[place].kind in _CARDS]
        if len(touched) > 1:
            raise Problem("cards-joined", text=quoted("".join(run[at].typed for at in word)))
        for place in word:
            if run[place].kind is Kind.COUNT:
                card = touched[0] if touched else _card_beside(run, place)
                if card is None or card in counts:
                    raise Problem("repeat-unclear", text=run[place].typed)
                counts[card] = run[place].number
    return [(term, counts.get(place, 1)) for place, term in enumerate(run) if term.kind in _CARDS]


def _check_colors(terms: Sequence[Term]) -> None:
    """Each colour needs a card of its own beside it. Which one does not matter to a score."""
    waiting: Term | None = None
    bare_card = False
    for term in terms:
        if waiting and term.meaning.color:
            break
        if term.kind in _CARDS:
            bare_card, waiting = not (waiting or term.meaning.color), None
        elif bare_card:
            bare_card = False
        else:
            waiting = term
    if waiting:
        raise Problem("color-alone", text=waiting.typed)


def _words(run: Sequence[Term]) -> Iterator[range]:
    """The places of terms typed without a space between them, such as `2xr5`."""
    starts = [place for place, term in enumerate(run) if place == 0 or not term.touches]
    return map(range, starts, [*starts[1:], len(run)])


def _card_beside(run: Sequence[Term], place: int) -> int | None:
    """The card on a count's usual side or, for `skip 3x`, on the other."""
    for step in (-1, 1) if run[place].trails else (1, -1):
        at = place + step
        while 0 <= at < len(run) and run[at].kind is Kind.COLOR:
            at += step
        if 0 <= at < len(run):
            return at if run[at].kind in _CARDS else None
    return None
