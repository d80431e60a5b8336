"""Starting and stopping a table's clocks. `deadlines` says what happens when they run out.

No clock runs while a prompt is on its way, however long that takes.
"""

from tgbot.clock import SECOND
from tgbot.games import computers, durations
from tgbot.games.game import Game
from tgbot.games.table import Notice, Pace, Phase, Place, Table, Timer

_TURN_TIMERS = (Timer.PROMPT, Timer.REMINDER, Timer.TURN, Timer.TELL, Timer.COMPUTER)
_RACE_TIMERS = (Timer.RACE_SHOWN, Timer.HEAD_START, Timer.RACE)
_CLOCKS = (Timer.REMINDER, Timer.TURN, Timer.WARNING, Timer.ROUND)
_MOST_HOLDS = 10  # in one turn, so that tapping about cannot stall a table


def wait_for_players(table: Table, now: int) -> None:
    table.timers[Timer.IDLE] = now + durations.idle_limit(table)


def start_round_clock(game: Game, now: int) -> None:
    game.timers, game.stopped_clocks, game.paused = {}, {}, False
    if length := game.rules.round_seconds * SECOND:
        game.timers[Timer.ROUND] = now + length
        game.timers[Timer.WARNING] = now + max(length - durations.WARNING, length // 2)


def begin_turn(game: Game, now: int) -> None:
    game.turn_number += 1
    game.notice = game.nudged_by = None
    game.holds = 0
    game.stop(*_TURN_TIMERS)
    if _everyone_away(game):
        pause(game, now)
    elif not (game.racing or game.paused):
        _prompt(game, now)


def _prompt(game: Game, now: int) -> None:
    game.redraw()
    computers.plan_jump(game, now)
    if computers.level_at(game, game.state.turn):
        _restart_clocks(game, now)
        computers.plan_turn(game, now)
        return
    _await_prompt(game, Timer.PROMPT, now)
    panel = game.panels.get(game.mover.id)
    lost_panel = panel is not None and panel.place is Place.INVITED
    if (game.pace is Pace.RELAXED or lost_panel) and not game.mover.away and not game.solo:
        tell_of_turn(game, now)


def _await_prompt(game: Game, timer: Timer, now: int) -> None:
    _stop_clocks(game, now)
    game.timers[timer] = now + durations.PROMPT_OVERDUE
    game.prompts += 1


def _stop_clocks(game: Game, now: int) -> None:
    for timer in _CLOCKS:
        if timer in game.timers:
            game.stopped_clocks[timer] = game.timers.pop(timer) - now


def _restart_clocks(game: Game, now: int) -> None:
    game.timers |= {timer: now + left for timer, left in game.stopped_clocks.items()}
    game.stopped_clocks = {}


def _is_to_move(game: Game, user_id: int) -> bool:
    waited_for = Timer.PROMPT in game.timers or Timer.TURN in game.timers
    return waited_for and game.mover.id == user_id


def hold_for_panel(game: Game, user_id: int, now: int) -> None:
    """The player to move has tapped, and cannot go on until their panel has been drawn again."""
    if _is_to_move(game, user_id) and game.holds < _MOST_HOLDS:
        game.holds += 1
        _await_prompt(game, Timer.PROMPT, now)


def hold_for_new_panel(game: Game, user_id: int, now: int) -> None:
    """No message carries this prompt: the next one comes when the panel has been opened."""
    before = game.prompts
    hold_for_panel(game, user_id, now)
    if game.prompts != before:
        game.opening_prompt = game.prompts


def prompt_in_group(game: Game, user_id: int, now: int) -> None:
    """Their panel is not getting through, so the player to move is mentioned instead."""
    if _is_to_move(game, user_id) and not game.solo:
        game.holds = 0
        _await_prompt(game, Timer.PROMPT, now)
        tell_of_turn(game, now)


def tell_of_turn(game: Game, now: int) -> None:
    if (wakes := durations.after(game, now, 0)) > now:
        game.timers[Timer.TELL] = wakes
    else:
        game.notice = Notice.YOUR_TURN


def start_turn_clock(game: Game, now: int) -> None:
    game.stop(Timer.PROMPT)
    _restart_clocks(game, now)
    if Timer.TURN in game.timers:
        return
    length = durations.turn_length(game, game.mover.away)
    game.timers[Timer.TURN] = durations.after(game, now, length)
    if not game.mover.away:
        game.timers[Timer.REMINDER] = durations.after(
            game, now, length - durations.REMINDER_LEAD[game.pace]
        )


def go_on_with_turn(game: Game, now: int) -> None:
    """The player has moved, and has more to decide."""
    game.notice = None
    game.stop(Timer.TELL)
    if computers.level_at(game, game.state.turn):
        computers.plan_turn(game, now)
    elif not game.racing:
        _await_prompt(game, Timer.PROMPT, now)
        if (left := game.stopped_clocks.get(Timer.TURN)) is not None:
            game.stopped_clocks[Timer.TURN] = max(left, durations.AFTER_DRAW)


def announce_race(game: Game, now: int) -> None:
    _await_prompt(game, Timer.RACE_SHOWN, now)


def start_race(game: Game, now: int) -> None:
    game.stop(Timer.RACE_SHOWN)
    _restart_clocks(game, now)
    game.timers |= {Timer.HEAD_START: now + durations.HEAD_START, Timer.RACE: now + durations.RACE}
    computers.plan_race(game, now)


def end_race(game: Game, now: int) -> None:
    game.stop(*_RACE_TIMERS)
    _prompt(game, now)


def pause(game: Game, now: int) -> None:
    if game.phase is not Phase.PLAYING or game.paused:
        return
    game.stop(*_TURN_TIMERS)
    _stop_clocks(game, now)
    game.timers, game.paused, game.notice = {}, True, None
    wait_for_players(game, now)
    game.redraw()


def resume(game: Game, now: int) -> None:
    if game.paused and not _everyone_away(game):
        game.timers, game.paused = {}, False
        begin_turn(game, now)


def welcome_back(game: Game, user_id: int, now: int) -> None:
    """Any tap shows that a player is there."""
    player = game.player(user_id)
    if player and player.away:
        player.timeouts = 0
        game.redraw()
        if game.phase is Phase.PLAYING and game.mover is player:
            begin_turn(game, now)
        if Timer.COMPUTER_UNO in game.timers and game.seat_of(user_id) == game.state.exposed:
            game.stop(Timer.COMPUTER_UNO)  # their stand-in's call must not turn into a catch
            computers.plan_race(game, now)
    if player:
        resume(game, now)


def _everyone_away(game: Game) -> bool:
    people = [player for player in game.people if game.seat_of(player.id) is not None]
    return bool(people) and all(player.away for player in people)
