"""Sheets as families and apps lay them out. In the sheets written here, `|` ends a line."""

import json
from pathlib import Path
from random import Random

import pytest

from scorekeeper.files.adding_up import Options, add_up
from scorekeeper.problems import Problem
from tests.scorekeeper.files.test_totals import refusal, tally

CASES = Path(__file__).parents[2] / "cases" / "everyday" / "sheets"
EXPECTED = json.loads((CASES / "expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_the_everyday_sheets_add_up(name):
    data, running = (CASES / name).read_bytes(), name.startswith("running") or None
    if running:
        with pytest.raises(Problem, match="sheet-running-or-per-round"):
            add_up(data)
    read = add_up(data, Options(running))
    assert (len(read.rounds), read.totals) == (EXPECTED[name]["rounds"], EXPECTED[name]["totals"])


@pytest.mark.parametrize(
    "sheet",
    [
        # The players down the side.
        "Name,Sat,Sun,Mon|Mum,30,0,12|Theo,0,45,5",
        ",Fri,Sat,Sun|Mum,30,0,12|Theo,0,45,5",
        ",1,2,3|Mum,30,0,12|Theo,0,45,5",
        "Mum,30,0,12|Theo,0,45,5",
        "Our scores|Mum,30,0,12|Theo,0,45,5",
        "Round,1,2,3,Total|Mum,30,0,12,42|Theo,0,45,5,50|Total,30,45,17,92",
        "UNO night,Christmas||Player,R1,R2,R3,Total,Rank|Mum,30,,12,42,2|Theo,,45,5,50,1",
        "No,Nama,Ronde 1,Ronde 2,Ronde 3,Jumlah,Ket|1,Mum,30,0,12,42,|2,Theo,0,45,5,50,juara",
        "Tên,Ván 1,Ván 2,Ván 3,Ván 4,Điểm|Mum,30,0,12,,42|Theo,0,45,5,,50",
        "Player,Team,Score 1,Score 2,Score 3|Mum,red,30,0,12|Theo,blue,0,45,5||Theo won again",
        ",2026-08-13,2026-08-14,2026-08-15|Mum,30,0,12|Theo,0,45,5",
        ",1st,2nd,3rd,|Mum,30,0,12,42|Theo,0,45,5,50",
        "Player,1,2,3|Date,13/8,13/8,14/8|Mum,30,0,12|Theo,0,45,5|Winner,Mum,Theo,Mum",
        # A row for each player and round.
        "Round,Player,Points|1,Mum,30|1,Theo,0|2,Mum,0|2,Theo,45|3,Mum,12|3,Theo,5",
        "Scores||Round,Name,Score|1,Mum,30|,Theo,0|2,mum,0|,THEO,45|3,Theo,5|,Mum,12",
        "Round,Player,Points|1,Mum,30|01,Theo,0|2,Mum.,0|2.0,Theo,45|3,Mum,12|3,Theo,5",
        "Player,Round,Points|Mum,1,30|Mum,2,0|Mum,3,12|Theo,1,0|Theo,2,45|Theo,3,5",
        "Player,Points|Mum,30|Theo,0|Mum,0|Theo,45|Mum,12|Theo,5",
        "Player,Points|Mum,30|Mum,0|Mum,12|Theo,0|Theo,45|Theo,5",
        "Ronde,Pemain,Skor|1,Mum,30|2,Theo,45|3,Mum,12|3,Theo,5|Jumlah,Mum,42|Jumlah,Theo,50",
        "Ván,Người chơi,Điểm|1,Mum,30|1,Theo,0|2,Mum,0|2,Theo,45|1,Mum,12|1,Theo,5",
        "id,game_id,hand_id,player_name,cards_left,hand_points,total|"
        "1,7,1,Mum,3,30,30|2,7,1,Theo,0,0,0|3,7,2,Mum,0,0,30|4,7,2,Theo,4,45,45|"
        "5,8,1,Mum,2,12,12|6,8,1,Theo,1,5,5",
        "Date,Who,Pts|2026-08-13,Mum,30|2026-08-13,Theo,0|2026-08-14,Mum,0|2026-08-14,Theo,45|"
        "2026-08-14,Mum,12|2026-08-14,Theo,5",
        "Round,Spieler,Points|1,Mum,30|1,Theo,0|2,Mum,0|2,Theo,45|3,Mum,12|3,Theo,5",
        # Names in the cells.
        "Name,Score,Name,Score|Mum,30,Theo,0|Theo,45,Mum,0|Mum,12,Theo,5",
        "Player A,Player B,Score A,Score B|Mum,Theo,30,0|Theo,Mum,45,0|Mum,Theo,12,5",
        "Home player,Home score,Away player,Away score|Mum,30,Theo,0|Mum,0,Theo,45|Mum,12,Theo,5",
        "Winner,Winner points,Loser,Loser points|Mum,30,Theo,0|Theo,45,Mum,0|Mum,12,Theo,5",
        # The totals so far, under each round or beside it.
        "Round,Mum,Theo|1,30,0|,30,0|2,0,45|,30,45|3,12,5|,42,50",
        "Round,Mum,Theo|1,30,0|,30,|2,0,45|,,45|3,12,5|,42,50|Total,42,50",
        "Mum,Theo|30,0|30,0|0,45|30,45|12,5|42,50",
        "Mum,Theo|30,0|0,45|30,45|12,5|42,50",
        "Round,Mum,,Theo,|,Score,Total,Score,Total|1,30,30,0,0|2,0,30,45,45|3,12,42,5,50",
        ",Mum,Mum,Theo,Theo|Ván,Điểm,Tổng,Điểm,Tổng|1,30,30,0,0|2,0,30,45,45|3,12,42,5,50",
        "UNO|Mum,,Theo|Skor,Jumlah,Skor,Jumlah|30,30,0,0|0,30,45,45|12,42,5,50",
        # Columns of numbers that are nobody's.
        "Round,Mum,Theo,Pot|1,30,0,30|2,0,45,45|3,12,5,17",
        "Năm,Mum,Theo|2024,30,0|2025,0,45|2026,12,5",
        *(
            f"{header},Mum,Theo|7,30,0|5,0,45|9,12,5"
            for header in (
                *("Cards dealt", "hand_id", "gameId", "Number of players", "# of cards", "Length"),
                *("Players", "Jumlah kartu", "Banyak pemain", "Số lá bài", "so nguoi choi", "Seed"),
            )
        ),
        "Cards,Mum,Theo|7,30,0|5,0,45|9,12,5|21,42,50",
        "Mum,Mum cards,Theo,Theo cards|30,3,0,0|0,0,45,4|12,2,5,1",
        "Player,Mum,Theo,Points|Mum,30,0,30|Theo,0,45,45|Mum,12,5,17",
        "Date,Mum,Theo|2026-08-15,12,5|2026-08-14,0,45|2026-08-13,30,0",
    ],
)
def test_other_layouts_give_the_same_rounds(sheet):
    read = tally(sheet)
    assert read.totals == {"Mum": 42, "Theo": 50}
    assert [[score or 0 for score in row] for row in read.rounds] == [[30, 0], [0, 45], [12, 5]]
    assert read.disagreements == ()


@pytest.mark.parametrize(
    "name", ["Player 1", "Chú Năm", "Ana score", "McDonald", "Nguyễn Văn Ba", "Om Agus", "Mã Siêu"]
)
def test_these_are_players(name):
    assert tally(f"{name},Theo|30,0|0,45").totals == {name: 30, "Theo": 45}


@pytest.mark.parametrize(
    ("header", "numbers"),
    [
        ("Score 1", (8, 0, 31, 2)),
        ("Longest turn", (8, 0, 31, 2)),
        ("Topf", (30, 45, 17, 9)),
        ("Tisch", (4, 4, 4, 4)),
        ("Ref", (101, 102, 103, 104)),
        ("Key", (73_211, 19_002, 55_310, 20_417)),
    ],
)
def test_a_doubtful_column_is_asked_about(header, numbers):
    rows = (f"{row},{n}" for row, n in zip(("30,0", "0,45", "12,5", "0,9"), numbers, strict=True))
    sheet = "|".join([f"Mum,Theo,{header}", *rows])
    assert refusal(sheet).values == {"name": header}
    assert tally(sheet, drop=[header]).players == ("Mum", "Theo")
    assert tally(sheet, keep=[header]).totals[header] == sum(numbers)


@pytest.mark.parametrize(
    ("sheet", "code", "place"),
    [
        ("Scores|Name,1,2|Mum,30,0|Theo,0,4o", "sheet-bad-cell", {"row": 4, "column": "C"}),
        ("Name,R1,R2|Mum,3.5,0|Theo,1.5,45", "sheet-bad-cell", {"row": 2, "column": "B"}),
        ("Mum,Theo|3.5,1.5|0,45|7,0", "sheet-bad-cell", {"row": 2, "column": "A"}),
        ("Name,1,2|Mum,30,0|,7,90|Theo,0,45", "sheet-no-name-in-row", {"row": 3}),
        ("Name,1,2,Sweets|Mum,30,0,2|Theo,0,45,1", "sheet-unclear-round", {"column": "D"}),
        ("Round,Player,Points|1,Mum,3|1,Theo,0|2,Mum,4o", "sheet-bad-cell", {"row": 4}),
        ("Round,Player,Points|1,Mum,3|1,Theo,0|2,,4", "sheet-no-name-in-row", {"row": 4}),
        ("Round,Player,Points|1,Mum,3|1,Theo,0|1,Mum,4|2,Theo,1", "sheet-named-twice", {"row": 4}),
        ("Player,Rounds,Points|Mum,3,42|Theo,3,50", "sheet-no-table", {}),
        ("Player,Wins,Streak|Mum,3,2|Theo,4,3", "sheet-no-table", {}),
        ("Player,Total|Mum,5|Theo,0|Mum,12|Theo,0", "sheet-running-or-per-round", {}),
        ("Player,Points|Mum,42|Theo,50", "sheet-no-table", {}),
        ("Round,Mum,Theo|1,500,500|2,470,500|3,470,455|4,458,455", "sheet-countdown", {}),
        ("Mum,Theo|170,200|,155|-8,155", "sheet-countdown", {}),
        ("Name,1,2,3|Mum,470,470,458|Theo,500,455,455", "sheet-countdown", {}),
    ],
)
def test_a_fault_is_named_where_the_file_has_it(sheet, code, place):
    problem = refusal(sheet)
    assert (problem.code, {key: problem.values[key] for key in place}) == (code, place)


@pytest.mark.parametrize(
    ("sheet", "mum", "theo"),
    [
        ("Mum,Theo|-10,-40|-35,-30|-60,-75|-90,-80", -90, -80),
        ("Mum,Theo|40,0|40,65|130,65|120,65|120,140", 120, 140),
        ("Mum,Theo|10,0|10,30|55,30|70,90|0,12|25,12|25,60", 95, 150),
        ("Round,Mum,Theo|1,90,0|2,90,30|3,200,30|1,0,45|2,20,45|3,20,80", 220, 110),
        ("Game,Mum,Theo|1,50,9|,80,9|,99,40|2,0,5|,3,5|,3,9|3,20,9|,20,30|,41,30", 143, 79),
        ("Name,1,2,3,4,5|Mum,60,135,210,290,305|Theo,85,70,155,260,340", 305, 340),
    ],
)
def test_running_totals_may_dip_or_start_afresh(sheet, mum, theo):
    assert refusal(sheet).code == "sheet-running-or-per-round"
    assert tally(sheet, running=True).totals == {"Mum": mum, "Theo": theo}


def test_down_the_side_a_name_like_a_header_word_is_a_player():
    assert tally("Name,1,2|Van,1,2|Tong,1,6|Hari,0,4").totals == {"Van": 3, "Tong": 7, "Hari": 4}


def test_a_totals_row_for_each_game_settles_running_totals():
    read = tally("Round,Mum,Theo|1,10,0|2,30,25|Total,30,25|1,0,5|2,8,5|Total,8,5")
    assert (read.totals, read.disagreements) == ({"Mum": 38, "Theo": 30}, ())


def test_ordinary_rounds_are_seldom_asked_about():
    luck, asked = Random(1), 0
    for _ in range(500):
        rows = [luck.sample([0, luck.randint(1, 120), luck.randint(1, 120)], 3) for _ in range(6)]
        try:
            tally("|".join(["Mum,Theo,Ana", *(",".join(map(str, row)) for row in rows)]))
        except Problem:
            asked += 1
    assert asked <= 2


def test_a_player_called_nam_is_no_year():
    read = tally("Ván,Ba,Năm,Tư|1,-30,0,-5|2,0,-45,-7")
    assert read.totals == {"Ba": -30, "Năm": -45, "Tư": -12}


def test_a_slip_in_a_row_of_totals_so_far_is_reported():
    read = tally("Round,Mum,Theo|1,30,0|,30,0|2,0,45|,30,45|3,12,5|,43,50")
    assert read.totals == {"Mum": 42, "Theo": 50}
    assert [(each.written, each.summed) for each in read.disagreements] == [(43, 42)]


@pytest.mark.parametrize(
    ("sheet", "theo"),
    [("Mum,Theo|120,0|30,0|5,0", 0), ("Round,Mum,Theo|1,120,40|2,30,9|3,5,0|Total,155,49", 49)],
)
def test_scores_that_happen_to_fall_are_no_countdown(sheet, theo):
    assert tally(sheet).totals == {"Mum": 155, "Theo": theo}
