"""Random four-player rounds, dealing included, against RLCard's mutable game."""

import time
from random import Random
from statistics import median

from engine.computer import at_random
from engine.rules import Rules
from engine.simulate import simulate

ROUNDS, REPEATS = 1000, 5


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


def speed(play, seed):
    started = time.process_time()
    return play(seed) / (time.process_time() - started)


async def figures():
    rlcards(0)  # imports it
    runs = [(speed(ours, seed), speed(rlcards, seed)) for seed in range(REPEATS)]
    mine, theirs = map(median, zip(*runs, strict=True))
    yield "Engine: moves per CPU second, ours and RLCard's", f"{mine:,.0f}; {theirs:,.0f}"
    yield "Engine: ours over RLCard's", f"{mine / theirs:.2f}"
