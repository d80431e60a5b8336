"""What players do during a round."""

from engine import legal
from engine.moves import (
    CallUno,
    Catch,
    Draw,
    IllegalMove,
    Move,
    NameColor,
    Play,
    Reason,
    Timeout,
    TurnMove,
)
from engine.notation import read_action
from engine.rules import CATCH_PENALTY
from engine.state import Seat
from tgbot.games import durations, rounds
from tgbot.games.commands import GameCommand, TurnCommand, require_player
from tgbot.games.game import Game, Happening
from tgbot.games.table import SEAT_LETTERS, Notice, Phase, Table, Timer
from tgbot.people.actions import Actor, Refusal, Toast
from tgbot.store.database import Tx


class MakeMove(TurnCommand):
    move: str  # in the engine's notation, such as `play W red`

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast | None:
        seat = _require_turn(game, actor)
        move = _read_move(self.move, seat)
        player, before = game.mover, game.state
        if game.table.timers.get(Timer.DOUBLE_TAP, 0) > tx.now:
            raise Refusal("double-tap")
        _attempt(game, move, tx.now)
        player.timeouts = 0
        if isinstance(move, NameColor) and game.state.turn == seat and not actor.in_app:
            game.table.timers[Timer.DOUBLE_TAP] = tx.now + durations.DOUBLE_TAP
        if not isinstance(move, Draw) or before.in_debt or seat in game.state.knocked_out:
            return None
        drawn = game.state.hands[seat][len(before.hands[seat]) :]
        if not drawn:
            return Toast("toast-no-cards")
        if len(drawn) > 1:
            return Toast("toast-drew-several", {"count": len(drawn), "card": drawn[-1]})
        return Toast("toast-drew" if game.state.drawn else "toast-drew-no-go", {"card": drawn[0]})


class JumpIn(GameCommand):
    """It needs no turn token: the card's twin must be on top, which is check enough."""

    move: str

    def apply(self, tx: Tx, game: Game, actor: Actor) -> None:
        seat = _require_seat(game, actor)
        move, seen = _read_move(self.move, seat), game.seen_by(actor.id)
        if not (isinstance(move, Play) and seen and move.cards == (seen.jump,)):
            raise Refusal("too-late-to-jump")
        if game.table.racing:
            raise Refusal("race-on")
        _attempt(game, move, tx.now)
        game.table.at(seat).timeouts = 0


class CheckCards(TurnCommand):
    """Refuse cards that cannot go, before asking for their colour, number or companions."""

    cards: str

    def apply(self, tx: Tx, game: Game, actor: Actor) -> None:
        seat = _require_turn(game, actor)
        play = _read_move(f"play {self.cards}", seat)
        reason = legal.why_not(game.state, play)
        if reason not in (None, Reason.NAME_A_COLOR, Reason.NAME_A_NUMBER, Reason.NAME_A_PLAYER):
            raise _refusal(game, play, reason)


class SayUno(GameCommand):
    """One word both calls and catches, as at a real table."""

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        seat = _require_seat(game, actor)
        table, state, exposed = game.table, game.state, game.state.exposed
        if table.rules.auto_uno:
            raise Refusal("auto-uno")
        safe = [other for other in state.seated if len(state.hands[other]) == 1]
        if exposed is None and seat != state.turn and safe:
            raise Refusal("said-uno", name=table.at(seat if seat in safe else safe[0]).name)
        if exposed is None or exposed == seat:
            _attempt(game, CallUno(seat), tx.now)
            return Toast("toast-uno-ahead" if exposed is None else "toast-uno")
        name = table.at(exposed).name
        if reason := legal.why_not(state, Catch(seat, exposed)):
            raise Refusal(reason, name=name)
        if Timer.RACE_SHOWN in table.timers or table.timers.get(Timer.HEAD_START, 0) > tx.now:
            raise Refusal("head-start", name=name)
        _attempt(game, Catch(seat, exposed), tx.now)
        if seat == game.state.turn:
            _attempt(game, CallUno(seat), tx.now)  # they may well have meant it as their own call
        return Toast("toast-caught", {"name": name, "count": CATCH_PENALTY})


class Nudge(GameCommand):
    @classmethod
    def token(cls, table: Table) -> None:
        return None  # the board that it is on may be a few seconds behind the turn

    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast:
        table, player = game.table, require_player(game.table, actor)
        if not table.awaits_move:
            raise Refusal("nobody-to-nudge")
        if durations.is_quiet(table, tx.now):
            raise Refusal("quiet-hours")
        if game.mover is player:
            raise Refusal("nudge-self")
        if table.nudged_by:
            raise Refusal("already-nudged", name=game.mover.name)
        table.notice, table.nudged_by = Notice.NUDGE, player.id
        game.note(Happening.TOLD, game.mover.user_id)
        return Toast("toast-nudged", {"name": game.mover.name})


def _read_move(text: str, seat: Seat) -> Move:
    try:
        move = read_action(text, seat, SEAT_LETTERS)
    except ValueError:  # bad notation, or a number too long for `int`
        raise Refusal("old-button") from None
    if not isinstance(move, TurnMove) or isinstance(move, Timeout):
        raise Refusal("old-button")
    return move


def _require_seat(game: Game, actor: Actor) -> Seat:
    require_player(game.table, actor)
    if (seat := game.seat_of(actor.id)) is None:
        raise Refusal(Reason.NOT_SEATED if game.table.phase is Phase.PLAYING else Reason.ROUND_OVER)
    if game.table.paused:
        raise Refusal("paused")
    return seat


def _require_turn(game: Game, actor: Actor) -> Seat:
    seat = _require_seat(game, actor)
    if seat != game.state.turn:
        raise Refusal(Reason.NOT_YOUR_TURN, name=game.mover.name)
    if game.table.racing:
        raise Refusal("race-on")
    return seat


def _attempt(game: Game, move: Move, now: int) -> None:
    try:
        rounds.advance(game, move, now)
    except IllegalMove as illegal:
        raise _refusal(game, move, illegal.reason) from None


def _refusal(game: Game, move: Move, reason: Reason) -> Refusal:
    state = game.state
    level = move.cards[0].draws if isinstance(move, Play) and move.cards else 0
    return Refusal(reason, level=level, last=state.top.draws, owed=state.owed)
