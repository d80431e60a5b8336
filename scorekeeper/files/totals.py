"""Adding up a family's score spreadsheet: a column for each player and a row for each round."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import accumulate, pairwise

from scorekeeper.files import columns
from scorekeeper.files.cells import date_in, is_score, is_words
from scorekeeper.files.columns import Layout, shortened
from scorekeeper.files.headings import Kind, kind_of
from scorekeeper.files.read import Grid, read_grids
from scorekeeper.files.rows import Entries, Scores, column_sums, read_entries
from scorekeeper.problems import Problem

MAX_ROUNDS = 10_000

_ROUNDS_TO_SUSPECT_RUNNING = 4
_NO_SCORES_HERE = ("sheet-no-table", "sheet-no-rounds", "sheet-sideways")

# Called early with a file's number of cells, if the file begins as a score sheet does.
OnScores = Callable[[int], None]


@dataclass(frozen=True)
class Disagreement:
    player: str
    written: int
    summed: int


@dataclass(frozen=True)
class Tally:
    """`rounds` has each round's own scores, with None for an empty cell. Totals include starts."""

    players: tuple[str, ...]
    rounds: tuple[Scores, ...]
    starts: tuple[int, ...]
    totals: dict[str, int]
    ignored: tuple[str, ...]
    disagreements: tuple[Disagreement, ...]
    last_date: date | None


class RunningOrPerRound(Problem):
    """The rows could be either. Both readings come along, so that the file is read only once."""

    def __init__(self, per_round: Tally, running: Tally) -> None:
        super().__init__("sheet-running-or-per-round")
        self.per_round = per_round
        self.running = running


def read_tally(
    data: bytes, running: bool | None = None, on_scores: OnScores = lambda cells: None
) -> Tally:
    """Read a CSV or xlsx file. `running` says whether it holds running totals, if that is known."""

    def preview(tops: Iterable[Grid], cells: int) -> None:
        if any(columns.has_header(top.rows) for top in tops):
            on_scores(cells)

    found: list[tuple[str, Tally | Problem]] = []
    passed_over: list[Problem] = []
    for grid in read_grids(data, preview):
        try:
            found.append((grid.name, _tally(grid, running)))
        except Problem as problem:
            if problem.code in _NO_SCORES_HERE:
                passed_over.append(problem)
            else:
                found.append((grid.name, problem))
    if not found:
        raise max(passed_over, key=lambda problem: _NO_SCORES_HERE.index(problem.code))
    _, result = found[0]
    if any(other != result for _, other in found):
        raise Problem("sheet-several", names=", ".join(shortened(name) for name, _ in found[:5]))
    if isinstance(result, Problem):
        raise result
    return result


def needs_quoting(name: str) -> bool:
    """Whether a header needs a leading apostrophe to be read as exactly this player."""
    return (
        name.startswith(("'", "=", "+", "-", "@"))
        or name != columns.player_name(name).strip("\ufeff\u200b")
        or kind_of(name) is not None
        or is_score(name)
        or not (columns.could_head_column(name) and is_words(name))
    )


def _tally(grid: Grid, running: bool | None) -> Tally:
    layout = columns.find_layout(grid.rows)
    entries = read_entries(layout)
    if not entries.rounds:
        raise Problem("sheet-no-rounds")
    if len(entries.rounds) > MAX_ROUNDS:
        raise Problem("sheet-too-many-rounds", limit=MAX_ROUNDS)

    if running is None:
        running = _is_running(tuple(layout.players.values()), entries)
    if running is None:
        raise RunningOrPerRound(_read_as(False, layout, entries), _read_as(True, layout, entries))
    return _read_as(running, layout, entries)


def _read_as(running: bool, layout: Layout, entries: Entries) -> Tally:
    players = tuple(layout.players.values())
    starts = column_sums(entries.starts, len(players))
    rounds = _differences(starts, entries.rounds) if running else entries.rounds
    headers = (layout.header.at(column) for column in sorted(layout.others))
    return Tally(
        players=players,
        rounds=tuple(rounds),
        starts=starts,
        totals=dict(zip(players, column_sums([starts, *rounds], len(players)), strict=True)),
        ignored=tuple(columns.player_name(header) for header in headers if header),
        disagreements=tuple(_disagreements(players, starts, rounds, entries)),
        last_date=_last_date(layout, entries),
    )


def _is_running(players: tuple[str, ...], entries: Entries) -> bool | None:
    """Whether the rows are running totals, or None if the file could be read both ways."""
    if not all(map(_moves_away_from_zero, zip(*entries.rounds, strict=True))):
        return False
    starts = column_sums(entries.starts, len(players))
    differences = _differences(starts, entries.rounds)
    if differences == entries.rounds:
        return False
    fits_per_round = not any(_disagreements(players, starts, entries.rounds, entries))
    fits_running = not any(_disagreements(players, starts, differences, entries))
    if fits_per_round != fits_running:
        return fits_running
    return None if len(entries.rounds) >= _ROUNDS_TO_SUSPECT_RUNNING else False


def _moves_away_from_zero(column: Scores) -> bool:
    # An empty cell is no step back: some families write a total only when it changes.
    steps = list(pairwise([0, *(score for score in column if score is not None)]))
    return all(a <= b for a, b in steps) or all(a >= b for a, b in steps)


def _differences(starts: tuple[int, ...], rounds: list[Scores]) -> list[Scores]:
    standing = list(starts)
    differences: list[Scores] = []
    for totals in rounds:
        pairs = list(zip(totals, standing, strict=True))
        differences.append(tuple(None if now is None else now - was for now, was in pairs))
        standing = [was if now is None else now for now, was in pairs]
    return differences


def _disagreements(
    players: tuple[str, ...], starts: tuple[int, ...], rounds: list[Scores], entries: Entries
) -> Iterator[Disagreement]:
    """A totals row may sum the rounds above it, those since the last such row, or all of them."""
    standings = list(accumulate(rounds, _added, initial=starts))
    previous = 0
    for row in entries.totals:
        so_far = standings[row.after]
        since = tuple(now - was for now, was in zip(so_far, standings[previous], strict=True))
        readings = [standings[-1]] if row.after == 0 else [so_far, standings[-1]]
        if 0 < previous < row.after:
            readings.append(since)
        previous = row.after
        yield from min((_mismatches(players, row.scores, sums) for sums in readings), key=len)


def _added(totals: tuple[int, ...], scores: Scores) -> tuple[int, ...]:
    return tuple(total + (score or 0) for total, score in zip(totals, scores, strict=True))


def _mismatches(
    players: tuple[str, ...], written: Scores, sums: tuple[int, ...]
) -> list[Disagreement]:
    return [
        Disagreement(player, figure, summed)
        for player, figure, summed in zip(players, written, sums, strict=True)
        if figure is not None and figure != summed
    ]


def _last_date(layout: Layout, entries: Entries) -> date | None:
    columns = [column for column, kind in layout.others.items() if kind in (Kind.DATE, Kind.TIME)]
    for column in columns:
        dates = [date_in(cell) for cell in {row.at(column) for row in entries.rows} if cell]
        if dates and all(dates):
            return max(filter(None, dates))
    return None
