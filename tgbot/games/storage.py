"""Loading and saving games."""

from dataclasses import dataclass

from tgbot.games.game import Game
from tgbot.games.table import Phase
from tgbot.store import games
from tgbot.store.database import Tx
from tgbot.store.documents import Documents, Row, Unreadable, require_format
from tgbot.store.models import GAME_FORMAT, Kind


@dataclass(frozen=True, slots=True)
class GameSaved:
    game: Game


def decode(row: Row) -> Game:
    require_format(row.format, GAME_FORMAT)
    game = Game.model_validate_json(row.document)
    if game.id != row.id:
        raise Unreadable("it has another game's id")
    if game.phase is Phase.PLAYING and not _is_seated(game):
        raise Unreadable("its round does not fit its players")
    game.timers = {timer: at + row.delay for timer, at in game.timers.items()}
    return game


def _is_seated(game: Game) -> bool:
    state, players = game.state, {player.id for player in game.players}
    return players >= set(game.seats) and 0 <= state.turn < len(game.seats) == len(state.hands)


GAMES = Documents(Kind.GAME, decode)


def put(tx: Tx, game: Game) -> None:
    GAMES.put(
        tx,
        game.id,
        chat_id=game.chat_id,
        open_thread=None if game.phase is Phase.CLOSED else game.thread_id or 0,
        due_at=min(game.timers.values(), default=None),
        delay=0,
        format=GAME_FORMAT,
        document=game.model_dump_json(),
    )
    while game.unlogged:
        games.log_move(tx, game.id, game.unlogged.pop(0))
