"""The panel's pages behind the lobby's Settings button."""

from markupsafe import Markup

from engine.rules import PARTNERS_PLAYERS
from tgbot.chat.callback_data import CallbackData, GameAction, SettingsAction, preset_key
from tgbot.chat.display.game import Page, Panel
from tgbot.chat.screens import buttons
from tgbot.chat.screens.game import house_rules
from tgbot.chat.screens.screen import Button, Row, fitted_rows, in_rows, paragraphs, ticked
from tgbot.games.table import MIX, Level, Table
from tgbot.phrases import rules
from tgbot.texts import Texts

PAGES = {Page.SETUP, Page.RULE_SETS, Page.PARTNERS, Page.FORGET_MIX, Page.HOUSE_RULES}
PAGES |= house_rules.PAGES.keys()


def page(texts: Texts, table: Table, own: Panel) -> tuple[Markup, list[Row]]:
    match own.page:
        case Page.RULE_SETS:
            return _rule_sets(texts, table, own.ticked)
        case Page.PARTNERS if _has_sides(table):
            return _partners(texts, table)
        case Page.FORGET_MIX if table.preset.startswith(MIX):
            return house_rules.ask_to_forget(texts, table)
        case Page.HOUSE_RULES | Page.FORGET_MIX:
            return house_rules.overview(texts, table)
        case section if section in house_rules.PAGES:
            return house_rules.section(texts, table, section)
        case _:
            return _overview(texts, table)


def _overview(texts: Texts, table: Table) -> tuple[Markup, list[Row]]:
    text = texts.html(
        "setup",
        rules=rules.preset_name(texts, table.preset),
        pace=rules.pace_name(texts, table.pace),
        length=rules.length_name(texts, table.rules, table.is_match),
        players=len(table.present),
    )
    others = []
    if _has_sides(table):
        others.append(buttons.to_page(texts, table, "button-page-partners", Page.PARTNERS))
    if table.for_friends:
        data = CallbackData(SettingsAction.TABLES)
        others.append(Button(texts.plain("button-table-settings"), str(data)))
    keyboard: list[Row] = [
        [
            buttons.to_page(texts, table, "button-page-rule-sets", Page.RULE_SETS),
            buttons.to_page(texts, table, "button-house", Page.HOUSE_RULES),
        ],
        *_paces(texts, table),
        *fitted_rows(_lengths(texts, table)),
        *fitted_rows(_computers(texts, table)),
        *fitted_rows(others),
        [
            *buttons.row(texts, table, GameAction.MORE),
            buttons.to_page(texts, table, "button-done", Page.HAND),
        ],
    ]
    return text, keyboard


def _rule_sets(texts: Texts, table: Table, wanted: str) -> tuple[Markup, list[Row]]:
    """Where a choice would drop unsaved house rules, it is first ticked and then confirmed."""
    keys = {preset_key(name): name for name in table.on_offer}
    asking = table.has_house_rules and wanted in keys
    chosen = keys[wanted] if asking else table.preset
    choices = []
    for key, name in keys.items():
        label = ticked(rules.preset_name(texts, name), name == chosen)
        at_once = buttons.tap(table, GameAction.PRESET, label, key)
        choices.append([buttons.tick(table, label, key) if table.has_house_rules else at_once])
    drop = buttons.tap(table, GameAction.PRESET, texts.plain("button-drop-rules"), f"{wanted}!")
    about = (
        texts.html("setup-unsaved") if table.has_house_rules else rules.preset_blurb(texts, chosen)
    )
    last_row = buttons.confirm(texts, table, Page.SETUP, *[drop] * asking)
    return paragraphs(texts.html("setup-rule-sets"), about), [*choices, last_row]


def _has_sides(table: Table) -> bool:
    return table.rules.partners and len(table.present) == PARTNERS_PLAYERS


def _partners(texts: Texts, table: Table) -> tuple[Markup, list[Row]]:
    first, *others = table.present
    choices = [
        [buttons.tap(table, GameAction.PARTNER, ticked(p.name, p is others[1]), str(p.id))]
        for p in sorted(others, key=lambda other: other.id)  # so that no button moves
    ]
    text = texts.html("setup-partners", name=first.name)
    return text, [*choices, buttons.confirm(texts, table, Page.SETUP)]


def _paces(texts: Texts, table: Table) -> list[Row]:
    choices = [
        buttons.tap(table, GameAction.PACE, ticked(label, pace is table.pace), str(pace.value))
        for pace, label in rules.paces(texts, table).items()
    ]
    return in_rows(choices, 3)


def _lengths(texts: Texts, table: Table) -> Row:
    lengths = []
    for match in (False, True) if table.rules.target else ():
        label = ticked(rules.length_name(texts, table.rules, match), match == table.is_match)
        lengths.append(buttons.tap(table, GameAction.LENGTH, label, str(int(match))))
    return lengths


def _computers(texts: Texts, table: Table) -> Row:
    levels = {player.computer for player in table.present if player.computer}
    labels = {level: ticked(texts.plain(f"level-{level}"), level in levels) for level in Level}
    choices = [buttons.tap(table, GameAction.LEVEL, labels[level], level) for level in Level]
    return choices + buttons.row(texts, table, GameAction.DROP_COMPUTER) if levels else []
