"""A group with a long past, made by copying one game."""

from tgbot.games import rounds, service
from tgbot.games.table import Closing
from tgbot.store import games, pads


async def play_many(rig, count):
    """Sari, Budi and Minh have played so many games, and each is in /history."""

    def close_and_copy(tx):
        game = games.open_at(tx, rig.group.id, None)
        rounds.close(game, Closing.OVER)
        service.save(tx, game)
        record = pads.get(tx, game.record)
        for number in range(1, count):
            games.put(tx, game.model_copy(update={"id": number, "record": number}))
            pads.put(tx, record.model_copy(update={"id": number}))

    await rig.deal("r1 | b1 b2 | y5", "One round")
    await rig.play(rig.sari, "🔴 R 1")
    await rig.store.run(close_and_copy)
    await rig.flush()
