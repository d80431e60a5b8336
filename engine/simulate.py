"""Single rounds between computer players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from engine.computer import Strategy
from engine.deal import deal
from engine.moves import CallUno, TimeUp
from engine.play import apply
from engine.rules import Rules
from engine.view import view

TURN_SECONDS = 3


@dataclass(frozen=True, slots=True)
class Played:
    winners: tuple[int, ...]  # places in the list of players
    moves: int


def simulate(rules: Rules, players: Sequence[Strategy], games: int, seed: int) -> Iterator[Played]:
    """The deal passes on each game, so that every player has every seat in turn."""
    luck = Random(seed)
    for game in range(games):
        yield _play_round(rules, players, game % len(players), f"{seed}/{game}", luck)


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
        state, _ = apply(state, players[state.turn](view(state, state.turn), luck))
        if state.exposed is not None:
            state, _ = apply(state, CallUno(state.exposed))
        moves += 1
        # A debt taken without a move takes no time either.
        turns += state.turns != before.turns
    return Played(state.outcome.winners, moves)
