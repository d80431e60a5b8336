"""The panel's pages for setting switches, and the switches in words."""

from collections.abc import Sequence
from enum import StrEnum

from markupsafe import Markup

from engine.options import LIMITS, SWITCHES
from engine.rules import Rules
from tgbot.chat.callback_data import GameAction
from tgbot.chat.display.game import Page
from tgbot.chat.screens import buttons
from tgbot.chat.screens.countdown import minutes_and_seconds
from tgbot.chat.screens.screen import Button, Row, fitted_rows, in_rows, lines, ticked
from tgbot.clock import SECOND
from tgbot.games.table import MIX, Table
from tgbot.texts import Texts

PAGES = {
    Page.TURNS: (
        *("number_sets", "action_sets"),
        *("must_play", "must_play_drawn", "draw_until_playable"),
    ),
    Page.DEBTS: ("stacking", "must_stack", "challenge", "wild_on_draw_card"),
    Page.TWISTS: ("seven_o", "jump_in", "number_finish", "auto_uno", "partners", "play_on"),
    Page.SCORING: ("scoring", "target", "round_seconds"),
    Page.DECK: (
        *("hand_size", "wilds", "wild_fours", "wild_sixes", "reverse_fours", "reverse_sixes"),
        *("blanks", "blank_points"),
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
    return " · ".join(_setting(texts, rules, switch) for switch in changed)


def overview(texts: Texts, table: Table) -> tuple[Markup, list[Row]]:
    sections = [buttons.to_page(texts, table, f"button-page-{page}", page) for page in PAGES]
    mix = buttons.row(texts, table, GameAction.SAVE_MIX)
    if table.preset.startswith(MIX):
        mix.insert(0, buttons.to_page(texts, table, "button-ask-forget-mix", Page.FORGET_MIX))
    back = buttons.to_page(texts, table, "button-back", Page.SETUP)
    return texts.html("house-rules"), [*fitted_rows(sections), mix, [back]]


def ask_to_forget(texts: Texts, table: Table) -> tuple[Markup, list[Row]]:
    forget = buttons.row(texts, table, GameAction.FORGET_MIX)
    text = texts.html("ask-forget-mix", name=table.preset.removeprefix(MIX))
    return text, [buttons.confirm(texts, table, Page.HOUSE_RULES, *forget)]


def section(texts: Texts, table: Table, page: Page) -> tuple[Markup, list[Row]]:
    rules = table.rules
    explained = [_explanation(texts, rules, switch) for switch in PAGES[page]]
    keyboard = [row for switch in PAGES[page] for row in _controls(texts, table, switch)]
    back = buttons.to_page(texts, table, "button-back", Page.HOUSE_RULES)
    return lines(*explained), [*keyboard, [back]]


def _controls(texts: Texts, table: Table, switch: str) -> list[Row]:
    def to(label: str, value: object) -> Button:
        return buttons.tap(table, GameAction.SWITCH, label, f"{switch}={str(value).lower()}")

    value = getattr(table.rules, switch)
    if isinstance(value, bool):
        return [[to(f"{'✅' if value else '⬜'} {_name(texts, switch)}", not value)]]
    if isinstance(value, StrEnum):
        choices = [
            to(ticked(_value(texts, switch, each), each is value), each) for each in type(value)
        ]
        return in_rows(choices, 2)
    steps = _STEPS.get(switch, LIMITS[switch])
    less = max((step for step in steps if step < value), default=value)
    more = min((step for step in steps if step > value), default=value)
    name = _name(texts, switch)
    return [[to(f"− {name}", less), to(f"+ {name}", more)]]


def _name(texts: Texts, switch: str) -> str:
    return texts.plain(f"switch-{switch}")


def _explanation(texts: Texts, rules: Rules, switch: str) -> Markup:
    value = getattr(rules, switch)
    heading = _name(texts, switch) if isinstance(value, bool) else _setting(texts, rules, switch)
    meaning = texts.html(f"switch-{switch}-{value if isinstance(value, StrEnum) else 'means'}")
    return Markup("<b>{}.</b> {}").format(heading, meaning)


def _setting(texts: Texts, rules: Rules, switch: str) -> str:
    value = getattr(rules, switch)
    name = _name(texts, switch)
    return name if value is True else f"{name}: {_value(texts, switch, value)}"


def _value(texts: Texts, switch: str, value: object) -> str:
    if isinstance(value, StrEnum):
        return texts.plain(f"choice-{value}")
    if value is False or (value == 0 and switch in ("target", "round_seconds")):
        return texts.plain("choice-off")
    if switch == "round_seconds" and isinstance(value, int):
        return minutes_and_seconds(value * SECOND)
    return str(value)
