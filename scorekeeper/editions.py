"""The decks in config/editions, and what their cards are worth."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any

KNOCKOUT = "ko"


@dataclass(frozen=True, slots=True)
class Face:
    """One kind of card, whatever its colour. Sheets store the key, so it never changes."""

    key: str
    points: int
    copies: int
    wild: bool = False
    number: int | None = None


@dataclass(frozen=True, slots=True)
class Edition:
    """A deck, with its faces in keypad order. A target, knockout or clock of 0 is none."""

    name: str
    faces: Mapping[str, Face]
    colors: tuple[str, ...]
    target: int
    method: str
    knockout: int = 0
    round_seconds: int = 0

    def with_values(self, values: Mapping[str, int]) -> "Edition":
        """With a group's own points, by face key or `ko`. What the edition lacks is ignored."""
        faces = {
            key: replace(face, points=values.get(key, face.points))
            for key, face in self.faces.items()
        }
        knockout = values.get(KNOCKOUT, self.knockout) if self.knockout else 0
        return replace(self, faces=faces, knockout=knockout)

    def points(self, cards: Iterable[str]) -> int:
        return sum(self.faces[key].points for key in cards)


@cache
def editions() -> dict[str, Edition]:
    """By name, in the order that menus list them."""
    written = {
        path.name.removesuffix(".toml"): tomllib.loads(path.read_text("utf-8"))
        for path in (files("unotable_config") / "editions").iterdir()
        if path.name.endswith(".toml")
    }
    names = sorted(written, key=lambda name: (written[name]["order"], name))
    return {name: _edition(name, **written[name]) for name in names}


def _edition(
    name: str, *, order: int, colors: list[str], faces: dict[str, dict[str, Any]], **rest: Any
) -> Edition:
    deck = {
        key: Face(key, number=int(key) if key.isdigit() else None, **face)
        for key, face in faces.items()
    }
    return Edition(name, deck, tuple(colors), **rest)
