"""Random four-player rounds, dealing included, against RLCard's mutable game."""

import time
from random import Random

from engine.computer.simulate import simulate
from engine.computer.strategies import at_random
from engine.rules import Rules

TARGET = 0.25  # of RLCard's speed
ROUNDS, REPEATS = 100, 60  # short turns, so that both meet the same noise


def ours(seed):
    return sum(played.moves for played in simulate(Rules(), [at_random] * 4, ROUNDS, seed))


def rlcards(seed):
    from rlcard.games.uno.game import UnoGame

    game, luck, moves = UnoGame(num_players=4), Random(seed), 0
    game.np_random.seed(seed)
    for _ in range(ROUNDS):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(luck.choice(state["legal_actions"]))
            moves += 1
    return moves


def timed(play, seed):
    started = time.process_time()
    return play(seed), time.process_time() - started


def speed(turns):
    moves, seconds = map(sum, zip(*turns, strict=True))
    return moves / seconds


async def figures():
    rlcards(0)  # imports it
    runs = [(timed(ours, seed), timed(rlcards, seed)) for seed in range(REPEATS)]
    mine, theirs = map(speed, zip(*runs, strict=True))
    yield "Engine: moves per CPU second, ours and RLCard's", f"{mine:,.0f}; {theirs:,.0f}"
    yield f"Engine: ours over RLCard's (the target is {TARGET})", f"{mine / theirs:.2f}"
