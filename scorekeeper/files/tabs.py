"""Finding the table of scores in each tab of a file, whichever way it is laid out."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import date
from itertools import accumulate, pairwise

from scorekeeper.files import details
from scorekeeper.files.cells import date_in, is_nothing, is_score, score_in
from scorekeeper.files.columns import (
    Layout,
    find_layout,
    has_doubtful_header,
    has_header,
    player_name,
    with_one_header,
)
from scorekeeper.files.headings import Kind, could_be_name, kind_of
from scorekeeper.files.listed import gathered
from scorekeeper.files.read import Grid, Row, read_grids
from scorekeeper.files.rows import Entries, read_entries
from scorekeeper.files.running import counts_down
from scorekeeper.files.sideways import turned
from scorekeeper.files.table import MAX_ROUNDS, Cell, Column, Role, Table
from scorekeeper.normalise import fold
from scorekeeper.problems import Problem

_NO_SCORES_HERE = ("sheet-no-table", "sheet-no-rounds")
_WORDS: dict[Kind | None, Cell] = {Kind.ABSENT: "absent", Kind.WON: "won"}

# Called early with a file's number of cells, if the file begins as a score sheet does.
OnScores = Callable[[int], None]


def read_tabs(
    data: bytes, on_scores: OnScores, unchecked: Collection[str] = ()
) -> dict[str, Table | Problem]:
    """The tabs that have scores, by name. Anything may stand in the `unchecked` columns."""

    def preview(tops: Iterable[Grid], cells: int) -> None:
        if any(has_header(top.rows) for top in tops):
            on_scores(cells)

    found: dict[str, Table | Problem] = {}
    passed_over: list[Problem] = []
    for grid in read_grids(data, preview):
        try:
            table = _in_any_shape(with_one_header(grid.rows), {fold(name) for name in unchecked})
        except Problem as problem:
            if problem.code in _NO_SCORES_HERE:
                passed_over.append(problem)
            else:
                found[grid.name] = problem
        else:
            found[grid.name] = table.model_copy(update={"name": grid.name})
    if not found:
        raise max(passed_over, key=lambda problem: _NO_SCORES_HERE.index(problem.code))
    return found


def only_tab(tabs: dict[str, Table | Problem]) -> Table | Problem | None:
    """The first tab, if any others are just copies of it."""
    first, *others = tabs.values()
    if not others:
        return first
    same = isinstance(first, Table) and all(
        isinstance(other, Table) and other.columns == first.columns for other in others
    )
    return first if same else None


def _in_any_shape(rows: Sequence[Row], unchecked: set[str]) -> Table:
    if listed := gathered(rows):
        table = _table(listed.rows, unchecked)
        table.ignored += listed.ignored
        table.called_totals = listed.called_totals
        return table
    if sideways := turned(rows):
        try:
            table = _table(sideways.rows, unchecked)
        except Problem as problem:
            raise sideways.relocated(problem) from None
        table.ignored += sideways.ignored
        return table
    return _table(rows, unchecked)


def _table(rows: Sequence[Row], unchecked: set[str]) -> Table:
    layout = find_layout(rows)
    entries = read_entries(layout, {at for at, n in layout.players.items() if fold(n) in unchecked})
    if not entries.rows:
        raise Problem("sheet-no-rounds")
    if len(entries.rows) > MAX_ROUNDS:
        raise Problem("sheet-too-many-rounds", limit=MAX_ROUNDS)
    others = {at: player_name(layout.header.at(at)) for at in sorted(layout.others)}
    times = Counter([*layout.players.values(), *others.values()])
    spare = {at: n for at, n in others.items() if times[n] == 1 and _could_count(n, at, entries)}
    names = sorted((layout.players | spare).items())
    table = Table(
        columns=[_column(name, at, layout, entries) for at, name in names],
        ignored=list(filter(None, others.values())),
        totals_after=[after for after, _ in entries.totals],
        new_games=_new_games(layout, entries.rows),
        last_date=_last_date(layout, entries.rows),
    )
    for _, row in entries.totals:
        for at in others:
            if row.at(at).startswith(details.MARK):
                return details.restored(table, row.at(at), [each.at(at) for each in entries.rows])
    _check_countdown([column for column in table.columns if column.role is Role.PLAYER])
    return table


def _check_countdown(players: list[Column]) -> None:
    """A row of totals that adds the columns up shows that they are each round's own scores."""
    numbers = [[cell if isinstance(cell, int) else None for cell in c.cells] for c in players]
    summed = (sum(filter(None, n)) in c.totals for n, c in zip(numbers, players, strict=True))
    if counts_down(numbers) and not all(summed):
        raise Problem("sheet-countdown")


def _could_count(header: str, column: int, entries: Entries) -> bool:
    """Whether a column that was left out could be a player's after all."""
    labels_rows = kind_of(header) in (Kind.ROUND, Kind.DATE, Kind.TIME)
    if not header or (labels_rows and not could_be_name(header)):
        return False
    cells = [row.at(column) for row in entries.rows]
    return all(is_score(cell) or is_nothing(cell) for cell in cells) and any(map(is_score, cells))


def _column(name: str, at: int, layout: Layout, entries: Entries) -> Column:
    starts = [start for row in entries.starts if (start := score_in(row.at(at))) is not None]
    totals = [score_in(row.at(at)) for _, row in entries.totals]
    role = Role.PLAYER if at in layout.players else Role.OTHER
    # Nobody adds up ids or dates, so a total settles any doubt about a column's numbers.
    if at in layout.doubtful and (has_doubtful_header(name) or not any(totals)):
        role = Role.DOUBTFUL
    cells = [_cell(row.at(at)) for row in entries.rows]
    start = sum(starts) if starts else None
    return Column(name=name, role=role, cells=cells, start=start, totals=totals)


def _cell(text: str) -> Cell:
    score = score_in(text)
    return _WORDS.get(kind_of(text)) if score is None else score


def _new_games(layout: Layout, rows: list[Row]) -> list[int]:
    """Where a game's number changes, or the numbers of the rounds begin again."""
    found: set[int] = set()
    for column in (at for at, kind in layout.others.items() if kind is Kind.ROUND):
        cells = [row.at(column) for row in rows]
        labels: Iterable[str] = accumulate(cells, lambda above, cell: cell or above)
        changes = {at: now for at, (was, now) in enumerate(pairwise(labels), 1) if now != was}
        names_games = 2 * len(changes) < len(rows)
        found.update(at for at, now in changes.items() if names_games or now.split()[-1] == "1")
    return sorted(found)


def _last_date(layout: Layout, rows: list[Row]) -> date | None:
    columns = [column for column, kind in layout.others.items() if kind in (Kind.DATE, Kind.TIME)]
    for column in columns:
        dates = [date_in(cell) for cell in {row.at(column) for row in rows} if cell]
        if dates and all(dates):
            return max(filter(None, dates))
    return None
