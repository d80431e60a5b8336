"""Reads a round as it is typed: `Sari out; Budi r5 +2 wild; Grandma 34`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from unicodedata import normalize

from rapidfuzz import fuzz

from engine.editions import Edition
from scorekeeper.normalise import fold
from scorekeeper.parsing.hand import Ambiguous, check_length, read_hand
from scorekeeper.parsing.name_or_word import names_only
from scorekeeper.parsing.names import mentions
from scorekeeper.parsing.parts import Part, TypedRound, cut
from scorekeeper.parsing.remarks import heading, sides_in, without_bullet
from scorekeeper.parsing.small_talk import tries_a_hand
from scorekeeper.parsing.tokens import BREAK, tokens
from scorekeeper.problems import Problem
from scorekeeper.sheet import MAX_SEATS, Hand, Seat, Side

__all__ = [
    "Ambiguous",
    "Part",
    "TypedRound",
    "figures_only",
    "is_about_scores",
    "likeliest_first",
    "read_part",
    "side_named",
    "split_round",
]

_ENOUGH_TO_TELL = 500  # Characters.
# Every chat waits while a round is split.
_MOST_NAMES = 4 * MAX_SEATS
_MOST_TOKENS = 1000  # Enough for a full table with 30 cards each.
_FIGURE = re.compile(r"0|[1-9][0-9]{0,3}")


def split_round(text: str, seats: Sequence[Seat], deck: Edition) -> TypedRound:
    check_length(text)
    number, text = _without_heading(normalize("NFC", text).strip(), seats)
    text = _without_bullets(text, seats)
    found = mentions(text, seats)
    if len(found) > _MOST_NAMES or len(tokens(text)) > _MOST_TOKENS:
        raise Problem("round-too-long")
    return replace(cut(text, names_only(text, found, deck), deck), number=number)


def read_part(text: str, deck: Edition, language: str = "en") -> Hand:
    """Raises `Ambiguous` if the players must choose a reading, or else any `Problem`."""
    return read_hand(text, deck, language, lists=False)


def side_named(text: str) -> Side | None:
    _, text = _without_heading(normalize("NFC", text).strip(), ())
    named = {side for side, _ in sides_in(text)}
    return named.pop() if len(named) == 1 else None


def figures_only(text: str) -> list[int] | None:
    """The numbers of `12 30 0`, if the text is nothing but two or more whole numbers."""
    said = [token.text for token in tokens(text) if token.text not in (BREAK, "-", ".")]
    return list(map(int, said)) if len(said) > 1 and all(map(_FIGURE.fullmatch, said)) else None


def is_about_scores(text: str, seats: Sequence[Seat], deck: Edition) -> bool:
    """Whether the text gives a hand, an ending or a side, or tries to."""
    text = text.strip()[:_ENOUGH_TO_TELL]
    if text.endswith("?") and not any(map(str.isdigit, text)):
        return False  # "Is Sari out?" does not say that she is.
    try:
        said = split_round(text, seats, deck)
    except Problem:
        return True
    hands = (tries_a_hand(part, seats, deck, text) for part in said.parts)
    return said.time_up or side_named(text) is not None or any(hands)


def likeliest_first(called: str, seats: Sequence[Seat]) -> list[Seat]:
    return sorted(seats, key=lambda seat: -fuzz.WRatio(fold(called), fold(seat.name)))


def _without_heading(text: str, seats: Sequence[Seat]) -> tuple[int | None, str]:
    if not (found := heading(text)):
        return None, text
    number, end, colon = found
    # `Van 5` is a hand if Vân is playing, but `ván 5` and `van 5:` are headings.
    is_name = any(each.start == 0 and not each.reaccented for each in mentions(text[:end], seats))
    return (None, text) if is_name and not colon else (number, text[end:].strip())


def _without_bullets(text: str, seats: Sequence[Seat]) -> str:
    """Only if the first bullet stands before a name, or the 5 of `5. 7. skip` would be lost."""
    bare = without_bullet(text)
    if bare == text or not any(each.start == 0 for each in mentions(bare.lstrip("@"), seats)):
        return text
    return "".join(map(without_bullet, re.split(r"([;\n])", text)))
