"""How a sheet's layout is read. In the sheets written here, `|` ends a line."""

import csv
import io
import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.files.adding_up import Options, add_up
from scorekeeper.files.columns import needs_quoting
from scorekeeper.files.table import MAX_ROUNDS
from scorekeeper.files.totals import Disagreement
from scorekeeper.problems import Problem
from tgbot.texts import Texts

CASES = Path(__file__).parents[2] / "cases" / "sheets"
EXPECTED = json.loads((CASES / "expected.json").read_bytes())
RISING = "Round,Mum,Theo|1,10,0|2,10,20|3,35,20|4,35,50"


def tally(sheet, running=None, **options):
    return add_up(sheet.replace("|", "\n").encode(), Options(running, **options))


def refusal(sheet):
    with pytest.raises(Problem) as caught:
        tally(sheet)
    assert Texts("en", "").plain(f"problem-{caught.value.code}", **caught.value.values)
    return caught.value


@pytest.mark.parametrize("name", EXPECTED)
def test_the_example_sheets_add_up(name):
    read = add_up((CASES / name).read_bytes())
    assert {"rounds": len(read.rounds), "totals": read.totals} == EXPECTED[name]
    assert read.disagreements == ()


@pytest.mark.parametrize(
    "sheet",
    [
        "Mum,Theo|30,0|0,45|12,5",
        "UNO night,Christmas|Target,500||Round,Mum,Theo|1,30,0|2,0,45|3,12,5",
        ",Players,|Round,Mum,Theo|,pts,pts|1,30,0|2,0,45|3,12,5",
        ",,,,|,Round,Mum,,Theo|,1,30,,0|,,,,|,2,0,,45|,3,12,,5",
        "Round,Mum,Theo|1,30,0|Round,Mum,Theo|2,0,45|ROUND,MUM,THEO|3,12,5",
        "Round,Mum,Theo|---,---,---|1,30,-|2,n/a,45|3,12,5|4,,|5,,",
        "Mum,Theo|Friday night|30,0|0,45|14/08/2026|12,5",
        ",Mum,Theo|1,30,0|2,0,45|3,12,5",
        ",Mum,Theo|0,30,0|1,0,45|2,12,5",
        ",Mum,Theo|Round 1,30,0|Round 2,0,45|Round 3,12,5",
        ",Mum,Theo|13 Agustus 2026,30,0|13-Aug,0,45|14.08.26,12,5",
        ",Mum,Theo|46247,30,0|46247,0,45|46248,12,5",
        "No.,Tgl,Jam,Mum,Theo,Ket|1,13/8,19.30,30,0,|2,13/8,20.00,0,45,seru|3,14/8,20.15,12,5,",
        "Van,Ngay,Gio,Mum,Theo,Ghi chu|1,24/12,19h,30,0,|2,24/12,20h,0,45,7|3,25/12,9h,12,5,",
        "Game #,Date (d/m),Mum,Theo|1,1/2,30,0|1,1/2,0,45|2,2/2,12,5",
        "Mum,Theo,Total,Winner|30,0,30,Mum|0,45,45,Theo|12,5,17,Mum",
        "Mum,Theo,Tong|30,0,30|0,45,45|12,5,17",
        "Mum,Theo,|30,0,30|0,45,45|12,5,17",
        "Mum,Mum total,Theo,Theo total|30,30,0,0|0,30,45,45|12,42,5,50",
        "Mum,Theo,Snacks|30,0,crisps|0,45,|12,5,2 pizzas",
        "Mum,Theo,Comment|30,0,start|0,45,total|12,5,Total disaster",
        "Round,Mum,Theo|Total,42,50|1,30,0|2,0,45|3,12,5",
        "Round,Mum,Theo|1,30,0|2,0,45|3,12,5|TỔNG CỘNG:,42,50",
        "Round,Mum,Theo|1,30,0|2,0,45|3,12,5|Gesamt,42,50",
        "Round,Mum,Theo|1,30,0|2,0,45|3,12,5|,42,50",
        "Round,Mum,Theo|1,30,0|2,0,45|3,12,5|Total,=SUM(B2:B4),=SUM(C2:C4)",
        "Mum,Theo|30,0|0,45|12,5|42,50",
        "Mum,Theo|30,0|0,45|12,5|Total|42,50",
        "Mum,Theo,|30,0,|0,45,|12,5,|42,50,Total",
        "Round,Mum,Theo|1,30,0|2,0,45|Subtotal,30,45|3,12,5|Subtotal,12,5|Total,42,50",
        "Round,Mum,Theo|1,30,0|2,0,45|3,12,5|Total,42,50|Average,14,16.67|Sweets owed,2,1",
        "Round,Mum,Theo|1,30,0|2,0,45|3,12,5||Theo won, again, as ever|Saved,2026-08-14",
        "Mum,Theo|30,0|0,45|12,5||Rematch on Sunday",
        "Round,Mum,Theo,,,|1,30,0,,Mum,42|2,0,45,,Theo,50|3,12,5",
        "Round,Mum,Theo|3,12,5|2,0,45|1,30,0",
    ],
)
def test_what_surrounds_the_scores_is_not_counted(sheet):
    read = tally(sheet)
    assert read.totals == {"Mum": 42, "Theo": 50}
    assert len(read.rounds) == 3
    assert read.disagreements == ()


@pytest.mark.parametrize(
    ("written", "score"),
    [
        *[(each, -45) for each in ("-45", "45-", "(45)", "−45", "–45", "- 45", "'-45", "-45,00")],
        *[(each, 12) for each in ("12.0", "12,0", "+12", " 12 ", "012", "12 pts", "１２")],
        *[(each, 1234) for each in ("1,234", "1.234", "1 234", "1\u00a0234", "1.234,00")],
        ("1.000", 1000),
        *[(each, None) for each in ("", "-", "—", "x", "vắng")],
    ],
)
def test_scores_are_read_as_people_write_them(written, score):
    assert tally(f"Round;Mum;Theo|1;{written};7").rounds == ((score, 7),)


@pytest.mark.parametrize("written", ["12.5", "4o", "5+2", "1,23", "#REF!", "fifty", "1/2", "?"])
def test_an_unreadable_cell_is_named(written):
    problem = refusal(f"Our scores||Round;Mum;Theo|1;3;7|2;;{written}")
    assert problem.code == "sheet-bad-cell"
    assert problem.values == {"row": 5, "column": "C", "player": "Theo", "content": written}


def test_a_long_cell_is_cut_short():
    assert len(refusal("Round,Mum,Theo|1,3,7|2,0," + "z" * 500).values["content"]) == 30


@pytest.mark.parametrize(
    "name", ["Van", "Vân", "Tong", "Tống", "Nga", "Ngay", "Gio", "No", "Tim", "Dat", "Hari", "Hiệp"]
)
@pytest.mark.parametrize("before", ["", "Ván,"])
def test_a_name_like_a_header_word_is_a_player(name, before):
    rows = ["20,0,5", "0,31,8", "64,2,0"]
    lines = [f"{number}," * bool(before) + row for number, row in enumerate(rows, 1)]
    read = tally("|".join([f"{before}{name},Minh,Lan", *lines]))
    assert read.totals == {name: 84, "Minh": 33, "Lan": 13}


def test_a_winner_called_tong_is_not_a_totals_row():
    assert tally("Winner,Tong,Minh|Tong,20,0|Minh,0,9").totals == {"Tong": 20, "Minh": 9}


def test_a_player_who_never_scored_is_kept():
    assert tally("Round,Mum,Van,Notes|1,30,,|2,5,,").totals == {"Mum": 35, "Van": 0}


def test_round_numbers_under_an_unknown_word_are_left_out():
    read = tally("Runde,Mum,Theo,Notes|1,30,0|2,0,45|3,12,5|4,1,1")
    assert (read.players, read.ignored) == (("Mum", "Theo"), ("Runde", "Notes"))


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        ("1,30,0|2,0,45", "sheet-no-table"),
        ("Dear Mum, hello|See you soon", "sheet-no-table"),
        ("Round,Winner,Points|1,Mum,30|2,Theo,45", "sheet-no-table"),
        ("Round,Mum,Theo|Total,0,0", "sheet-no-rounds"),
        ("Round,Mum,Mum|1,30,0", "sheet-same-name"),
        ("Round,Mum,,Theo|1,30,7,0|2,0,90,45", "sheet-no-name"),
        ("Round,Mum,Theo|1,30,0|Round,Theo,Mum|2,0,45", "sheet-second-table"),
        ("Round,Mum,Theo|1,30,0|Total,30,0|Round,Ana,Bo|1,0,45", "sheet-second-table"),
        ("Round,Mum,Theo|1,30,0|2,0,45|3,12,5|,42,51", "sheet-unclear-row"),
        ("Round,Mum,Theo|1,30,0|2,0,45|Sweets owed,2,1", "sheet-unclear-row"),
        ("Round,Mum,Theo|1,30,0|2,0,45|Mum,30|Theo,45", "sheet-unclear-row"),
        ("Round,Mum,Theo|1,30,0|2,0,45|,30,45|3,12,5", "sheet-unclear-row"),
        ("Ngay,Mum,Theo|24,30,0|24,0,45|25,12,5", "sheet-unclear-column"),
        ("Round,Mum,Theo|1,30.000,0|2,0,45.000", "sheet-unclear-number"),
        ("Round,Mum,Theo|1,30,0|2,0,=20+5", "sheet-unsaved-formula"),
        ("Mum,Theo,Ana|30,,|,,13l|,4,", "sheet-bad-cell"),
        (RISING, "sheet-running-or-per-round"),
        (RISING + "|Total,1,2", "sheet-running-or-per-round"),
        ("Mum,Theo|-5,0|-5,-9|-20,-9|-21,-30", "sheet-running-or-per-round"),
        ("Mum,Theo|10,|,20|35,|,50", "sheet-running-or-per-round"),
    ],
)
def test_a_sheet_is_refused_rather_than_guessed_at(sheet, code):
    assert refusal(sheet).code == code


def test_a_wrong_total_is_reported_and_not_believed():
    read = tally("Round,Mum,Theo|1,30,0|2,0,45|Total,30,54")
    assert read.totals == {"Mum": 30, "Theo": 45}
    assert read.disagreements == (Disagreement("Theo", written=54, summed=45),)


def test_running_totals_become_differences():
    assert tally(RISING, running=True).rounds == ((10, 0), (0, 20), (25, 0), (0, 30))
    assert tally(RISING, running=False).totals == {"Mum": 90, "Theo": 90}


def test_a_running_total_carries_over_an_empty_cell():
    assert tally("Mum,Theo|10,|,20|35,", running=True).rounds == (
        (10, None),
        (None, 20),
        (25, None),
    )


@pytest.mark.parametrize(("mum", "theo"), [(35, 50), (90, 90)])
def test_a_totals_row_settles_whether_totals_are_running(mum, theo):
    assert tally(f"{RISING}|Total,{mum},{theo}").totals == {"Mum": mum, "Theo": theo}


def test_three_rising_rounds_are_taken_as_they_are():
    assert tally("Round,Mum,Theo|1,10,0|2,10,20|3,35,20").totals == {"Mum": 55, "Theo": 40}


@pytest.mark.parametrize("label", ["Start", "Awal", "Ban đầu"])
def test_starting_points_count_but_are_no_round(label):
    read = tally(f"Round,Mum,Theo|{label},,60|1,30,|2,0,45|Total,30,105")
    assert (read.starts, read.totals) == ((0, 60), {"Mum": 30, "Theo": 105})
    assert (len(read.rounds), read.disagreements) == (2, ())


@pytest.mark.parametrize(
    ("written", "day"),
    [("2026-02-01", date(2026, 2, 1)), ("25/12/2026", date(2026, 12, 25)), ("01/02/2026", None)],
)
def test_the_last_date_is_given_only_when_it_is_certain(written, day):
    assert tally(f"Date,Mum,Theo|2026-01-01,1,2|{written},3,0").table.last_date == day


def test_rounds_are_limited():
    assert len(tally("Mum,Theo" + "|7,0|0,9" * (MAX_ROUNDS // 2)).rounds) == MAX_ROUNDS
    longer = "Mum,Theo|1,1" + "|7,0|0,9" * (MAX_ROUNDS // 2)
    assert refusal(longer).code == "sheet-too-many-rounds"


def test_ordinary_names_need_no_quoting():
    assert not any(map(needs_quoting, ["Mum", "Đức", "Vân", "Budi (2)", "O'Neil", "😀"]))


AWKWARD = ["Total", "Date", "Ván", "Van", "42", "7", "=1+1", "'Bo", "-", "x", "pts", "a;b", "1/2"]
NAMES = st.sampled_from(AWKWARD) | st.text(
    st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=8
)


@settings(deadline=None, max_examples=300)
@given(st.lists(NAMES, min_size=2, max_size=4, unique=True), st.data())
def test_any_names_survive_an_export(names, data):
    scores = st.lists(st.integers(-60, 60), min_size=len(names), max_size=len(names))
    rounds = data.draw(st.lists(scores, min_size=1, max_size=5))
    totals = [sum(column) for column in zip(*rounds, strict=True)]
    text = io.StringIO()
    csv.writer(text).writerows(
        [
            ["Ván", *("'" * needs_quoting(name) + name for name in names)],
            *([number, *row] for number, row in enumerate(rounds, 1)),
            ["Tổng", *totals],
        ]
    )
    read = add_up(text.getvalue().encode("utf-8-sig"))
    assert read.totals == dict(zip(names, totals, strict=True))
    assert (read.rounds, read.disagreements) == (tuple(map(tuple, rounds)), ())
