"""How much work the database holds, for the operator's metrics."""

from peewee import Select

from tgbot.store.database import Tx
from tgbot.store.models import AsideRow, GameRow, PadRow, SlotRow, Status, UpdateRow


def take(tx: Tx) -> dict[str, int]:
    queries: dict[str, Select] = {
        "open_games": GameRow.select().where(GameRow.open_thread.is_null(False)),
        "open_sheets": PadRow.select().where(PadRow.open_thread.is_null(False)),
        "waiting_updates": UpdateRow.select().where(UpdateRow.status == Status.WAITING),
        "waiting_messages": SlotRow.select().where(SlotRow.stale_at.is_null(False)),
        "set_aside": AsideRow.select(),
    }
    return {what: query.count(tx.db) for what, query in queries.items()}
