"""What only score pads need: their listings, their members, and moving them."""

from collections.abc import Collection

from peewee import Select, SelectQuery

from tgbot.store import documents
from tgbot.store.database import Tx
from tgbot.store.models import PadMemberRow, PadRow


def listed_in(tx: Tx, chat_id: int) -> list[int]:
    """The ids of the pads in a chat's /history, oldest first."""
    listed = PadRow.id.in_(_of_chat(chat_id)) & PadRow.listing.is_null(False)
    rows = PadRow.select(PadRow.id).where(listed).order_by(PadRow.started_at, PadRow.id)
    return [pad_id for (pad_id,) in tx.db.execute(rows).fetchall()]


def ids_in(tx: Tx, chat_id: int) -> list[int]:
    """All of a chat's pads, in no order. It is quick, as it reads indexes alone."""
    return [pad_id for (pad_id,) in tx.db.execute(_of_chat(chat_id)).fetchall()]


def listings_of(tx: Tx, ids: Collection[int]) -> list[tuple[int, documents.Text]]:
    """Each pad's id and listing, oldest first."""
    listed = PadRow.id.in_(list(ids)) & PadRow.listing.is_null(False)
    rows = PadRow.select(PadRow.id, documents.raw(tx, PadRow.listing)).where(listed)
    return list(tx.db.execute(rows.order_by(PadRow.started_at, PadRow.id)).fetchall())


def maybe_in_view(tx: Tx, chat_id: int) -> list[int]:
    """The open pads, and those with a deadline, which includes every import preview."""
    shown = PadRow.open_thread.is_null(False) | PadRow.due_at.is_null(False)
    rows = PadRow.select(PadRow.id).where(PadRow.chat_id == chat_id, shown)
    return [pad_id for (pad_id,) in rows.tuples().execute(tx.db)]


def row(tx: Tx, pad_id: int) -> documents.Row | None:
    """Neither locked nor decoded."""
    columns = (PadRow.id, PadRow.chat_id, PadRow.format, documents.raw(tx, PadRow.document))
    found = tx.db.execute(PadRow.select(*columns).where(PadRow.id == pad_id)).fetchone()
    return documents.Row(*found) if found else None


def open_for(
    tx: Tx, user_id: int, chats: Collection[int]
) -> list[tuple[int, int, documents.Text | None]]:
    """The id, chat and listing of each open pad there that they started or have a seat on."""
    text = PadRow.document.cast("text")
    theirs = text.contains(f'"starter":{user_id},') | text.contains(f'"member":{user_id},')
    rows = PadRow.select(PadRow.id, PadRow.chat_id, documents.raw(tx, PadRow.listing)).where(
        PadRow.chat_id.in_(list(chats)), PadRow.open_thread.is_null(False), theirs
    )
    return list(tx.db.execute(rows.order_by(PadRow.saved_at.desc())).fetchall())


def delay(tx: Tx, by: int, only: Collection[int]) -> None:
    PadRow.update(due_at=tx.now + by).where(PadRow.id.in_(list(only))).execute(tx.db)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    PadRow.update(chat_id=new_id).where(PadRow.chat_id == old_id).execute(tx.db)


def add_member(tx: Tx, pad_id: int, user_id: int) -> None:
    PadMemberRow.insert(pad_id=pad_id, user_id=user_id).on_conflict_ignore().execute(tx.db)


def has_member(tx: Tx, pad_id: int, user_id: int) -> bool:
    return bool(_of_member(user_id).where(PadMemberRow.pad_id == pad_id).exists(tx.db))


def played_by(tx: Tx, user_id: int) -> list[int]:
    """Their pads that have no chat, including any that were set aside."""
    return [pad_id for (pad_id,) in _of_member(user_id).tuples().execute(tx.db)]


def forget_member(tx: Tx, user_id: int) -> None:
    PadMemberRow.delete().where(PadMemberRow.user_id == user_id).execute(tx.db)


def _of_chat(chat_id: int) -> SelectQuery:
    """A private chat also has its person's pads. With OR, PostgreSQL would read every pad."""
    here = PadRow.select(PadRow.id).where(PadRow.chat_id == chat_id)
    return here.union_all(_of_member(chat_id)) if chat_id > 0 else here


def _of_member(user_id: int) -> Select:
    return PadMemberRow.select(PadMemberRow.pad_id).where(PadMemberRow.user_id == user_id)
