"""Reading switches from JSON or TOML, and finding the combinations that cannot be played."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

from engine import decks
from engine.editions import editions
from engine.rules import COPIES, MIN_PLAYERS, PARTNERS_PLAYERS, Rules

SWITCHES = tuple(field.name for field in fields(Rules))
PACES = (15, 30, 60, 43200)
LIMITS: dict[str, range] = {
    "hand_size": range(1, 21),
    **dict.fromkeys(COPIES, range(13)),
    "blank_points": range(201),
    "turn_seconds": range(PACES[0], PACES[-1] + 1),  # and one of PACES
    "round_seconds": range(86_401),
    "target": range(10_001),
}


class ConflictKind(StrEnum):
    """The comment beside each kind says what `Conflict.values` holds for it."""

    OUT_OF_RANGE = "out-of-range"  # lowest, highest
    NOT_A_PACE = "not-a-pace"  # the paces
    PARTNERS_PLAY_ON = "partners-play-on"
    PARTNERS_NEED_FOUR = "partners-need-four"  # players
    DECK_TOO_SMALL = "deck-too-small"  # cards, players, hand size
    TWO_SIDED_DECK = "two-sided-deck"


_ENGLISH = {
    ConflictKind.OUT_OF_RANGE: "must be from {} to {}",
    ConflictKind.NOT_A_PACE: "must be {}, {}, {} or {}",
    ConflictKind.PARTNERS_PLAY_ON: "cannot go with play_on, as the first player out wins for both",
    ConflictKind.PARTNERS_NEED_FOUR: "needs four players, not {}",
    ConflictKind.DECK_TOO_SMALL: "{} cards are too few for {} hands of {} and a card to turn up",
    ConflictKind.TWO_SIDED_DECK: "cannot change in a two-sided deck, whose cards come in pairs",
}


@dataclass(frozen=True, slots=True)
class Conflict:
    code: ConflictKind
    switch: str
    values: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"{self.switch}: {_ENGLISH[self.code].format(*self.values)}"


def conflict(rules: Rules, players: int | None = None) -> Conflict | None:
    """Why this many players cannot use these rules. With None, why nobody can."""
    for switch in LIMITS:
        if found := _out_of_limits(switch, getattr(rules, switch)):
            return found
    if rules.partners and rules.play_on:
        return Conflict(ConflictKind.PARTNERS_PLAY_ON, "partners")
    if rules.partners and players is not None and players != PARTNERS_PLAYERS:
        return Conflict(ConflictKind.PARTNERS_NEED_FOUR, "partners", (players,))
    for switch, face in COPIES.items() if rules.box.other_side else ():
        if getattr(rules, switch) != rules.box.copies(face):
            return Conflict(ConflictKind.TWO_SIDED_DECK, switch)
    cards, hands = len(rules.deck()), players or MIN_PLAYERS
    if hands * rules.hand_size >= cards:
        return Conflict(ConflictKind.DECK_TOO_SMALL, "hand_size", (cards, hands, rules.hand_size))
    return None


def with_options(rules: Rules, options: Mapping[str, object]) -> Rules:
    """Set switches from JSON or TOML values. Raises ValueError, naming the key.

    Each value is checked by itself: `conflict` judges the combination. An edition brings its own
    numbers of wilds, unless they are given too.
    """
    given = {key: _read(key, value) for key, value in options.items()}
    if edition := editions().get(given.pop("edition", "")):
        copies = {switch: edition.copies(face) for switch, face in COPIES.items()}
        given = {"edition": edition.extends or edition.name, **copies, **given}
    return replace(rules, **given)


def _read(switch: str, value: object) -> Any:
    if switch not in SWITCHES:
        raise ValueError(f"unknown switch {switch!r}")
    kind = type(getattr(Rules(), switch))
    if issubclass(kind, str):
        choices = tuple(kind) if issubclass(kind, StrEnum) else decks.playable_editions()
        if not isinstance(value, str) or value.lower() not in choices:
            raise ValueError(f"{switch}: must be one of {', '.join(choices)}, not {value!r}")
        return kind(value.lower())
    if type(value) is not kind:
        wanted = "true or false" if kind is bool else "a whole number"
        raise ValueError(f"{switch}: must be {wanted}, not {value!r}")
    if type(value) is int and (found := _out_of_limits(switch, value)):
        raise ValueError(f"{found}, not {value}")
    return value


def _out_of_limits(switch: str, value: int) -> Conflict | None:
    if switch == "turn_seconds" and value not in PACES:
        return Conflict(ConflictKind.NOT_A_PACE, switch, PACES)
    limits = LIMITS[switch]
    if value not in limits:
        return Conflict(ConflictKind.OUT_OF_RANGE, switch, (limits[0], limits[-1]))
    return None
