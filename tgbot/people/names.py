"""People's names, made short and safe to stand in a line with others."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count

LONGEST_NAME = 16
ROBOT = "🤖 "  # every computer player's name starts with it

_JOINERS = "\u200c\u200d"  # part of emoji and of Persian spelling
# Hangul fillers and the empty Braille pattern count as letters and symbols, but show as nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ")
_NUMBER = re.compile(r" \(\d{1,3}\)$")  # it tells namesakes apart, so it takes none of the room


def tidy(text: str) -> str:
    """Singly spaced, with no control or direction marks. May be empty."""
    return "".join(
        char
        for char in unicodedata.normalize("NFC", " ".join(text.translate(_BLANKS).split()))
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char in _JOINERS
    ).strip(" " + _JOINERS)


def short_name(text: str, longest: int = LONGEST_NAME) -> str:
    shown = tidy(text)
    if len(_NUMBER.sub("", shown)) > longest:
        shown = shown[: longest - 1].rstrip() + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in shown):
        return f"\u2068{shown}\u2069"  # isolated, or it would reorder the numbers beside it
    return shown


def distinct_name(first: str, last: str, taken: Collection[str]) -> str:
    """The first name, with the last name or a number if someone else has it."""
    name = short_name(first) or short_name(last) or "?"
    for choice in (name, short_name(f"{first} {last}")):
        if choice and choice not in taken:
            return choice
    return next(f"{name} ({n})" for n in count(2) if f"{name} ({n})" not in taken)
