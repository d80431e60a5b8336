"""A match: who deals next, what a latecomer starts with, and who has won."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from engine.rules import MIN_PLAYERS, Rules, Scoring
from engine.scoring import best

Who = TypeVar("Who")


def next_dealer(seating: Sequence[Who], present: Collection[Who], last: Who) -> Who:
    """The deal passes to the left, over the seats of those who have gone."""
    after = seating.index(last) + 1
    return next(who for who in (*seating[after:], *seating[:after]) if who in present)


def totals_for_deal(
    rules: Rules, seating: Sequence[Who], totals: Mapping[Who, int]
) -> dict[Who, int]:
    """Everyone's total as a round begins. Latecomers are those who have none yet."""
    # Where a low total is good they start at the worst, so that coming late wins nothing.
    worst = max(totals.values(), key=abs, default=0)
    start = 0 if rules.scoring is Scoring.WINNER else worst
    seated = {who: totals.get(who, start) for who in seating}
    if rules.partners:  # one who missed the end of a round is behind their partner
        for side in (seating[::2], seating[1::2]):
            seated |= dict.fromkeys(side, max((seated[who] for who in side), key=abs))
    return seated


def target_reached(rules: Rules, totals: Mapping[Who, int]) -> bool:
    # Minus scores reach the target from below zero.
    return any(abs(total) >= rules.target for total in totals.values())


def is_over(rules: Rules, totals: Mapping[Who, int], players: int) -> bool:
    return target_reached(rules, totals) or players < MIN_PLAYERS


def winners(rules: Rules, totals: Mapping[Who, int]) -> tuple[Who, ...]:
    sign = -1 if rules.scoring is Scoring.LOWEST else 1
    return best({who: sign * total for who, total in totals.items()}) if totals else ()
