"""Reads config/card-words, and writes out the patterns there as phrases."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import product

from scorekeeper.normalise import accents, fold
from scorekeeper.parsing.meanings import Kind, Meaning

_Table = Mapping[str, list[str]]
_DIGITS = "123456789"


@cache
def words(key: str) -> frozenset[str]:
    """Every language's entries under a key that is not a card's, such as `dark`, as written."""
    tables = ("others", "spelling", "round")
    listed = (each.get(table, {}) for each in _languages().values() for table in tables)
    return frozenset(phrase for table in listed for phrase in table.get(key, []))


@cache
def phrases(key: str) -> frozenset[str]:
    """The same as `words`, folded."""
    return frozenset(map(fold, words(key)))


def is_listed(word: str, key: str) -> bool:
    """Accents may be left out but not changed, so `van` is `ván` and `Vân` is not."""
    spelt = (each for each in words(key) if fold(each) == fold(word))
    return fold(word) in phrases(key) and any(
        accents(word) in ("", accents(each)) for each in spelt
    )


def listed_meanings() -> Iterator[Meaning]:
    shared: dict[str, list[str]] = {}
    for tables in _languages().values():
        for name, part in tables.get("parts", {}).items():
            shared[name] = list(dict.fromkeys([*shared.get(name, []), *part]))
    for code, tables in _languages().items():
        own = list(_meanings(tables, tables.get("parts", {}), code))
        yield from own
        yield from _plurals(own, tables.get("spelling", {}).get("plural", []))
        yield from _meanings({"cards": tables["cards"]}, shared, None)


@cache
def _languages() -> dict[str, dict[str, _Table]]:
    paths = sorted((files("unotable_config") / "card-words").iterdir(), key=str)
    return {
        path.name.removesuffix(".toml"): tomllib.loads(path.read_text("utf-8"))
        for path in paths
        if path.name.endswith(".toml")
    }


def _meanings(tables: Mapping[str, _Table], parts: _Table, code: str | None) -> Iterator[Meaning]:
    def section(name: str) -> Iterator[tuple[str, str]]:
        return ((key, each) for key, listed in tables.get(name, {}).items() for each in listed)

    for key, pattern in section("cards"):
        draws = int(pattern[1:-1]) if re.fullmatch(r"\{\d+\}", pattern) else 0
        for phrase in _filled(pattern, parts):
            yield Meaning(Kind.CARD, phrase, face=key, number=draws, language=code)
    for key, phrase in section("colors"):
        yield Meaning(Kind.COLOR, phrase, color=key, language=code)
    for key, pattern in section("numbers"):
        for m, n in product(_DIGITS if "m" in key else "1", _DIGITS if "n" in key else "1"):
            number = int(key.replace("m", m).replace("n", n))
            digits = {"m": tables["numbers"][m], "n": tables["numbers"][n]}
            for phrase in _filled(pattern, {**parts, **digits}):
                if "{" not in phrase:  # A digit's own patterns build no larger numbers.
                    yield Meaning(Kind.NUMBER, phrase, number=number, language=code)
    for key, phrase in section("others"):
        if key == "pair":
            yield Meaning(Kind.COUNT, phrase, number=2, language=code)
        else:
            yield Meaning(Kind.AND if key == "pause" else Kind(key), phrase, language=code)


def _plurals(meanings: list[Meaning], endings: list[str]) -> Iterator[Meaning]:
    digits = [Meaning(Kind.NUMBER, str(number), number=number) for number in range(10)]
    for each in (*digits, *meanings):
        if each.kind is Kind.CARD or (each.kind is Kind.NUMBER and each.number < 10):
            for ending in endings if each.phrase.isascii() and each.phrase != "w" else ():
                yield replace(each, phrase=each.phrase + ending, plural=True)


def _filled(pattern: str, parts: _Table) -> Iterator[str]:
    """`wild {4}` is `wild +4`, `wild draw four` and so on."""
    pieces = re.split(r"\{(\w+)\}", pattern)
    choices = [parts[piece] if place % 2 else [piece] for place, piece in enumerate(pieces)]
    return map("".join, product(*choices))
