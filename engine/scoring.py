"""The points of a round."""

from collections.abc import Mapping
from typing import TypeVar

from engine.cards import Cards
from engine.rules import Rules, Scoring
from engine.state import Ending, Outcome, Seat, State

Who = TypeVar("Who")


def hand_points(rules: Rules, hand: Cards) -> int:
    return sum(map(rules.points, hand))


def outcome(state: State, ending: Ending, winner: Seat | None = None, bonus: int = 0) -> Outcome:
    """Score the cards left in the hands. With no `winner`, the lowest hands share the win."""
    rules, seats = state.rules, range(len(state.hands))
    held = [hand_points(rules, hand) for hand in state.hands]
    by_side = [sum(held[member] for member in state.side(seat)) for seat in seats]
    if state.places:
        winners = state.places[:1]
    elif winner is None:
        winners = best({seat: -by_side[seat] for seat in state.seated})
    else:
        winners = state.side(winner)

    if rules.scoring is Scoring.WINNER:
        pot = bonus + sum(held[seat] for seat in seats if seat not in winners)
        scores = [pot * (seat in winners) for seat in seats]
    else:
        # Going out clears a partner's hand too.
        cleared = winners if ending is Ending.OUT else ()
        sign = -1 if rules.scoring is Scoring.MINUS else 1
        scores = [0 if seat in cleared else sign * by_side[seat] for seat in seats]
    places = (*state.places, *sorted(state.seated, key=held.__getitem__)) if rules.play_on else ()
    return Outcome(ending, winners, tuple(scores), places)


def best(totals: Mapping[Who, int]) -> tuple[Who, ...]:
    """Everyone who shares the highest total."""
    highest = max(totals.values())
    return tuple(who for who, total in totals.items() if total == highest)
