"""Finds the phrases in a typed hand, left to right, taking the longest that the edition has."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from engine.editions import Edition
from scorekeeper.parsing.meanings import NOTHING, Kind, Meaning, Term
from scorekeeper.parsing.suggestions import NotUnderstood, quoted
from scorekeeper.parsing.tokens import BREAK, tokens
from scorekeeper.parsing.vocabulary import look_up, vocabulary
from scorekeeper.parsing.word_lists import phrases
from scorekeeper.problems import Problem

_DIGITS = re.compile(r"0|[1-9][0-9]*")
_MOST_DIGITS = 9  # Any longer number is too big for the same reason.
_BREAKS = {BREAK, ".", "!", "?", ":"}
_SCORING = (Kind.CARD, Kind.NUMBER)


def terms(text: str, edition: Edition) -> list[Term]:
    """Raises `NotUnderstood` or `Problem` at the first thing that cannot be read."""
    found: list[Term] = []
    for term in _Scanner(text, edition).terms():
        if found and (one := _one_number(found[-1], term) or _labelled(found[-1], term, edition)):
            typed = quoted(f"{found[-1].typed} {term.typed}")
            found[-1] = replace(one, typed=typed, touches=found[-1].touches)
        else:
            found.append(term)
    return found


def kinds(text: str, edition: Edition) -> list[tuple[str, Kind | None]]:
    """Each phrase as typed, with its kind in any edition. An unknown word has None."""
    return list(_Scanner(text, edition).kinds())


def _one_number(first: Term, second: Term) -> Term | None:
    """`forty` and `two`."""
    room = 100 if first.number % 100 == 0 else 10 if first.number % 10 == 0 else 0
    if first.spoken and second.spoken and 0 < second.number < room <= first.number:
        meaning = replace(second.meaning, number=first.number + second.number)
        return Term(meaning, "")
    return None


def _labelled(first: Term, second: Term, edition: Edition) -> Term | None:
    """An emoji and the word beside it name one thing, as in `🔴 Red` and `🌈 Wild +4`."""
    for emoji, word in ((first, second), (second, first)):
        if _is_emoji(emoji.typed) and not any(map(_is_emoji, word.typed)):
            shown, named = emoji.meaning, word.meaning
            if shown.face == "wild" and named.face and edition.faces[named.face].wild:
                return word
            alike = (shown.face, shown.color) == (named.face, named.color)
            if alike and (shown.face or shown.color):
                return word
    return None


def _is_emoji(typed: str) -> bool:
    return len(typed) == 1 and unicodedata.category(typed) == "So"


class _Scanner:
    """Every `start`, `end` and `place` here is an index into `tokens`."""

    def __init__(self, text: str, edition: Edition) -> None:
        self.text = text
        self.edition = edition
        self.tokens = tokens(text)

    def terms(self) -> Iterator[Term]:
        start, previous, before = 0, 0, NOTHING
        while start < len(self.tokens):
            end, term = self._term(start, previous, before)
            yield term
            start, previous, before = end, start, term

    def kinds(self) -> Iterator[tuple[str, Kind | None]]:
        start = 0
        while start < len(self.tokens):
            end, meanings = next(iter(self._phrases(start)), (start + 1, []))
            yield self._typed(start, end), meanings[0].kind if meanings else None
            start = end

    def _term(self, start: int, previous: int, before: Term) -> tuple[int, Term]:
        token = self.tokens[start]
        end, meanings = self._longest(start)
        if not meanings:
            raise self._refusal(start, previous)
        meaning, typed = meanings[0], quoted(self._typed(start, end))
        if token.text in phrases("touching") and end == start + 1 and self._stands_apart(start):
            raise Problem("letter-alone", text=typed)

        # After `b` or `3x`, a touching `+2` is the card. After a card, it may be a sum.
        if token.text == "+":
            added = token.touches and before.kind in _SCORING
        else:
            added = token.text in phrases("plus") and before.kind is Kind.NUMBER
        after_figure = before.kind is Kind.NUMBER or before.added  # The +2 of `9+2+5` may be one.
        is_sum = added and after_figure and (token.text == "+" or before.number > 9)
        if meaning.kind in (Kind.PLUS, Kind.CLASSIFIER) and not is_sum:
            self._refuse_lacking(previous, start)
            self._refuse_lacking(start, end)
        distinct = {(each.face, each.number): each for each in meanings if each.kind in _SCORING}
        others = tuple(distinct.values())[1:] if meaning.kind in _SCORING else ()
        return end, Term(meaning, typed, token.touches and not added, others, added)

    def _phrases(self, start: int) -> list[tuple[int, list[Meaning]]]:
        """Every phrase of any edition that starts here, with its end. The longest come first."""
        text = self.tokens[start].text
        if text in _BREAKS:
            return [(start + 1, [Meaning(Kind.AND, text)])]
        found, folded = [], ""
        if _DIGITS.fullmatch(text):
            found.append((start + 1, [Meaning(Kind.NUMBER, text, number=int(text[:_MOST_DIGITS]))]))
        for place in range(start, len(self.tokens)):
            token = self.tokens[place]
            folded += token.text if token.touches else " " + token.text
            if folded.replace(" ", "") not in vocabulary():
                break
            if meanings := look_up(folded, self._typed(start, place + 1)):
                found.append((place + 1, meanings))
        return found[::-1]

    def _longest(self, start: int) -> tuple[int, list[Meaning]]:
        found = list(self._fitting(start))
        for end, meanings in found[1:]:
            # In `+6 wild reverse +4`, the `wild` belongs to the second card.
            is_draw = meanings[0].kind is Kind.CARD and meanings[0].number
            if is_draw and self._starts_wild_reverse(end):
                return end, meanings
        return found[0] if found else (start, [])

    def _starts_wild_reverse(self, place: int) -> bool:
        faces = (meanings[0].face or "" for _, meanings in self._fitting(place))
        return any(face.startswith("reverse+") for face in faces)

    def _fitting(self, start: int) -> Iterator[tuple[int, list[Meaning]]]:
        for end, meanings in self._phrases(start):
            if fitting := [each for each in meanings if each.fits(self.edition)]:
                yield end, fitting

    def _refuse_lacking(self, start: int, reach: int) -> None:
        """Refuse a card of another edition that starts here and goes on past `reach`."""
        end, meanings = next(iter(self._phrases(start)), (start, []))
        is_total = start == 0 and end == len(self.tokens) and meanings and meanings[0].number > 9
        if end > reach and not is_total and not any(each.fits(self.edition) for each in meanings):
            raise NotUnderstood(self._typed(start, end), lacking=meanings[0])

    def _refusal(self, place: int, previous: int) -> NotUnderstood:
        # In the classic deck, `skip everyone` gets as far as `everyone`.
        self._refuse_lacking(previous, place)
        self._refuse_lacking(place, place)
        start, end = self._run(place)
        first = self._run(start - 1)[0] if self._has_word(start - 1) else start
        last = self._run(end)[1] if self._has_word(end) else end
        around = (self._typed(first, end), self._typed(start, last))
        return NotUnderstood(self._typed(start, end), around)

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
