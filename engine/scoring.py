"""The points of a round."""

from collections.abc import Mapping
from typing import TypeVar

from engine.cards import Cards
from engine.rules import Rules, Scoring
from engine.state import Ending, Outcome, Seat, State

Who = TypeVar("Who")


def hand_points(rules: Rules, hand: Cards) -> int:
    return sum(map(rules.points, hand))


def points_held(state: State, seat: Seat) -> int:
    """A hand that was knocked out has a fixed value."""
    if seat in state.knocked_out:
        return state.rules.box.knockout
    return hand_points(state.rules, state.hands[seat])


def outcome(state: State, ending: Ending, winner: Seat | None = None, bonus: int = 0) -> Outcome:
    """Score the cards left in the hands. With no `winner`, the lowest hands share the win."""
    rules, seats = state.rules, range(len(state.hands))
    held = [points_held(state, seat) for seat in seats]
    by_side = [sum(held[member] for member in state.side(seat)) for seat in seats]
    if state.places:
        winners = state.places[:1]
    elif winner is None:
        lowest = best({seat: -by_side[seat] for seat in state.seated})
        winners = tuple(sorted({member for seat in lowest for member in state.side(seat)}))
    else:
        winners = state.side(winner)

    if rules.scoring is Scoring.WINNER:
        pot = bonus + sum(held[seat] for seat in seats if seat not in winners)
        scores = [pot * (seat in winners) for seat in seats]
    else:
        # Going out clears a partner's hand too.
        cleared = winners if ending in (Ending.OUT, Ending.LAST_IN) else ()
        sign = -1 if rules.scoring is Scoring.MINUS else 1
        scores = [0 if seat in cleared else sign * by_side[seat] for seat in seats]
    rest = (*sorted(state.seated, key=held.__getitem__), *reversed(state.knocked_out))
    places = (*state.places, *rest) if rules.play_on else ()
    return Outcome(ending, winners, tuple(scores), places)


def best(totals: Mapping[Who, int]) -> tuple[Who, ...]:
    """Everyone who shares the highest total."""
    highest = max(totals.values())
    return tuple(who for who, total in totals.items() if total == highest)
