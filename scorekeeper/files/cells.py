"""What one cell of a spreadsheet holds: a score, nothing, a date or words."""

import re
import unicodedata
from datetime import date
from functools import lru_cache

from scorekeeper.files.headings import NO_SCORE, Kind, is_weekday, kind_of
from scorekeeper.normalise import fold

_PLAIN_MARKS = str.maketrans("−‐‑‒–—’", "------'")
_SIGNED = re.compile(r"\+? ?([\d.,' ]+)|- ?([\d.,' ]+)|([\d.,' ]+)-|\(-?([\d.,' ]+)\)")
# Scores are whole, so 1.234 can only be thousands and 12,0 can only be twelve.
_GROUPED = re.compile(r"([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})?)(?:(?!\2)[.,]0+)?")
_UNGROUPED = re.compile(r"(\d{1,9})(?:[.,]0*)?")
_WITH_UNIT = re.compile(r"(.*\d) ?([a-z]+)\.?")
_ORDINAL = re.compile(r"\d+(st|nd|rd|th)|(ke|#)[- ]?\d+", re.IGNORECASE)
_MOMENT = re.compile(
    r"""\b\d{1,4}[-/.]\ ?\d{1,2}[-/.]\ ?\d{1,4}   # 24.12.2026
      | ^\d{1,2}/\d{1,2}$                         # 24/12
      | \b\d{1,2}(:\d\d|h(\d\d)?\b|\ ?[ap]m\b)    # 19:30, 19h30, 7 pm
      | ^\d{1,2}\w{0,2}[- ][a-z]{3,9}\b           # 13 Agustus, 13-Aug
      | \b[a-z]{3,9}\.?\ \d{1,2}\w{0,2},?\ \d{4}  # August 13, 2026
    """,
    re.VERBOSE,
)


def score_in(text: str) -> int | None:
    """The whole number that a cell spells, if it does: `45-`, `(45)`, `1.234`, `12,0`, `5 pts`."""
    # Plain digits stay out of the cache, which a long sheet's round numbers would overrun.
    return int(text) if text.isdecimal() and len(text) <= 9 else _spelt_score(text)


@lru_cache(maxsize=4096)
def _spelt_score(text: str) -> int | None:
    if len(text) > 30:
        return None
    plain = fold(text).translate(_PLAIN_MARKS).removeprefix("'")
    if (unit := _WITH_UNIT.fullmatch(plain)) and kind_of(unit[2]) is Kind.POINTS:
        plain = unit[1]
    if not (signed := _SIGNED.fullmatch(plain)):
        return None
    digits = next(filter(None, signed.groups())).strip()
    if not (whole := _GROUPED.fullmatch(digits) or _UNGROUPED.fullmatch(digits)):
        return None
    return int(re.sub(r"\D", "", whole[1])) * (1 if signed[1] else -1)


def is_score(text: str) -> bool:
    return score_in(text) is not None


def is_nothing(text: str) -> bool:
    """An empty cell, a dash, a ruled line or a word such as `absent`."""
    if text.isdecimal():
        return False
    return not text.translate(_PLAIN_MARKS).strip("-_=' ") or kind_of(text) in NO_SCORE


def is_moment(text: str) -> bool:
    """A date or a time of day, in any of the usual spellings."""
    return _MOMENT.search(fold(text[:60])) is not None


def is_words(text: str) -> bool:
    """Text that is no attempt at a number: `lucky`, but neither `13l` nor `=B2+5`."""
    if is_nothing(text) or re.match(r"[=?]|#[A-Z]", text):
        return False
    letters = sum(unicodedata.category(c) in ("Lu", "Ll", "Lo", "So") for c in text)
    return letters > sum(map(str.isdecimal, text)) and not is_score(text)


def names_a_round(label: str) -> bool:
    """`3`, `3rd`, `Round 3`, a date or a weekday."""
    numbered = kind_of(label) is Kind.ROUND and label[-1].isdecimal()
    dated = is_moment(label) or is_weekday(label)
    return numbered or dated or is_score(label) or _ORDINAL.fullmatch(label) is not None


def date_in(text: str) -> date | None:
    """The date in a cell, unless it could be read two ways, as 01/02/2026 can."""
    if found := re.match(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)", text):
        year, month, day = map(int, found.groups())
    elif found := re.match(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?!\d)", text):
        first, second, year = map(int, found.groups())
        month, day = sorted((first, second))
        if month != day <= 12:
            return None
    else:
        return None
    try:
        return date(year, month, day)
    except ValueError:
        return None
