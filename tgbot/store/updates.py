"""Updates from Telegram, kept from before they are confirmed until they cannot come again."""

import json
import logging
from collections.abc import Collection
from typing import Any
from zlib import crc32

from peewee import Select, Update, Value, fn

from tgbot.clock import SECOND
from tgbot.store import locks
from tgbot.store.database import Topic, Tx
from tgbot.store.models import Status, UpdateRow
from tgbot.store.prepared import Prepared, placeholder, placeholders

log = logging.getLogger(__name__)

RawUpdate = dict[str, Any]

BUTTON_MARKS, TAPPED_AT = "button_marks", "tapped_at"  # we add these to a tap's message

# Then another worker may try too. `claim` lets only one of them have any effect.
LEASE = 3 * SECOND

_KEEP = Prepared(
    lambda _: UpdateRow.insert(
        status=Status.WAITING, **placeholders("id", "chat_id", "received_at", "body")
    ).on_conflict(conflict_target=[UpdateRow.id], action="nothing")
)
_CLAIM = Prepared(lambda _: _settling(placeholder("id"), status=Status.HANDLED, body=""))


def is_id(value: object) -> bool:
    return type(value) is int and abs(value) < 2**63


def chat_of(update: RawUpdate) -> int:
    """0 if it has none."""
    match update:
        case (
            {"message": {"chat": {"id": int(chat_id)}}}
            | {"callback_query": {"message": {"chat": {"id": int(chat_id)}}}}
            | {"my_chat_member": {"chat": {"id": int(chat_id)}}}
        ) if is_id(chat_id):
            return chat_id
    return 0


def keep(tx: Tx, updates: list[RawUpdate]) -> list[RawUpdate]:
    """Store the updates, and return those not seen before."""
    fresh = []
    for update in (_trimmed(each, tx.now) for each in updates):
        row = {"id": update["update_id"], "chat_id": chat_of(update), "body": json.dumps(update)}
        if _KEEP.count(tx, received_at=tx.now, **row):
            fresh.append(update)
    if fresh:
        tx.announce(Topic.UPDATES, 0)
    return fresh


def _trimmed(update: RawUpdate, now: int) -> RawUpdate:
    """A tap comes with its whole message, which may show a hand. Only its buttons' marks stay."""
    match update:
        case {"callback_query": {"message": dict(message)}}:
            rows = message.get("reply_markup", {}).get("inline_keyboard", ())
            message[BUTTON_MARKS] = [
                mark(each.get("callback_data")) for row in rows for each in row
            ]
            message[TAPPED_AT] = now
            for bulky in ("text", "entities", "reply_markup"):
                message.pop(bulky, None)
    return update


def mark(callback_data: str | None) -> int:
    return crc32(ascii(callback_data).encode())


def waiting(tx: Tx) -> list[RawUpdate]:
    rows = UpdateRow.select().where(UpdateRow.status == Status.WAITING)
    in_order = rows.order_by(UpdateRow.id)
    return _readable(tx, {row.id: row.body for row in in_order.execute(tx.db)})


def first_in_each_chat(tx: Tx) -> set[int]:
    return {update_id for (update_id,) in _firsts().tuples().execute(tx.db)}


def _firsts() -> Select:
    unsettled = UpdateRow.select(fn.MIN(UpdateRow.id)).where(UpdateRow.status == Status.WAITING)
    return unsettled.group_by(UpdateRow.chat_id)


def take(tx: Tx, at_most: int, besides: Collection[int] = ()) -> list[tuple[RawUpdate, bool]]:
    """Lease updates that are first in their chats, and that no other worker has.

    Each comes with whether an earlier lease on it ran out.
    """
    # A lease that ends far ahead was taken before the clock was stepped back.
    leased = fn.COALESCE(UpdateRow.taken_until, 0).between(tx.now + 1, tx.now + 10 * LEASE)
    free = UpdateRow.select(UpdateRow.id, UpdateRow.body, UpdateRow.taken_until).where(
        UpdateRow.status == Status.WAITING,
        UpdateRow.id.in_(_firsts()),
        UpdateRow.id.not_in(list(besides)),
        ~leased,
    )
    oldest = locks.unless_locked(tx, free.order_by(UpdateRow.id).limit(at_most))
    taken = list(oldest.execute(tx.db))
    if taken:
        lease = UpdateRow.update(taken_until=tx.now + LEASE)
        lease.where(UpdateRow.id.in_([row.id for row in taken])).execute(tx.db)
    retaken = {row.id for row in taken if row.taken_until is not None}
    found = _readable(tx, {row.id: row.body for row in taken})
    return [(update, update["update_id"] in retaken) for update in found]


def renew(tx: Tx, update_ids: Collection[int]) -> None:
    """Keep the leases on slow updates, which another worker would count as crashes."""
    running_out = UpdateRow.id.in_(list(update_ids)) & (UpdateRow.taken_until < tx.now + LEASE // 2)
    UpdateRow.update(taken_until=tx.now + LEASE).where(running_out).execute(tx.db)


def _readable(tx: Tx, bodies: dict[int, str]) -> list[RawUpdate]:
    """The others are parked, or they would keep every update waiting."""
    found = []
    for update_id, body in bodies.items():
        try:
            found.append(json.loads(body) | {"update_id": update_id})
        except (ValueError, TypeError):
            log.error("Parked update %d, which cannot be read", update_id)
            park(tx, update_id)
    return found


def claim(tx: Tx, update_id: int) -> bool:
    """Mark an update handled, and drop what people wrote in it. False if it was not waiting."""
    return bool(_CLAIM.count(tx, id=update_id))


def is_waiting(tx: Tx, update_id: int) -> bool:
    found = UpdateRow.select().where(UpdateRow.id == update_id, UpdateRow.status == Status.WAITING)
    return bool(found.exists(tx.db))


def count_retry(tx: Tx, update_id: int) -> int:
    """Note that an update is tried again after a crash, and return how often it has been."""
    _settling(update_id, retries=fn.COALESCE(UpdateRow.retries, 0) + 1).execute(tx.db)
    return UpdateRow.select(UpdateRow.retries).where(UpdateRow.id == update_id).scalar(tx.db) or 0


def park(tx: Tx, update_id: int) -> bool:
    """False if it was not waiting."""
    return bool(_settling(update_id, status=Status.PARKED).execute(tx.db))


def _settling(update_id: int | Value, **values: object) -> Update:
    return UpdateRow.update(**values).where(
        UpdateRow.id == update_id, UpdateRow.status == Status.WAITING
    )
