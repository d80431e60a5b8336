"""The decks in config/editions, and what their cards are worth."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import Any

KNOCKOUT = "ko"
_NOT_SETTINGS = ("order", "colors", "numbers", "faces")


@dataclass(frozen=True, slots=True)
class Face:
    """One kind of card, whatever its colour. Sheets store the key, so it never changes."""

    key: str
    points: int
    copies: int
    wild: bool = False
    number: int | None = None
    instead_of: str = ""  # a pack has this face or that one


@dataclass(frozen=True, slots=True)
class Edition:
    """A deck, or one side of it, with its faces in keypad order. A 0 means that there is none."""

    name: str
    faces: Mapping[str, Face]
    colors: tuple[str, ...]
    target: int
    method: str
    knockout: int = 0
    round_seconds: int = 0
    extends: str = ""
    other_side: str = ""
    backs: Mapping[str, str] = field(default_factory=dict)  # by face, in the engine's notation
    mercy: int = 0
    opens_on_numbers: bool = False
    reverse_hits_self: bool = False

    def with_values(self, values: Mapping[str, int]) -> "Edition":
        """Apply a group's own points, keyed by face or `ko`. Other keys are ignored."""
        if not values:
            return self
        faces = {
            key: replace(face, points=values.get(key, face.points))
            for key, face in self.faces.items()
        }
        knockout = values.get(KNOCKOUT, self.knockout) if self.knockout else 0
        return replace(self, faces=faces, knockout=knockout)

    def copies(self, key: str) -> int:
        """In a pack that has the first of any two alternatives."""
        face = self.faces.get(key)
        return face.copies if face and not face.instead_of else 0

    def pack(self) -> list[str]:
        return [key for key in self.faces for _ in range(self.copies(key))]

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
    return {name: _edition(name, written) for name in names}


def _edition(name: str, written: Mapping[str, dict[str, Any]]) -> Edition:
    own = written[name]
    base = written[own["extends"]] if "extends" in own else {}
    settings = base | own
    faces = [
        Face(str(number), points=number, copies=copies, number=number)
        for number, copies in enumerate(settings["numbers"])
        if copies
    ]
    faces += [Face(key, **face) for key, face in (base.get("faces", {}) | own["faces"]).items()]
    rest = {key: value for key, value in settings.items() if key not in _NOT_SETTINGS}
    return Edition(name, {face.key: face for face in faces}, tuple(settings["colors"]), **rest)
