"""How files are opened, and the command that opens them."""

import io
import json
from datetime import date, datetime, time
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
import typer
from typer.testing import CliRunner

from scorekeeper.files.adding_up import add_up
from scorekeeper.files.read import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES
from scorekeeper.files.totals import Disagreement
from scorekeeper.problems import Problem
from tgbot.cli.sheet import sheet
from tgbot.texts import Texts

TEXT = "Round,Zoë,João\n1,30,–\n2,0,45\n"
TOTALS = {"Zoë": 30, "João": 45}
ROWS = [["Round", "Zoë", "João"], [1, 30, None], [2, 0, 45.0]]
FIRST_TAB = "xl/worksheets/sheet1.xml"


def workbook(*tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(tabs, 1):
        tab = book.create_sheet(f"Tab {number}")
        for row in rows:
            tab.append(row)
    return book


def saved(book):
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def edited(data, old, new):
    """The workbook with its first tab's XML changed, for what openpyxl will not write."""
    with ZipFile(io.BytesIO(data)) as source, ZipFile(stream := io.BytesIO(), "w") as target:
        assert old in source.read(FIRST_TAB)
        for name in source.namelist():
            content = source.read(name)
            content = content.replace(old, new) if name == FIRST_TAB else content
            target.writestr(name, content, ZIP_DEFLATED)
    return stream.getvalue()


def refusal(data):
    with pytest.raises(Problem) as caught:
        add_up(data)
    assert Texts("en", "").plain(f"problem-{caught.value.code}", **caught.value.values)
    return caught.value.code


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_csv_reads_the_same_however_it_was_saved(encoding, delimiter, line_end):
    data = TEXT.replace(",", delimiter).replace("\n", line_end).encode(encoding)
    assert add_up(data).totals == TOTALS


def test_a_short_utf8_file_is_not_taken_for_a_code_page():
    assert add_up("Round;Mum;Theo\n1;−45;7".encode()).totals == {"Mum": -45, "Theo": 7}


def test_the_vietnamese_code_page_is_read():
    text = "Ván,Ngày,Đư\u0301c,Hương\n1,24/12/2026,0,-45\nTô\u0309ng,,0,-45\n"
    assert add_up(text.encode("cp1258")).totals == {"Đức": 0, "Hương": -45}


@pytest.mark.parametrize("above", ["sep=;", "Scores, August, 2026"])
def test_decimal_commas_do_not_hide_the_semicolons(above):
    text = f"{above}\nRound;Zoë;João\n1;30,0;0,0\n2;0,0;45,0\n"
    assert add_up(text.encode()).totals == TOTALS


def test_dates_and_times_in_a_workbook_are_not_scores():
    rows = [[None, None, "Zoë", "João"], [datetime(2026, 8, 13), time(19, 30), 30, 45]]
    read = add_up(saved(workbook(rows)))
    assert (read.totals, read.table.last_date) == (TOTALS, date(2026, 8, 13))


@pytest.mark.parametrize("label", ["Total", None])
def test_sums_that_were_never_calculated_are_a_totals_row(label):
    read = add_up(saved(workbook([*ROWS, [label, "=SUM(B2:B3)", "=SUM(C2:C3)"]])))
    assert (read.totals, len(read.rounds), read.disagreements) == (TOTALS, 2, ())


def test_a_sum_that_misses_a_round_is_reported():
    data = saved(workbook([*ROWS, [None, 30, "=SUM(C2:C2)"]]))
    data = edited(data, b"C2:C2)</f>", b"C2:C2)</f><v>0</v>")
    assert add_up(data).disagreements == (Disagreement("João", 0, 45),)


def test_a_score_from_a_formula_needs_its_result():
    data = saved(workbook([*ROWS, [3, "=20+5", 0]]))
    assert refusal(data) == "sheet-unsaved-formula"
    assert add_up(edited(data, b"20+5</f>", b"20+5</f><v>25</v>")).totals["Zoë"] == 55


def test_a_fraction_in_a_workbook_is_not_thousands():
    assert refusal(saved(workbook([*ROWS, [3, 1.234, 0]]))) == "sheet-bad-cell"


def test_a_header_marked_as_text_is_a_player():
    names = ["Total", "42", "=1+1", "'Bo"]
    book = workbook([["Round", *names], [1, 5, 6, 7, 8], ["Total", 5, 6, 7, 8]])
    for cell in book.active[1][1:]:
        cell.data_type, cell.quotePrefix = "s", True
    assert add_up(saved(book)).totals == dict(zip(names, [5, 6, 7, 8], strict=True))


def test_the_tab_with_scores_is_found():
    summary = [["Player", "Total", "Wins"], ["Zoë", 30, 1], ["João", 45, 1]]
    assert add_up(saved(workbook([], [["House rules"]], summary, ROWS))).totals == TOTALS


@pytest.mark.parametrize("last", [9, "4o"])
def test_two_tabs_with_scores_are_refused_unless_one_is_hidden(last):
    book = workbook(ROWS, [*ROWS, [3, 0, last]])
    assert refusal(saved(book)) == "sheet-several"
    book["Tab 2"].sheet_state = "hidden"
    assert add_up(saved(book)).totals == TOTALS


@pytest.mark.parametrize("claimed", [b"A1:XFD1048576", b"A1:A1"])
def test_the_range_that_a_workbook_claims_is_ignored(claimed):
    assert add_up(edited(saved(workbook(ROWS)), b"A1:C3", claimed)).totals == TOTALS


@pytest.mark.parametrize(
    ("cell", "code"), [("A1000000", "file-too-many-rows"), ("XFD1", "file-too-many-columns")]
)
def test_a_far_away_cell_is_refused(cell, code):
    book = workbook(ROWS)
    book.active[cell] = 1
    assert refusal(saved(book)) == code


def test_a_workbook_that_unpacks_to_too_much_is_refused():
    padding = b" " * MAX_UNPACKED_BYTES + b"<sheetData>"
    assert refusal(edited(saved(workbook(ROWS)), b"<sheetData>", padding)) == "file-too-much-inside"


def test_a_damaged_workbook_is_refused():
    data = saved(workbook(ROWS))
    assert refusal(data[:-200]) == "file-damaged"
    assert refusal(edited(data, b"</sheetData>", b"<")) == "file-damaged"


@pytest.mark.parametrize(
    ("code", "data"),
    [
        ("file-empty", b""),
        ("file-empty", b",,\r\n,,\r\n"),
        ("file-too-big", b"1" * (MAX_BYTES + 1)),
        ("file-too-many-rows", b"\n" * (MAX_ROWS + 1)),
        ("file-too-many-columns", b"1," * (MAX_COLUMNS + 1)),
        ("file-old-excel", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
        ("file-pdf", b"%PDF-1.7"),
        ("file-picture", b"\x89PNG\r\n"),
        ("file-picture", b"\xff\xd8\xff\xe0"),
        ("file-not-a-sheet", bytes(100) + bytes(range(256))),
        ("file-stray-quote", b'Mum,Theo,Note\n1,2,"oops\n3,4,\n'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_for_what_they_are(code, data):
    assert refusal(data) == code


@pytest.fixture
def command(tmp_path):
    app = typer.Typer()
    app.command()(sheet)

    def run(text, *options):
        path = tmp_path / "scores.csv"
        if text is not None:
            path.write_text(text, "utf-8")
        return CliRunner().invoke(app, [*options, str(path)])

    return run


def test_the_command_prints_the_totals(command):
    printed = " ".join(command(TEXT).stdout.split())
    assert printed == "2 rounds Zoë 30 João 45 Columns left out: Round"


def test_the_command_reports_a_wrong_total_and_succeeds(command):
    result = command(TEXT + "Total,30,54\n", "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "rounds": 2,
        "totals": TOTALS,
        "ignored": ["Round"],
        "disagreements": [{"player": "João", "written": 54, "summed": 45}],
    }
    assert "João 54" in result.stderr


def test_the_command_asks_about_running_totals(command):
    text = "Mum,Theo\n10,0\n10,20\n35,20\n35,50\n"
    asked = command(text)
    assert (asked.exit_code, asked.stdout) == (2, "")
    assert "--running or --per-round" in asked.stderr
    assert json.loads(command(text, "--json", "--running").stdout)["totals"]["Mum"] == 35
    assert json.loads(command(text, "--json", "--per-round").stdout)["totals"]["Mum"] == 90
    assert command(text, "--running", "--per-round").exit_code == 2


def test_the_command_drops_and_keeps_columns(command):
    text = "Score 1,Mum,Theo,Snacks,Bonus\n9,30,0,2,1\n4,0,45,crisps,0\n"
    asked = command(text, "--drop", "snacks")
    assert (asked.exit_code, "--keep NAME or --drop NAME" in asked.stderr) == (2, True)
    read = json.loads(
        command(text, "--json", "--drop=snacks", "--drop=Score 1", "--keep=Bonus").stdout
    )
    assert read["totals"] == {"Mum": 30, "Theo": 45, "Bonus": 1}
    assert read["ignored"] == ["Score 1", "Snacks"]
    assert "“Thea”" in command(TEXT, "--drop", "Thea").stderr
    assert command(TEXT, "--drop", "Round").exit_code == 0


def test_the_command_picks_a_tab(command, tmp_path):
    (tmp_path / "scores.csv").write_bytes(saved(workbook(ROWS, [*ROWS, [3, 0, 9]])))
    assert "Tab 1, Tab 2. Pick one with --tab" in command(None).stderr
    assert json.loads(command(None, "--json", "--tab", "tab 2").stdout)["rounds"] == 3
    assert command(None, "--tab", "Tab 3").exit_code == 2


def test_the_command_names_a_missing_file(command):
    result = command(None)
    assert result.exit_code == 2
    assert "scores.csv" in result.stderr


def test_the_command_reads_within_the_limits(command, monkeypatch):
    monkeypatch.setattr("scorekeeper.files.child_process.WALL_SECONDS", 0.01)
    result = command(TEXT)
    assert result.exit_code == 2
    assert "takes too long" in result.stderr
