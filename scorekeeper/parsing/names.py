"""Finds the players' names in a text: whole, in part, or as the bot shortens them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.labels import short_labels
from scorekeeper.normalise import accents, fold
from scorekeeper.parsing.word_lists import words
from scorekeeper.sheet import LONGEST_NAME, Seat

_SHORTEST_LABEL = 4
_PIECE = re.compile(r"[^\W\d_]+|\d+|[,;\n]|\S")


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    seats: frozenset[int]  # Everyone whom it fits.
    reaccented: bool = False  # It has accents that the name has not, as `năm` has for Nam.


def mentions(text: str, seats: Sequence[Seat]) -> list[Mention]:
    """Left to right, taking the longest name, whatever its case, accents and spaces."""
    return list(_Search(text, seats).mentions())


class _Search:
    def __init__(self, text: str, seats: Sequence[Seat]) -> None:
        self.text = text
        self.known, self.beginnings = _known(tuple((seat.id, seat.name) for seat in seats))
        self.pieces = [(*each.span(), _key(each[0])) for each in _PIECE.finditer(text)]

    def mentions(self) -> Iterator[Mention]:
        reached = 0
        for place, (start, _, key) in enumerate(self.pieces):
            starts_word = start == reached or not self.text[start - 1].isalnum()
            if key and start >= reached and starts_word and (found := self._longest(place)):
                yield found
                reached = found.end

    def _longest(self, first: int) -> Mention | None:
        found, key, start = None, "", self.pieces[first][0]
        for _, end, piece in self.pieces[first : first + 2 * LONGEST_NAME]:
            # `Budinya` is Budi, unless someone is called that.
            stems = [piece.removesuffix(ending) for ending in sorted(words("possessive"))]
            for stem in dict.fromkeys(filter(None, [*sorted(stems, key=len), piece])):
                if key + stem in self.known:
                    found = self._mention(start, end, self.known[key + stem])
            key += piece
            if key not in self.beginnings:
                break
        return found

    def _mention(self, start: int, end: int, names: Mapping[int, str]) -> Mention:
        marks = accents(self.text[start:end])
        exact = [seat for seat, name in names.items() if marks and accents(name) == marks]
        return Mention(start, end, frozenset(exact or names), reaccented=bool(marks and not exact))


@lru_cache(maxsize=64)
def _known(seats: tuple[tuple[int, str], ...]) -> tuple[dict[str, dict[int, str]], set[str]]:
    """Who may be meant by each key, and every beginning of a key. A whole name comes first."""
    whole: dict[str, dict[int, str]] = {}
    partial: dict[str, dict[int, str]] = {}
    names = [name for _, name in seats]
    lengths = range(_SHORTEST_LABEL, max(map(len, names), default=0))
    labels = [short_labels(names, longest) for longest in lengths]
    for place, (seat, name) in enumerate(seats):
        whole.setdefault(_key(name), {})[seat] = name
        for part in (*_parts(name), *(each[place] for each in labels)):
            partial.setdefault(_key(part), {})[seat] = part
    known = partial | whole
    return known, {key[:end] for key in known for end in range(len(key))}


def _parts(name: str) -> Iterator[str]:
    """Each stretch of whole words, except initials and the 2 of `Budi 2`."""
    split = name.split()
    for start in range(len(split)):
        for end in range(start + 1, len(split) + 1):
            part = " ".join(split[start:end])
            if part[0].isalpha() and sum(map(str.isalpha, part)) > 1:
                yield part


def _key(text: str) -> str:
    return text if text == "\n" else fold(text).replace(" ", "")
