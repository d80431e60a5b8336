"""Games, their deadlines and their move logs."""

from collections.abc import Collection

from peewee import Expression, Select

from tgbot.games.game import Game
from tgbot.games.table import Phase
from tgbot.store import documents, locks
from tgbot.store.aside import Kind
from tgbot.store.database import Tx
from tgbot.store.models import GAME_FORMAT, GameRow, MoveRow
from tgbot.store.prepared import Prepared, placeholder, placeholders

_SAVED = ("chat_id", "open_thread", "due_at", "delay", "saved_at", "format", "document")
_BY_ID = Prepared(lambda tx: _select(tx, GameRow.id == placeholder("id")))
_UPDATE = Prepared(
    lambda _: GameRow.update(**placeholders(*_SAVED)).where(GameRow.id == placeholder("id"))
)
_LOG = Prepared(lambda _: MoveRow.insert(**placeholders("game_id", "made_at", "move")))
_DUE = Prepared(
    lambda _: (
        GameRow.select(GameRow.id)
        .where(GameRow.due_at <= placeholder("by"))
        .order_by(GameRow.due_at)
    )
)


def get(tx: Tx, game_id: int) -> Game | None:
    return next((_read(tx, *row) for row in _BY_ID.rows(tx, id=game_id)), None)


def open_at(tx: Tx, chat_id: int, thread_id: int | None) -> Game | None:
    here = (GameRow.chat_id == chat_id) & (GameRow.open_thread == (thread_id or 0))
    return next(iter(_find(tx, here)), None)


def open_in(tx: Tx, chat_id: int) -> list[Game]:
    return _find(tx, (GameRow.chat_id == chat_id) & GameRow.open_thread.is_null(False))


def due_by(tx: Tx, time: int) -> list[int]:
    return [game_id for (game_id,) in _DUE.rows(tx, by=time)]


def any_due_by(tx: Tx, time: int) -> bool:
    return bool(GameRow.select().where(GameRow.due_at <= time).exists(tx.db))


def put(tx: Tx, game: Game) -> None:
    values = {
        "chat_id": game.chat_id,
        "open_thread": None if game.phase is Phase.CLOSED else game.thread_id or 0,
        "due_at": min(game.timers.values(), default=None),
        "delay": 0,
        "saved_at": tx.now,
        "format": GAME_FORMAT,
        "document": game.model_dump_json(),
    }
    if not _UPDATE.count(tx, id=game.id, **values):
        GameRow.insert(id=game.id, **values).execute(tx.db)
    while game.unlogged:
        _LOG.count(tx, game_id=game.id, made_at=tx.now, move=game.unlogged.pop(0))


def saved_in_the_future(tx: Tx) -> list[int]:
    """Those whose deadlines were certainly set before the clock was stepped back."""
    rows = GameRow.select(GameRow.id).where(
        GameRow.due_at.is_null(False), GameRow.saved_at > tx.now
    )
    return [game_id for (game_id,) in rows.tuples().execute(tx.db)]


def delay(tx: Tx, by: int, only: Collection[int] | None = None) -> None:
    """Move deadlines on, without reading a single game."""
    later = GameRow.update(due_at=GameRow.due_at + by, delay=GameRow.delay + by)
    later = later.where(GameRow.due_at.is_null(False))
    (later if only is None else later.where(GameRow.id.in_(list(only)))).execute(tx.db)


def decode(game_id: int, format_: int, document: documents.Text) -> Game:
    documents.require_format(format_, GAME_FORMAT)
    game = Game.model_validate_json(document)
    if game.id != game_id:
        raise documents.Unreadable("it has another game's id")
    if game.phase is Phase.PLAYING and not _is_seated(game):
        raise documents.Unreadable("its round does not fit its players")
    return game


def _is_seated(game: Game) -> bool:
    state, players = game.state, {player.id for player in game.players}
    return players >= set(game.seats) and 0 <= state.turn < len(game.seats) == len(state.hands)


def _find(tx: Tx, which: Expression) -> list[Game]:
    rows = tx.db.execute(_select(tx, which)).fetchall()
    return [game for row in rows if (game := _read(tx, *row))]


def _select(tx: Tx, which: Expression) -> Select:
    columns = (GameRow.id, GameRow.format, documents.raw(tx, GameRow.document), GameRow.delay)
    return locks.locking(tx, GameRow.select(*columns).where(which))


def _read(tx: Tx, game_id: int, format_: int, document: documents.Text, waited: int) -> Game | None:
    game = documents.read(tx, Kind.GAME, game_id, lambda: decode(game_id, format_, document))
    if game and waited:
        game.timers = {timer: at + waited for timer, at in game.timers.items()}
    return game
