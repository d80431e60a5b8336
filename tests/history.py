"""A group with a long past, made by copying one game."""

from tgbot.games import rounds
from tgbot.games import storage as game_storage
from tgbot.games.storage import GAMES
from tgbot.games.table import Closing
from tgbot.scorepads import storage as pad_storage
from tgbot.scorepads.storage import PADS
from tgbot.store import pads


async def play_many(rig, count):
    """Sari, Budi and Minh have played so many games, and each is in /history."""

    def close_and_copy(tx):
        game = GAMES.open_at(tx, rig.group.id, None)
        rounds.close(game, Closing.OVER)
        game_storage.save(tx, game)
        record = PADS.get(tx, game.sheet_id)
        for number in range(1, count):
            game.table.id = game.sheet_id = number
            game_storage.put(tx, game)
            pad_storage.put(tx, record.model_copy(update={"id": number}))

    await rig.deal("r1 | b1 b2 | y5", "One round")
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.store.run(close_and_copy)
    await rig.flush()


def listings(tx, chat_id):
    return pad_storage.listings_of(tx, pads.ids_in(tx, chat_id))
