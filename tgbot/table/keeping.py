"""Saving a game together with the messages that it wants."""

from tgbot.scoring import online
from tgbot.slots import Wanted
from tgbot.store import games, moments, slots
from tgbot.store.database import Tx
from tgbot.table import deadlines
from tgbot.table.game import Game
from tgbot.table.messages import wanted_by
from tgbot.table.table import Phase

KIND = "game"


def save(tx: Tx, game: Game) -> None:
    if game.unrecorded:
        online.record(tx, game)
    if game.phase is Phase.LOBBY:
        game.busy = moments.is_busy(tx)
    games.put(tx, game)
    slots.want(tx, KIND, game.id, wanted_by(game))


def wanted(tx: Tx, game_id: int) -> dict[str, Wanted]:
    game = games.get(tx, game_id)
    return wanted_by(game) if game else {}


def fire_deadlines(tx: Tx, game_id: int) -> None:
    """A timer only prompts a look: the player may have moved since the sweep found this game."""
    game = games.get(tx, game_id)
    if game and any(at <= tx.now for at in game.timers.values()):
        game.busy = moments.is_busy(tx)
        deadlines.fire_due(game, tx.now)
        save(tx, game)


def prompt_ended(tx: Tx, game_id: int, prompt: int | None) -> None:
    """A prompt has reached Telegram, or never will, so the clocks start."""
    game = None if prompt is None else games.get(tx, game_id)
    if game and game.prompts == prompt:
        deadlines.prompt_accepted(game, tx.now)
        games.put(tx, game)  # no message changes: each was drawn as if the clock had started
