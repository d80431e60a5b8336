"""The rule sets in config/rules, and an operator's own."""

import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from engine.editions import editions
from engine.options import conflict, with_options
from engine.rules import Rules
from tgbot.games.table import MIX, Pace
from tgbot.people.preferences import Chat

DEFAULT_PRESET = "classic"

_NAME = re.compile(r"[a-z0-9_-]{1,20}")
# An operator may already have a file with a name that we shipped later, and it must still work.
_RESERVED = ("classic", "indonesia", "vietnam")


class PresetError(ValueError):
    """A preset that cannot be used. The message names the file, and the key if there is one."""


@dataclass(frozen=True, slots=True)
class GameSetup:
    """The rule sets that this bot offers, and where its seeds come from."""

    presets: Mapping[str, Rules]
    new_seed: Callable[[], str]

    def on_offer(self, chat: Chat) -> dict[str, Rules]:
        return {**self.presets, **{MIX + name: rules for name, rules in chat.mixes.items()}}

    def last_choices(self, chat: Chat, solo: bool) -> tuple[str, Rules, Pace]:
        """The rule set's name, its switches with any house rules, and the pace."""
        on_offer = self.on_offer(chat)
        preset = chat.preset if chat.preset in on_offer else DEFAULT_PRESET
        rules = chat.house_rules or on_offer[preset]
        pace = (chat.solo_pace or Pace.UNTIMED) if solo else (chat.pace or rules.turn_seconds)
        return preset, rules, Pace(pace)


@cache
def presets() -> dict[str, Rules]:
    """The built-in rule sets."""
    folder = files("unotable_config") / "rules"
    found = {path.name.removesuffix(".toml"): read_preset(path) for path in folder.iterdir()}
    in_order = list(editions())
    return dict(sorted(found.items(), key=lambda each: (in_order.index(each[1].edition), each[0])))


def load_presets(folder: Path | None, offer_both: bool = False) -> dict[str, Rules]:
    """The built-in rule sets, then each `*.toml` in the folder under its file's name.

    A file that has a built-in name takes that name, or with `offer_both` is renamed.
    """
    found = dict(presets())
    for path in _preset_files(folder) if folder else ():
        if not _NAME.fullmatch(path.stem):
            raise PresetError(f"{path}: a preset's name must be 1 to 20 of a-z, 0-9, _ and -")
        if path.stem in _RESERVED:
            raise PresetError(f"{path}: {path.stem!r} is built in; give the file another name")
        renamed = offer_both and path.stem in presets()
        found[f"{path.stem} (house)" if renamed else path.stem] = read_preset(path)
    return found


def read_preset(path: Path | Traversable) -> Rules:
    """A switch that the file leaves out is as in Mattel's rules."""
    try:
        # Every switch and value is in lower case, and TOML would refuse `True`.
        rules = with_options(Rules(), tomllib.loads(path.read_text("utf-8-sig").lower()))
    except OSError as error:
        raise PresetError(f"{path}: {error.strerror}") from None
    except (tomllib.TOMLDecodeError, UnicodeError, RecursionError) as error:
        raise PresetError(f"{path}: not TOML: {error}") from None
    except ValueError as error:
        raise PresetError(f"{path}: {error}") from None
    if found := conflict(rules):
        raise PresetError(f"{path}: {found}")
    return rules


def _preset_files(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise PresetError(f"{folder}: {error.strerror}") from None
    # Editors and file managers leave hidden files beside the real ones.
    return [path for path in paths if path.suffix == ".toml" and not path.name.startswith(".")]
