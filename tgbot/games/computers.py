"""Computer players at a table: they see their own view, and take their time as people do."""

from random import Random

from engine.computer import strategies
from engine.events import EventKind, Events
from engine.moves import CallUno, Catch, Move, Play
from engine.state import Seat
from engine.view import view
from tgbot.games.game import Game
from tgbot.games.table import Level, Table, Timer

# Milliseconds. A move every 3.5 s is what a group's board can keep up with.
_MOVE_IN_GROUP, _MOVE_WITH_FRIENDS = 3500, 2200
_MOVE_IN_SOLO = 1000  # so that the second half of a double tap finds no new card under it
# In the app a move lasts as long as its animation, unless people need time to jump in.
_MOVE_IN_APP, _MOVE_IN_APP_WITH_JUMP_IN, _LOOK_IN_APP = 450, 1500, 1500
_BEGIN_A_MOVE = (EventKind.PLAYED, EventKind.DREW)
_SIGHTS = (EventKind.TURNED_UP, EventKind.DISCARDED, EventKind.FLIPPED, EventKind.KNOCKED_OUT)
_CALL = {Level.EASY: (1000, 3600), Level.HARD: (700, 1800)}  # only an easy one can be caught
_CATCH = {Level.EASY: (3000, 6000), Level.HARD: (2600, 3600)}
_JUMP = {Level.EASY: (2500, 5000), Level.HARD: (1800, 3000)}


def level_at(table: Table, seat: Seat) -> Level | None:
    """The level of the computer that plays this seat, even if it is only standing in."""
    player = table.at(seat)
    return player.computer or (Level.EASY if player.away and table.stand_in else None)


def plan_turn(game: Game, now: int) -> None:
    game.table.timers[Timer.COMPUTER] = now + _thinking_time(game)


def _thinking_time(game: Game) -> int:
    table = game.table
    if not table.everyone_in_app:
        with_others = _MOVE_IN_GROUP if table.in_group else _MOVE_WITH_FRIENDS
        return _MOVE_IN_SOLO if table.solo else with_others
    people_playing = any(table.at(seat).user_id for seat in game.state.seated)
    if not (game.state.turns or game.state.drawn) or _is_worth_a_look(table.recent):
        return _LOOK_IN_APP
    if table.solo and not people_playing:
        return 0  # straight to the result
    # With others at the table, a pause that depended on a hand would give a card away.
    may_jump = _person_could_jump(game) if table.solo else table.rules.jump_in
    return _MOVE_IN_APP_WITH_JUMP_IN if may_jump else _MOVE_IN_APP


def _is_worth_a_look(events: Events) -> bool:
    """Whether the last move showed cards or changed the table, which takes longer to take in."""
    moves = [place for place, event in enumerate(events) if event.what in _BEGIN_A_MOVE]
    return any(event.what in _SIGHTS for event in events[max(moves, default=0) :])


def _person_could_jump(game: Game) -> bool:
    seen = game.seen_by(game.table.people[0].user_id)
    return bool(seen and seen.jump)


def hurry(game: Game, now: int) -> None:
    """In a solo chat one computer follows another at once, unless the person could jump in."""
    table = game.table
    if table.solo and Timer.COMPUTER in table.timers and not table.everyone_in_app:
        delay = _MOVE_WITH_FRIENDS if _person_could_jump(game) else 0
        table.timers[Timer.COMPUTER] = now + delay
        game.jump_at = game.jump_at and table.timers[Timer.COMPUTER]


def plan_race(game: Game, now: int) -> None:
    if racer := _racer(game):
        seat, level = racer
        delay = (_CALL if seat == game.state.exposed else _CATCH)[level]
        game.table.timers[Timer.COMPUTER_UNO] = now + _luck(game).randint(*delay)


def plan_jump(game: Game, now: int) -> None:
    game.jump_at = None
    if jump := jump_in(game):
        level = level_at(game.table, jump.seat) or Level.EASY
        game.jump_at = now + _luck(game).randint(*_JUMP[level])


def turn_move(game: Game) -> Move | None:
    seat = game.state.turn
    if (level := level_at(game.table, seat)) is None:
        return None
    if not game.mover.computer:
        game.table.stood_in.add(game.mover.id)
    return strategies.STRATEGIES[level](view(game.state, seat), _luck(game))


def race_move(game: Game) -> Move | None:
    racer, exposed = _racer(game), game.state.exposed
    if racer is None or exposed is None:
        return None
    return CallUno(exposed) if racer[0] == exposed else Catch(racer[0], exposed)


def jump_in(game: Game) -> Play | None:
    if not game.table.rules.jump_in:
        return None
    seats = (seat for seat in game.state.seated if game.table.at(seat).computer)
    return next(filter(None, (strategies.jump_in(view(game.state, seat)) for seat in seats)), None)


def _racer(game: Game) -> tuple[Seat, Level] | None:
    """A computer with one card calls for itself. Otherwise the sharpest opponent catches."""
    state = game.state
    if state.exposed is None:
        return None
    if level := level_at(game.table, state.exposed):
        return state.exposed, level
    opponents = [seat for seat in state.seated if seat not in state.side(state.exposed)]
    racers = [(seat, level) for seat in opponents if (level := game.table.at(seat).computer)]
    return max(racers, key=lambda racer: racer[1] is Level.HARD, default=None)


def _luck(game: Game) -> Random:
    return Random(f"{game.seed}/{game.table.deal_count}/{game.table.turn_token}")
