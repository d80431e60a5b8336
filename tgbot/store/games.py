"""What only games need: moving their deadlines, and their move logs."""

from collections.abc import Collection

from tgbot.store.database import Tx
from tgbot.store.models import GameRow, MoveRow
from tgbot.store.prepared import Prepared, placeholders

_LOG = Prepared(lambda _: MoveRow.insert(**placeholders("game_id", "made_at", "move")))


def any_due_by(tx: Tx, time: int) -> bool:
    return bool(GameRow.select().where(GameRow.due_at <= time).exists(tx.db))


def delay(tx: Tx, by: int, only: Collection[int] | None = None) -> None:
    """Move deadlines on, without reading a single game."""
    later = GameRow.update(due_at=GameRow.due_at + by, delay=GameRow.delay + by)
    later = later.where(GameRow.due_at.is_null(False))
    (later if only is None else later.where(GameRow.id.in_(list(only)))).execute(tx.db)


def log_move(tx: Tx, game_id: int, move: str) -> None:
    _LOG.count(tx, game_id=game_id, made_at=tx.now, move=move)
