"""Deleting all of a chat's games, pads and rounds, in batches that do not hold up play."""

from dataclasses import dataclass
from typing import Any

from tgbot.store import locks
from tgbot.store.database import Topic, Tx
from tgbot.store.models import TABLE_OF, Kind, MemberRow, MoveRow, RoundRow, RoundSeatRow

_DOCUMENTS_BATCH = 20  # a game has hundreds of moves
_ROUNDS_BATCH = 500


@dataclass(frozen=True, slots=True)
class Erased:
    """Published when a game or pad has been deleted."""

    kind: Kind
    key: int


def erase_some(tx: Tx, chat_id: int) -> bool:
    """Delete one batch. False if nothing was left."""
    games, pads = (_erase_documents(tx, kind, chat_id) for kind in (Kind.GAME, Kind.PAD))
    if games:
        MoveRow.delete().where(MoveRow.game_id.in_(games)).execute(tx.db)
        MemberRow.delete().where(MemberRow.game_id.in_(games)).execute(tx.db)
    if rounds := _delete(tx, RoundRow, chat_id, _ROUNDS_BATCH):
        RoundSeatRow.delete().where(RoundSeatRow.round_id.in_(rounds)).execute(tx.db)
    return bool(games or pads or rounds)


def _erase_documents(tx: Tx, kind: Kind, chat_id: int) -> list[int]:
    keys = _delete(tx, TABLE_OF[kind], chat_id, _DOCUMENTS_BATCH)
    for key in keys:
        tx.publish(Erased(kind, key))
    tx.announce(Topic(kind), *keys)
    return keys


def _delete(tx: Tx, table: Any, chat_id: int, at_most: int) -> list[int]:
    rows = locks.locking(tx, table.select(table.id).where(table.chat_id == chat_id).limit(at_most))
    ids = [row_id for (row_id,) in rows.tuples().execute(tx.db)]
    if ids:
        table.delete().where(table.id.in_(ids)).execute(tx.db)
    return ids
