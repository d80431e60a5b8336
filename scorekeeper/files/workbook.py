"""Opening the visible tabs of an xlsx file, without reading their rows yet."""

import io
import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._read_only import ReadOnlyWorksheet

_ROW_OR_CELL = re.compile(rb"<(?:\w{1,20}:)?(?:(row)|c)[\s/>]")


class _Worksheet(ReadOnlyWorksheet):
    def _get_size(self) -> None:
        """The range that a file claims can be wrong, and looking for it can read the whole tab."""


@dataclass(frozen=True)
class Tab:
    name: str
    path: str
    reader: Any

    def rows(self, *, results: bool) -> Iterator[tuple[Any, ...]]:
        """openpyxl gives either formulas or their saved results."""
        book = copy(self.reader.wb)
        book._data_only = results
        sheet: Any = _Worksheet(book, self.name, self.path, self.reader.shared_strings)
        yield from sheet.iter_rows()

    def columns(self) -> Iterator[int]:
        """Each cell's place in its row, from 1. It is many times quicker than `rows`."""
        place = 0
        for tag in _ROW_OR_CELL.finditer(self.reader.archive.read(self.path)):
            place = 0 if tag[1] else place + 1
            if place:
                yield place


def open_tabs(data: bytes) -> list[Tab]:
    # These are the steps of `load_workbook` that cells depend on. The rest can take seconds.
    reader: Any = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    return [
        Tab(sheet.name, link.target, reader)
        for sheet, link in reader.parser.find_sheets()
        if sheet.state == "visible"
        and link.target in reader.valid_files
        and "chartsheet" not in link.Type
    ]
