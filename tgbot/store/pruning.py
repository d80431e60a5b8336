"""Deleting what nobody can need again. A sheet that ever had a round is kept for good."""

from typing import Any

from peewee import Expression

from tgbot.clock import DAY
from tgbot.store import locks
from tgbot.store.database import Tx
from tgbot.store.models import GameRow, MemberRow, MoveRow, PadRow, SlotRow, Status, UpdateRow
from tgbot.store.slot import Lifecycle

# Telegram repeats an update for a day at most, and may reuse ids after an idle week.
UPDATES_KEPT = 2 * DAY
UNSENT_KEPT = 7 * DAY
GAMES_KEPT = 30 * DAY
UNUSED_PADS_KEPT = 30 * DAY

_BATCH = 500
_GAMES_BATCH = 20  # each has hundreds of moves


def prune(tx: Tx) -> bool:
    """Delete one batch, small enough not to hold up play. False if nothing was left."""
    settled = (UpdateRow.status != Status.WAITING) & (UpdateRow.received_at < tx.now - UPDATES_KEPT)
    closed = GameRow.open_thread.is_null() & (GameRow.saved_at < tx.now - GAMES_KEPT)
    unused = ~PadRow.scored & (PadRow.saved_at < tx.now - UNUSED_PADS_KEPT)
    unsent = (SlotRow.fate != Lifecycle.LIVE) & (SlotRow.stale_at < tx.now - UNSENT_KEPT)

    updates = _delete(tx, UpdateRow, settled)
    games = _delete(tx, GameRow, closed, _GAMES_BATCH)
    pads = _delete(tx, PadRow, unused)
    if games:
        MoveRow.delete().where(MoveRow.game_id.in_(games)).execute(tx.db)
        MemberRow.delete().where(MemberRow.game_id.in_(games)).execute(tx.db)
    for kind, owners in (("game", games), ("pad", pads)):
        if owners:
            SlotRow.delete().where(SlotRow.kind == kind, SlotRow.owner.in_(owners)).execute(tx.db)
    slots = _delete(tx, SlotRow, unsent)
    return bool(updates or games or pads or slots)


def _delete(tx: Tx, table: Any, which: Expression, at_most: int = _BATCH) -> list[int]:
    rows = locks.unless_locked(tx, table.select(table.id).where(which).limit(at_most))
    ids = [row_id for (row_id,) in rows.tuples().execute(tx.db)]
    if ids:
        table.delete().where(table.id.in_(ids)).execute(tx.db)
    return ids
