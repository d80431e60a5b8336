"""Computer players. Each sees only its own view, and is asked only on its own turn."""

from collections.abc import Callable
from random import Random

from engine.moves import Draw, TurnMove
from engine.view import View, legal_moves, ways_to_play

Strategy = Callable[[View, Random], TurnMove]


def at_random(seen: View, luck: Random) -> TurnMove:
    """Play any one playable card, draw only when there is none, and never challenge."""
    assert seen.choices and seen.seat is not None
    if seen.choices.name_color:
        return luck.choice(legal_moves(seen))
    if seen.choices.playable:
        return luck.choice(ways_to_play(seen.seat, luck.choice(seen.choices.playable)))
    return Draw(seen.seat)


STRATEGIES: dict[str, Strategy] = {"random": at_random}
