"""Setting a table up, and starting its games and rounds."""

import secrets
from abc import abstractmethod

from engine import options
from engine.rules import MIN_PLAYERS, Rules
from tgbot.clock import MINUTE
from tgbot.games import durations, rounds, seating, timers
from tgbot.games.commands import GameCommand, require_host, require_player
from tgbot.games.game import Game
from tgbot.games.presets import GameSetup
from tgbot.games.quiet_hours import QuietHours
from tgbot.games.table import Level, Pace, Phase, Table, Timer
from tgbot.people import preferences
from tgbot.people.actions import Actor, Refusal, Toast, Venue, expect
from tgbot.people.preferences import Chat
from tgbot.store.database import Tx

# They are not numbered, because a panel puts a count of cards after each name.
_ROBOTS = ("Robo", "Bip", "Chip", "Dot", "Gigi", "Kilo", "Mega", "Nano", "Piko", "Zip")
HOST_WAIT = MINUTE  # in a lobby this quiet, any player may start


def new_game(tx: Tx, actor: Actor, venue: Venue, setup: GameSetup) -> Game:
    """It starts with the last table's choices: the chat's, or else those of whoever opens it."""
    with preferences.chat(tx, venue.chat_id or actor.id) as chat:
        on_offer, (preset, rules, pace) = setup.on_offer(chat), setup.last_choices(chat)
    table = Table(
        id=secrets.randbits(40),  # so that no old button or guessed link finds another table
        venue=venue,
        preset=preset,
        preset_rules=rules,
        base_rules=on_offer[preset],
        on_offer=on_offer,
        pace=pace,
        wants_match=chat.match,
    )
    follow_settings(table, chat)
    timers.wait_for_players(table, tx.now)
    return Game(table=table, seed=setup.new_seed())


def follow_settings(table: Table, chat: Chat) -> None:
    table.stand_in, table.quiet_hours = chat.stand_in, None
    if chat.quiet:
        table.quiet_hours = QuietHours(zone=chat.time_zone, start=chat.quiet[0], end=chat.quiet[1])
    table.redraw()


def add_computer(table: Table) -> None:
    level = next((player.computer for player in table.players if player.computer), Level.EASY)
    taken = {player.name for player in table.players}
    name = next(name for robot in _ROBOTS if (name := f"🤖 {robot}") not in taken)
    table.add_player(name).computer = level


def require_workable(rules: Rules, players: int | None = None) -> None:
    if found := options.conflict(rules, players):
        numbered = {f"n{place}": value for place, value in enumerate(found.values, 1)}
        raise Refusal(found.code, **numbered)


class LobbyChoice(GameCommand):
    """A choice that the host makes in the lobby, and that the chat remembers."""

    @abstractmethod
    def choose(self, table: Table, chat: Chat) -> None: ...

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast | None:
        table = game.table
        expect(table.phase is Phase.LOBBY)
        require_host(table, actor)
        with preferences.chat(tx, table.venue.chat_id or actor.id) as chat:
            self.choose(table, chat)
            chat.preset, chat.pace, chat.match = table.preset, table.pace, table.wants_match
            changed = table.preset_rules != table.base_rules
            chat.house_rules = table.preset_rules if changed else None
        timers.wait_for_players(table, tx.now)
        table.redraw()
        return Toast("toast-chosen")


class ChoosePreset(LobbyChoice):
    name: str

    def choose(self, table: Table, chat: Chat) -> None:
        expect(self.name in table.on_offer)
        rules = table.on_offer[self.name]
        if table.pace == table.preset_rules.turn_seconds:
            table.pace = Pace(rules.turn_seconds)
        table.preset, table.preset_rules, table.base_rules = self.name, rules, rules


class ChoosePace(LobbyChoice):
    pace: Pace

    def choose(self, table: Table, chat: Chat) -> None:
        if (self.pace is Pace.RELAXED) != (table.pace is Pace.RELAXED):
            table.wants_match = self.pace is not Pace.RELAXED
        table.pace = self.pace


class ChooseLength(LobbyChoice):
    match: bool

    def choose(self, table: Table, chat: Chat) -> None:
        if table.rules.target:
            table.wants_match = self.match


class AddComputer(LobbyChoice):
    def choose(self, table: Table, chat: Chat) -> None:
        seating.require_room(table)
        add_computer(table)


class DropComputer(LobbyChoice):
    def choose(self, table: Table, chat: Chat) -> None:
        if computers := [player for player in table.players if player.computer]:
            table.players.remove(computers[-1])


class ChooseLevel(LobbyChoice):
    level: Level

    def choose(self, table: Table, chat: Chat) -> None:
        for player in table.players:
            player.computer = player.computer and self.level


class Start(GameCommand):
    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        table = game.table
        expect(table.phase is Phase.LOBBY)
        quiet_for = tx.now - (table.timers[Timer.IDLE] - durations.idle_limit(table))
        if not (table.player(actor.id) and quiet_for >= HOST_WAIT):
            require_host(table, actor)
        _require_players(table)
        rounds.start_game(game, tx.now)
        return Toast("toast-dealt")


class NextRound(GameCommand):
    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        expect(game.table.phase is Phase.BETWEEN_ROUNDS)
        require_player(game.table, actor)
        _require_players(game.table)
        rounds.next_round(game, tx.now)
        return Toast("toast-dealt")


class Rematch(GameCommand):
    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        expect(game.table.phase is Phase.FINISHED)
        require_player(game.table, actor)
        _require_players(game.table)
        rounds.start_game(game, tx.now)
        return Toast("toast-dealt")


def _require_players(table: Table) -> None:
    if len(table.present) < MIN_PLAYERS or not table.people:
        raise Refusal("too-few")
    require_workable(table.rules, len(table.present))
