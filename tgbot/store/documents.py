"""Reading stored documents. One that cannot be read is set aside, and counts as missing."""

import json
import logging
from collections.abc import Callable
from typing import Any, TypeVar

from peewee import Field, Node
from pydantic import ValidationError

from tgbot.chat.outgoing.slots import Address
from tgbot.store import locks, slots
from tgbot.store.aside import NOTICE, TABLE_OF, Kind
from tgbot.store.database import Tx
from tgbot.store.models import AsideRow, SlotRow

log = logging.getLogger(__name__)

T = TypeVar("T")
Text = str | bytes

# Not every exception: running out of memory or time is no fault of the document's.
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, AssertionError, StopIteration)


class Unreadable(Exception):
    """Its message quotes nothing from the document, which holds names and hands."""


def raw(tx: Tx, column: Field) -> Node:
    """SQLite may hold bytes that are not UTF-8, and would fail the whole query for them."""
    selected: Node = column if tx.shared else column.cast("blob")
    return selected


def decoded(decode: Callable[[], T]) -> T:
    """Raises Unreadable."""
    try:
        return decode()
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the document"
        raise Unreadable(f"{first['type']} in {ascii(where)[1:-1]}") from None
    except _DAMAGE as error:
        raise Unreadable(f"{type(error).__name__} while loading it") from None


def read(tx: Tx, kind: Kind, key: int, decode: Callable[[], T]) -> T | None:
    try:
        return decoded(decode)
    except Unreadable as error:
        _set_aside(tx, kind, key, str(error))
        return None


def require_format(stored: int, ours: int) -> None:
    """Saving a newer document would drop whatever this release does not know of."""
    if stored > ours:
        raise Unreadable(f"format {stored} is from a newer release")


def _set_aside(tx: Tx, kind: Kind, key: int, reason: str) -> None:
    if not (row := _take_out(tx, TABLE_OF[kind], key)):
        return  # another worker was first
    chat_id = row.get("chat_id", key)
    number = AsideRow.insert(
        kind=kind,
        key=key,
        chat_id=chat_id,
        set_aside_at=tx.now,
        reason=reason,
        columns=json.dumps(row),
    ).execute(tx.db)
    log.error("Set aside %s %d of chat %d as number %d: %s", kind, key, chat_id, number, reason)

    if kind is Kind.PAD:  # its last message may be all that the players have of their scores
        SlotRow.update(keep=True).where(
            SlotRow.kind == kind, SlotRow.owner == key, SlotRow.name.startswith("sheet:")
        ).execute(tx.db)
    slots.want(tx, kind, key, {})
    if kind is not Kind.GAME or row["open_thread"] is not None:  # nobody misses a closed game
        where = Address(chat_id, row.get("open_thread") or None)
        slots.request(tx, NOTICE, chat_id, where, f"set-aside-{kind}")


def _take_out(tx: Tx, table: Any, key: int) -> dict[str, Any] | None:
    fields = [field for field in table._meta.sorted_fields if field.name != "listing"]
    columns = [raw(tx, field) if field is table.document else field for field in fields]
    query = locks.locking(tx, table.select(*columns).where(table.id == key))
    if not (values := tx.db.execute(query).fetchone()):
        return None
    table.delete().where(table.id == key).execute(tx.db)
    return {
        field.name: value.decode(errors="surrogateescape") if isinstance(value, bytes) else value
        for field, value in zip(fields, values, strict=True)
    }
