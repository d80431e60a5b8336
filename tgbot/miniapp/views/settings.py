"""The lobby's settings, and its house rules."""

from enum import StrEnum

from tgbot.games.table import MIX, Level, Pace, Table
from tgbot.miniapp.messages import Json, Sheet
from tgbot.miniapp.views.controls import button, chat_button, opens, option, risky, row, section
from tgbot.miniapp.views.words import as_text
from tgbot.phrases import rules, switches
from tgbot.texts import Texts


def overview(texts: Texts, table: Table, user_id: int) -> list[Json]:
    paces = [
        option(button(label, "pace", pace=pace), pace is table.pace)
        for pace, label in rules.paces(texts, table).items()
    ]
    about_pace = texts.plain("app-relaxed") if table.pace is Pace.RELAXED else ""
    lengths = [
        option(
            button(rules.length_name(texts, table.rules, match), "length", match=match),
            match == table.is_match,
        )
        for match in ((False, True) if table.rules.target else ())
    ]
    rows = [
        _rule_sets(texts, table),
        row("choice", *paces, label=texts.plain("app-pace"), about=about_pace),
        row("choice", *lengths, label=texts.plain("app-length")),
        *_computers(texts, table),
        *_partners(texts, table),
        row("list", opens(texts.plain("button-house"), Sheet.HOUSE_RULES)),
    ]
    sections = [section("", *(each for each in rows if each["actions"]))]
    if table.host and not table.is_host(user_id):
        key = "app-host-or-admin-chooses" if table.in_group else "app-host-chooses"
        sections.insert(0, section("", row("text", about=texts.plain(key, name=table.host_name))))
    return sections


def _rule_sets(texts: Texts, table: Table) -> Json:
    choices = []
    for name in table.on_offer:
        choice = button(rules.preset_label(texts, name), "preset", name=name, reset=True)
        if table.has_house_rules:
            choice["ask"] = texts.plain("setup-unsaved")
        choices.append(option(choice, name == table.preset))
    about = switches.changes(texts, table) or as_text(rules.preset_blurb(texts, table.preset))
    return row("choice", *choices, label=texts.plain("button-page-rule-sets"), about=about)


def _computers(texts: Texts, table: Table) -> list[Json]:
    levels = [player.computer for player in table.present if player.computer]
    fewer = button(texts.plain("button-drop-computer"), "drop-computer") | {"off": not levels}
    more = chat_button(texts, "add-computer") | {"off": table.is_full}
    choices = [
        option(button(texts.plain(f"level-{level}"), "level", level=level), level in levels)
        for level in (Level if levels else ())
    ]
    return [
        row("stepper", fewer, more, label=texts.plain("app-computers"), value=str(len(levels))),
        row("choice", *choices, label=texts.plain("app-level")),
    ]


def _partners(texts: Texts, table: Table) -> list[Json]:
    if not table.sides or len(table.present) != table.room:
        return []
    first, *others = table.present
    choices = [
        option(button(player.name, "partner", player_id=player.id), player is others[1])
        for player in sorted(others, key=lambda other: other.id)  # so that no button moves
    ]
    return [row("choice", *choices, label=as_text(texts.html("setup-partners", name=first.name)))]


def house_rules(texts: Texts, table: Table) -> list[Json]:
    groups = [
        section(
            texts.plain(f"button-page-{group}"),
            *(_switch(texts, table, switch) for switch in switches.offered(group, table.rules)),
        )
        for group in switches.GROUPS
    ]
    mix = [row("name", chat_button(texts, "save-mix"), label=texts.plain("app-mix-name"))]
    if table.preset.startswith(MIX):
        question = texts.plain("ask-forget-mix", name=table.preset.removeprefix(MIX))
        forget = button(texts.plain("button-ask-forget-mix"), "forget-mix")
        mix.append(row("list", risky(forget, question)))
    return [*groups, section(texts.plain("button-save-mix"), *mix)]


def _switch(texts: Texts, table: Table, switch: str) -> Json:
    def to(label: str, new: object) -> Json:
        return button(label, "switch", switch=switch, value=new)

    value, name = getattr(table.rules, switch), switches.name(texts, switch)
    about = as_text(switches.meaning(texts, switch, value))
    if isinstance(value, bool):
        return row("toggle", option(to(name, not value), value), label=name, about=about)
    if isinstance(value, StrEnum):
        labels = {each: switches.value_name(texts, switch, each) for each in type(value)}
        choices = [option(to(label, each), each is value) for each, label in labels.items()]
        return row("choice", *choices, label=name, about=about)
    less, more = switches.neighbours(switch, value)
    return row(
        "stepper",
        to(f"− {name}", less) | {"off": less == value},
        to(f"+ {name}", more) | {"off": more == value},
        label=name,
        about=about,
        value=switches.value_name(texts, switch, value),
    )
