"""A sheet as a file. CSV and xlsx hold the scores; JSON holds everything but accounts."""

import csv
import io
import json
from dataclasses import dataclass

from scorekeeper.files.totals import needs_quoting
from scorekeeper.sheet import Sheet
from scorekeeper.standings import standings

JSON_FORMAT = "unotable-sheet"
JSON_VERSION = 1

Row = list[str | int | None]


@dataclass(frozen=True, slots=True)
class Labels:
    """Each must be among the words in config/sheet-words, or the file would not import again."""

    round: str = "Round"
    start: str = "Start"
    total: str = "Total"


def as_csv(sheet: Sheet, labels: Labels) -> bytes:
    names, rows = _names_and_rows(sheet, labels)
    text = io.StringIO()
    # The apostrophe keeps a name such as =1+1 from being taken for a formula.
    header = [labels.round, *(f"'{name}" if needs_quoting(name) else name for name in names)]
    csv.writer(text).writerows([header, *rows])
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
    header = [WriteOnlyCell(page, text) for text in (labels.round, *names)]
    for cell, name in zip(header, ["", *names], strict=True):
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
        rows.append([labels.start, *(each.start for each in players)])
    for number, scores in enumerate(zip(*(each.scores for each in players), strict=True), 1):
        rows.append([number, *scores])
    rows.append([labels.total, *(each.total for each in players)])
    return [each.name for each in players], rows
