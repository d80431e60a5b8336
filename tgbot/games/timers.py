"""Starting and stopping a table's clocks. `on_timeout` says what happens when they run out.

No clock runs while a prompt is on its way, however long that takes.
"""

from tgbot.clock import SECOND
from tgbot.games import computers, durations
from tgbot.games.game import Game, Happening
from tgbot.games.quiet_hours import QuietHours
from tgbot.games.table import AWAY_AFTER_TIMEOUTS, Notice, Pace, Phase, Table, Timer

_TURN_TIMERS = (Timer.PROMPT, Timer.REMINDER, Timer.TURN, Timer.TELL, Timer.COMPUTER)
_CLOCKS = (Timer.TELL, Timer.REMINDER, Timer.TURN, Timer.WARNING, Timer.ROUND)
_MOST_HOLDS = 10  # in one turn, so that tapping about cannot stall a table


def wait_for_players(table: Table, now: int) -> None:
    table.timers[Timer.IDLE], table.waiting_since = now + durations.idle_limit(table), now


def start_round_clock(game: Game, now: int) -> None:
    table = game.table
    game.clear_timers()
    table.stopped_clocks, table.paused = {}, False
    if length := table.rules.round_seconds * SECOND:
        table.timers[Timer.ROUND] = now + length
        table.timers[Timer.WARNING] = now + max(length - durations.WARNING, length // 2)


def begin_turn(game: Game, now: int) -> None:
    table = game.table
    table.turn_number += 1
    table.notice, table.nudged_by, table.holds = None, None, 0
    table.stop(*_TURN_TIMERS)
    if _everyone_away(game):
        pause(game, now)
    elif not (table.racing or table.paused):
        _prompt(game, now)


def _prompt(game: Game, now: int) -> None:
    table = game.table
    table.redraw()
    computers.plan_jump(game, now)
    if computers.level_at(table, game.state.turn):
        _restart_clocks(table, now)
        computers.plan_turn(game, now)
        return
    await_prompt(table, Timer.PROMPT, now)
    game.note(Happening.TURN_BEGAN, game.mover.user_id)
    if table.pace is Pace.RELAXED and not game.mover.away and not table.solo:
        tell_of_turn(game, now)


def await_prompt(table: Table, timer: Timer, now: int) -> None:
    _stop_clocks(table, now)
    table.timers[timer] = now + durations.PROMPT_OVERDUE
    table.prompt_number += 1


def start_after_prompt(game: Game, now: int) -> None:
    table = game.table
    if Timer.RACE_SHOWN in table.timers:
        table.stop(Timer.RACE_SHOWN)
        _restart_clocks(table, now)
        table.timers[Timer.HEAD_START] = now + durations.HEAD_START
        table.timers[Timer.RACE] = now + durations.RACE
        computers.plan_race(game, now)
    elif Timer.PROMPT in table.timers:
        table.stop(Timer.PROMPT)
        _restart_clocks(table, now)
        if Timer.TURN not in table.timers:
            _start_turn_clock(table, game.mover.away, now)


def _start_turn_clock(table: Table, away: bool, now: int) -> None:
    table.timers[Timer.TURN] = durations.after(table, now, durations.turn_length(table, away))
    if not away and (wait := durations.until_reminder(table)) is not None:
        table.timers[Timer.REMINDER] = durations.after(table, now, wait)
    if not (away or table.notice) and (wait := durations.until_mention(table)) is not None:
        table.timers[Timer.TELL] = now + wait


def _stop_clocks(table: Table, now: int) -> None:
    for timer in _CLOCKS:
        if timer in table.timers:
            table.stopped_clocks[timer] = table.timers.pop(timer) - now


def _restart_clocks(table: Table, now: int) -> None:
    table.timers |= {timer: now + left for timer, left in table.stopped_clocks.items()}
    table.stopped_clocks = {}


def hold(game: Game, user_id: int, now: int) -> bool:
    """The player to move cannot go on until they have been shown something new."""
    table = game.table
    if table.awaits_move and game.mover.user_id == user_id and table.holds < _MOST_HOLDS:
        table.holds += 1
        if table.pace is not Pace.RELAXED:
            table.stop(Timer.TELL)  # they are looking already
        await_prompt(table, Timer.PROMPT, now)
        return True
    return False


def tell_of_turn(game: Game, now: int) -> None:
    table = game.table
    if durations.is_quiet(table, now):
        table.timers[Timer.TELL] = durations.after(table, now, 0)
    elif not table.notice:
        table.notice = Notice.YOUR_TURN
        game.note(Happening.TOLD, game.mover.user_id)


def change_quiet_hours(game: Game, hours: QuietHours | None, now: int) -> None:
    """The player to move keeps the waking time that they had left."""
    table, old = game.table, game.table.quiet
    table.quiet_hours = hours
    if table.quiet == old:
        return
    for timer in (Timer.REMINDER, Timer.TURN):
        if (due := table.timers.get(timer)) is not None:
            left = old.waking_time(now, due) if old else due - now
            table.timers[timer] = durations.after(table, now, left)
    if table.has(Timer.TELL):
        table.stop(Timer.TELL)
        tell_of_turn(game, now)


def go_on_with_turn(game: Game, now: int) -> None:
    """The player has moved, and has more to decide."""
    table = game.table
    table.notice = None
    table.stop(Timer.TELL)
    if table.racing:  # they are prompted afresh when it is over
        table.stop(*_TURN_TIMERS)
    elif computers.level_at(table, game.state.turn):
        computers.plan_turn(game, now)
    else:
        await_prompt(table, Timer.PROMPT, now)
        if (left := table.stopped_clocks.get(Timer.TURN)) is not None:
            table.stopped_clocks[Timer.TURN] = max(left, durations.AFTER_DRAW)


def end_race(game: Game, now: int) -> None:
    game.table.stop(Timer.RACE_SHOWN, Timer.HEAD_START, Timer.RACE)
    _prompt(game, now)


def pause(game: Game, now: int) -> None:
    table = game.table
    if table.phase is Phase.PLAYING and not table.paused:
        table.stop(*_TURN_TIMERS)
        _stop_clocks(table, now)
        game.clear_timers()
        table.paused, table.notice = True, None
        wait_for_players(table, now)
        table.redraw()


def welcome_back(game: Game, user_id: int, now: int) -> None:
    table, player = game.table, game.table.player(user_id)
    if player and player.away:
        player.timeouts = 0
        table.redraw()
        if table.phase is Phase.PLAYING and game.mover is player:
            begin_turn(game, now)
        if Timer.COMPUTER_UNO in table.timers and game.seat_of(user_id) == game.state.exposed:
            table.stop(Timer.COMPUTER_UNO)  # their stand-in's call must not turn into a catch
            computers.plan_race(game, now)
    if player and table.paused:
        if _everyone_away(game):  # for a latecomer's sake, each gets one more full turn
            for each in table.people:
                each.timeouts = min(each.timeouts, AWAY_AFTER_TIMEOUTS - 1)
        game.clear_timers()
        table.paused = False
        begin_turn(game, now)


def _everyone_away(game: Game) -> bool:
    people = [player for player in game.table.people if game.seat_of(player.user_id) is not None]
    return bool(people) and all(player.away for player in people)
