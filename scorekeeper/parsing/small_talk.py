"""Tells a hand, however badly typed, from talk that happens to have a number or a name in it."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from engine.editions import Edition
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
_CLOCK = re.compile(r"[0-2]?[0-9]:[0-5][0-9]")
_ASIDES = (Kind.AND, Kind.FILLER, Kind.ME)
_SCORING = (Kind.CARD, Kind.COLOR, Kind.NUMBER, Kind.OUT, Kind.KO, Kind.SAT_OUT, Kind.TIME)


def tries_a_hand(part: Part, seats: Sequence[Seat], deck: Edition, text: str = "") -> bool:
    """`text` is the whole message that the part is from."""
    named = part.seat is not None or any(_is_like(part.called, seat.name) for seat in seats)
    said = kinds(part.text, deck)
    meant = [(word, kind) for word, kind in said if kind not in _ASIDES]
    if _CLOCK.fullmatch(part.text) or _is_measure(meant):
        return False
    follows_name = named and not text.startswith(part.text)  # `Stop Budi` is not `Budi stop`.
    is_alone = len({fold(word) for word, _ in meant}) == 1 and not follows_name
    if is_alone and _is_everyday(meant[0][0]):
        return False

    scoring = [word for word, kind in said if kind in _SCORING and not _is_none_or_one(word)]
    if is_hand(part.text, deck):
        if named or not part.called:
            return named or bool(scoring)
        return bool(scoring) and not any(is_listed(word, "talk") for word in part.called.split())

    unknown = [word for word, kind in said if kind is None and any(map(str.isalpha, word))]
    talk = sum(is_listed(word, "talk") or is_listed(word, "units") for word in unknown)
    if named and talk < 2 and any(map(str.isdigit, part.text)):
        return True
    if talk:
        return len(scoring) > len(unknown)
    misspelt = sum(is_misspelt(word, deck) for word in unknown)
    return len(scoring) + misspelt >= max(len(unknown) - misspelt, 1)


def _is_like(called: str, name: str) -> bool:
    return fuzz.ratio(fold(called), fold(name)) >= _LIKE_A_NAME


def _is_measure(meant: Sequence[tuple[str, Kind | None]]) -> bool:
    """`2 min` or `5 giây`."""
    return len(meant) == 2 and meant[0][1] is Kind.NUMBER and is_listed(meant[1][0], "units")


def _is_everyday(word: str) -> bool:
    return _is_none_or_one(word) or is_listed(word, "everyday")


def _is_none_or_one(word: str) -> bool:
    """In words, that is: "one" is also a pronoun, and the Vietnamese for zero is also "no"."""
    meanings = look_up(fold(word), word)
    return any(each.kind is Kind.NUMBER and each.number < 2 for each in meanings)
