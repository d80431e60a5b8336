"""Finds the phrases in a typed hand, left to right, taking the longest that the edition has."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from scorekeeper.editions import Edition
from scorekeeper.parsing.suggestions import lacking, quoted, unknown
from scorekeeper.parsing.tokens import BREAK, tokens
from scorekeeper.parsing.vocabulary import Kind, Meaning, has_accents, vocabulary
from scorekeeper.problems import Problem

_DIGITS = re.compile(r"0|[1-9][0-9]*")
_BREAKS = {BREAK, ".", "!", "?"}


@dataclass(frozen=True, slots=True)
class Term:
    meaning: Meaning
    typed: str
    touches: bool  # There is no space between it and the term before.

    @property
    def kind(self) -> Kind:
        return self.meaning.kind


def terms(text: str, edition: Edition) -> list[Term]:
    """Raises `Problem` at the first thing that is not understood."""
    return list(_Scanner(text, edition).terms())


class _Scanner:
    """Every `start`, `end` and `place` here is an index into `tokens`."""

    def __init__(self, text: str, edition: Edition) -> None:
        self.text = text
        self.edition = edition
        self.vocabulary = vocabulary()
        self.tokens = tokens(text, self.vocabulary.beginnings)

    def terms(self) -> Iterator[Term]:
        start, previous, before = 0, 0, Kind.AND
        while start < len(self.tokens):
            token = self.tokens[start]
            found = self._longest(start) or self._sign(start)
            # After `b` or `3x`, a touching `+2` is the card. After a card, it may be a sum.
            adds = token.touches and token.text[0] == "+"
            if found is None or (adds and before not in (Kind.COLOR, Kind.TIMES, Kind.AND)):
                raise self._refusal(start, previous)
            end, meaning = found
            typed = quoted(self._typed(start, end))
            if token.text in self.vocabulary.touching and self._stands_apart(start):
                raise Problem("letter-alone", text=typed)
            yield Term(meaning, typed, token.touches)
            start, previous, before = end, start, meaning.kind

    def _phrases(self, start: int) -> list[tuple[int, Meaning]]:
        """Every phrase of any edition that starts here, with its end. The longest come first."""
        found: list[tuple[int, Meaning]] = []
        spelling = ""
        for place in range(start, len(self.tokens)):
            token = self.tokens[place]
            spelling += token.text if token.touches or place == start else " " + token.text
            if spelling not in self.vocabulary.beginnings:
                break
            accented = has_accents(self._typed(start, place + 1))
            meanings = self.vocabulary.look_up(spelling, accented=accented)
            found[:0] = [(place + 1, meaning) for meaning in meanings]
        return found

    def _longest(self, start: int) -> tuple[int, Meaning] | None:
        return next((each for each in self._phrases(start) if each[1].fits(self.edition)), None)

    def _sign(self, place: int) -> tuple[int, Meaning] | None:
        """Read digits or punctuation, which mean the same in every language."""
        text = self.tokens[place].text
        if _DIGITS.fullmatch(text):
            return place + 1, Meaning(Kind.DIGITS, text)
        # A plus separates only between two words. On its own, `+ 2` is more likely the +2 card.
        between = self._has_word(place - 1) and self._has_word(place + 1)
        if text in _BREAKS or (text == "+" and between and self._stands_apart(place)):
            return place + 1, Meaning(Kind.AND, text)
        return None

    def _refusal(self, place: int, previous: int) -> Problem:
        # In the classic deck, `skip everyone` gets as far as `everyone`.
        for start in (previous, place):
            reach, _ = self._longest(start) or (place, None)
            for end, meaning in self._phrases(start):
                if end > reach:
                    return lacking(self._typed(start, end), meaning, self.edition)

        start, end = self._run(place)
        first = self._run(start - 1)[0] if self._has_word(start - 1) else start
        last = self._run(end)[1] if self._has_word(end) else end
        text = self.tokens[place].text
        if text == "+" and self._stands_apart(place):
            return Problem("plus-unclear", text=quoted(self._typed(first, last)))
        if text == "+" or (text[0] == "+" and start < place):
            return Problem("plus-unclear", text=quoted(self._typed(start, end)))
        phrases = [self._typed(first, end), self._typed(start, last)]
        return unknown(self._typed(start, end), phrases, self.edition)

    def _run(self, place: int) -> tuple[int, int]:
        """The start and end of the tokens typed together with this one."""
        start, end = place, place + 1
        while self._joins(start):
            start -= 1
        while self._joins(end):
            end += 1
        return start, end

    def _stands_apart(self, place: int) -> bool:
        return not self._joins(place) and not self._joins(place + 1)

    def _joins(self, place: int) -> bool:
        return self._has_word(place - 1) and self._has_word(place) and self.tokens[place].touches

    def _has_word(self, place: int) -> bool:
        return 0 <= place < len(self.tokens) and self.tokens[place].text not in _BREAKS

    def _typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]
