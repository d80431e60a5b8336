"""Joining, leaving, removing a player and ending the game."""

from engine import moves
from tgbot.clock import MINUTE
from tgbot.games import presence, rounds, timers
from tgbot.games.commands import AskingCommand, GameCommand, require_host, require_player
from tgbot.games.game import Game, Happening
from tgbot.games.table import Change, Closing, Level, Phase, Player, Question, SeatChange, Table
from tgbot.people.actions import Actor, Refusal, Toast, expect
from tgbot.people.names import ROBOT, distinct_name, short_name
from tgbot.store import games
from tgbot.store.database import Tx

# They are not numbered, because a panel puts a count of cards after each name.
_ROBOTS = ("Robo", "Bip", "Chip", "Dot", "Gigi", "Kilo", "Mega", "Nano", "Piko", "Zip")
_MOST_CHANGES = 10
_MOST_BARRED = 20
_HAPPENINGS = {
    Change.JOINED: Happening.JOINED,
    Change.LEFT: Happening.LEFT,
    Change.REMOVED: Happening.REMOVED,
    Change.ABSENT: Happening.FOUND_ABSENT,
    Change.HOST: Happening.NEW_HOST,
}


class Join(GameCommand):
    @classmethod
    def token(cls, table: Table) -> None:
        return None

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        table = game.table
        if actor.anonymous:
            raise Refusal("anonymous")
        if table.player(actor.id):
            return Toast("toast-already-in")
        if table.solo and actor.id != table.venue.chat_id:  # its link can be forwarded
            raise Refusal("host-alone", name=table.host_name)
        if actor.id in table.barred:
            raise Refusal("removed")
        if not table.link_open and table.id not in games.joined_by(tx, actor.id, only_open=True):
            raise Refusal("link-closed")
        _require_room(table)
        player = next((player for player in table.players if player.user_id == actor.id), None)
        if player is None:
            taken = {player.name for player in table.players}
            player = table.add_player(distinct_name(actor.first_name, actor.last_name, taken))
        player.user_id, player.left, player.removed, player.timeouts = actor.id, False, False, 0
        table.host = table.host or player.id
        if actor.in_app:
            presence.arrive(table, actor.id, tx.now)
        if table.call:
            table.call.here.add(actor.id)
        _seat(game, player)
        if table.phase is not Phase.LOBBY:
            return Toast("toast-next-deal")
        timers.wait_for_players(table, tx.now)
        return Toast("toast-joined")


def add_computer(game: Game) -> None:
    table = game.table
    _require_room(table)
    level = next((player.computer for player in table.present if player.computer), Level.EASY)
    names, taken = [ROBOT + robot for robot in _ROBOTS], {player.name for player in table.players}
    name = next((name for name in names if name not in taken), names[0])
    player = table.add_player(distinct_name(name, "", taken))
    player.computer = level
    _seat(game, player)


class FillSeat(GameCommand):
    """After a round, any player may add a computer that the table cannot go on without."""

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        require_player(game.table, actor)
        expect(game.table.after_round and game.table.is_short)
        add_computer(game)
        return Toast("toast-chosen")


def _require_room(table: Table) -> None:
    if table.is_full:
        raise Refusal("table-full", most=table.room)


def _seat(game: Game, newcomer: Player) -> None:
    """A new partner takes the place and the total of the one who left."""
    table = game.table
    gone = next((player for player in table.players if player.left and player.dealt_in), None)
    if gone and table.rules.partners and not newcomer.dealt_in:
        table.players.remove(newcomer)
        table.players.insert(table.players.index(gone), newcomer)
        newcomer.total, newcomer.dealt_in, gone.dealt_in = gone.total, True, False
    _announce(game, Change.JOINED, newcomer)


def _announce(game: Game, what: Change, player: Player) -> None:
    table, change = game.table, SeatChange(what=what, name=player.name, user_id=player.user_id)
    table.changes = [*table.changes, change][-_MOST_CHANGES:]
    table.redraw()
    game.note(_HAPPENINGS[what], player.user_id)


class Leave(GameCommand):
    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        if not (player := game.table.player(actor.id)):
            return Toast("toast-not-in")
        unseat(game, player, Change.LEFT, tx.now)
        return Toast("toast-left")


class Remove(GameCommand):
    player_id: int

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        table = game.table
        require_host(table, actor)
        if not (player := next((p for p in table.present if p.id == self.player_id), None)):
            raise Refusal("already-gone")
        player.removed = True
        if player.user_id:
            barred = [*table.barred.items(), (player.user_id, player.name)]
            table.barred = dict(barred[-_MOST_BARRED:])
        unseat(game, player, Change.REMOVED, tx.now)
        return Toast("toast-removed", {"name": player.name})


class LetBackIn(GameCommand):
    user_id: int

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        require_host(game.table, actor)
        expect(self.user_id in game.table.barred)
        game.table.redraw()
        return Toast("toast-let-back-in", {"name": game.table.barred.pop(self.user_id)})


class SetLink(GameCommand):
    is_open: bool

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        expect(game.table.for_friends)
        require_host(game.table, actor)
        game.table.link_open = self.is_open
        game.table.redraw()
        return Toast("toast-link-open" if self.is_open else "toast-link-closed")


def unseat(game: Game, player: Player, why: Change, now: int) -> None:
    table, player.left = game.table, True
    if not (player.dealt_in or player.has_played):
        table.players.remove(player)
    table.questions.pop(player.user_id or -1, None)
    _announce(game, why, player)
    if table.host == player.id:
        table.host = None
        if heir := min(table.people, key=lambda heir: heir.away, default=None):
            table.host = heir.id
            _announce(game, Change.HOST, heir)
    if not table.people and player.user_id:
        rounds.close(game, Closing.EMPTY)
    elif table.phase is Phase.BETWEEN_ROUNDS and why is not Change.ABSENT:  # they may come back
        rounds.finish_match_if_over(game)
    elif table.phase is Phase.PLAYING:
        for seat in game.state.dealt_in:
            if table.seats[seat] == player.id:
                rounds.advance(game, moves.Leave(seat), now)


class End(GameCommand):
    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        table, player = game.table, game.table.player(actor.id)
        require_host(table, actor)
        table.ended_by = player.name if player else short_name(actor.first_name)
        table.ended_by_id = actor.id
        rounds.close(game, Closing.ENDED)
        return Toast("toast-ended")


class AskToEnd(AskingCommand):
    """For `/end`, which one stray tap in Telegram's menu can send."""

    def apply(self, tx: Tx, game: Game, actor: Actor) -> None:
        require_host(game.table, actor)
        game.table.ask(actor.id, Question(about="end", in_private=self.in_private), tx.now + MINUTE)


class AskToLeave(AskingCommand):
    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast | None:
        if actor.anonymous:
            raise Refusal("anonymous")
        table, player = game.table, require_player(game.table, actor)
        if table.solo:
            AskToEnd().apply(tx, game, actor)
            return None
        hosts_a_lobby = table.phase is Phase.LOBBY and table.is_host(actor.id)
        if not hosts_a_lobby and (table.phase is Phase.FINISHED or not player.dealt_in):
            return Leave().apply(tx, game, actor)  # they have nothing to lose
        table.ask(actor.id, Question(about="leave", in_private=self.in_private), tx.now + MINUTE)
        return None


class DropQuestion(GameCommand):
    asker: int | None = None  # a button from format 1 names nobody

    def apply(self, tx: Tx, game: Game, actor: Actor) -> None:
        questions = game.table.open_questions
        asker = next(iter(questions), actor.id) if self.asker is None else self.asker
        if asker != actor.id:
            require_host(game.table, actor)
        questions.pop(asker, None)
