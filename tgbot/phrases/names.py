"""What a table is called, where someone may have several in one chat."""

from markupsafe import Markup

from tgbot.games.table import Table
from tgbot.texts import Texts


def table_name(texts: Texts, table: Table) -> str:
    if table.solo:
        return texts.plain("table-solo")
    if table.in_group:
        return f"{table.emblem} {table.title or texts.plain('table-group')}"
    name = (
        texts.plain("table-of", host=table.host_name)
        if table.host
        else texts.plain("table-friends")
    )
    return f"{table.emblem} {name}"


def heading(texts: Texts, table: Table) -> Markup:
    return Markup("<b>{}</b>").format(table_name(texts, table))
