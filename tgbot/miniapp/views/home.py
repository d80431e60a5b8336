"""The home page: a person's tables and score sheets, and the ways to open a new one."""

from engine.view import View
from tgbot.app_links import Place
from tgbot.games.table import Phase, Table
from tgbot.miniapp.launch import User
from tgbot.miniapp.messages import Json
from tgbot.miniapp.views.controls import button, primary
from tgbot.miniapp.views.league import to_league
from tgbot.people.names import short_name
from tgbot.phrases.names import table_name
from tgbot.scorepads.unfinished import Unfinished
from tgbot.texts import Texts


def view(
    texts: Texts, user: User, tables: list[tuple[Table, View | None]], sheets: list[Unfinished]
) -> Json:
    entries = [_entry(texts, table, seen) for table, seen in tables]
    solo_is_on = any(table.solo and table.phase is not Phase.FINISHED for table, _ in tables)
    actions = [
        primary(button(texts.plain("button-solo"), "solo")),
        button(texts.plain("button-friends"), "friends"),
    ]
    if not solo_is_on:
        actions.append(button(texts.plain("app-solo-lobby"), "solo-lobby"))
    actions.append(button(texts.plain("button-keep-score"), "keep-score"))
    actions.append(to_league(texts, texts.plain("stats-title"), user.id))
    return {
        "greeting": texts.plain("app-greeting", name=short_name(user.first_name)),
        "tables": sorted(entries, key=lambda entry: not entry["yourTurn"]),
        "sheets": [_sheet_entry(texts, each) for each in sheets],
        "actions": actions,
    }


def _entry(texts: Texts, table: Table, seen: View | None) -> Json:
    assert texts.links
    your_turn = bool(seen and seen.choices and not table.paused)
    state = "your-turn" if your_turn else "paused" if table.paused else table.phase
    return {
        "key": texts.links.key(table.id),
        "name": table_name(texts, table),
        "players": ", ".join(player.name for player in table.present),
        "status": texts.plain(f"app-state-{state}"),
        "yourTurn": your_turn,
    }


def _sheet_entry(texts: Texts, sheet: Unfinished) -> Json:
    assert texts.links
    return {
        "key": texts.links.key(sheet.id, Place.SHEET),
        "name": f"📝 {sheet.group or texts.plain('sheet-name')}",
        "players": ", ".join(map(short_name, sheet.players)),
        "status": texts.plain("rounds-played", count=sheet.rounds),
        "yourTurn": False,
    }
