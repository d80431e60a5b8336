"""Buttons, and the rows that hold them. The page draws these without knowing what they do."""

from urllib.parse import quote, urlencode

from tgbot.games.table import Table
from tgbot.miniapp.messages import Json, Sheet
from tgbot.texts import Texts


def button(label: str, command: str, /, **fields: object) -> Json:
    return {"label": label, "command": command, "fields": fields}


def chat_button(texts: Texts, command: str) -> Json:
    """With the label that it has in the chat."""
    return button(texts.plain(f"button-{command}"), command)


def primary(action: Json) -> Json:
    return action | {"style": "primary"}


def risky(action: Json, question: str) -> Json:
    return action | {"style": "danger", "ask": question}


def option(action: Json, chosen: bool) -> Json:
    return action | {"chosen": chosen}


def opens(label: str, sheet: Sheet) -> Json:
    return {"label": label, "sheet": sheet}


def leads_to(label: str, key: str, **choices: str | int) -> Json:
    return {"label": label, "key": key, "choices": choices}


def join(texts: Texts, table: Table, user_id: int) -> list[Json]:
    """For someone who has no seat, if there could be one for them."""
    no_seat = table.is_full or table.solo or user_id in table.barred
    return [] if no_seat else [primary(chat_button(texts, "join"))]


def invite(texts: Texts, table: Table) -> list[Json]:
    if not (table.for_friends and table.link_open and texts.links):
        return []
    shared = {"url": texts.links.link(texts.bot, table.id), "text": texts.plain("invitation")}
    path = f"/share/url?{urlencode(shared, quote_via=quote)}"
    return [{"label": texts.plain("button-invite"), "share": path}]


def row(kind: str, *actions: Json, label: str = "", about: str = "", value: str = "") -> Json:
    return {"kind": kind, "label": label, "about": about, "value": value, "actions": actions}


def section(heading: str, *rows: Json) -> Json:
    return {"heading": heading, "rows": rows}
