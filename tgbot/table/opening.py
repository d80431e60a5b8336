"""Finding or opening the one table of a chat or forum topic."""

from collections.abc import Callable

from tgbot.answers import Actor, Answer
from tgbot.slots import Address
from tgbot.store import games, preferences
from tgbot.store.database import Tx
from tgbot.table import clocks, keeping, lobby, rounds, seating
from tgbot.table.game import Game
from tgbot.table.table import Closing, Page, Phase


def call_for_a_game(
    tx: Tx, where: Address, actor: Actor | None, new_seed: Callable[[], str]
) -> tuple[Game, Answer]:
    """`/uno` or "Play". The caller saves the game. An anonymous admin has no `actor`."""
    game = games.open_at(tx, where.chat_id, where.thread_id)
    if game and game.phase is not Phase.FINISHED:
        rounds.bring_down(game)
        if actor and game.phase is Phase.LOBBY:
            return game, seating.join(game, actor, tx.now)
        if actor:
            clocks.welcome_back(game, actor.id, tx.now)
        return game, Answer("toast-game-on")

    if game:
        rounds.close(game, Closing.OVER)
        keeping.save(tx, game)
    with preferences.chat(tx, where.chat_id) as last:
        game = lobby.new_game(where.chat_id, where.thread_id, last, new_seed(), tx.now)
    if actor:
        seating.join(game, actor, tx.now)
    return game, Answer("toast-opened", open=Page.HAND)
