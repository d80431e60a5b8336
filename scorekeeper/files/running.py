"""Recognising running totals, and turning them into each round's own scores."""

from collections.abc import Collection, Sequence
from itertools import pairwise

Numbers = list[int | None]  # One player's column.

_SAMPLE = 200  # Rounds.
_RISES_FOR_A_FALL = 4
_LEAST_TOP = 100  # Of a countdown.


def looks_running(columns: Sequence[Numbers], new_games: Collection[int]) -> bool:
    """Whether the numbers move away from zero, but for the odd dip or fresh start."""
    columns = [column[:_SAMPLE] for column in columns]
    fresh = fresh_starts(columns, new_games)
    rises, falls = 0, len(fresh)
    for begin, end in pairwise([0, *fresh, _SAMPLE]):
        for column in columns:
            # An empty cell is no step back: some families write a total only when it changes.
            for was, now in pairwise(each for each in column[begin:end] if each is not None):
                if was * now < 0 or 2 * abs(now) < abs(was):
                    falls += 2  # A correction is seldom so large.
                elif abs(now) < abs(was):
                    falls += 1
                elif now:
                    rises += 1
    return rises >= _RISES_FOR_A_FALL * falls


def counts_down(columns: Sequence[Numbers]) -> bool:
    """Whether everyone starts high and only falls. A real round gives somebody nothing."""
    firsts = [column[0] or 0 for column in columns]
    if len(columns) < 2 or len(columns[0]) < 3 or min(firsts) <= 0 or max(firsts) < _LEAST_TOP:
        return False
    written = ([each for each in column if each is not None] for column in columns)
    steps = [now - was for column in written for was, now in pairwise(column)]
    return min(steps, default=0) < 0 and max(steps) <= 0


def fresh_starts(columns: Sequence[Numbers], new_games: Collection[int]) -> list[int]:
    """The rounds at which running totals begin again from nothing."""
    standing, marked = [0] * len(columns), set(new_games)
    dropped, marks_count = [], False
    for index, row in enumerate(zip(*columns, strict=True)):
        pairs = zip(standing, row, strict=True)
        steps = [(abs(was), abs(now)) for was, now in pairs if now is not None]
        fell = [now < was for was, now in steps if was]
        if any(fell):
            halved = 2 * sum(now for _, now in steps) < sum(was for was, _ in steps)
            if halved or (len(fell) > 1 and all(fell)):
                dropped.append(index)
                marks_count |= index in marked
                standing = [0] * len(columns)
        standing = [was if now is None else now for was, now in zip(standing, row, strict=True)]
    # If one numbered game starts afresh then they all do, even after a game of small scores.
    marks = {index for index in marked if marks_count and index < len(columns[0])}
    return sorted({*dropped, *marks})


def differences(column: Numbers, start: int, fresh: Collection[int]) -> Numbers:
    scores: Numbers = []
    standing = start
    for index, total in enumerate(column):
        if index in fresh:
            standing = 0
        scores.append(None if total is None else total - standing)
        standing = standing if total is None else total
    return scores
