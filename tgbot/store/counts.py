"""How much work the database holds, for the operator's metrics."""

from dataclasses import dataclass

from tgbot.store.database import Tx
from tgbot.store.models import AsideRow, GameRow, PadRow, SlotRow, Status, UpdateRow


@dataclass(frozen=True, slots=True)
class Counts:
    open_games: int
    open_sheets: int
    waiting_updates: int
    waiting_messages: int
    set_aside: int


def take(tx: Tx) -> Counts:
    return Counts(
        GameRow.select().where(GameRow.open_thread.is_null(False)).count(tx.db),
        PadRow.select().where(PadRow.open_thread.is_null(False)).count(tx.db),
        UpdateRow.select().where(UpdateRow.status == Status.WAITING).count(tx.db),
        SlotRow.select().where(SlotRow.stale_at.is_null(False)).count(tx.db),
        AsideRow.select().count(tx.db),
    )
