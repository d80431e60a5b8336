"""What happens when a table's timers run out."""

from typing import assert_never

from engine.moves import Timeout, TimeUp
from tgbot.clock import HOUR
from tgbot.games import computers, durations, presence, rounds, timers
from tgbot.games.game import Game, Happening
from tgbot.games.table import Closing, Notice, Pace, Timer


def fire_due(game: Game, now: int) -> None:
    table = game.table
    presence.end_leases(game, now)
    while (due_at := game.due_at) is not None and due_at <= now:
        if due_at == game.jump_at:
            game.jump_at = None
            if move := computers.jump_in(game):
                rounds.advance(game, move, now)
                computers.hurry(game, now)
        else:
            timer = min(timer for timer, at in table.timers.items() if at == due_at)
            table.stop(timer)
            _fire(game, timer, now)


def _fire(game: Game, timer: Timer, now: int) -> None:
    table = game.table
    if timer in (Timer.REMINDER, Timer.TURN) and durations.is_quiet(table, now):
        # Downtime, or a change of settings, has moved it into quiet hours.
        table.timers[timer] = durations.after(table, now, HOUR if timer is Timer.TURN else 0)
        return
    match timer:
        case Timer.TELL:
            timers.tell_of_turn(game, now)
        case Timer.COMPUTER:
            if move := computers.turn_move(game):
                rounds.advance(game, move, now)
                computers.hurry(game, now)
            else:  # the group has just turned stand-ins off
                timers.begin_turn(game, now)
        case Timer.COMPUTER_UNO:
            if move := computers.race_move(game):
                rounds.advance(game, move, now)
        case Timer.PROMPT | Timer.RACE_SHOWN:
            table.timers[timer] = now + durations.PROMPT_OVERDUE
            game.note(Happening.PROMPT_OVERDUE, game.mover.user_id)
        case Timer.REMINDER:
            table.notice = Notice.REMINDER
            game.note(Happening.REMINDED, game.mover.user_id)
        case Timer.TURN if table.pace is Pace.UNTIMED:
            rounds.close(game, Closing.ABANDONED)
        case Timer.TURN:
            game.mover.timeouts += 1
            game.note(Happening.TIMED_OUT, game.mover.user_id)
            rounds.advance(game, Timeout(game.state.turn), now)
        case Timer.RACE:
            timers.end_race(game, now)
        case Timer.ROUND:
            rounds.advance(game, TimeUp(), now)
        case Timer.ROLL_CALL:
            table.redraw()
        case Timer.IDLE:
            rounds.close(game, Closing.ABANDONED)
        case Timer.HEAD_START | Timer.DOUBLE_TAP | Timer.WARNING | Timer.QUESTION:
            pass  # It is enough that the timer is gone.
        case _:
            assert_never(timer)
