"""Keeping the preferences of chats and of people."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from peewee import Select

from tgbot.people.preferences import Chat, Person
from tgbot.store import documents
from tgbot.store.aside import Kind
from tgbot.store.database import Tx
from tgbot.store.models import ChatRow, PersonRow
from tgbot.store.prepared import Prepared, placeholder

Document = TypeVar("Document", Chat, Person)

_KINDS = {Chat: Kind.CHAT, Person: Kind.PERSON}
_BY_ID = {
    ChatRow: Prepared(lambda tx: _select(tx, ChatRow, placeholder("id"))),
    PersonRow: Prepared(lambda tx: _select(tx, PersonRow, placeholder("id"))),
}


@contextmanager
def chat(tx: Tx, chat_id: int) -> Iterator[Chat]:
    yield from _edit(tx, ChatRow, Chat, chat_id)


@contextmanager
def person(tx: Tx, user_id: int) -> Iterator[Person]:
    yield from _edit(tx, PersonRow, Person, user_id)


def is_known(tx: Tx, user_id: int) -> bool:
    return bool(PersonRow.select().where(PersonRow.id == user_id).exists(tx.db))


def forget(tx: Tx, user_id: int) -> None:
    PersonRow.delete().where(PersonRow.id == user_id).execute(tx.db)
    ChatRow.delete().where(ChatRow.id == user_id).execute(tx.db)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    with chat(tx, old_id) as old, chat(tx, new_id) as new:
        if old.moved_to is None:
            for field, value in old:
                setattr(new, field, value)
            old.moved_to = new_id


def chats_of(tx: Tx, who: Person) -> set[int]:
    found = set()
    for chat_id in who.chats:
        with chat(tx, chat_id) as remembered:
            found.add(remembered.moved_to or chat_id)
    return found


def _edit(
    tx: Tx, table: type[ChatRow | PersonRow], kind: type[Document], key: int
) -> Iterator[Document]:
    """Yield the document, and save it if it was changed."""
    (stored,) = next(iter(_BY_ID[table].rows(tx, id=key)), ("{}",))
    before = documents.read(tx, _KINDS[kind], key, lambda: kind.model_validate_json(stored))
    before, document = (before, kind.model_validate_json(stored)) if before else (kind(), kind())
    yield document
    if document != before:
        if tx.shared:
            document = _merged(tx, table, key, before, document)
        insert = table.insert(id=key, document=document.model_dump_json())
        insert.on_conflict(conflict_target=[table.id], preserve=[table.document]).execute(tx.db)


def _select(tx: Tx, table: type[ChatRow | PersonRow], key: object) -> Select:
    return table.select(documents.raw(tx, table.document)).where(table.id == key)


def _merged(
    tx: Tx, table: type[ChatRow | PersonRow], key: int, before: Document, after: Document
) -> Document:
    """Our changes on top of another worker's. Locking to read would invite deadlocks."""
    table.insert(id=key, document="{}").on_conflict_ignore().execute(tx.db)
    stored = _select(tx, table, key).for_update().scalar(tx.db)
    changes = {field: value for field, value in after if value != getattr(before, field)}
    return after.model_validate_json(stored).model_copy(update=changes)
