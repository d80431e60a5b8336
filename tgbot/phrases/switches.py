"""The house rules' switches: their groups, their steps and their words."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from markupsafe import Markup

from engine.options import LIMITS, SWITCHES, with_options
from engine.rules import COPIES, Rules
from tgbot.clock import SECOND, minutes_and_seconds
from tgbot.games.table import Table
from tgbot.phrases.rules import preset_blurb
from tgbot.texts import Texts

GROUPS = {
    "turns": (
        *("number_sets", "action_sets"),
        *("must_play", "must_play_drawn", "draw_until_playable"),
    ),
    "debts": ("stacking", "must_stack", "challenge", "wild_on_draw_card"),
    "twists": ("seven_o", "jump_in", "number_finish", "auto_uno", "partners", "play_on"),
    "scoring": ("scoring", "target", "round_seconds"),
    "deck": (
        *("hand_size", "wilds", "wild_fours", "wild_sixes", "reverse_fours", "reverse_sixes"),
        *("swap_wilds", "shuffle_wilds", "blanks", "blank_points"),
    ),
}
_STEPS: dict[str, Sequence[int]] = {
    "target": (0, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500, 2000),
    "round_seconds": (0, 60, 120, 180, 240, 300, 420, 600, 900, 1200, 1800),
    "blank_points": (0, 10, 20, 25, 30, 40, 50, 60, 75, 100),
}


def differences(texts: Texts, rules: Rules, usual: Rules) -> str:
    changed = (
        s for s in SWITCHES if s != "turn_seconds" and getattr(rules, s) != getattr(usual, s)
    )
    return " · ".join(setting(texts, rules, switch) for switch in changed)


def changes(texts: Texts, table: Table) -> str:
    """A rule set that has no description of its own is told by how it differs from the box."""
    # The deck is named as one difference, and its own wilds are not listed as more.
    plain = replace(
        with_options(Rules(), {"edition": table.rules.edition}), edition=Rules().edition
    )
    usual = table.base_rules if preset_blurb(texts, table.preset) else plain
    return differences(texts, table.rules, table.pace.applied_to(usual))


def offered(group: str, rules: Rules) -> list[str]:
    """A two-sided deck's cards cannot be changed."""
    fixed = {*COPIES, "blank_points"} if rules.box.other_side else set()
    return [switch for switch in GROUPS[group] if switch not in fixed]


def neighbours(switch: str, value: int) -> tuple[int, int]:
    """The next value down and the next one up. At either end, the value itself."""
    steps = _STEPS.get(switch, LIMITS[switch])
    return (
        max((step for step in steps if step < value), default=value),
        min((step for step in steps if step > value), default=value),
    )


def name(texts: Texts, switch: str) -> str:
    return texts.plain(f"switch-{switch}")


def meaning(texts: Texts, switch: str, value: object) -> Markup:
    return texts.html(f"switch-{switch}-{value if isinstance(value, StrEnum) else 'means'}")


def setting(texts: Texts, rules: Rules, switch: str) -> str:
    value = getattr(rules, switch)
    called = name(texts, switch)
    return called if value is True else f"{called}: {value_name(texts, switch, value)}"


def value_name(texts: Texts, switch: str, value: object) -> str:
    if isinstance(value, StrEnum):
        return texts.plain(f"choice-{value}")
    if switch == "edition":
        return texts.plain(f"deck-{value}") if texts.has(f"deck-{value}") else str(value)
    if value is False or (value == 0 and switch in ("target", "round_seconds")):
        return texts.plain("choice-off")
    if switch == "round_seconds" and isinstance(value, int):
        return minutes_and_seconds(value * SECOND)
    return str(value)
