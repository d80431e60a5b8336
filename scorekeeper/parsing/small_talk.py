"""Tells a hand, however badly typed, from talk that happens to have a number or a name in it."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from scorekeeper.editions import Edition
from scorekeeper.normalise import fold
from scorekeeper.parsing.hand import is_hand
from scorekeeper.parsing.meanings import Kind
from scorekeeper.parsing.parts import Part
from scorekeeper.parsing.phrases import kinds
from scorekeeper.parsing.suggestions import is_misspelt
from scorekeeper.parsing.vocabulary import look_up
from scorekeeper.parsing.word_lists import is_listed
from scorekeeper.sheet import Seat

_LIKE_A_NAME = 70  # Out of 100.
_SCORING = (Kind.CARD, Kind.COLOR, Kind.NUMBER, Kind.OUT, Kind.KO, Kind.SAT_OUT, Kind.TIME)


def tries_a_hand(part: Part, seats: Sequence[Seat], deck: Edition) -> bool:
    named = part.seat is not None or any(_is_like(part.called, seat.name) for seat in seats)
    said = kinds(part.text, deck)
    # "One" is also a pronoun, and the Vietnamese for zero is also "no".
    scoring = [word for word, kind in said if kind in _SCORING and not _is_everyday(word)]
    if is_hand(part.text, deck):
        if named or not part.called:
            return named or bool(scoring) or len(said) == 1
        return bool(scoring) and not any(is_listed(word, "talk") for word in part.called.split())

    unknown = [word for word, kind in said if kind is None and any(map(str.isalpha, word))]
    talk = sum(is_listed(word, "talk") for word in unknown)
    if named and talk < 2 and any(map(str.isdigit, part.text)):
        return True
    if talk:
        return len(scoring) > len(unknown)
    misspelt = sum(is_misspelt(word, deck) for word in unknown)
    return len(scoring) + misspelt >= max(len(unknown) - misspelt, 1)


def _is_like(called: str, name: str) -> bool:
    return fuzz.ratio(fold(called), fold(name)) >= _LIKE_A_NAME


def _is_everyday(word: str) -> bool:
    meanings = look_up(fold(word), word)
    return any(each.kind is Kind.NUMBER and each.number < 2 for each in meanings)
