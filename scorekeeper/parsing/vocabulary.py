"""The phrases in config/card-words, of every language at once, and what each may mean."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import product
from unicodedata import combining, normalize

from engine.cards import CARDS
from scorekeeper.editions import Edition
from scorekeeper.normalise import fold

# The engine's faces that are not already the scorekeeper's keys.
_NOTATION = {
    "S": "skip",
    "R": "reverse",
    "W": "wild",
    "W+4": "wild+4",
    "WR+4": "reverse+4",
    "W+6": "wild+6",
    "WR+6": "reverse+6",
    "BLANK": "blank",
}
_BULLET = re.compile(r"^\s*(?:[-–—*]\s|[•·]|[0-9]{1,2}[.)]\s)\s*(?=\S)")


class Kind(StrEnum):
    CARD = "card"
    COLOR = "color"
    DIGITS = "digits"  # A card, a count or a total, depending on what stands beside it.
    TIMES = "times"
    AND = "and"
    MINUS = "minus"
    POINTS = "points"
    OUT = "out"
    KO = "ko"
    TIME = "time"


@dataclass(frozen=True, slots=True)
class Meaning:
    kind: Kind
    phrase: str
    face: str | None = None
    color: str | None = None
    language: str | None = None

    def fits(self, edition: Edition) -> bool:
        has_face = self.face is None or self.face in edition.faces
        return has_face and (self.color is None or self.color in edition.colors)


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """All spellings here are folded."""

    meanings: Mapping[str, list[Meaning]]
    beginnings: frozenset[str]  # Every prefix of a spelling, so that a search knows when to stop.
    touching: frozenset[str]  # Colours that must touch their card.

    def look_up(self, spelling: str, *, accented: bool) -> list[Meaning]:
        """Accents only settle ties: `cam` is orange or Skip, but `cấm` is never orange."""
        found = self.meanings.get(spelling, [])
        with_accents = [each for each in found if has_accents(each.phrase)] if accented else []
        return with_accents or found

    def of(self, edition: Edition) -> list[Meaning]:
        every = (each for found in self.meanings.values() for each in found)
        return [each for each in dict.fromkeys(every) if each.fits(edition)]


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line)


def has_accents(text: str) -> bool:
    return any(map(combining, normalize("NFD", text)))


@cache
def vocabulary() -> Vocabulary:
    listed: list[Meaning] = []
    touching: set[str] = set()
    for code, language in _languages():
        touching.update(map(fold, language.get("others", {}).pop("touching", [])))
        listed.extend(replace(each, language=code) for each in _listed(language))
    listed.extend(
        Meaning(Kind.CARD, card.code, _NOTATION[card.face], card.color)
        for card in CARDS
        if card.face in _NOTATION
    )

    meanings: dict[str, list[Meaning]] = {}
    for meaning in listed:
        for spelling in _spellings(meaning.phrase):
            meanings.setdefault(spelling, []).append(meaning)
    beginnings = (each[: end + 1] for each in meanings for end in range(len(each)))
    return Vocabulary(meanings, frozenset(beginnings), frozenset(touching))


@cache
def phrases(meaning: str) -> frozenset[str]:
    """Every language's phrases for something other than a card, such as `sat-out`, folded."""
    tables = [each.get(table, {}) for _, each in _languages() for table in ("round", "others")]
    return frozenset(fold(phrase) for table in tables for phrase in table.get(meaning, []))


def _languages() -> Iterator[tuple[str, dict[str, dict[str, list[str]]]]]:
    for path in sorted((files("unotable_config") / "card-words").iterdir(), key=str):
        if path.name.endswith(".toml"):
            yield path.name.removesuffix(".toml"), tomllib.loads(path.read_text("utf-8"))


def _listed(language: Mapping[str, Mapping[str, list[str]]]) -> Iterator[Meaning]:
    def section(name: str) -> Iterator[tuple[str, str]]:
        for key, patterns in language.get(name, {}).items():
            for pattern in patterns:
                for phrase in _filled(pattern, language.get("parts", {})):
                    yield key, phrase

    yield from (Meaning(Kind.CARD, phrase, face=key) for key, phrase in section("cards"))
    yield from (Meaning(Kind.COLOR, phrase, color=key) for key, phrase in section("colors"))
    yield from (Meaning(Kind(key), phrase) for key, phrase in section("others"))


def _filled(pattern: str, parts: Mapping[str, list[str]]) -> Iterator[str]:
    """`wild {4}` is `wild +4`, `wild draw four` and so on."""
    pieces = re.split(r"\{(\w+)\}", pattern)
    choices = [parts[piece] if place % 2 else [piece] for place, piece in enumerate(pieces)]
    return map("".join, product(*choices))


def _spellings(phrase: str) -> Iterator[str]:
    """With and without each of its spaces."""
    first, *rest = fold(phrase).split()
    return map("".join, product([first], *([" " + word, word] for word in rest)))
