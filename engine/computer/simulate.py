"""Single rounds between computer players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random

from engine.computer.evaluate import TURN_SECONDS
from engine.computer.strategies import Strategy, at_random, jump_in
from engine.deal import deal
from engine.moves import CallUno, Play, TimeUp
from engine.play import apply
from engine.rules import Rules
from engine.state import State
from engine.view import view

Z_95 = 1.959964


@dataclass(frozen=True, slots=True)
class Played:
    winners: tuple[int, ...]  # indexes into the list of players
    moves: int


def simulate(rules: Rules, players: Sequence[Strategy], games: int, seed: int) -> Iterator[Played]:
    """Play `games` rounds. The deal rotates, so that every player gets to start."""
    luck = Random(seed)
    for game in range(games):
        yield _play_round(rules, players, game % len(players), f"{seed}/{game}", luck)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins, which holds up for few games too."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    scale = games + Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def _first_jump(state: State, players: Sequence[Strategy]) -> Play | None:
    jumpers = (seat for seat in state.seated if players[seat] is not at_random)
    return next(filter(None, (jump_in(view(state, seat)) for seat in jumpers)), None)


def _play_round(
    rules: Rules, players: Sequence[Strategy], dealer: int, seed: str, luck: Random
) -> Played:
    state, _ = deal(rules, len(players), dealer, seed)
    moves = turns = 0
    while not state.outcome:
        if rules.round_seconds and turns * TURN_SECONDS >= rules.round_seconds:
            state, _ = apply(state, TimeUp())
            continue
        before = state
        jump = _first_jump(state, players) if rules.jump_in else None
        state, _ = apply(state, jump or players[state.turn](view(state, state.turn), luck))
        if state.exposed is not None:
            state, _ = apply(state, CallUno(state.exposed))
        moves += 1
        # A debt taken without a move takes no time either.
        turns += state.turns != before.turns
    return Played(state.outcome.winners, moves)
