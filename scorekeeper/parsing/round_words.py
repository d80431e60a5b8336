"""The words and marks that stand round the hands in a typed round."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from scorekeeper.normalise import fold

_BULLET = re.compile(r"^\s*(?:[-–—*]\s|[•·]|[0-9]{1,2}[.)]\s)\s*(?=\S)")


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line)


@cache
def phrases(meaning: str) -> frozenset[str]:
    """Folded, from every language in config/card-words."""
    folder = files("unotable_config") / "card-words"
    languages = [tomllib.loads(path.read_text("utf-8")) for path in folder.iterdir()]
    tables = [each.get(table, {}) for each in languages for table in ("round", "others")]
    return frozenset(fold(phrase) for table in tables for phrase in table.get(meaning, []))
