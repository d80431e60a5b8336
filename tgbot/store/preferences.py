"""What the bot remembers of a chat and of a person."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from pydantic import BaseModel

from tgbot.presets import DEFAULT_PRESET
from tgbot.store.database import Tx
from tgbot.store.models import ChatRow, PersonRow


class Chat(BaseModel):
    greeted_at: int = 0
    preset: str = DEFAULT_PRESET
    pace: int | None = None  # None: as the rule set has it
    match: bool = True


class Person(BaseModel):
    reachable: bool = False  # has started a private chat, and not blocked the bot
    private_hand: bool = False


Document = TypeVar("Document", Chat, Person)


@contextmanager
def chat(tx: Tx, chat_id: int) -> Iterator[Chat]:
    yield from _edit(tx, ChatRow, Chat, chat_id)


@contextmanager
def person(tx: Tx, user_id: int) -> Iterator[Person]:
    yield from _edit(tx, PersonRow, Person, user_id)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    if ChatRow.select().where(ChatRow.id == old_id).exists(tx.db):
        ChatRow.delete().where(ChatRow.id == new_id).execute(tx.db)
        ChatRow.update(id=new_id).where(ChatRow.id == old_id).execute(tx.db)


def _edit(
    tx: Tx, table: type[ChatRow | PersonRow], kind: type[Document], key: int
) -> Iterator[Document]:
    """Yield the document, and save it if it was changed."""
    stored = table.select(table.document).where(table.id == key).scalar(tx.db)
    document = kind.model_validate_json(stored or "{}")
    before = document.model_copy(deep=True)
    yield document
    if document != before:
        if tx.shared:
            document = _merged(tx, table, key, before, document)
        insert = table.insert(id=key, document=document.model_dump_json())
        insert.on_conflict(conflict_target=[table.id], preserve=[table.document]).execute(tx.db)


def _merged(
    tx: Tx, table: type[ChatRow | PersonRow], key: int, before: Document, after: Document
) -> Document:
    """Our changes on top of another worker's. Locking to read would invite deadlocks."""
    table.insert(id=key, document="{}").on_conflict_ignore().execute(tx.db)
    stored = table.select(table.document).where(table.id == key).for_update().scalar(tx.db)
    changes = {field: value for field, value in after if value != getattr(before, field)}
    return after.model_validate_json(stored).model_copy(update=changes)
