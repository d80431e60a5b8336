"""Joining, leaving, removing a player and ending the game."""

from engine import moves
from tgbot.clock import MINUTE
from tgbot.games import rounds, timers
from tgbot.games.commands import GameCommand, require_host, require_player
from tgbot.games.game import Game, Happening
from tgbot.games.table import Closing, Phase, Player, Question, Table, Timer
from tgbot.people.actions import Actor, Refusal, Toast
from tgbot.people.names import distinct_name, short_name
from tgbot.store.database import Tx


def require_room(table: Table) -> None:
    if table.is_full:
        raise Refusal("table-full", most=table.room)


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
        require_room(table)
        player = next((player for player in table.players if player.user_id == actor.id), None)
        if player is None:
            taken = {player.name for player in table.players}
            player = table.add_player(distinct_name(actor.first_name, actor.last_name, taken))
        if table.rules.partners and not player.dealt_in:
            _take_empty_chair(table, player)
        player.user_id, player.left, player.removed, player.timeouts = actor.id, False, False, 0
        table.host = table.host or player.id
        table.redraw()
        game.note(Happening.JOINED, actor.id)
        if table.phase is not Phase.LOBBY:
            return Toast("toast-next-deal")
        timers.wait_for_players(table, tx.now)
        return Toast("toast-joined")


def _take_empty_chair(table: Table, newcomer: Player) -> None:
    """A new partner takes the place and the total of the one who left."""
    if gone := next((player for player in table.players if player.left and player.dealt_in), None):
        table.players.remove(newcomer)
        table.players.insert(table.players.index(gone), newcomer)
        newcomer.total, newcomer.dealt_in, gone.dealt_in = gone.total, True, False


class Leave(GameCommand):
    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        _unseat(game, require_player(game.table, actor), tx.now)
        return Toast("toast-left")


class Remove(GameCommand):
    player_id: int

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        require_host(game.table, actor)
        if not (player := next((p for p in game.table.present if p.id == self.player_id), None)):
            raise Refusal("already-gone")
        player.removed = True
        _unseat(game, player, tx.now)
        return Toast("toast-removed", {"name": player.name})


def _unseat(game: Game, player: Player, now: int) -> None:
    table, player.left = game.table, True
    if not (player.dealt_in or player.has_played):
        table.players.remove(player)
    if table.question and table.question.user_id == player.user_id:
        table.stop(Timer.QUESTION)
    table.redraw()
    game.note(Happening.LEFT, player.user_id)
    if table.host == player.id:
        heir = min(table.people, key=lambda heir: heir.away, default=None)
        table.host = heir.id if heir else None
    if not table.people:
        rounds.close(game, Closing.EMPTY)
    elif table.phase is Phase.BETWEEN_ROUNDS:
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


class AskToEnd(GameCommand):
    """For `/end`, which one stray tap in Telegram's menu can send."""

    def apply(self, tx: Tx, game: Game, actor: Actor) -> None:
        require_host(game.table, actor)
        game.table.ask(Question(about="end"), tx.now + MINUTE)


class AskToLeave(GameCommand):
    def apply(self, tx: Tx, game: Game, actor: Actor) -> None:
        if actor.anonymous:
            raise Refusal("anonymous")
        table, player = game.table, require_player(game.table, actor)
        if table.phase in (Phase.LOBBY, Phase.FINISHED) or not player.dealt_in:
            _unseat(game, player, tx.now)  # they have nothing to lose
        else:
            table.ask(Question(about="leave", user_id=actor.id), tx.now + MINUTE)


class KeepPlaying(GameCommand):
    def apply(self, tx: Tx, game: Game, actor: Actor) -> None:
        if not game.table.question or game.table.question.user_id != actor.id:
            require_host(game.table, actor)
        game.table.stop(Timer.QUESTION)
