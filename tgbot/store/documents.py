"""Reading stored documents. One that cannot be read is set aside, and counts as missing."""

import json
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from peewee import Expression, Field, Node, Select, Value
from pydantic import ValidationError

from tgbot.store import locks
from tgbot.store.database import Topic, Tx
from tgbot.store.models import TABLE_OF, AsideRow, Kind
from tgbot.store.prepared import Prepared, placeholder, placeholders

log = logging.getLogger(__name__)

T = TypeVar("T")
Text = str | bytes

# Not every exception: running out of memory or time is no fault of the document's.
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, AssertionError, StopIteration)


class Unreadable(Exception):
    """Its message quotes nothing from the document, which holds names and hands."""


@dataclass(frozen=True, slots=True)
class SetAside:
    """Published when a document has been set aside."""

    kind: Kind
    key: int
    chat_id: int
    open_thread: int | None


class Row(NamedTuple):
    id: int
    chat_id: int
    format: int
    document: Text
    delay: int = 0  # not yet added to the deadlines in a game's document


class Documents(Generic[T]):
    """The table of games, or of pads. Reading a row locks it, except with `peek`."""

    def __init__(self, kind: Kind, decode: Callable[[Row], T]) -> None:
        self._kind, self._decode, self._table = kind, decode, TABLE_OF[kind]
        table = self._table
        self._this = this = table.id == placeholder("id")
        self._by_id = Prepared(lambda tx: locks.locking(tx, self._select(tx, this)))
        self._unlocked = Prepared(lambda tx: self._select(tx, this))
        self._display = Prepared(
            lambda tx: locks.locking(tx, table.select(raw(tx, table.display)).where(this))
        )
        self._updates: dict[tuple[str, ...], Prepared] = {}
        due = table.select(table.id).where(table.due_at <= placeholder("by"))
        self._due = Prepared(lambda _: due.order_by(table.due_at))

    def get(self, tx: Tx, key: int) -> T | None:
        return next(iter(self._read(tx, self._by_id.rows(tx, id=key))), None)

    def peek(self, tx: Tx, key: int) -> T | None:
        """Another worker may be changing it, so the result must not be saved."""
        return next(iter(self._read(tx, self._unlocked.rows(tx, id=key))), None)

    def open_at(self, tx: Tx, chat_id: int, thread_id: int | None) -> T | None:
        here = (self._table.chat_id == chat_id) & (self._table.open_thread == (thread_id or 0))
        return next(iter(self._find(tx, here)), None)

    def open_in(self, tx: Tx, chat_id: int) -> list[T]:
        here = (self._table.chat_id == chat_id) & self._table.open_thread.is_null(False)
        return self._find(tx, here)

    def due_by(self, tx: Tx, time: int) -> list[int]:
        return [key for (key,) in self._due.rows(tx, by=time)]

    def saved_in_the_future(self, tx: Tx) -> list[int]:
        """Those whose deadlines were certainly set before the clock was stepped back."""
        table = self._table
        rows = table.select(table.id).where(table.due_at.is_null(False), table.saved_at > tx.now)
        return [key for (key,) in rows.tuples().execute(tx.db)]

    def put(self, tx: Tx, key: int, **columns: object) -> None:
        if not self.update(tx, key, saved_at=tx.now, **columns):
            self._table.insert(id=key, saved_at=tx.now, **columns).execute(tx.db)
        tx.announce(Topic(self._kind), key)

    def display(self, tx: Tx, key: int) -> Text | None:
        """The column that a front end keeps for itself. It writes it with `update`."""
        return next((display for (display,) in self._display.rows(tx, id=key)), None)

    def update(self, tx: Tx, key: int, **columns: object) -> bool:
        if (names := tuple(columns)) not in self._updates:
            query = self._table.update(**placeholders(*names))
            self._updates[names] = Prepared(lambda _: query.where(self._this))
        return self._updates[names].count(tx, id=key, **columns) > 0

    def _find(self, tx: Tx, which: Expression) -> list[T]:
        return self._read(tx, tx.db.execute(locks.locking(tx, self._select(tx, which))).fetchall())

    def _select(self, tx: Tx, which: Expression) -> Select:
        table = self._table
        delay = table.delay if self._kind is Kind.GAME else Value(0)
        columns = (table.id, table.chat_id, table.format, raw(tx, table.document), delay)
        query: Select = table.select(*columns).where(which)
        return query

    def _read(self, tx: Tx, values: list[Any]) -> list[T]:
        rows = [Row(*each) for each in values]
        tx.large_reads += sum(len(row.document) // 100_000 for row in rows)
        found = (read(tx, self._kind, row.id, partial(self._decode, row)) for row in rows)
        return [document for document in found if document is not None]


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
    tx.publish(SetAside(kind, key, chat_id, row.get("open_thread")))


def _take_out(tx: Tx, table: Any, key: int) -> dict[str, Any] | None:
    fields = [field for field in table._meta.sorted_fields if field.name != "listing"]
    columns = [
        raw(tx, field) if field.name in ("document", "display") else field for field in fields
    ]
    query = locks.locking(tx, table.select(*columns).where(table.id == key))
    if not (values := tx.db.execute(query).fetchone()):
        return None
    table.delete().where(table.id == key).execute(tx.db)
    return {
        field.name: value.decode(errors="surrogateescape") if isinstance(value, bytes) else value
        for field, value in zip(fields, values, strict=True)
    }
