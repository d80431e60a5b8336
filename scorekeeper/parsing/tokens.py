"""Cuts a typed hand into folded words, numbers and signs that remember how they were typed."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.normalise import fold
from scorekeeper.parsing.vocabulary import vocabulary

BREAK = ","

_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)*|[^\W\d_]+|\S")
_HYPHEN_IN_WORD = re.compile(r"(?<=[^\W\d_])-(?=[^\W\d_])")
_SIGNS = {
    **dict.fromkeys("\n\r\v\f\x85\u2028\u2029;、/|", BREAK),
    **dict.fromkeys("−➖", "-"),
    **dict.fromkeys("‘’", "'"),
    "➕": "+",
    "。": ".",
    "\N{COMBINING ENCLOSING KEYCAP}": " ",  # Two keycap emoji are two cards, not one number.
}


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    start: int  # `start` and `end` are indexes into the text as typed.
    end: int
    touches: bool  # There is no space between it and the token before.


def tokens(text: str) -> list[Token]:
    pieces = [_plain(char) for char in text]
    places = [place for place, piece in enumerate(pieces) for _ in piece] + [len(text)]
    plain = _HYPHEN_IN_WORD.sub(" ", "".join(pieces)).rstrip(" ,.!?:")
    return [
        Token(
            plain[start:end],
            places[start],
            max(places[end], places[end - 1] + 1),  # Takes in accents typed after the letter.
            touches=start > 0 and plain[start - 1] != " ",
        )
        for start, end in _spans(plain)
    ]


@lru_cache(maxsize=1024)
def _plain(char: str) -> str:
    if char in _SIGNS:
        return _SIGNS[char]
    if char.isspace():
        return " "
    category = unicodedata.category(char)
    if category == "Pd":
        return "-"
    if category == "So":  # An emoji is a word by itself, even with no spaces round it.
        return f" {char} "
    # Folding would make 5² into 52.
    return char if category == "No" else fold(char)


def _spans(plain: str) -> Iterator[tuple[int, int]]:
    """The known words tell `3xanh` (a colour) from `3xskip` (a repeat)."""
    words = vocabulary()
    for match in _TOKEN.finditer(plain):
        word, (start, end) = match[0], match.span()
        if word in words:
            yield start, end
        elif word[0] == "x" and word[1:] in words and plain[start - 1 : start].isdigit():
            yield from ((start, start + 1), (start + 1, end))
        elif word[-1] == "x" and word[:-1] in words and plain[end : end + 1].isdigit():
            yield from ((start, end - 1), (end - 1, end))
        else:
            yield start, end
