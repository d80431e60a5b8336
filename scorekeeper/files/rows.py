"""Telling a table's rounds from its totals, notes and repeated headers."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise

from scorekeeper.files.cells import date_in, is_moment, is_nothing, is_score, is_words, score_in
from scorekeeper.files.columns import NOT_ROUNDS, Layout, shortened
from scorekeeper.files.headings import Kind, kind_of
from scorekeeper.files.read import Row, column_letter
from scorekeeper.normalise import fold
from scorekeeper.problems import Problem

Scores = tuple[int | None, ...]

_INDEX_KINDS = (Kind.ROUND, Kind.DATE, Kind.TIME)


@dataclass
class Entries:
    """A table's rows by what they hold. `rounds` has the players' numbers in each of `rows`."""

    rounds: list[Scores] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    starts: list[Row] = field(default_factory=list)
    totals: list[tuple[int, Row]] = field(default_factory=list)  # With how many rounds are above.


def read_entries(layout: Layout, unchecked: Collection[int]) -> Entries:
    """A cell that cannot be read is refused, unless it is in one of the `unchecked` columns."""
    entries = Entries()
    for row, kind in _without_footer(layout):
        if kind is Kind.TOTAL:
            # Totals are only checked, so one that cannot be read costs nothing.
            entries.totals.append((len(entries.rounds), row))
            continue
        _check_cells(layout, row, unchecked)
        if kind is Kind.START:
            entries.starts.append(row)
        else:
            entries.rounds.append(_scores(layout, row))
            entries.rows.append(row)
    _check_separators(layout, entries.rows)
    _find_running_rows(layout, entries)
    _find_unlabelled_totals(layout, entries)
    _check_subtotals(layout, entries)
    if _newest_first(layout, entries.rows):
        count = len(entries.rounds)
        entries.rounds.reverse()
        entries.rows.reverse()
        entries.totals = [(count - after, row) for after, row in entries.totals[::-1]]
    return entries


def unreadable_cell(row: Row, column: int, player: str, code: str = "sheet-bad-cell") -> Problem:
    return Problem(
        "sheet-unsaved-formula" if row.at(column).startswith("=") else code,
        row=row.number,
        column=column_letter(column),
        player=shortened(player),
        content=shortened(row.at(column)),
    )


def _column_sums(rows: list[Scores], width: int) -> tuple[int, ...]:
    return tuple(sum(row[seat] or 0 for row in rows) for seat in range(width))


def _without_footer(layout: Layout) -> list[tuple[Row, Kind]]:
    """The rows that hold rounds, starts or totals, down to where the notes begin."""
    rows = [(row, kind) for row in layout.body if (kind := _kind(layout, row))]
    numbered = (at for at in reversed(range(len(rows))) if _is_numbered(layout, rows[at][0]))
    closed = [at for at, (_, kind) in enumerate(rows) if kind is Kind.TOTAL]
    # Under numbered rounds and their totals, a row labelled in words is a remark, numbers or not.
    end = closed[-1] if closed and next(numbered, len(rows)) <= closed[-1] else len(rows)
    rows[end:] = [
        (row, kind)
        for row, kind in rows[end:]
        if kind is not Kind.ROUND or not is_words(_label(layout, row))
    ]
    footer = []
    while rows and (rows[-1][1] is not Kind.ROUND or _is_note(layout, rows[-1][0])):
        footer.append(rows.pop())
    return rows + [(row, kind) for row, kind in reversed(footer) if kind is not Kind.ROUND]


def _kind(layout: Layout, row: Row) -> Kind | None:
    """A round, a start or totals. None for a row that plainly holds none of them."""
    cells = [row.at(column) for column in layout.players]
    if not any(cells) or all(row.at(each) == layout.header.at(each) for each in layout.players):
        return None
    if all(map(is_nothing, cells)) and not _is_numbered(layout, row):
        return None
    if row.sums_a_column:
        return Kind.TOTAL

    column, first = next((column, cell) for column, cell in enumerate(row.cells) if cell)
    kind = kind_of(_label(layout, row) or first.removeprefix("'"))
    if layout.others.get(column) is Kind.NOTE and first in layout.players.values():
        kind = None  # A player called Tong, named in a note, is not "tổng" (total).
    if kind in NOT_ROUNDS:
        return None if kind is Kind.STATISTIC else kind
    if not any(map(is_score, cells)) and not _is_numbered(layout, row):
        if all(fold(row.at(each)) == fold(name) for each, name in layout.players.items()):
            return None
        alone = sum(map(bool, row.cells)) == 1 and column == 0
        if alone and (is_moment(first) or (is_words(first) and " " in first)):
            return None  # A subheading, in a sheet whose first column is a player's.
    return Kind.ROUND


def _labels(layout: Layout, row: Row) -> list[str]:
    """What stands before the scores, or else in a round or date column after them."""
    first = min(layout.players)
    cells = [
        row.at(column).removeprefix("'")
        for column, kind in sorted(layout.others.items())
        if kind in _INDEX_KINDS
        or (column < first and not (kind is Kind.COUNT and is_score(row.at(column))))
    ]
    return [cell for cell in cells if not is_nothing(cell)]


def _label(layout: Layout, row: Row) -> str:
    labels = _labels(layout, row)
    return labels[0] if labels else ""


def _is_numbered(layout: Layout, row: Row) -> bool:
    """Whether a row has a round number, a date or a time of its own."""
    return any(
        is_score(label)
        or (kind_of(label) is Kind.ROUND and label[-1].isdecimal())
        or (len(label.split()) <= 4 and is_moment(label))
        for label in _labels(layout, row)
    )


def _is_note(layout: Layout, row: Row) -> bool:
    cells = [cell for column in layout.players if not is_nothing(cell := row.at(column))]
    if _is_numbered(layout, row) or any(map(is_score, cells)):
        return False
    return is_words(_label(layout, row)) or all(is_words(c) or is_moment(c) for c in cells)


def _scores(layout: Layout, row: Row) -> Scores:
    return tuple(score_in(row.at(column)) for column in layout.players)


def _check_cells(layout: Layout, row: Row, unchecked: Collection[int]) -> None:
    cells = {column: row.at(column) for column in layout.players if column not in unchecked}
    for column, cell in cells.items():
        if is_score(cell) or is_nothing(cell):
            continue
        if sum(map(is_words, cells.values())) >= 2 and not _is_numbered(layout, row):
            raise Problem("sheet-second-table", row=row.number)
        raise unreadable_cell(row, column, layout.players[column])


def _check_separators(layout: Layout, rows: list[Row]) -> None:
    """`45.000` is thousands beside a plain `45`, but a sheet of nothing else may have decimals."""
    first = None
    for row in rows:
        for column, name in layout.players.items():
            if score_in(row.at(column)):
                if not re.search(r"[.,]000\D*$", row.at(column)):
                    return
                first = first or unreadable_cell(row, column, name, "sheet-unclear-number")
    if first:
        raise first


def _find_running_rows(layout: Layout, entries: Entries) -> None:
    """As on paper, the totals so far may follow each round, or each but the first, unlabelled."""
    for first in (1, 2):
        places = range(first, len(entries.rows), 2)
        if any(_is_numbered(layout, entries.rows[at]) for at in places):
            continue
        above = [_scores(layout, row) for row in entries.starts] + entries.rounds[: first - 1]
        agreeing = 0
        for at in places:
            sums = _column_sums([*above, entries.rounds[at - 1]], len(layout.players))
            written = entries.rounds[at]
            # A slip is carried on, and an empty cell is a total that has not changed.
            standing = tuple(s if w is None else w for s, w in zip(sums, written, strict=True))
            agreeing += any(written) and standing == sums
            above = [standing]
        if agreeing >= 2 and 2 * agreeing > len(places):
            totals = [*entries.totals, *((at, entries.rows[at]) for at in places)]
            totals.sort(key=lambda each: each[1].number)
            entries.totals = [(at - len(range(first, at, 2)), row) for at, row in totals]
            del entries.rounds[first::2], entries.rows[first::2]
            return


def _find_unlabelled_totals(layout: Layout, entries: Entries) -> None:
    """Take the first or last round for a totals row if it has no number and adds the others up."""
    for position in (-1, 0):
        if len(entries.rounds) < 2:
            return
        rest = slice(None, -1) if position else slice(1, None)
        row, scores = entries.rows[position], entries.rounds[position]
        if _is_numbered(layout, row):
            continue
        others = entries.rounds[rest]
        starts = [_scores(layout, each) for each in entries.starts]
        sums = _column_sums(others + starts, len(scores))
        agreeing = sum(bool(s) and s == score for s, score in zip(sums, scores, strict=True))
        adds_up = agreeing > 0 and sums == tuple(score or 0 for score in scores)
        # Being unnumbered only means something where every other round has a number.
        odd = all(_is_numbered(layout, each) for each in entries.rows[rest])
        remarks = (row.at(column) for column in layout.others)
        called_total = any(kind_of(cell) is Kind.TOTAL for cell in remarks)

        if adds_up and (called_total or (len(others) > 1 and (odd or agreeing > 1))):
            del entries.rounds[position], entries.rows[position]
            entries.totals.append((len(entries.rounds), row))
        elif position and len(others) > 1:
            remark = is_words(_label(layout, row)) and _is_numbered(layout, entries.rows[0])
            nearly = agreeing >= 2 and agreeing * 2 > len(scores)
            if nearly or remark or (odd and (called_total or agreeing or scores == others[-1])):
                raise Problem("sheet-unclear-row", row=row.number)


def _check_subtotals(layout: Layout, entries: Entries) -> None:
    """An unnumbered row that adds up the numbered ones above it would count them twice."""
    above: list[Scores] = []
    for row, scores in zip(entries.rows, entries.rounds, strict=True):
        if _is_numbered(layout, row):
            above.append(scores)
            continue
        written = tuple(score or 0 for score in scores)
        if len(above) > 1 and any(written) and written == _column_sums(above, len(scores)):
            raise Problem("sheet-unclear-row", row=row.number)
        above = []


def _newest_first(layout: Layout, rows: list[Row]) -> bool:
    if len(rows) < 2:
        return False
    if (last := date_in(_label(layout, rows[-1]))) is None:
        return all(score_in(_label(layout, row)) == len(rows) - at for at, row in enumerate(rows))
    # A time after the date orders the rounds of one day.
    labels = (_label(layout, row) for row in rows)
    moments = ((date_in(label) or last, label[10:]) for label in labels)
    return all(above > below for above, below in pairwise(moments))
