"""Setting a table up, and starting its games and rounds."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.rules import MIN_PLAYERS, Rules
from tgbot.clock import MINUTE
from tgbot.games import durations, house_rules, rounds, seating, timers
from tgbot.games.game import Game
from tgbot.games.permissions import require_host, require_player
from tgbot.games.quiet_hours import QuietHours
from tgbot.games.table import Level, Pace, Page, Phase, Player, Timer, preset_key
from tgbot.people.actions import Actor, Refusal, Toast
from tgbot.people.preferences import Chat
from tgbot.store.slot import Address

# Not numbered: a panel puts a count of cards after each name.
_ROBOTS = ("Robo", "Bip", "Chip", "Dot", "Gigi", "Kilo", "Mega", "Nano", "Piko", "Zip")
HOST_WAIT = MINUTE  # in a lobby this quiet, any player may start


@dataclass(frozen=True, slots=True)
class GameSetup:
    """What this bot deals with."""

    presets: Mapping[str, Rules]
    new_seed: Callable[[], str]


def new_game(where: Address, last: Chat, setup: GameSetup, now: int) -> Game:
    on_offer = last.on_offer(setup.presets)
    preset, rules, pace = last.last_choices(setup.presets)
    game = Game(
        id=secrets.randbits(40),  # so that no old button or guessed link finds another table
        chat_id=where.chat_id,
        thread_id=where.thread_id,
        preset=preset,
        preset_rules=rules,
        base_rules=on_offer[preset],
        on_offer=on_offer,
        pace=pace,
        wants_match=last.match,
        seed=setup.new_seed(),
    )
    follow_settings(game, last)
    timers.wait_for_players(game, now)
    return game


def follow_settings(game: Game, chat: Chat) -> None:
    game.stand_in, game.quiet_hours = chat.stand_in, None
    if chat.quiet:
        game.quiet_hours = QuietHours(zone=chat.time_zone, start=chat.quiet[0], end=chat.quiet[1])


def remember_choices(game: Game, chat: Chat) -> None:
    chat.preset, chat.pace, chat.match = game.preset, game.pace, game.wants_match
    chat.house_rules = game.preset_rules if game.preset_rules != game.base_rules else None


def choose_preset(game: Game, actor: Actor, key: str, now: int) -> Toast:
    require_host(game, actor)
    name = next((name for name in game.on_offer if preset_key(name) == key), None)
    if name is None:
        raise Refusal("old-button")
    rules = game.on_offer[name]
    if game.pace == game.preset_rules.turn_seconds:
        game.pace = Pace(rules.turn_seconds)
    game.preset, game.preset_rules, game.base_rules = name, rules, rules
    return _chosen(game, now)


def add_computer(game: Game, actor: Actor, now: int) -> Toast:
    require_host(game, actor)
    seating.require_room(game)
    level = next((player.computer for player in game.players if player.computer), Level.EASY)
    taken = {player.name for player in game.players}
    name = next(name for robot in _ROBOTS if (name := f"🤖 {robot}") not in taken)
    game.players.append(Player(id=game.unused_id(), name=name, computer=level))
    return _chosen(game, now)


def drop_computer(game: Game, actor: Actor, now: int) -> Toast:
    require_host(game, actor)
    if computers := [player for player in game.players if player.computer]:
        game.players.remove(computers[-1])
    return _chosen(game, now)


def choose_level(game: Game, actor: Actor, level: Level, now: int) -> Toast:
    require_host(game, actor)
    for player in game.players:
        player.computer = player.computer and level
    return _chosen(game, now)


def choose_pace(game: Game, actor: Actor, pace: Pace, now: int) -> Toast:
    require_host(game, actor)
    if (pace is Pace.RELAXED) != (game.pace is Pace.RELAXED):
        game.wants_match = pace is not Pace.RELAXED
    game.pace = pace
    return _chosen(game, now)


def choose_length(game: Game, actor: Actor, match: bool, now: int) -> Toast:
    require_host(game, actor)
    if game.rules.target:
        game.wants_match = match
    return _chosen(game, now)


def start(game: Game, actor: Actor, now: int) -> Toast:
    quiet_for = now - (game.timers[Timer.IDLE] - durations.idle_limit(game))
    if not (game.player(actor.id) and quiet_for >= HOST_WAIT):
        require_host(game, actor)
    _require_players(game)
    rounds.start_game(game, now)
    return Toast("toast-dealt", open=Page.HAND if game.player(actor.id) else None)


def next_round(game: Game, actor: Actor, now: int) -> Toast:
    _require_phase(game, Phase.BETWEEN_ROUNDS)
    require_player(game, actor)
    _require_players(game)
    rounds.next_round(game, now)
    return Toast("toast-dealt", open=Page.HAND)


def rematch(game: Game, actor: Actor, now: int) -> Toast:
    _require_phase(game, Phase.FINISHED)
    require_player(game, actor)
    _require_players(game)
    rounds.start_game(game, now)
    return Toast("toast-dealt", open=Page.HAND)


def _require_players(game: Game) -> None:
    if len(game.present) < MIN_PLAYERS or not game.people:
        raise Refusal("too-few")
    house_rules.require_workable(game.rules, len(game.present))


def _require_phase(game: Game, phase: Phase) -> None:
    if game.phase is not phase:
        raise Refusal("old-button")


def _chosen(game: Game, now: int) -> Toast:
    timers.wait_for_players(game, now)
    game.redraw()
    return Toast("toast-chosen")
