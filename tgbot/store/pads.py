"""What only score pads need: their listings, and moving them."""

from collections.abc import Collection

from tgbot.store import documents
from tgbot.store.database import Tx
from tgbot.store.models import PadRow


def listings(tx: Tx, chat_id: int) -> list[tuple[int, documents.Text]]:
    """Each pad's id and listing, oldest first."""
    listed = (PadRow.chat_id == chat_id) & PadRow.listing.is_null(False)
    rows = PadRow.select(PadRow.id, documents.raw(tx, PadRow.listing)).where(listed)
    return list(tx.db.execute(rows.order_by(PadRow.started_at, PadRow.id)).fetchall())


def maybe_in_view(tx: Tx, chat_id: int) -> list[int]:
    """The open pads, and those with a deadline, which includes every import preview."""
    shown = PadRow.open_thread.is_null(False) | PadRow.due_at.is_null(False)
    rows = PadRow.select(PadRow.id).where(PadRow.chat_id == chat_id, shown)
    return [pad_id for (pad_id,) in rows.tuples().execute(tx.db)]


def delay(tx: Tx, by: int, only: Collection[int]) -> None:
    PadRow.update(due_at=tx.now + by).where(PadRow.id.in_(list(only))).execute(tx.db)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    PadRow.update(chat_id=new_id).where(PadRow.chat_id == old_id).execute(tx.db)
