"""The record of every round that the bot has dealt. It is never pruned."""

from typing import Any

from peewee import Expression, Node, fn

from tgbot.store import documents
from tgbot.store.database import Tx
from tgbot.store.models import RoundRow, RoundSeatRow


def add(
    tx: Tx, game_id: int, chat_id: int, deal: int, document: str, seats: list[dict[str, object]]
) -> None:
    round_id = RoundRow.insert(
        game_id=game_id, chat_id=chat_id, deal=deal, ended_at=tx.now, document=document
    ).execute(tx.db)
    rows = [{"round_id": round_id, **seat} for seat in seats]
    RoundSeatRow.insert_many(rows).execute(tx.db)


def chats_of(tx: Tx, user_id: int) -> set[int]:
    """Where a person has played, with 0 for tables that have no chat."""
    theirs = RoundSeatRow.select(RoundSeatRow.round_id).where(RoundSeatRow.user_id == user_id)
    rows = RoundRow.select(RoundRow.chat_id).where(RoundRow.id.in_(theirs)).distinct()
    return {chat_id for (chat_id,) in rows.tuples().execute(tx.db)}


def finished_by(tx: Tx, user_id: int, at_most: int, before: int | None) -> list[int]:
    """The ids of the finished rounds that they were dealt into, newest first."""
    rows = RoundSeatRow.select(RoundRow.id).join(RoundRow, on=RoundRow.id == RoundSeatRow.round_id)
    rows = rows.where(RoundSeatRow.user_id == user_id, _is_finished())
    rows = rows.where(RoundSeatRow.round_id < before) if before else rows
    newest = rows.order_by(RoundSeatRow.id.desc()).limit(at_most)
    return [round_id for (round_id,) in newest.tuples().execute(tx.db)]


def finished_at_table(tx: Tx, user_id: int, game_id: int) -> dict[int, int]:
    """The ids of the finished rounds that they were dealt into, by deal."""
    seated = RoundSeatRow.select().where(RoundSeatRow.round_id == RoundRow.id)
    # Adding 0 keeps SQLite off the index of all their seats, which may be a great many.
    theirs = fn.EXISTS(seated.where(RoundSeatRow.user_id + 0 == user_id))
    rows = RoundRow.select(RoundRow.deal, RoundRow.id).where(RoundRow.game_id == game_id)
    return dict(rows.where(theirs, _is_finished()).order_by(RoundRow.deal).tuples().execute(tx.db))


def about(tx: Tx, round_id: int) -> tuple[int, int, int, int]:
    """Its game, its deal, its chat, and when it ended."""
    row = RoundRow.select(RoundRow.game_id, RoundRow.deal, RoundRow.chat_id, RoundRow.ended_at)
    game_id, deal, chat_id, ended_at = tx.db.execute(row.where(RoundRow.id == round_id)).fetchone()
    return game_id, deal, chat_id, ended_at


def document(tx: Tx, round_id: int) -> documents.Text:
    row = RoundRow.select(documents.raw(tx, RoundRow.document)).where(RoundRow.id == round_id)
    found: documents.Text = tx.db.execute(row).fetchone()[0]
    return found


def seats(tx: Tx, round_id: int) -> list[dict[str, Any]]:
    rows = RoundSeatRow.select().where(RoundSeatRow.round_id == round_id)
    return list(rows.order_by(RoundSeatRow.seat).dicts().execute(tx.db))


def _is_finished() -> Node:
    """A round that was cut short has no winner."""
    seat = RoundSeatRow.alias()
    finished: Node = fn.EXISTS(seat.select().where(seat.round_id == RoundRow.id, seat.won))
    return finished


def forget_in_game(tx: Tx, game_id: int, user_id: int, alias: str) -> None:
    _forget(tx, RoundRow.game_id == game_id, user_id, alias)


def forget_in_chat(tx: Tx, chat_id: int, user_id: int, alias: str) -> None:
    _forget(tx, RoundRow.chat_id == chat_id, user_id, alias)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    RoundRow.update(chat_id=new_id).where(RoundRow.chat_id == old_id).execute(tx.db)


def _forget(tx: Tx, which: Expression, user_id: int, alias: str) -> None:
    # Starting from their own seats avoids reading the rounds of every table that has no chat.
    seated = fn.EXISTS(RoundRow.select().where(RoundRow.id == RoundSeatRow.round_id, which))
    renamed = RoundSeatRow.update(user_id=None, name=alias)
    renamed.where(seated, RoundSeatRow.user_id == user_id).execute(tx.db)
