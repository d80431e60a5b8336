"""Score pads: open ones, past ones, and the records of games played in the chat."""

from collections.abc import Collection

from peewee import Expression

from tgbot.scoring.pad import Listing, Pad
from tgbot.store import locks
from tgbot.store.database import Tx
from tgbot.store.models import PAD_FORMAT, PadRow


def get(tx: Tx, pad_id: int) -> Pad | None:
    return next(iter(_find(tx, PadRow.id == pad_id)), None)


def open_at(tx: Tx, chat_id: int, thread_id: int | None) -> Pad | None:
    here = (PadRow.chat_id == chat_id) & (PadRow.open_thread == (thread_id or 0))
    return next(iter(_find(tx, here)), None)


def ids_in(tx: Tx, chat_id: int) -> list[int]:
    return _ids(tx, PadRow.chat_id == chat_id)


def due_by(tx: Tx, time: int) -> list[int]:
    return _ids(tx, PadRow.due_at <= time)


def listings(tx: Tx, chat_id: int) -> list[Listing]:
    """Oldest first."""
    listed = (PadRow.chat_id == chat_id) & PadRow.listing.is_null(False)
    rows = PadRow.select(PadRow.listing).where(listed).order_by(PadRow.started_at, PadRow.id)
    return [Listing.model_validate_json(listing) for (listing,) in rows.tuples().execute(tx.db)]


def put(tx: Tx, pad: Pad) -> None:
    listing = pad.listing()
    values = {
        "chat_id": pad.chat_id,
        "open_thread": (pad.thread_id or 0) if pad.open else None,
        "due_at": min(pad.timers.values(), default=None),
        "started_at": pad.started_at,
        "saved_at": tx.now,
        "listing": listing.model_dump_json() if listing else None,
        "format": PAD_FORMAT,
        "document": pad.model_dump_json(),
    }
    if listing:
        values["scored"] = True
    if not PadRow.update(**values).where(PadRow.id == pad.id).execute(tx.db):
        PadRow.insert(id=pad.id, **values).execute(tx.db)


def delay(tx: Tx, by: int, only: Collection[int]) -> None:
    PadRow.update(due_at=tx.now + by).where(PadRow.id.in_(list(only))).execute(tx.db)


def _ids(tx: Tx, which: Expression) -> list[int]:
    return [pad_id for (pad_id,) in PadRow.select(PadRow.id).where(which).tuples().execute(tx.db)]


def _find(tx: Tx, which: Expression) -> list[Pad]:
    rows = locks.locking(tx, PadRow.select(PadRow.document).where(which))
    documents = [document for (document,) in rows.tuples().execute(tx.db)]
    tx.bulk += sum(len(document) // 100_000 for document in documents)
    return list(map(Pad.model_validate_json, documents))
