"""Finding or opening the one table of a chat or forum topic."""

from engine.options import conflict
from tgbot.games import house_rules, lobby, rounds, seating, service, timers
from tgbot.games.game import Game
from tgbot.games.lobby import GameSetup
from tgbot.games.storage import GAMES
from tgbot.games.table import Closing, Page, Phase, Timer
from tgbot.people import preferences
from tgbot.people.actions import Actor, Toast
from tgbot.store.database import Tx
from tgbot.store.slot import Address

SOLO_OPPONENTS = 2


def call_for_a_game(tx: Tx, where: Address, actor: Actor, setup: GameSetup) -> tuple[Game, Toast]:
    """`/uno` or "Play". The caller saves the game."""
    game = GAMES.open_at(tx, where.chat_id, where.thread_id)
    if game and game.phase is not Phase.FINISHED:
        rounds.repost(game)
        if game.phase is Phase.LOBBY and not actor.anonymous and not seating.is_full(game):
            return game, seating.join(game, actor, tx.now)
        timers.welcome_back(game, actor.id, tx.now)
        return game, Toast("toast-game-on", open=Page.HAND if game.solo else None)

    if game:
        rounds.close(game, Closing.OVER)
        service.save(tx, game)
    with preferences.chat(tx, where.chat_id) as last:
        game = lobby.new_game(where, last, setup, tx.now)
    if not actor.anonymous:
        seating.join(game, actor, tx.now)
    if game.solo:
        for _ in range(SOLO_OPPONENTS + game.rules.partners):
            lobby.add_computer(game, actor, tx.now)
    return game, Toast("toast-opened", open=Page.HAND)


def deal_at_once(tx: Tx, where: Address, actor: Actor, setup: GameSetup) -> tuple[Game, Toast]:
    """One round against computers, so that the first thing a newcomer does is play."""
    game, answer = call_for_a_game(tx, where, actor, setup)
    if (
        game.phase is Phase.LOBBY
        and len(game.present) > 1
        and not conflict(game.rules, len(game.present))
    ):
        game.wants_match = False
        return game, lobby.start(game, actor, tx.now)
    return game, answer


def name_the_mix(tx: Tx, where: Address, actor: Actor, text: str) -> bool:
    """False if this chat's table is not asking for a name."""
    game = GAMES.open_at(tx, where.chat_id, where.thread_id)
    if not (
        game and Timer.QUESTION in game.timers and game.question and game.question.about == "mix"
    ):
        return False
    with preferences.chat(tx, where.chat_id) as chat:
        house_rules.save_mix(game, actor, chat, text, tx.now)
        lobby.remember_choices(game, chat)
    service.save(tx, game)
    return True
