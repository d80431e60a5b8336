"""Score pads: open ones, past ones, and the records of games played in the chat."""

from collections.abc import Collection

from peewee import Expression
from pydantic import ValidationError

from tgbot.scorepads.model import Listing, ScorePad, Stage
from tgbot.store import documents, locks
from tgbot.store.aside import Kind
from tgbot.store.database import Tx
from tgbot.store.models import PAD_FORMAT, PadRow

_RELISTED_AT_ONCE = 10


def get(tx: Tx, pad_id: int) -> ScorePad | None:
    return next(iter(_find(tx, PadRow.id == pad_id)), None)


def open_at(tx: Tx, chat_id: int, thread_id: int | None) -> ScorePad | None:
    here = (PadRow.chat_id == chat_id) & (PadRow.open_thread == (thread_id or 0))
    return next(iter(_find(tx, here)), None)


def in_view(tx: Tx, chat_id: int) -> list[ScorePad]:
    """A preview is not open, but always has a deadline."""
    shown = PadRow.open_thread.is_null(False) | PadRow.due_at.is_null(False)
    return [pad for pad in _find(tx, (PadRow.chat_id == chat_id) & shown) if pad.in_view]


def due_by(tx: Tx, time: int) -> list[int]:
    due = PadRow.select(PadRow.id).where(PadRow.due_at <= time)
    return [pad_id for (pad_id,) in due.tuples().execute(tx.db)]


def saved_in_the_future(tx: Tx) -> list[ScorePad]:
    return _find(tx, PadRow.due_at.is_null(False) & (PadRow.saved_at > tx.now))


def listings(tx: Tx, chat_id: int) -> list[Listing]:
    """Oldest first. One that cannot be read is made again from its pad, a few each time."""
    listed = (PadRow.chat_id == chat_id) & PadRow.listing.is_null(False)
    rows = PadRow.select(PadRow.id, documents.raw(tx, PadRow.listing)).where(listed)
    found, damaged = [], 0
    for pad_id, listing in tx.db.execute(rows.order_by(PadRow.started_at, PadRow.id)).fetchall():
        try:
            found.append(Listing.model_validate_json(listing))
        except ValidationError:
            damaged += 1
            if damaged <= _RELISTED_AT_ONCE and (pad := get(tx, pad_id)):
                put(tx, pad)
                found.extend(filter(None, [pad.listing()]))
    return found


def put(tx: Tx, pad: ScorePad) -> None:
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


def keep_for_good(tx: Tx, pad_id: int) -> None:
    PadRow.update(scored=True).where(PadRow.id == pad_id).execute(tx.db)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    PadRow.update(chat_id=new_id).where(PadRow.chat_id == old_id).execute(tx.db)


def decode(pad_id: int, format_: int, document: documents.Text) -> ScorePad:
    documents.require_format(format_, PAD_FORMAT)
    pad = ScorePad.model_validate_json(document)
    if pad.id != pad_id:
        raise documents.Unreadable("it has another pad's id")
    if pad.sheet.rounds and pad.stage is not Stage.PREVIEW:
        _ = pad.table  # a sheet that cannot be added up could be neither shown nor saved
    return pad


def _find(tx: Tx, which: Expression) -> list[ScorePad]:
    columns = (PadRow.id, PadRow.format, documents.raw(tx, PadRow.document), PadRow.chat_id)
    rows = tx.db.execute(locks.locking(tx, PadRow.select(*columns).where(which))).fetchall()
    return [pad for row in rows if (pad := _read(tx, *row))]


def _read(
    tx: Tx, pad_id: int, format_: int, document: documents.Text, chat_id: int
) -> ScorePad | None:
    tx.bulk += len(document) // 100_000
    pad = documents.read(tx, Kind.PAD, pad_id, lambda: decode(pad_id, format_, document))
    if pad:
        pad.chat_id = chat_id
    return pad
