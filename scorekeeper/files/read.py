"""From the bytes of a CSV or xlsx file to rows of text."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any
from zipfile import ZipFile

import charset_normalizer

from scorekeeper.files.cells import is_score
from scorekeeper.problems import Problem

if TYPE_CHECKING:
    from scorekeeper.files.workbook import Tab

MAX_BYTES = 2 * 1024 * 1024
MAX_UNPACKED_BYTES = 20 * 1024 * 1024
MAX_ROWS = 30_000
MAX_COLUMNS = 100
MAX_CELLS = 1_000_000  # In a whole workbook, empty ones included.

_EXCEL_COLUMNS = 16_384  # A row may have this many cells that are formatted and empty.
_LONGEST_CELL = 131_072  # The csv module's limit, and four times Excel's.
_TOP_ROWS = 200

# What spreadsheets write in our languages. Given a free choice, a short file is often misjudged.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp1258"]
_OTHER_FILES = {
    "file-old-excel": rb"\xd0\xcf\x11\xe0",
    "file-pdf": rb"%PDF-",
    "file-picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif)",
}


@dataclass(frozen=True)
class Row:
    """Rows are numbered from 1. A cell that is marked as text starts with an apostrophe."""

    number: int
    cells: tuple[str, ...]
    sums_a_column: bool = False

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    """One worksheet, without its empty rows."""

    name: str
    rows: tuple[Row, ...]


Preview = Callable[[Iterable[Grid], int], None]


def read_grids(data: bytes, preview: Preview = lambda tops, cells: None) -> list[Grid]:
    """Every visible worksheet. The content tells what kind of file it is.

    Before the slow part, `preview` is called with the first rows of each and the number of cells.
    """
    if len(data) > MAX_BYTES:
        raise Problem("file-too-big", megabytes=MAX_BYTES // 2**20)
    for code, signature in _OTHER_FILES.items():
        if re.match(signature, data, re.DOTALL):
            raise Problem(code)
    if data.startswith(b"PK\x03\x04"):
        grids = _read_xlsx(data, preview)
    else:
        grids = [_read_csv(data)]
        preview(grids, sum(len(row.cells) for row in grids[0].rows))
    if not any(grid.rows for grid in grids):
        raise Problem("file-empty")
    return grids


def column_letter(column: int) -> str:
    """A for 0, and AA for 26."""
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def _grid(name: str, rows: Iterable[Row]) -> Grid:
    return Grid(name, tuple(row for row in rows if row.cells))


def _row(number: int, texts: Iterable[str], sums_a_column: bool = False) -> Row:
    if number > MAX_ROWS:
        raise Problem("file-too-many-rows", limit=MAX_ROWS)
    cells = [text if text.startswith("'") else _trimmed(text) for text in texts]
    while cells and not cells[-1]:
        cells.pop()
    if len(cells) > MAX_COLUMNS:
        raise Problem("file-too-many-columns", limit=MAX_COLUMNS)
    return Row(number, tuple(cells), sums_a_column)


def _trimmed(text: str) -> str:
    return text.strip().strip("\ufeff\u200b").strip()


def _read_csv(data: bytes) -> Grid:
    # Rows of figures look like noise to the detector, and mislead it. So it ranks the encodings by
    # the start of the file only, and no amount of noise rules one out.
    decoded = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=16, threshold=10
    ).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise Problem("file-not-a-sheet")
    if declared := re.match(r'"?sep=([,;\t|])"?[,;\t]*(\r\n|\r|\n)', text, re.IGNORECASE):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = max(",;\t|", key=lambda each: _scores_found(text[:20_000], each))

    rows: list[Row] = []
    try:
        for number, texts in enumerate(_records(text, delimiter, strict=True), 1):
            rows.append(_row(number, texts))
    except csv.Error:
        raise Problem("file-stray-quote", row=len(rows) + 1) from None
    return _grid("", rows)


def _records(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _scores_found(text: str, delimiter: str) -> int:
    # csv.Sniffer is misled by titles and decimal commas. The right delimiter finds the most scores.
    records = islice(_records(text, delimiter, strict=False), 200)
    return sum(is_score(cell) for record in records if len(record) > 1 for cell in record)


def _read_xlsx(data: bytes, preview: Preview) -> list[Grid]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if "xl/workbook.xml" not in archive.namelist():
                raise Problem("file-not-a-sheet")
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise Problem("file-too-much-inside")
        # openpyxl warns about features that it drops, none of which holds a score.
        with warnings.catch_warnings(action="ignore"):
            return _worksheets(data, preview)
    except (Problem, MemoryError):
        raise
    except Exception as error:  # Damage surfaces as almost any error of zlib, XML or openpyxl.
        raise Problem("file-damaged") from error


def _worksheets(data: bytes, preview: Preview) -> list[Grid]:
    from scorekeeper.files.workbook import open_tabs  # Slow to import, and most runs never need it.

    tabs = open_tabs(data)
    tops = (_grid(tab.name, (row for row, _ in islice(_rows(tab), _TOP_ROWS))) for tab in tabs)
    preview(tops, _count_cells(tabs))
    grids, cells = [], 0
    for tab in tabs:
        rows = []
        for row, width in _rows(tab):
            rows.append(row)
            cells += width or 1  # unlike the quick count, this includes the gaps between cells
            if cells > MAX_CELLS:
                raise Problem("file-too-much-inside")
        grids.append(_grid(tab.name, rows))
    return grids


def _count_cells(tabs: list["Tab"]) -> int:
    """openpyxl builds a whole row before it can be looked at, so the worst are refused here."""
    cells = 0
    for tab in tabs:
        rows = 0
        for column in tab.columns():
            rows, cells = rows + (column == 1), cells + 1
            if rows > MAX_ROWS:
                raise Problem("file-too-many-rows", limit=MAX_ROWS)
            if column > _EXCEL_COLUMNS:
                raise Problem("file-too-many-columns", limit=MAX_COLUMNS)
            if cells > MAX_CELLS:
                raise Problem("file-too-much-inside")
    return cells


def _rows(tab: "Tab") -> Iterator[tuple[Row, int]]:
    """Each row, and its width counting empty cells. Saved results are read only for formulas."""
    results, taken = tab.rows(results=True), 0
    for number, cells in enumerate(tab.rows(results=False), 1):
        saved = cells
        if any(cell.data_type == "f" for cell in cells):
            [saved], taken = islice(results, number - taken - 1, number - taken), number
        yield _row(number, map(_text, cells, saved), any(map(_sums_its_column, cells))), len(cells)


def _text(cell: Any, saved: Any) -> str:
    match saved.value:
        case None if cell.data_type == "f" and saved.data_type != "str":
            return _formula(cell)  # Never calculated, which is not the same as empty.
        case None:
            return ""
        case str(text) if len(text) > _LONGEST_CELL:
            raise Problem("file-too-much-inside")
        case str(text):
            return "'" + text if saved.style_array.quotePrefix else text
        case float(number):
            # A fraction gets a fourth decimal, or 1.234 would pass for thousands.
            return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{number:.12g}")
        case other:
            return str(other)


def _formula(cell: Any) -> str:
    return str(getattr(cell.value, "text", cell.value))


def _sums_its_column(cell: Any) -> bool:
    if cell.data_type != "f":
        return False
    own = rf"\$?{cell.column_letter}\$?\d+"
    pattern = rf"=(SUM\(|SUBTOTAL\(\d+,){own}:{own}\)"
    return re.fullmatch(pattern, _formula(cell), re.IGNORECASE) is not None
