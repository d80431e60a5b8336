"""Lists the ways to take what is in doubt in a hand, such as the 2 of `2 skip` or of `5+2`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, product
from math import prod

from engine.editions import Edition
from scorekeeper.parsing.counts import LIKELY_COUNTS, after_own_color, as_count
from scorekeeper.parsing.meanings import NOTHING, Kind, Meaning, Term

_MOST_TRIED = 27

# The ways to take one stretch of a hand, likeliest first. Most stretches have only one.
Choice = list[tuple[Term, ...]]


def choices(run: Sequence[Term], edition: Edition, lists: bool, commas: bool) -> list[Choice]:
    """With `lists`, digits are cards. `commas` says that the hand has other runs."""
    return list(_Run(run, edition, lists, commas).choices())


def is_exhaustive(every: Sequence[Choice]) -> bool:
    """Whether `variants` gives every mixture of the choices."""
    doubts = [len(choice) for choice in every if len(choice) > 1]
    return len(doubts) < _MOST_TRIED and prod(doubts) <= _MOST_TRIED


def variants(every: Sequence[Choice]) -> Iterator[list[Term]]:
    """People keep to one way of writing, so the variants that do so come first."""
    ways = range(max(map(len, every)))
    alike = [tuple(choice[min(way, len(choice) - 1)] for choice in every) for way in ways]
    mixed = product(*every) if len(ways) > 1 and is_exhaustive(every) else ()
    return (list(chain(*picked)) for picked in chain(alike, mixed))


class _Run:
    def __init__(self, run: Sequence[Term], edition: Edition, lists: bool, commas: bool) -> None:
        self.run = run
        self.edition = edition
        self.lists = lists
        self.colored = after_own_color(run, edition)
        leading = {place for place in range(len(run)) if self._may_lead(place)}
        # In `9 4 skip`, the 9 shows that numbers are being listed as cards.
        self.leading = set() if all(self._is_bare(place - 1) for place in leading) else leading
        last = len(run) - 1
        self.counts_trail = self._may_trail(last) and (run[last].spoken or commas)

    def choices(self) -> Iterator[Choice]:
        place = 0
        while place < len(self.run):
            if card := self._one_card(place):
                yield [(card,), (self.run[place], self.run[place + 1])]
                place += 2
            else:
                yield [(term,) for term in self._ways(place)]
                place += 1

    def _ways(self, place: int) -> list[Term]:
        term = self.run[place]
        ways = [replace(term, meaning=each) for each in (term.meaning, *term.others)]
        if term.added and term.kind is Kind.CARD and term.number and self._may_add(place):
            number = Meaning(Kind.NUMBER, str(term.number), number=term.number)
            ways.insert(0, replace(term, meaning=number))
        if place in self.leading:
            ways.insert(0, as_count(term))
        if self.counts_trail and self._may_trail(place):
            ways.insert(2, as_count(term, trails=True))
        return ways

    def _may_add(self, place: int) -> bool:
        """`5+2` may always be a sum, and `5 plus 2` may be unless the 5 is plainly a card."""
        return _is_touching_plus(self.run[place]) or self._is_open(place - 1)

    def _one_card(self, place: int) -> Term | None:
        """`wild 4` may be a Wild +4, and `reverse +4` a Wild Reverse +4."""
        first, second = self._at(place), self._at(place + 1)
        keys = []
        if first.meaning.face == "wild" and self._is_open(place + 1):
            keys.append(f"wild+{second.number}")
        if not self.lists and place not in self.colored:
            for reverse, draw in ((first, second), (second, first)):
                is_reverse = reverse.meaning.face == "reverse" and not reverse.meaning.color
                if is_reverse and draw.kind is Kind.CARD:
                    keys.append(f"reverse+{draw.number}")
        key = next((key for key in keys if key in self.edition.faces), None)
        return replace(first, meaning=Meaning(Kind.CARD, key, face=key)) if key else None

    def _may_lead(self, place: int) -> bool:
        """Whether a number may be the count of the card after it."""
        if not self._may_count(place) or self._at(place - 1).kind is Kind.COUNT:
            return False
        has_color = self._at(place + 1).kind is Kind.COLOR
        card = self._at(place + 1 + has_color)
        if card.touches or _is_touching_plus(card):
            return False
        # `two 5` and `two red five` may be two fives, but `two five` is a list.
        counts_numbers = self.run[place].spoken and (has_color or not card.spoken)
        return is_action(card) or (counts_numbers and card.kind is Kind.NUMBER)

    def _may_trail(self, place: int) -> bool:
        """Whether a number may be the count of the card before it, as in `skip dua`."""
        has_color = self._at(place - 1).kind is Kind.COLOR
        return self._may_count(place) and is_action(self._at(place - 1 - has_color))

    def _may_count(self, place: int) -> bool:
        term = self._at(place)
        return self._is_open(place) and term.number in LIKELY_COUNTS and not term.others

    def _is_open(self, place: int) -> bool:
        """Whether there is a number here that need not be a card."""
        return self._is_bare(place) and (self.run[place].spoken or not self.lists)

    def _is_bare(self, place: int) -> bool:
        term = self._at(place)
        return term.kind is Kind.NUMBER and not term.meaning.plural and place not in self.colored

    def _at(self, place: int) -> Term:
        return self.run[place] if 0 <= place < len(self.run) else NOTHING


def _is_touching_plus(term: Term) -> bool:
    return term.added and not term.typed[0].isalpha()


def is_action(term: Term) -> bool:
    return term.kind is Kind.CARD and not (term.meaning.face or "").isdigit()
