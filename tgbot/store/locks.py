"""Row locks, for workers that share a database. With SQLite they are left out.

The order is an update, then games by their ids, then pads, then slots and settings. A transaction
that cannot keep to it may deadlock, and is then run again.
"""

from typing import TypeVar

from peewee import SQL, Select, fn

from tgbot.clock import MINUTE
from tgbot.store.database import Tx
from tgbot.store.models import TABLE_OF, GameRow, Kind, MemberRow, SlotRow, Status, UpdateRow

Query = TypeVar("Query", bound=Select)

_LONGEST_WAIT_FOR_A_TAP = 2 * MINUTE


def locking(tx: Tx, query: Query) -> Query:
    return query.for_update() if tx.shared else query


def unless_locked(tx: Tx, query: Query) -> Query:
    """Lock the rows, and leave out those that another worker has."""
    return query.for_update(skip_locked=True) if tx.shared else query


def lock_owners_in(tx: Tx, chat_id: int) -> None:
    """Lock whatever has messages in a chat, before its slots are touched."""
    if tx.shared:
        for kind in (Kind.GAME, Kind.PAD):
            table = TABLE_OF[kind]
            here = (SlotRow.chat_id == chat_id) & (SlotRow.kind == kind)
            owners = table.select(table.id).where(
                table.id.in_(SlotRow.select(SlotRow.owner).where(here))
            )
            owners.order_by(table.id).for_update().execute(tx.db)


def lock_games_of(tx: Tx, chat_id: int) -> None:
    """Lock the games that a chat's settings may affect, before the settings are written."""
    if tx.shared:
        open_games = GameRow.select(GameRow.id).where(GameRow.open_thread.is_null(False))
        # A private chat has its person's id.
        joined = MemberRow.select(MemberRow.game_id).where(MemberRow.user_id == chat_id)
        shown = (SlotRow.chat_id == chat_id) & (SlotRow.kind == Kind.GAME)
        ids = (
            open_games.where(GameRow.chat_id == chat_id)
            | open_games.where(GameRow.id.in_(joined))
            | SlotRow.select(SlotRow.owner).where(shown)
        )
        games = GameRow.select(GameRow.id).where(GameRow.id.in_(ids))
        games.order_by(GameRow.id).for_update().execute(tx.db)


def take_due(tx: Tx, kind: Kind, owner: int, by: int) -> bool:
    """Whether this worker should fire a deadline that it found.

    Not if another is at it or has moved it, nor while a tap that came in time is still waiting.
    """
    table = TABLE_OF[kind]
    its_chats = SlotRow.select(SlotRow.chat_id).where(SlotRow.owner == owner)
    in_time = UpdateRow.select(SQL("1")).where(
        UpdateRow.status == Status.WAITING,
        UpdateRow.chat_id.in_(its_chats),
        UpdateRow.received_at <= table.due_at,
        table.due_at > by - _LONGEST_WAIT_FOR_A_TAP,
    )
    due = table.select(table.id).where(table.id == owner, table.due_at <= by, ~fn.EXISTS(in_time))
    return bool(unless_locked(tx, due).scalar(tx.db))
