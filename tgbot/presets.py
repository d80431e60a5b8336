"""The rule sets in config/rules."""

import tomllib
from functools import cache
from importlib.resources import files

from pydantic import TypeAdapter

from engine.rules import Rules

DEFAULT_PRESET = "classic"


@cache
def presets() -> dict[str, Rules]:
    reader = TypeAdapter(Rules)
    folder = files("unotable_config") / "rules"
    return {
        path.name.removesuffix(".toml"): reader.validate_python(
            tomllib.loads(path.read_text("utf-8")), extra="forbid"
        )
        for path in sorted(folder.iterdir(), key=lambda path: path.name)
    }
