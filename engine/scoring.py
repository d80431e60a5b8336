"""The points of a round, and the winners of a match."""

from collections.abc import Mapping
from typing import TypeVar

from engine.cards import Cards
from engine.rules import Rules, Scoring
from engine.state import Ending, Outcome, Seat, State

Who = TypeVar("Who")


def hand_points(rules: Rules, hand: Cards) -> int:
    return sum(map(rules.points, hand))


def outcome(state: State, ending: Ending, winner: Seat | None = None, bonus: int = 0) -> Outcome:
    """Score the hands as they lie. With no `winner`, the lowest hands share the win."""
    held = [hand_points(state.rules, hand) for hand in state.hands]
    lowest = best({seat: -held[seat] for seat in state.seated})
    winners = lowest if winner is None else (winner,)
    if state.rules.scoring is Scoring.MINUS:
        return Outcome(ending, winners, tuple(-points for points in held))
    pot = bonus + sum(points for seat, points in enumerate(held) if seat not in winners)
    return Outcome(ending, winners, tuple(pot * (seat in winners) for seat in range(len(held))))


def best(totals: Mapping[Who, int]) -> tuple[Who, ...]:
    """Everyone who shares the highest total."""
    highest = max(totals.values())
    return tuple(who for who, total in totals.items() if total == highest)


def target_reached(rules: Rules, totals: Mapping[Who, int]) -> bool:
    # Minus scores reach the target from below zero.
    return any(abs(total) >= rules.target for total in totals.values())
