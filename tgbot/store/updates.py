"""Updates from Telegram, kept from before they are confirmed until they cannot come again."""

import json
from enum import IntEnum
from typing import Any

from tgbot.clock import DAY
from tgbot.store.database import Tx
from tgbot.store.models import UpdateRow

RawUpdate = dict[str, Any]

# Telegram repeats an update for a day at most, and may reuse ids after an idle week.
_KEPT_FOR = 2 * DAY


class Status(IntEnum):
    WAITING = 0
    HANDLED = 1
    PARKED = 2


def keep(tx: Tx, updates: list[RawUpdate]) -> list[RawUpdate]:
    """Store the updates, and return those not seen before."""
    fresh = {update["update_id"]: update for update in updates}
    for row in UpdateRow.select(UpdateRow.id).where(UpdateRow.id.in_(list(fresh))).execute(tx.db):
        del fresh[row.id]
    rows = [
        {"id": number, "received_at": tx.now, "status": Status.WAITING, "body": json.dumps(update)}
        for number, update in fresh.items()
    ]
    if rows:
        UpdateRow.insert_many(rows).execute(tx.db)
    return list(fresh.values())


def waiting(tx: Tx) -> list[RawUpdate]:
    rows = UpdateRow.select().where(UpdateRow.status == Status.WAITING)
    in_order = rows.order_by(UpdateRow.received_at, UpdateRow.id)
    return [json.loads(row.body) for row in in_order.execute(tx.db)]


def claim(tx: Tx, update_id: int) -> bool:
    """Mark an update handled, and drop what people wrote in it. False if it was not waiting."""
    return _settle(tx, update_id, status=Status.HANDLED, body="")


def park(tx: Tx, update_id: int) -> None:
    _settle(tx, update_id, status=Status.PARKED)


def prune(tx: Tx) -> None:
    old = (UpdateRow.received_at < tx.now - _KEPT_FOR) & (UpdateRow.status != Status.WAITING)
    UpdateRow.delete().where(old).execute(tx.db)


def _settle(tx: Tx, update_id: int, **values: object) -> bool:
    unsettled = (UpdateRow.id == update_id) & (UpdateRow.status == Status.WAITING)
    return bool(UpdateRow.update(**values).where(unsettled).execute(tx.db))
