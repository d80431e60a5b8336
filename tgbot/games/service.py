"""Saving a game together with the messages that it wants."""

from tgbot.games import history_sheet, on_timeout
from tgbot.games import storage as game_storage
from tgbot.games.game import Game
from tgbot.games.storage import GAMES, GameSaved
from tgbot.games.table import Phase
from tgbot.store import timestamps
from tgbot.store.database import Tx


def save(tx: Tx, game: Game) -> None:
    if game.unrecorded:
        history_sheet.record(tx, game)
    if game.phase is Phase.LOBBY:
        game.busy = timestamps.is_busy(tx)
    game_storage.put(tx, game)
    tx.publish(GameSaved(game))


def fire_deadlines(tx: Tx, game_id: int) -> None:
    """A timer only prompts a look: the player may have moved since the sweep found this game."""
    game = GAMES.get(tx, game_id)
    if game and any(at <= tx.now for at in game.timers.values()):
        game.busy = timestamps.is_busy(tx)
        on_timeout.fire_due(game, tx.now)
        save(tx, game)


def prompt_ended(tx: Tx, game_id: int, prompt: int | None) -> None:
    """A prompt has reached Telegram, or never will, so the clocks start."""
    game = None if prompt is None else GAMES.get(tx, game_id)
    if game and game.prompts == prompt:
        on_timeout.prompt_accepted(game, tx.now)
        game_storage.put(tx, game)  # no message changes: each was drawn as if the clock had started
