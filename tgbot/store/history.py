"""Going through all of some chats' games and pads a few at a time, without reading them."""

from collections.abc import Collection

from peewee import Expression

from tgbot.store.database import Tx
from tgbot.store.models import TABLE_OF, Kind, PadRow

Key = tuple[Kind, int]

_KINDS = (Kind.GAME, Kind.PAD)  # in the order in which they are locked


def keys_in(tx: Tx, chats: Collection[int], only_open: bool = False) -> list[Key]:
    found = []
    for kind in _KINDS:
        table = TABLE_OF[kind]
        here = table.chat_id.in_(list(chats))
        found += _keys(tx, kind, here & table.open_thread.is_null(False) if only_open else here)
    return found


def naming(tx: Tx, keys: Collection[Key], user_id: int) -> list[Key]:
    """The documents that may hold a person's id. Searching is far cheaper than decoding."""
    found = []
    for kind in _KINDS:
        table, ids = TABLE_OF[kind], [key for its_kind, key in keys if its_kind is kind]
        theirs = table.document.cast("text").contains(str(user_id))
        if kind is Kind.PAD:  # a damaged pad may have a listing that still shows them
            theirs |= table.listing.contains(str(user_id))
        theirs |= table.display.cast("text").contains(str(user_id))
        found += _keys(tx, kind, table.id.in_(ids) & theirs)
    return found


def has_player_called(tx: Tx, chat_id: int, name: str) -> bool:
    """In the chat's /history, or in a game or pad that is open there."""
    field = f'"name":"{name}"'
    for table in (TABLE_OF[kind] for kind in _KINDS):
        named = table.open_thread.is_null(False) & table.document.cast("text").contains(field)
        if table is PadRow:
            named |= table.listing.cast("text").contains(field)
        if table.select().where(table.chat_id == chat_id, named).exists(tx.db):
            return True
    return False


def _keys(tx: Tx, kind: Kind, which: Expression) -> list[Key]:
    table = TABLE_OF[kind]
    return [(kind, key) for (key,) in tx.db.execute(table.select(table.id).where(which)).fetchall()]
