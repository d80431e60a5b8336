"""The panel's pages for setting switches."""

from enum import StrEnum

from markupsafe import Markup

from engine.rules import Rules
from tgbot.chat.callback_data import GameAction
from tgbot.chat.display.game import Page
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Button, Row, fitted_rows, in_rows, lines, ticked
from tgbot.games.table import MIX, Table
from tgbot.phrases import switches
from tgbot.texts import Texts

PAGES = {Page(group): members for group, members in switches.GROUPS.items()}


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
    explained = [_explanation(texts, rules, switch) for switch in switches.offered(page, rules)]
    keyboard = [
        row for switch in switches.offered(page, rules) for row in _controls(texts, table, switch)
    ]
    back = buttons.to_page(texts, table, "button-back", Page.HOUSE_RULES)
    return lines(*explained), [*keyboard, [back]]


def _controls(texts: Texts, table: Table, switch: str) -> list[Row]:
    def to(label: str, value: object) -> Button:
        return buttons.tap(table, GameAction.SWITCH, label, f"{switch}={str(value).lower()}")

    value = getattr(table.rules, switch)
    if isinstance(value, bool):
        return [[to(f"{'✅' if value else '⬜'} {switches.name(texts, switch)}", not value)]]
    if isinstance(value, StrEnum):
        choices = [
            to(ticked(switches.value_name(texts, switch, each), each is value), each)
            for each in type(value)
        ]
        return in_rows(choices, 2)
    less, more = switches.neighbours(switch, value)
    name = switches.name(texts, switch)
    return [[to(f"− {name}", less), to(f"+ {name}", more)]]


def _explanation(texts: Texts, rules: Rules, switch: str) -> Markup:
    value = getattr(rules, switch)
    heading = (
        switches.name(texts, switch)
        if isinstance(value, bool)
        else switches.setting(texts, rules, switch)
    )
    return Markup("<b>{}.</b> {}").format(heading, switches.meaning(texts, switch, value))
