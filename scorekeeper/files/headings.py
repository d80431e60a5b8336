"""What the headers and labels of a spreadsheet mean, from config/sheet-words."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

from scorekeeper.normalise import fold

_LONGEST_LABEL = 60


class Kind(StrEnum):
    ROUND = "round"
    DATE = "date"
    TIME = "time"
    NOTE = "note"
    TOTAL = "total"
    STATISTIC = "statistic"
    COUNT = "count"
    POINTS = "points"
    PLAYER = "player"
    START = "start"
    NOTHING = "nothing"
    ABSENT = "absent"
    WON = "won"


NO_SCORE = (Kind.NOTHING, Kind.ABSENT, Kind.WON)


@dataclass(frozen=True)
class _Vocabulary:
    kinds: dict[str, Kind]
    names: frozenset[str]
    counts: frozenset[str]
    weekdays: frozenset[str]


@lru_cache(maxsize=4096)
def kind_of(text: str) -> Kind | None:
    """The meaning of `Date`, `Round no.`, `Ván 3` or `Mum total`. None for anything else."""
    if len(text) > _LONGEST_LABEL or text.startswith("'") or text.isdecimal():
        return None
    known, words = _vocabulary().kinds, _words(text)
    phrase = " ".join(words)
    if len(words) < 2:
        # Accents that are written count: Vân is a name, though ván is a round.
        return known.get(phrase)
    if kind := known.get(fold(phrase)):
        return kind

    kinds = [known.get(word) for word in words]
    sure = [kind for kind, word in zip(kinds, words, strict=True) if not could_be_name(word)]
    if Kind.TOTAL in sure and Kind.TOTAL in (kinds[0], kinds[-1]):
        return Kind.TOTAL
    if all(kinds) and sure:
        return kinds[0]
    if kinds[0] is Kind.ROUND and words[-1].isdecimal() and all(kinds[:-1]):
        return Kind.ROUND
    if all(kind is Kind.ROUND for kind in kinds) and words[-1] in _vocabulary().counts:
        return Kind.ROUND  # hand_id
    return Kind.COUNT if _phrases(words) & _vocabulary().counts else None


def kinds_within(text: str) -> set[Kind]:
    """The meanings of a header's words, apart from those that could be a name."""
    if len(text) > _LONGEST_LABEL or text.startswith("'"):
        return set()
    known = _vocabulary()
    return {known.kinds[each] for each in _phrases(_words(text)) - known.names & known.kinds.keys()}


def kind_without_number(text: str) -> Kind | None:
    """The meaning of `Score 1` or `Player B`, as well as of `Score`."""
    return kind_of(re.sub(r"[\s_#]*\d+$|[\s_][A-Za-z]$", "", text[: _LONGEST_LABEL + 1]))


def is_weekday(text: str) -> bool:
    return fold(text[:_LONGEST_LABEL]) in _vocabulary().weekdays


def could_be_name(text: str) -> bool:
    """Whether a word of the lists is also somebody's name, as Van and Hari are."""
    return " ".join(_words(text)) in _vocabulary().names


def _words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text)  # gameId
    plain = unicodedata.normalize("NFC", spaced.casefold())
    return re.findall(r"[^\W\d_]+|\d+|[#∑%]", re.sub(r"(?<=\S)\s*[(\[].*", "", plain))


def _phrases(words: list[str]) -> set[str]:
    """Each word, and each pair of neighbours."""
    return {*words, *map(" ".join, pairwise(words))}


@cache
def _vocabulary() -> _Vocabulary:
    kinds: dict[str, Kind] = {}
    names: set[str] = set()
    counts: set[str] = set()
    weekdays: set[str] = set()
    for path in sorted((files("unotable_config") / "sheet-words").iterdir(), key=str):
        if not path.name.endswith(".toml"):
            continue
        language = tomllib.loads(path.read_text("utf-8"))
        names.update(language["names"])
        weekdays.update(map(fold, language["weekdays"]))
        for kind, listed in language["words"].items():
            for phrase in (" ".join(_words(each)) for each in listed):
                if kind == Kind.COUNT:
                    counts.update((phrase, fold(phrase)))
                else:
                    kinds[phrase] = Kind(kind)
                    kinds.setdefault(fold(phrase), Kind(kind))
    kinds = dict.fromkeys(counts, Kind.COUNT) | kinds  # Alone, "number" is a round's.
    return _Vocabulary(kinds, frozenset(names), frozenset(counts), frozenset(weekdays))
