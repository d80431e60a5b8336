"""A sheet as a file. JSON holds everything but accounts, and CSV and xlsx leave out the cards."""

import csv
import io
import json
from dataclasses import dataclass

from scorekeeper.files import details
from scorekeeper.files.columns import needs_quoting
from scorekeeper.files.documents import JSON_FORMAT, JSON_VERSION
from scorekeeper.sheet import Sheet
from scorekeeper.standings import standings

Row = list[str | int | None]


@dataclass(frozen=True, slots=True)
class Labels:
    """Each must be among the words in config/sheet-words, or the file would not import again."""

    round: str = "Round"
    start: str = "Start"
    total: str = "Total"
    details: str = "Details"


def as_csv(sheet: Sheet, labels: Labels) -> bytes:
    names, rows = _names_and_rows(sheet, labels)
    text = io.StringIO()
    # The apostrophe keeps a name such as =1+1 from being taken for a formula.
    quoted = (f"'{name}" if needs_quoting(name) else name for name in names)
    csv.writer(text).writerows([[labels.round, *quoted, labels.details], *rows])
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read accents


def as_xlsx(sheet: Sheet, labels: Labels) -> bytes:
    # Slow to import, and most runs never need it.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    names, rows = _names_and_rows(sheet, labels)
    book = Workbook(write_only=True)
    page = book.create_sheet("UNO")
    page.freeze_panes = "B2"
    header = [WriteOnlyCell(page, text) for text in (labels.round, *names, labels.details)]
    for cell, name in zip(header, ["", *names, ""], strict=True):
        cell.data_type, cell.font = "s", Font(bold=True)
        cell.quotePrefix = bool(name) and needs_quoting(name)
    for row in (header, *rows):
        page.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def as_json(sheet: Sheet, labels: Labels) -> bytes:
    document = {
        "format": JSON_FORMAT,
        "version": JSON_VERSION,
        "totals": {each.name: each.total for each in standings(sheet).lines},
        "sheet": sheet.model_dump(
            mode="json", exclude={"seats": {"__all__": {"member"}}}, exclude_defaults=True
        ),
    }
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


WRITERS = {"csv": as_csv, "xlsx": as_xlsx, "json": as_json}


def _names_and_rows(sheet: Sheet, labels: Labels) -> tuple[list[str], list[Row]]:
    players = standings(sheet).lines
    rows: list[Row] = []
    if any(each.start for each in players):
        rows.append([labels.start, *(each.start for each in players), None])
    rounds = zip(details.of_rounds(sheet, players), *(e.scores for e in players), strict=True)
    for number, (told, *scores) in enumerate(rounds, 1):
        rows.append([number, *scores, told or None])
    rows.append([labels.total, *(each.total for each in players), details.of_sheet(sheet)])
    return [each.name for each in players], rows
