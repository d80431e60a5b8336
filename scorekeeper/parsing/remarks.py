"""What a typed round holds besides names and hands: a heading, bullets, the time and the side."""

import re
from collections.abc import Iterator

from engine.editions import Edition
from scorekeeper.normalise import fold
from scorekeeper.parsing.meanings import Kind
from scorekeeper.parsing.phrases import kinds
from scorekeeper.parsing.vocabulary import look_up
from scorekeeper.parsing.word_lists import is_listed
from scorekeeper.sheet import SIDES, Side

_BULLET = re.compile(r"^\s*(?:[-–—*]\s|[•·]|[0-9]{1,2}[.)]\s)\s*(?=\S)")
_WORD = r"[^\W\d_]{1,12}"
_HEADINGS = [
    re.compile(
        rf"(?P<word>{word})[ .#-]{{0,3}}(?P<number>[0-9]{{1,5}}(?![0-9])|\b{_WORD}\b)"
        r" ?(?P<colon>[:：])?(?:[.,;)]|[-–—](?=\s))?"
    )
    for word in (f"{_WORD} {_WORD}", f"{_WORD}|#")
]
_CLAUSE = re.compile(r"(?:[^;,\n.]|\.(?!\s))+")
_AROUND_NAMES = " \t\r\n.…,;/|@•·:：=→*()\u2068\u2069"
_DASHES = ("-", "–", "—", "->")
_IDLE = (Kind.AND, Kind.FILLER)


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line)


def heading(text: str) -> tuple[int, int, bool] | None:
    """The number of a leading `Round 5`, where it ends, and whether a colon follows it."""
    for match in filter(None, (pattern.match(text) for pattern in _HEADINGS)):
        word, figure, colon = match["word"], match["number"], bool(match["colon"])
        known = is_listed(word, "heading") or (colon and is_listed(word, "short-heading"))
        meanings = look_up(fold(figure), figure)
        numbers = [each.number for each in meanings if each.kind is Kind.NUMBER]
        if known and (figure.isdecimal() or numbers):
            return numbers[0] if numbers else int(figure), match.end(), colon
    return None


def trimmed(text: str) -> str:
    """Without the punctuation that stands between a hand and a name. A minus sign is kept."""
    first, *rest = text.strip(_AROUND_NAMES).split(" ")
    kept = rest if first in _DASHES else [first, *rest]
    return " ".join(kept[:-1] if kept and kept[-1] in _DASHES else kept).strip(_AROUND_NAMES)


def side_in(text: str) -> Side | None:
    said = trimmed(text)
    return next((side for side in SIDES if is_listed(said, side)), None)


def sides_in(text: str) -> Iterator[tuple[Side, range]]:
    """Each clause that is nothing but a side's name, and where it is."""
    for clause in _CLAUSE.finditer(text):
        if side := side_in(clause[0]):
            yield side, range(*clause.span())


def is_time_up(text: str, deck: Edition) -> bool:
    return _said(text, deck) == [Kind.TIME]


def is_idle(text: str, deck: Edition) -> bool:
    """Whether the text is only fillers and punctuation."""
    return not _said(text, deck)


def is_remark(text: str, deck: Edition) -> bool:
    return is_time_up(text, deck) or side_in(text) is not None


def _said(text: str, deck: Edition) -> list[Kind | None]:
    return [kind for _, kind in kinds(text, deck) if kind not in _IDLE]
