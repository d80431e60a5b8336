"""The menu, and the sheets that it opens."""

from tgbot.games.table import Phase, Table
from tgbot.miniapp.messages import Json, Sheet
from tgbot.miniapp.views import between_rounds, settings
from tgbot.miniapp.views.controls import button, chat_button, invite, opens, risky, row, section
from tgbot.miniapp.views.words import as_text
from tgbot.phrases import rules
from tgbot.phrases.cards import face_name
from tgbot.phrases.names import table_name
from tgbot.texts import Texts


def sheet(texts: Texts, table: Table, user_id: int, name: Sheet) -> Json | None:
    """None if the table has moved on, and has no such sheet now."""
    in_lobby = table.phase is Phase.LOBBY
    match name:
        case Sheet.MENU:
            title, sections = table_name(texts, table), _menu(texts, table, user_id)
        case Sheet.RULES:
            title, sections = rules.preset_name(texts, table.preset), _rules(texts, table)
        case Sheet.CARDS:
            special = (card for card in rules.faces_in(table.rules) if card.number is None)
            rows = (row("card", label=face_name(texts, card), value=card.code) for card in special)
            title, sections = texts.plain("app-cards"), [section("", *rows)]
        case Sheet.PLAYERS:
            title, sections = texts.plain("app-players"), _players(texts, table, user_id)
        case Sheet.SETTINGS if in_lobby:
            title, sections = texts.plain("button-setup"), settings.overview(texts, table, user_id)
        case Sheet.HOUSE_RULES if in_lobby:
            title, sections = texts.plain("button-house"), settings.house_rules(texts, table)
        case Sheet.RESULT if table.result:
            shown = between_rounds.round_result(texts, table, table.result, None)
            return {"name": name, "title": shown["headline"], "sections": [], "result": shown}
        case _:
            return None
    return {"name": name, "title": title, "sections": sections}


def _may_manage(table: Table, user_id: int) -> bool:
    """Anyone in a group may be an admin, which is asked only when they try."""
    return table.phase is not Phase.CLOSED and (table.in_group or table.is_host(user_id))


def _menu(texts: Texts, table: Table, user_id: int) -> list[Json]:
    playing = table.player(user_id) and table.phase is not Phase.CLOSED
    harmless = [
        opens(texts.plain("app-cards"), Sheet.CARDS),
        opens(texts.plain("button-rules"), Sheet.RULES),
    ]
    if table.phase is not Phase.CLOSED:
        harmless.append(opens(texts.plain("app-players"), Sheet.PLAYERS))
    if table.result and table.phase is Phase.PLAYING:  # someone else may have dealt in a hurry
        harmless.append(opens(texts.plain("app-last-result"), Sheet.RESULT))
    harmless += between_rounds.past_pages(texts, table, user_id)
    if playing:
        harmless += invite(texts, table)
    if playing and table.for_friends and table.is_host(user_id):
        label = texts.plain("button-close-link" if table.link_open else "button-open-link")
        harmless.append(button(label, "link", is_open=not table.link_open))
    final = []
    if playing and not table.solo:
        final.append(risky(chat_button(texts, "leave"), texts.plain("ask-leave")))
    if _may_manage(table, user_id):
        final.append(risky(chat_button(texts, "end"), texts.plain("ask-end")))
    return [section("", row("list", *each)) for each in (harmless, final) if each]


def _players(texts: Texts, table: Table, user_id: int) -> list[Json]:
    manages, rows = _may_manage(table, user_id) and not table.solo, []
    for player in table.present:
        remove = button(texts.plain("button-remove"), "remove", player_id=player.id)
        asking = risky(remove, texts.plain("app-ask-remove", name=player.name))
        actions = [asking] if manages and player.user_id != user_id else []
        about = texts.plain("app-host") if player.id == table.host else ""
        total = str(player.total) if table.is_match and player.dealt_in else ""
        rows.append(row("line", *actions, label=player.name, about=about, value=total))
    barred = [
        button(texts.plain("button-let-in", name=name), "let-in", place=place, name=name)
        for place, name in enumerate(table.barred.values())
    ]
    if manages and barred:
        return [section("", *rows), section("", row("list", *barred))]
    return [section("", *rows)]


def _rules(texts: Texts, table: Table) -> list[Json]:
    told = [
        section(as_text(heading), *(row("text", about=as_text(rule)) for rule in said))
        for heading, said in rules.in_force(texts, table).items()
    ]
    goal, ours = (row("text", about=texts.plain(key)) for key in ("rules-goal", "rules-ours"))
    return [section("", goal), *told, section("", ours)]
