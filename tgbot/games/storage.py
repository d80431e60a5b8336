"""Loading and saving games."""

from dataclasses import dataclass

from tgbot.games import presence, records
from tgbot.games.game import Game, GameEvent, Happening
from tgbot.games.table import Phase
from tgbot.store import games
from tgbot.store.database import Tx
from tgbot.store.documents import Documents, Row, Unreadable, require_format
from tgbot.store.models import GAME_FORMAT, Kind


@dataclass(frozen=True, slots=True)
class GameSaved:
    """Published for the front ends, in the transaction that saves a game."""

    game: Game
    events: list[GameEvent]


def decode(row: Row) -> Game:
    require_format(row.format, GAME_FORMAT)
    game = Game.model_validate_json(row.document)
    if game.table.id != row.id:
        raise Unreadable("it has another game's id")
    if game.table.phase is Phase.PLAYING and not _is_seated(game):
        raise Unreadable("its round does not fit its players")
    game.delay(row.delay)
    return game


def _is_seated(game: Game) -> bool:
    state, seats = game.state, game.table.seats
    players = {player.id for player in game.table.players}
    return players >= set(seats) and 0 <= state.turn < len(seats) == len(state.hands)


GAMES = Documents(Kind.GAME, decode)


def save(tx: Tx, game: Game) -> None:
    """Store the game with its new moves and records, and tell the front ends."""
    presence.start_clocks(game, tx.now)
    events, game.events = game.events, []
    while game.new_moves:
        games.log_move(tx, game.table.id, game.new_moves.pop(0))
    for event in events:
        if event.what is Happening.JOINED and event.user_id:
            games.add_member(tx, game.table.id, event.user_id)
        elif event.what in (Happening.ROUND_ENDED, Happening.ROUND_ABANDONED):
            records.record_round(tx, game)
        elif event.what is Happening.CLOSED:
            records.close_sheet(tx, game)
        if event.what in (Happening.ROUND_ENDED, Happening.MATCH_ENDED):
            records.update_sheet(tx, game, new_round=event.what is Happening.ROUND_ENDED)
    put(tx, game)
    tx.publish(GameSaved(game, events))


def put(tx: Tx, game: Game) -> None:
    table, venue = game.table, game.table.venue
    # A chat has one open table for each topic. Tables with no chat are told apart by their ids.
    thread = (venue.thread_id or 0) if venue.chat_id else table.id
    GAMES.put(
        tx,
        table.id,
        chat_id=venue.chat_id,
        open_thread=None if table.phase is Phase.CLOSED else thread,
        due_at=game.due_at,
        delay=0,
        format=GAME_FORMAT,
        document=game.model_dump_json(),
    )
