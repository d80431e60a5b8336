"""Saving a game together with the messages that it wants."""

from tgbot.scoring import online
from tgbot.slots import Slot, Urgency, Wanted
from tgbot.store import games, slots
from tgbot.store.database import Tx
from tgbot.table import deadlines
from tgbot.table.game import Game
from tgbot.table.messages import wanted_by

KIND = "game"


def save(tx: Tx, game: Game) -> None:
    if game.unrecorded:
        online.record(tx, game)
    games.put(tx, game)
    slots.want(tx, KIND, game.id, wanted_by(game))


def wanted(tx: Tx, game_id: int) -> dict[str, Wanted]:
    game = games.get(tx, game_id)
    return wanted_by(game) if game else {}


def fire_deadlines(tx: Tx, game_id: int) -> None:
    """A timer only prompts a look: the player may have moved since the sweep found this game."""
    game = games.get(tx, game_id)
    if game and any(at <= tx.now for at in game.timers.values()):
        deadlines.fire_due(game, tx.now)
        save(tx, game)


def prompt_accepted(tx: Tx, slot: Slot) -> None:
    game = games.get(tx, slot.owner)
    current = wanted_by(game).get(slot.name) if game else None
    if game and current and (current.urgency, current.revision) == (Urgency.PROMPT, slot.wanted):
        deadlines.prompt_accepted(game, tx.now)
        games.put(tx, game)  # no message changes: each was drawn as if the clock had started
