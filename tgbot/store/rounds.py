"""The record of every round that the bot has dealt. It is never pruned."""

from peewee import Expression, fn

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
