"""What only games need: moving their deadlines, their move logs and their members."""

from collections.abc import Collection

from peewee import fn

from tgbot.store.database import Tx
from tgbot.store.models import GameRow, MemberRow, MoveRow
from tgbot.store.prepared import Prepared, placeholders

_LOG = Prepared(lambda _: MoveRow.insert(**placeholders("game_id", "made_at", "move")))


def any_due_by(tx: Tx, time: int) -> bool:
    return bool(GameRow.select().where(GameRow.due_at <= time).exists(tx.db))


def delay(tx: Tx, by: int, only: Collection[int] | None = None, but: Collection[int] = ()) -> None:
    """Move deadlines on, without reading a single game."""
    later = GameRow.update(due_at=GameRow.due_at + by, delay=GameRow.delay + by)
    later = later.where(GameRow.due_at.is_null(False), GameRow.id.not_in(list(but)))
    (later if only is None else later.where(GameRow.id.in_(list(only)))).execute(tx.db)


def log_move(tx: Tx, game_id: int, move: str) -> None:
    _LOG.count(tx, game_id=game_id, made_at=tx.now, move=move)


def moves_since_deal(tx: Tx, game_id: int) -> list[str]:
    its_own = MoveRow.game_id == game_id
    dealt = MoveRow.select(fn.MAX(MoveRow.id)).where(its_own, MoveRow.move.contains(" deals to "))
    rows = MoveRow.select(MoveRow.move).where(its_own, MoveRow.id > dealt).order_by(MoveRow.id)
    return [move for (move,) in rows.tuples().execute(tx.db)]


def add_member(tx: Tx, game_id: int, user_id: int) -> None:
    MemberRow.insert(game_id=game_id, user_id=user_id).on_conflict_ignore().execute(tx.db)


def joined_by(tx: Tx, user_id: int, only_open: bool = False) -> list[int]:
    theirs = MemberRow.select(MemberRow.game_id).where(MemberRow.user_id == user_id)
    rows = GameRow.select(GameRow.id).where(GameRow.id.in_(theirs))
    rows = rows.where(GameRow.open_thread.is_null(False)) if only_open else rows
    return [game_id for (game_id,) in rows.tuples().execute(tx.db)]


def forget_member(tx: Tx, user_id: int) -> None:
    MemberRow.delete().where(MemberRow.user_id == user_id).execute(tx.db)
