"""Setting a table up, and starting its games and rounds."""

import secrets

from engine.rules import MIN_PLAYERS
from tgbot.answers import Actor, Answer, Refusal
from tgbot.clock import MINUTE
from tgbot.presets import DEFAULT_PRESET, presets
from tgbot.store.preferences import Chat
from tgbot.table import clocks, rounds, timing
from tgbot.table.game import Game
from tgbot.table.rights import require_host, require_player
from tgbot.table.table import Pace, Page, Phase, Timer

HOST_WAIT = MINUTE  # in a lobby this quiet, any player may start


def new_game(chat_id: int, thread_id: int | None, last: Chat, seed: str, now: int) -> Game:
    preset = last.preset if last.preset in presets() else DEFAULT_PRESET
    rules = presets()[preset]
    game = Game(
        id=secrets.randbits(40),  # so that no old button or guessed link finds another table
        chat_id=chat_id,
        thread_id=thread_id,
        preset=preset,
        preset_rules=rules,
        pace=Pace(last.pace or rules.turn_seconds),
        wants_match=last.match,
        seed=seed,
    )
    clocks.wait_for_players(game, now)
    return game


def remember_choices(game: Game, chat: Chat) -> None:
    chat.preset, chat.pace, chat.match = game.preset, game.pace, game.wants_match


def choose_preset(game: Game, actor: Actor, name: str, now: int) -> Answer:
    require_host(game, actor)
    if name not in presets():
        raise Refusal("old-button")
    rules = presets()[name]
    if game.pace == game.preset_rules.turn_seconds:
        game.pace = Pace(rules.turn_seconds)
    game.preset, game.preset_rules = name, rules
    return _chosen(game, now)


def choose_pace(game: Game, actor: Actor, pace: Pace, now: int) -> Answer:
    require_host(game, actor)
    if (pace is Pace.RELAXED) != (game.pace is Pace.RELAXED):
        game.wants_match = pace is not Pace.RELAXED
    game.pace = pace
    return _chosen(game, now)


def choose_length(game: Game, actor: Actor, match: bool, now: int) -> Answer:
    require_host(game, actor)
    if game.rules.target:
        game.wants_match = match
    return _chosen(game, now)


def start(game: Game, actor: Actor, now: int) -> Answer:
    quiet_for = now - (game.timers[Timer.IDLE] - timing.idle_limit(game))
    if not (game.player(actor.id) and quiet_for >= HOST_WAIT):
        require_host(game, actor)
    if len(game.present) < MIN_PLAYERS:
        raise Refusal("too-few")
    rounds.start_game(game, now)
    return Answer("toast-dealt", open=Page.HAND if game.player(actor.id) else None)


def next_round(game: Game, actor: Actor, now: int) -> Answer:
    _require_phase(game, Phase.BETWEEN_ROUNDS)
    require_player(game, actor)
    rounds.next_round(game, now)
    return Answer("toast-dealt", open=Page.HAND)


def rematch(game: Game, actor: Actor, now: int) -> Answer:
    _require_phase(game, Phase.FINISHED)
    require_player(game, actor)
    if len(game.present) < MIN_PLAYERS:
        raise Refusal("too-few")
    rounds.start_game(game, now)
    return Answer("toast-dealt", open=Page.HAND)


def _require_phase(game: Game, phase: Phase) -> None:
    if game.phase is not phase:
        raise Refusal("old-button")


def _chosen(game: Game, now: int) -> Answer:
    clocks.wait_for_players(game, now)
    game.redraw()
    return Answer("toast-chosen")
