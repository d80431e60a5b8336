"""Adding up a table, and checking the sums against its totals rows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from scorekeeper.files.running import Numbers, differences, fresh_starts, looks_running
from scorekeeper.files.table import Choices, Column, Role, Table
from scorekeeper.sheet import Method

_ROUNDS_TO_SUSPECT_RUNNING = 4


@dataclass(frozen=True)
class Disagreement:
    player: str
    written: int
    summed: int


@dataclass(frozen=True)
class Tally:
    """A table read in one way."""

    table: Table
    columns: dict[int, Column]  # The players', by position in the table.
    running: bool | None  # None if the file could be read both ways. It is then read per round.

    @cached_property
    def written(self) -> list[Numbers]:
        columns = self.columns.values()
        return [[cell if isinstance(cell, int) else None for cell in c.cells] for c in columns]

    @cached_property
    def fresh_starts(self) -> list[int]:
        return fresh_starts(self.written, self.table.new_games) if self.running else []

    @cached_property
    def scores(self) -> list[Numbers]:
        """Each player's own score in each round, with None where no number is written."""
        if not self.running:
            return self.written
        pairs, fresh = zip(self.written, self.starts, strict=True), set(self.fresh_starts)
        return [differences(column, start, fresh) for column, start in pairs]

    @cached_property
    def likely_method(self) -> Method:
        return likely_method(self.rounds)

    @cached_property
    def rounds(self) -> tuple[tuple[int | None, ...], ...]:
        return tuple(zip(*self.scores, strict=True))

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns.values())

    @property
    def starts(self) -> tuple[int, ...]:
        return tuple(column.start or 0 for column in self.columns.values())

    @property
    def totals(self) -> dict[str, int]:
        figures = zip(self.players, self.starts, self.scores, strict=True)
        return {name: start + sum(filter(None, scores)) for name, start, scores in figures}

    @property
    def ignored(self) -> tuple[str, ...]:
        dropped = (c.name for c in self.table.columns if c.role is not Role.OTHER)
        players = self.players
        return tuple(name for name in (*self.table.ignored, *dropped) if name not in players)

    @cached_property
    def disagreements(self) -> tuple[Disagreement, ...]:
        return tuple(_disagreements(self)) if self.table.totals_after else ()


def tally(table: Table, choices: Choices) -> Tally:
    columns = choices.players(table)
    if choices.running is not None:
        return Tally(table, columns, choices.running)
    per_round, running = Tally(table, columns, False), Tally(table, columns, True)
    if table.export or not columns:
        return per_round
    if per_round.disagreements and not running.disagreements:
        return running
    long_enough = table.called_totals or table.rounds >= _ROUNDS_TO_SUSPECT_RUNNING
    if not (long_enough and looks_running(per_round.written, table.new_games)):
        return per_round
    if running.scores == per_round.scores:
        return per_round
    if running.disagreements and not per_round.disagreements:
        return per_round
    return Tally(table, columns, None)


def likely_method(rounds: Iterable[Iterable[int | None]]) -> Method:
    """A guess for the family to confirm."""
    rows = [list(filter(None, scores)) for scores in rounds]
    if all(score < 0 for row in rows for score in row):
        return Method.MINUS
    return Method.WINNER if 2 * sum(len(row) > 1 for row in rows) < len(rows) else Method.LOWEST


def _disagreements(read: Tally) -> Iterator[Disagreement]:
    """A totals row may sum the rounds above it, those since the last such row, or all of them."""
    standings = [
        list(accumulate((score or 0 for score in scores), initial=start))
        for scores, start in zip(read.scores, read.starts, strict=True)
    ]
    previous = 0
    for row, after in enumerate(read.table.totals_after):
        readings = [[each[-1] for each in standings]]
        if after:
            readings.insert(0, [each[after] for each in standings])
        if 0 < previous < after:
            readings.append([each[after] - each[previous] for each in standings])
        previous = after
        yield from min((_mismatches(read, row, sums) for sums in readings), key=len)


def _mismatches(read: Tally, row: int, sums: list[int]) -> list[Disagreement]:
    return [
        Disagreement(column.name, written, summed)
        for column, summed in zip(read.columns.values(), sums, strict=True)
        if (written := column.totals[row]) is not None and written != summed
    ]
