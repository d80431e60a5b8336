"""Looks a phrase up in the word lists of every language at once."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate

from engine.cards import Card, all_faces
from engine.editions import Edition
from engine.rules import Rules
from scorekeeper.normalise import accents, fold
from scorekeeper.parsing.meanings import Kind, Meaning
from scorekeeper.parsing.word_lists import listed_meanings, words


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """A spelling is a phrase folded and without its spaces."""

    meanings: Mapping[str, list[Meaning]]
    spellings: Sequence[str]  # In alphabetical order.
    by_language: Mapping[str | None, list[Meaning]]

    def __contains__(self, beginning: str) -> bool:
        """Whether any spelling begins so."""
        place = bisect_left(self.spellings, beginning)
        return place < len(self.spellings) and self.spellings[place].startswith(beginning)

    def of(self, edition: Edition, language: str | None = None) -> list[Meaning]:
        """What a language lists, or all of them do, without plurals."""
        codes = [language] if language else filter(None, self.by_language)
        listed = (each for code in codes for each in self.by_language.get(code, []))
        return [each for each in listed if each.fits(edition) and not each.plural]


def _has_plain_code(card: Card) -> bool:
    """A code such as `r7` is read as a colour and a number, and `oR` or `gF` could be a word."""
    if card.color is None:
        return True
    is_action = card.number is None and not card.draws
    return is_action and not card.flips and card.color in Rules().colors()


@cache
def vocabulary() -> Vocabulary:
    notation = (
        Meaning(Kind.CARD, card.code, card.face, card.color)
        for card in all_faces()
        if _has_plain_code(card)
    )
    meanings: dict[str, list[Meaning]] = {}
    by_language: dict[str | None, list[Meaning]] = {}
    for meaning in (*listed_meanings(), *notation):
        meanings.setdefault(fold(meaning.phrase).replace(" ", ""), []).append(meaning)
        by_language.setdefault(meaning.language, []).append(meaning)
    return Vocabulary(meanings, sorted(meanings), by_language)


@lru_cache(maxsize=4096)
def look_up(folded: str, typed: str) -> list[Meaning]:
    """Accents may be left out: `cam` is orange or Skip, but `cấm` is never orange."""
    listed = vocabulary().meanings.get(folded.replace(" ", ""), [])
    found = [each for each in listed if _spaces(folded) <= _spaces(fold(each.phrase))]
    marks = accents(typed) if found else ""
    exact = [each for each in found if accents(each.phrase) == marks]
    loose = [each for each in found if each.phrase not in words("accented")]
    if marks:
        # A wrong accent is forgiven, unless it may make a name: Hải is not `hai`, a 2.
        return exact or [each for each in loose if each.face or " " in each.phrase]
    return exact + [each for each in loose if each not in exact]


def _spaces(folded: str) -> set[int]:
    """How many letters stand before each space, and before the end."""
    return set(accumulate(map(len, folded.split())))
