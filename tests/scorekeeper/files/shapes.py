"""Files within the size limits that are costly to read: long real sheets, and useless ones."""

import io
import json
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from scorekeeper.files import exporting
from scorekeeper.sheet import Method, Round, Seat, Sheet

TAB, STYLES, STRINGS = "xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/sharedStrings.xml"
TYPES = "[Content_Types].xml"
SCORES = [["Round", "Ann", "Bob"], [1, 30, 0], [2, 0, 45]]


def sheet_of(rounds, names):
    luck, seats = Random(1), [Seat(id=n, name=name) for n, name in enumerate(names)]
    scores = ({s.id: luck.randint(1, 120) * (s.id != n % 4) for s in seats} for n in range(rounds))
    return Sheet(
        method=Method.LOWEST, target=0, seats=seats, rounds=[Round(scores=s) for s in scores]
    )


def workbook(rows=(), extra=b"", strings=b"", styles=b""):
    """All but `rows` is XML that openpyxl will not write. `extra` goes under the rows."""
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(saved := io.BytesIO())
    with ZipFile(saved) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    listed = f'<Override PartName="/{STRINGS}" ContentType="{SHARED_STRINGS}"/></Types>'
    parts[TYPES] = parts[TYPES].replace(b"</Types>", listed.encode())
    parts[STRINGS] = f'<sst xmlns="{SHEET_MAIN_NS}">'.encode() + strings + b"</sst>"
    parts[STYLES] = parts[STYLES].replace(b"</cellXfs>", styles + b"</cellXfs>")
    tab = parts[TAB].replace(b"<sheetData />", b"<sheetData></sheetData>")
    parts[TAB] = tab.replace(b"</sheetData>", extra + b"</sheetData>")
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as target:
        for name, content in parts.items():
            target.writestr(name, content)
    return packed.getvalue()


def _row(cells):
    return b"<row>" + cells + b"</row>"


def _export(sheet):
    return json.dumps({"format": "unotable-sheet", "version": 1, "sheet": sheet}).encode()


def _twenty(write):
    return write(sheet_of(10_000, [f"Ann {c}" for c in "ABCDEFGHIJKLMNOPQRST"]), exporting.Labels())


def _with_formulas():
    luck = Random(1)
    rows = [
        [n, *(luck.randrange(99) for _ in range(10)), f"=SUM(B{n + 1}:K{n + 1})", f"game {n}"]
        for n in range(1, 10_001)
    ]
    return workbook([["Round", *(f"Ann {c}" for c in "ABCDEFGHIJ"), "Total", "Notes"], *rows])


REAL = {
    "CSV, 10,000 rounds of 20 players": lambda: _twenty(exporting.as_csv),
    "xlsx, 10,000 rounds of 20 players": lambda: _twenty(exporting.as_xlsx),
    "JSON, 10,000 rounds of 20 players": lambda: _twenty(exporting.as_json),
    "xlsx, 10,000 rounds with formulas and notes": _with_formulas,
}

USELESS = {
    "a row of 5 million empty cells": lambda: workbook(extra=_row(b"<c/>" * 5_000_000)),
    "scores, then a row of 900,000 cells": lambda: workbook(SCORES, extra=_row(b"<c/>" * 900_000)),
    "scores, then 2 million cells": lambda: workbook(SCORES, extra=_row(b"<c/>" * 100) * 20_000),
    "scores, then 45,000 rows": lambda: workbook(
        SCORES, extra=_row(b"<c><v>7</v></c>" * 20) * 45_000
    ),
    "scores, then 5 million unknown tags": lambda: workbook(SCORES, extra=b"<x/>" * 5_000_000),
    "tags nested 2 million deep": lambda: workbook(extra=b"<x>" * 2_000_000 + b"</x>" * 2_000_000),
    "900,000 numbers and no names": lambda: workbook(extra=_row(b"<c><v>7</v></c>" * 90) * 10_000),
    "a million shared strings": lambda: workbook(strings=b"<si><t>a</t></si>" * 1_000_000),
    "3 million styles": lambda: workbook(styles=b"<xf/>" * 3_000_000),
    "a 15 MB string in 200 cells": lambda: workbook(
        extra=_row(b'<c t="s"><v>0</v></c>' * 100) * 2,
        strings=b"<si><t> " + b"a" * 15_000_000 + b"</t></si>",
    ),
    "a CSV row of 2 million cells": lambda: b"," * 2_000_000,
    "a CSV of a million words": lambda: (b"a," * 99 + b"a\n") * 10_000,
    "JSON nested a million deep": lambda: b'{"a":' + b"[" * 1_000_000,
    "JSON with 500,000 empty rounds": lambda: _export({"rounds": [{}] * 500_000}),
    "JSON with 500,000 empty seats": lambda: _export({"seats": [{}] * 500_000}),
}
