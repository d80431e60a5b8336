"""What happens when a table's timers run out."""

from typing import assert_never

from engine.moves import Timeout, TimeUp
from tgbot.chat.display import panels
from tgbot.clock import HOUR
from tgbot.games import computers, durations, rounds, timers
from tgbot.games.game import Game
from tgbot.games.table import Closing, Notice, Page, Timer

_NEED_WAKING = (Timer.REMINDER, Timer.TURN)


def fire_due(game: Game, now: int) -> None:
    while due := [(at, timer) for timer, at in game.timers.items() if at <= now]:
        _, timer = min(due)
        game.stop(timer)
        _fire(game, timer, now)


def prompt_accepted(game: Game, now: int) -> None:
    """Telegram has taken the message that a clock was waiting for."""
    if Timer.RACE_SHOWN in game.timers:
        timers.start_race(game, now)
    elif Timer.PROMPT in game.timers:
        timers.start_turn_clock(game, now)


def _fire(game: Game, timer: Timer, now: int) -> None:
    if timer in _NEED_WAKING and (wakes := durations.after(game, now, 0)) > now:
        # Downtime, or a change of settings, moved it into quiet hours.
        game.timers[timer] = durations.after(game, wakes, HOUR if timer is Timer.TURN else 0)
        return
    match timer:
        case Timer.TELL:
            timers.tell_of_turn(game, now)
        case Timer.COMPUTER:
            if move := computers.turn_move(game):
                rounds.advance(game, move, now)
            else:  # the group has just turned stand-ins off
                timers.begin_turn(game, now)
        case Timer.COMPUTER_UNO | Timer.COMPUTER_JUMP:
            act = computers.race_move if timer is Timer.COMPUTER_UNO else computers.jump_in
            if move := act(game):
                rounds.advance(game, move, now)
        case Timer.PROMPT | Timer.RACE_SHOWN:
            game.timers[timer] = now + durations.PROMPT_OVERDUE
            game.opening_prompt = None
            mentioned = game.notice is Notice.YOUR_TURN and not game.holds
            if timer is Timer.PROMPT and not (mentioned or game.busy):
                timers.prompt_in_group(game, game.mover.id, now)
        case Timer.REMINDER:
            game.notice = Notice.REMINDER
            panels.send_again(game, game.mover.id)
        case Timer.TURN:
            game.mover.timeouts += 1
            panels.turn_to(game, game.mover.id, Page.HAND)  # a menu would hide what happened
            rounds.advance(game, Timeout(game.state.turn), now)
        case Timer.RACE:
            timers.end_race(game, now)
        case Timer.ROUND:
            rounds.advance(game, TimeUp(), now)
        case Timer.IDLE:
            rounds.close(game, Closing.ABANDONED)
        case Timer.HEAD_START | Timer.WARNING | Timer.QUESTION:
            pass  # It is enough that the timer is gone.
        case _:
            assert_never(timer)
