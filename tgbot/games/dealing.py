"""Dealing a game or its next round, once it is known who is there."""

from engine.rules import MIN_PLAYERS, Rules
from tgbot.clock import MINUTE
from tgbot.games import durations, rounds, seating, timers
from tgbot.games.commands import GameCommand, is_admin, require_host, require_player
from tgbot.games.game import Game, Happening
from tgbot.games.lobby import require_workable
from tgbot.games.table import Call, Change, Phase, Player, Table, Timer
from tgbot.people.actions import Actor, Refusal, Toast, expect
from tgbot.store.database import Tx

HOST_WAIT = MINUTE  # in a lobby this quiet, any player may start


class Start(GameCommand):
    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        table = game.table
        expect(table.phase is Phase.LOBBY)
        if not table.player(actor.id):
            require_host(table, actor)
        elif durations.idle_for(table, tx.now) < HOST_WAIT and not (
            table.is_host(actor.id) or is_admin(table, actor)
        ):
            raise Refusal("host-starts", name=table.host_name)
        _require_enough(table)
        rounds.start_game(game, tx.now)
        return Toast("toast-dealt")


class PlayOn(GameCommand):
    """The next round, or a rematch. After a long pause it only says that the actor is here."""

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        table = _answer_roll_call(game, actor, tx.now)
        if missing := not_here(table):
            return _waiting_for(missing)
        _deal(game, tx.now)
        return Toast("toast-dealt")


class PlayWithout(GameCommand):
    """Those who have not answered the roll call give up their seats, and keep their totals."""

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        expect(game.table.call)
        table = _answer_roll_call(game, actor, tx.now)
        missing = not_here(table)
        if missing and Timer.ROLL_CALL in table.timers:
            return _waiting_for(missing)
        _go_on_without(game, missing, tx.now)
        if table.is_short:  # those who are here may now add a computer
            table.call = None
            return Toast()
        changes = table.changes
        _deal(game, tx.now)
        table.changes = changes  # for the new board to show
        return Toast("toast-dealt")


class ReopenLobby(GameCommand):
    """Before a rematch, to change the rules. After a long pause the others must join again."""

    on_offer: dict[str, Rules]

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        table = game.table
        expect(table.phase is Phase.FINISHED)
        require_player(table, actor)
        _mark_here(game, actor, tx.now)
        missing = not_here(table)
        if table.host not in [player.id for player in missing]:
            require_host(table, actor)
        table.phase, table.on_offer, table.dealer_draw = Phase.LOBBY, self.on_offer, None
        table.stop(Timer.ROLL_CALL)
        _go_on_without(game, missing, tx.now)
        for player in table.players:
            player.total, player.dealt_in = 0, False
        timers.wait_for_players(table, tx.now)
        game.note(Happening.LOBBY_REOPENED)
        table.redraw()
        return Toast()


def not_here(table: Table) -> list[Player]:
    call = table.call
    return [player for player in table.people if call and player.user_id not in call.here]


def _answer_roll_call(game: Game, actor: Actor, now: int) -> Table:
    table = game.table
    expect(table.after_round)
    require_player(table, actor)
    _require_enough(table)
    _mark_here(game, actor, now)
    timers.wait_for_players(table, now)
    table.redraw()
    return table


def _mark_here(game: Game, actor: Actor, now: int) -> None:
    if durations.after_long_pause(game.table, now):
        _call_the_others(game, actor, now)
    elif game.table.call:
        game.table.call.here.add(actor.id)


def _waiting_for(missing: list[Player]) -> Toast:
    return Toast("toast-waiting-for", {"names": ", ".join(player.name for player in missing)})


def _call_the_others(game: Game, actor: Actor, now: int) -> None:
    table = game.table
    others = {p.user_id: p.name for p in table.people if p.user_id and p.user_id != actor.id}
    table.redraw()
    table.call = Call(serial=table.revision, people=others, here={actor.id})
    table.timers[Timer.ROLL_CALL] = durations.after(table, now, durations.roll_call(table))
    game.note(Happening.CALLED)


def _go_on_without(game: Game, missing: list[Player], now: int) -> None:
    table = game.table
    table.changes = []
    # The host goes last, so that the role passes straight to someone who is here.
    for player in sorted(missing, key=lambda player: player.id == table.host):
        seating.unseat(game, player, Change.ABSENT, now)


def _deal(game: Game, now: int) -> None:
    (rounds.start_game if game.table.phase is Phase.FINISHED else rounds.next_round)(game, now)


def _require_enough(table: Table) -> None:
    if len(table.present) < MIN_PLAYERS or not table.people:
        raise Refusal("too-few")
    require_workable(table.rules, len(table.present))
