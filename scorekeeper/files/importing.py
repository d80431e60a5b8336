"""A file as a sheet: a family's spreadsheet, or one of our own exports."""

from dataclasses import dataclass, field

from scorekeeper.files import absence, details, documents, outcome
from scorekeeper.files.columns import shortened
from scorekeeper.files.read import MAX_BYTES
from scorekeeper.files.running import Numbers
from scorekeeper.files.table import Choices, Table
from scorekeeper.files.tabs import OnScores, only_tab, read_tabs
from scorekeeper.files.totals import Tally, tally
from scorekeeper.problems import Problem
from scorekeeper.sheet import MAX_SEATS, MIN_SEATS, Method, Round, Seat, Sheet

MAX_TABS = 24

# Far more than is ever shown. Tidying a longer text could hold up the bot for minutes.
_LONGEST_TEXT = 500


@dataclass(frozen=True, slots=True)
class Import:
    tables: list[Table]  # at least one
    unread: list[str] = field(default_factory=list)  # other tabs, whose scores have a fault

    @property
    def sheet(self) -> Sheet:
        """The first table, as it reads if nobody chooses anything."""
        table, choices = self.tables[0], Choices()
        read = tally(table, choices)
        return filled_in(blank_sheet(read), read, choices)


def read_file(data: bytes, on_scores: OnScores = lambda cells: None) -> Import:
    """Raises `Problem`."""
    if len(data) <= MAX_BYTES and data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
        return Import([_with_short_texts(Table(export=documents.read_export(data, on_scores)))])
    tabs = read_tabs(data, on_scores)
    if len(tabs) > MAX_TABS:
        raise Problem("import-tabs", limit=MAX_TABS)
    if isinstance(only := only_tab(tabs), Table):
        tabs = {only.name: only}
    tabs = {name: _usable(tab) for name, tab in tabs.items()}
    faults = {name: tab for name, tab in tabs.items() if isinstance(tab, Problem)}
    if len(faults) == len(tabs):
        raise next(iter(faults.values()))
    tables = [_with_short_texts(tab) for tab in tabs.values() if isinstance(tab, Table)]
    return Import(tables, list(map(shortened, faults)))


def blank_sheet(read: Tally) -> Sheet:
    """The likely settings and a seat for every column, but no rounds."""
    if export := read.table.export:
        return export.model_copy(update={"rounds": []}).model_copy(deep=True)
    columns = enumerate(read.table.columns, 1)
    seats = [Seat(id=seat, name=column.name, start=column.start) for seat, column in columns]
    return Sheet(seats=seats, method=read.likely_method, target=0, ended=True)


def filled_in(blank: Sheet, read: Tally, choices: Choices) -> Sheet:
    """A copy of `blank` with the table's rounds, and only the seats that count."""
    if export := read.table.export:
        rounds = export.rounds or details.rounds(export, read.table)
        return blank.model_copy(update={"rounds": rounds})
    sheet, columns = _seated(blank, read, choices)
    ids = [seat.id for seat in sheet.seats]
    sheet.rounds = [
        Round(scores={seat: n for seat, n in zip(ids, row, strict=True) if n is not None})
        for row in zip(*columns, strict=True)
    ]
    return sheet


def outcome_of(blank: Sheet, read: Tally, choices: Choices) -> outcome.Outcome:
    """The result of the sheet that `filled_in` would give."""
    if read.table.export:
        return outcome.of_sheet(filled_in(blank, read, choices))
    return outcome.of_columns(*_seated(blank, read, choices))


def empty_is_zero(read: Tally, choices: Choices) -> bool:
    chosen = choices.empty_is_zero
    return absence.leaves_zeros_out(read) if chosen is None else chosen


def _seated(blank: Sheet, read: Tally, choices: Choices) -> tuple[Sheet, list[Numbers]]:
    """A copy of `blank` with the seats that count, and each one's scores."""
    columns = absence.scores_of_those_present(read, blank.method, empty_is_zero(read, choices))
    if read.running and blank.method is not Method.WINNER:
        columns = _without_joining_totals(read, columns)
    seats = [
        blank.seats[position].model_copy(update={"left": scores[-1] is None})
        for position, scores in zip(read.columns, columns, strict=True)
    ]
    return blank.model_copy(update={"seats": seats}), columns


def _without_joining_totals(read: Tally, columns: list[Numbers]) -> list[Numbers]:
    """A late joiner's first running total may include the worst total, which the sheet will add."""
    result = [list(scores) for scores in columns]
    for scores, column in zip(result, read.columns.values(), strict=True):
        first = next((at for at, score in enumerate(scores) if score is not None), 0)
        if first and column.start is None:
            before = (
                sum(filter(None, each[:first])) for each in columns if each[first] is not None
            )
            worst, written = max(before, key=abs), scores[first] or 0
            if abs(written) >= abs(worst):
                scores[first] = written - worst
    return result


def _usable(tab: Table | Problem) -> Table | Problem:
    if isinstance(tab, Table) and (count := len(Choices().players(tab))) > MAX_SEATS:
        return Problem("import-players", least=MIN_SEATS, most=MAX_SEATS, count=count)
    return tab


def _with_short_texts(table: Table) -> Table:
    table.name = table.name[:_LONGEST_TEXT]
    table.ignored = [header[:_LONGEST_TEXT] for header in table.ignored]
    for column in table.columns:
        column.name = column.name[:_LONGEST_TEXT]
    for seat in table.export.seats if table.export else ():
        seat.name = seat.name[:_LONGEST_TEXT]
    return table
