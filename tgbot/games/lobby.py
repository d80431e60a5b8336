"""Setting a table up."""

import secrets
from abc import abstractmethod
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from engine import options
from engine.rules import PARTNERS_PLAYERS, Rules
from tgbot.clock import MINUTE
from tgbot.games import seating, timers
from tgbot.games.commands import GameCommand, require_host
from tgbot.games.game import Game
from tgbot.games.presets import GameSetup
from tgbot.games.quiet_hours import QuietHours
from tgbot.games.table import EMBLEMS, MIX, Call, Change, Level, Pace, Phase, Table
from tgbot.people import preferences
from tgbot.people.actions import Actor, Refusal, Toast, Venue, VenueKind, expect
from tgbot.people.preferences import Chat
from tgbot.store.database import Tx

_BETWEEN_CALLS = 10 * MINUTE  # so that opening table after table cannot pester anyone


def new_game(
    tx: Tx, actor: Actor, venue: Venue, setup: GameSetup, emblems_taken: Collection[str]
) -> Game:
    """It starts with the last table's choices: the chat's, or else those of whoever opens it."""
    with preferences.chat(tx, venue.chat_id or actor.id) as chat:
        on_offer = setup.on_offer(chat)
        preset, rules, pace = setup.last_choices(chat, solo=venue.kind is VenueKind.PRIVATE)
        table = Table(
            id=secrets.randbits(40),  # so that no old button or guessed link finds another table
            venue=venue,
            emblem=secrets.choice([e for e in EMBLEMS if e not in emblems_taken] or EMBLEMS),
            preset=preset,
            preset_rules=rules,
            base_rules=on_offer[preset],
            on_offer=on_offer,
            pace=pace,
            wants_match=chat.match,
        )
        to_tell = {user_id: name for user_id, name in chat.to_tell.items() if user_id != actor.id}
        if to_tell and tx.now - chat.told_at >= _BETWEEN_CALLS:
            table.call, chat.told_at = Call(serial=0, people=to_tell), tx.now
    game = Game(table=table, seed=setup.new_seed())
    follow_settings(game, chat, tx.now)
    timers.wait_for_players(table, tx.now)
    return game


def follow_settings(game: Game, chat: Chat, now: int) -> None:
    table, quiet = game.table, None
    table.title, table.stand_in, table.mentions = chat.title, chat.stand_in, chat.mentions
    if chat.quiet:
        quiet = QuietHours(zone=chat.time_zone, start=chat.quiet[0], end=chat.quiet[1])
    timers.change_quiet_hours(game, quiet, now)
    table.redraw()


def follow_host(tx: Tx, game: Game) -> None:
    """A table for friends takes its settings and its mixes from whoever is hosting."""
    table = game.table
    with preferences.chat(tx, table.settings_chat) as chat:
        follow_settings(game, chat, tx.now)
    if table.phase is Phase.LOBBY:
        presets = {
            name: rules for name, rules in table.on_offer.items() if not name.startswith(MIX)
        }
        table.on_offer = presets | {MIX + name: rules for name, rules in chat.mixes.items()}
        if table.on_offer.get(table.preset) != table.base_rules:  # its switches stay as they are
            table.fall_back_on_preset()


def require_workable(rules: Rules, players: int | None = None) -> None:
    if found := options.conflict(rules, players):
        numbered = {f"n{place}": value for place, value in enumerate(found.values, 1)}
        raise Refusal(found.code, **numbered)


@contextmanager
def choosing(tx: Tx, table: Table, actor: Actor) -> Iterator[Chat]:
    """Around a choice that the host makes in the lobby, and that the chat remembers."""
    expect(table.phase is Phase.LOBBY)
    require_host(table, actor)
    with preferences.chat(tx, table.settings_chat) as chat:
        yield chat
        chat.preset, chat.match = table.preset, table.wants_match
        chat.house_rules = table.preset_rules if table.has_house_rules else None
        if table.solo:
            chat.solo_pace = table.pace
        else:
            chat.pace = table.pace
    timers.wait_for_players(table, tx.now)
    table.redraw()


class LobbyChoice(GameCommand):
    @abstractmethod
    def choose(self, game: Game, now: int) -> None: ...

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast | None:
        with choosing(tx, game.table, actor):
            self.choose(game, tx.now)
        return Toast()


class ChoosePreset(LobbyChoice):
    name: str
    reset: bool = False  # without it, choosing the rule set in force keeps the house rules

    def choose(self, game: Game, now: int) -> None:
        table = game.table
        expect(self.name in table.on_offer)
        if self.name == table.preset and not self.reset:
            return
        rules = table.on_offer[self.name]
        if table.pace == table.preset_rules.turn_seconds:
            table.pace = Pace(rules.turn_seconds)
        table.preset, table.preset_rules, table.base_rules = self.name, rules, rules


class ChoosePace(LobbyChoice):
    pace: Pace

    def choose(self, game: Game, now: int) -> None:
        table = game.table
        expect(table.solo or self.pace is not Pace.UNTIMED)
        if (self.pace is Pace.RELAXED) != (table.pace is Pace.RELAXED):
            table.wants_match = self.pace is not Pace.RELAXED
        table.pace = self.pace


class ChooseLength(LobbyChoice):
    match: bool

    def choose(self, game: Game, now: int) -> None:
        if game.table.rules.target:
            game.table.wants_match = self.match


class ChoosePartner(LobbyChoice):
    """Seat this player opposite the first, which settles both sides."""

    player_id: int

    def choose(self, game: Game, now: int) -> None:
        players, present = game.table.players, game.table.present
        expect(len(present) == PARTNERS_PLAYERS and self.player_id in [p.id for p in present[1:]])
        chosen, opposite = (
            players.index(game.table.by_id(self.player_id)),
            players.index(present[2]),
        )
        players[chosen], players[opposite] = players[opposite], players[chosen]


class AddComputer(LobbyChoice):
    def choose(self, game: Game, now: int) -> None:
        seating.add_computer(game)


class DropComputer(LobbyChoice):
    def choose(self, game: Game, now: int) -> None:
        if computers := [player for player in game.table.present if player.computer]:
            seating.unseat(game, computers[-1], Change.LEFT, now)


class ChooseLevel(LobbyChoice):
    level: Level

    def choose(self, game: Game, now: int) -> None:
        for player in game.table.players:
            player.computer = player.computer and self.level
