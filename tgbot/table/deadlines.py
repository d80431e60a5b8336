"""What happens when a table's timers run out."""

from typing import assert_never

from engine.moves import Timeout, TimeUp
from tgbot.table import clocks, rounds
from tgbot.table.game import Game
from tgbot.table.table import Closing, Notice, Timer


def fire_due(game: Game, now: int) -> None:
    while due := [(at, timer) for timer, at in game.timers.items() if at <= now]:
        _, timer = min(due)
        game.stop(timer)
        _fire(game, timer, now)


def prompt_accepted(game: Game, now: int) -> None:
    """Telegram has taken the message that a clock was waiting for."""
    if Timer.RACE_SHOWN in game.timers:
        clocks.start_race(game, now)
    elif Timer.PROMPT in game.timers:
        clocks.start_turn_clock(game, now)


def _fire(game: Game, timer: Timer, now: int) -> None:
    match timer:
        case Timer.PROMPT:
            clocks.start_turn_clock(game, now)
        case Timer.REMINDER:
            game.notice = Notice.REMINDER
        case Timer.TURN:
            game.mover.timeouts += 1
            rounds.advance(game, Timeout(game.state.turn), now)
        case Timer.RACE_SHOWN:
            clocks.start_race(game, now)
        case Timer.RACE:
            clocks.end_race(game, now)
        case Timer.ROUND:
            rounds.advance(game, TimeUp(), now)
        case Timer.IDLE:
            rounds.close(game, Closing.ABANDONED)
        case Timer.HEAD_START | Timer.WARNING | Timer.QUESTION:
            pass  # It is enough that the timer is gone.
        case _:
            assert_never(timer)
