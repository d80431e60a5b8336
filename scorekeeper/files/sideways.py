"""A sheet with the players down the side, turned so that each has a column."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.files.cells import is_nothing, is_score, is_words, names_a_round, score_in
from scorekeeper.files.columns import player_name
from scorekeeper.files.headings import Kind, could_be_name, kind_of
from scorekeeper.files.read import MAX_COLUMNS, Row, column_letter
from scorekeeper.normalise import fold
from scorekeeper.problems import Problem


@dataclass(frozen=True)
class Turned:
    """Each of `rows` has the number of the column that it was, counting from 1."""

    rows: list[Row]
    ignored: list[str]  # The headers of the columns that are not in `rows`.
    sources: list[int]  # The number of the row that each column was.

    def relocated(self, problem: Problem) -> Problem:
        """The problem, with the place that it has in the file."""
        values, letters = problem.values, list(map(column_letter, range(len(self.sources))))
        if "row" not in values:
            return problem
        column = column_letter(int(values["row"]) - 1)
        if "column" not in values:
            return Problem("sheet-unclear-round", column=column)
        row = self.sources[letters.index(str(values["column"]))]
        code = "sheet-no-name-in-row" if problem.code == "sheet-no-name" else problem.code
        place: dict[str, str | int] = {"row": row, "column": column}
        return Problem(code, **values | place)


def turned(rows: Sequence[Row]) -> Turned | None:
    """None if the players are not down the side."""
    rows = [row for row in rows if sum(map(bool, row.cells)) > 1 or is_score(row.cells[-1])]
    if len(rows) > MAX_COLUMNS:
        return None
    for top, header in enumerate(rows):
        if (side := _names_column(header, rows[top + 1 :])) is not None:
            return _turn(header, rows[top + 1 :], side)
        if sum(map(is_score, header.cells)) > 1:
            break
    if all(is_score(c) or is_nothing(c) for row in rows for c in row.cells[1:]):
        numbers = map(str, range(1, max((len(row.cells) for row in rows), default=0)))
        if _names_column(header := Row(0, ("", *numbers)), rows) == 0:
            return _turn(header, rows, 0)
    return None


def _names_column(header: Row, body: Sequence[Row]) -> int | None:
    labelled = (at for at, cell in enumerate(header.cells) if kind_of(cell) is Kind.PLAYER)
    worded = (at for at in range(len(header.cells)) if body and is_words(body[0].at(at)))
    if (side := next(labelled, next(worded, None))) is None:
        return None
    names = {fold(row.at(side)) for row in body if _is_player(row, side)}
    if len(names) < 2 or not names.isdisjoint(map(fold, header.cells)):
        return None  # A column of the players' names beside their own columns says who won.
    headers = [cell for cell in header.cells[side + 1 :] if cell]
    rounds = [cell for cell in headers if names_a_round(cell) or not kind_of(cell)]
    if kind_of(header.at(side)) is Kind.PLAYER:
        summary = any(kind_of(cell) in (Kind.STATISTIC, Kind.COUNT) for cell in headers)
        return side if any(map(names_a_round, rounds)) or (rounds and not summary) else None
    if not rounds or not all(map(names_a_round, rounds)):
        return None
    # A row of scores is no header, so bare numbers must count the rounds.
    numbers = [number for number in map(score_in, rounds) if number is not None]
    counted = all(n in (1, before + 1) for before, n in zip([0, *numbers], numbers, strict=False))
    return (
        side
        if counted and not (numbers and _is_player(header, side) and len(numbers) < 3)
        else None
    )


def _is_player(row: Row, side: int) -> bool:
    name = row.at(side)
    if not is_words(name) or names_a_round(name) or (kind_of(name) and not could_be_name(name)):
        return False
    return any(map(is_score, row.cells[side + 1 :]))


def _turn(header: Row, body: Sequence[Row], side: int) -> Turned:
    rows, ignored = [Row(side + 1, ("", *(_as_header(row.at(side)) for row in body)))], []
    for column in range(side + 1, max(len(row.cells) for row in body)):
        label, cells = header.at(column), [row.at(column) for row in body]
        kind = None if names_a_round(label) else kind_of(label)
        if kind in (Kind.TOTAL, Kind.POINTS):
            rows.append(Row(column + 1, (label, *cells), sums_a_column=True))
        elif kind in (None, Kind.START) and (names_a_round(label) or any(map(is_score, cells))):
            rows.append(Row(column + 1, (label, *cells)))
        elif label:
            ignored.append(player_name(label))
    kept = [row for row in rows if any(row.cells)]
    return Turned(kept, ignored, [header.number, *(row.number for row in body)])


def _as_header(name: str) -> str:
    """Among the names, Van is a player and no round number. The apostrophe says so."""
    return f"'{name}" if could_be_name(name) else name
