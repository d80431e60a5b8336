"""Keeping the preferences of chats and of people."""

from collections.abc import Iterator
from typing import TypeVar

from peewee import Node, Select
from pydantic import BaseModel

from tgbot.store import documents
from tgbot.store.database import Tx
from tgbot.store.models import TABLE_OF, ChatRow, Kind, PersonRow
from tgbot.store.prepared import Prepared, placeholder, placeholders

Document = TypeVar("Document", bound=BaseModel)

_BY_ID = {
    ChatRow: Prepared(lambda tx: _select(tx, ChatRow, placeholder("id"))),
    PersonRow: Prepared(lambda tx: _select(tx, PersonRow, placeholder("id"))),
}
_PUT = {ChatRow: Prepared(lambda _: _put(ChatRow)), PersonRow: Prepared(lambda _: _put(PersonRow))}


def is_known(tx: Tx, user_id: int) -> bool:
    return bool(PersonRow.select().where(PersonRow.id == user_id).exists(tx.db))


def forget(tx: Tx, user_id: int) -> None:
    PersonRow.delete().where(PersonRow.id == user_id).execute(tx.db)
    ChatRow.delete().where(ChatRow.id == user_id).execute(tx.db)


def lock(tx: Tx, kind: Kind, key: int) -> None:
    """For a change that depends on what is read, which `edit` could not merge with another's."""
    if tx.shared:
        _locked(tx, TABLE_OF[kind], key)


def edit(tx: Tx, kind: Kind, model: type[Document], key: int) -> Iterator[Document]:
    """Yield the document, and save it if it was changed."""
    table = TABLE_OF[kind]
    (stored,) = next(iter(_BY_ID[table].rows(tx, id=key)), ("{}",))
    before = documents.read(tx, kind, key, lambda: model.model_validate_json(stored))
    before, document = (before, model.model_validate_json(stored)) if before else (model(), model())
    yield document
    if document != before:
        if tx.shared:
            document = _merged(tx, table, key, before, document)
        _PUT[table].count(tx, id=key, document=document.model_dump_json())


def _put(table: type[ChatRow | PersonRow]) -> Node:
    insert = table.insert(**placeholders("id", "document"))
    return insert.on_conflict(conflict_target=[table.id], preserve=[table.document])


def _select(tx: Tx, table: type[ChatRow | PersonRow], key: object) -> Select:
    return table.select(documents.raw(tx, table.document)).where(table.id == key)


def _locked(tx: Tx, table: type[ChatRow | PersonRow], key: int) -> str:
    table.insert(id=key, document="{}").on_conflict_ignore().execute(tx.db)
    return str(_select(tx, table, key).for_update().scalar(tx.db))


def _merged(
    tx: Tx, table: type[ChatRow | PersonRow], key: int, before: Document, after: Document
) -> Document:
    """Our changes on top of another worker's. Locking to read would invite deadlocks."""
    stored = _locked(tx, table, key)
    changes = {field: value for field, value in after if value != getattr(before, field)}
    return after.model_validate_json(stored).model_copy(update=changes)
