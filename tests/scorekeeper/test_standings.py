import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.files import exporting
from scorekeeper.files.importing import read_file
from scorekeeper.parsing.round import split_round
from scorekeeper.problems import Problem
from scorekeeper.sheet import Method, Round, Seat, Sheet
from scorekeeper.standings import standings
from tests.sheets import sheet_of


def totals(sheet):
    return [standing.total for standing in standings(sheet).lines]


def winners(sheet):
    return [standing.name for standing in standings(sheet).winners]


def test_ties_share_a_place_and_the_win():
    sheet = sheet_of("winner", "time; A 10; B 10; C 120")
    assert [standing.rank for standing in standings(sheet).ranked] == [1, 1, 3]
    assert (totals(sheet), winners(sheet)) == ([120, 120, 0], ["A", "B"])


def test_going_out_beats_holding_a_zero():
    assert standings(sheet_of("minus", "A 0; B out; C 5")).round_winners == [[2]]


def test_the_first_to_the_target_wins_even_if_play_went_on():
    assert winners(sheet_of("winner", "A out; B 50; C 50", "B out; A 99; C 99")) == ["A"]


def test_minus_ends_only_when_the_table_stops():
    rounds = ("A out; B 500; C 20", "C out; A 30; B 5")
    assert winners(sheet_of("minus", *rounds, target=0)) == []
    assert winners(sheet_of("minus", *rounds, target=0, ended=True)) == ["C"]


def test_elimination_ranks_by_who_lasted():
    sheet = sheet_of("elimination", "A out; B 100; C 90", "A out; C 90")
    assert [standing.name for standing in standings(sheet).ranked] == ["A", "C", "B"]
    assert winners(sheet) == ["A"]


def test_when_all_are_eliminated_together_the_lowest_wins():
    assert winners(sheet_of("elimination", "time; A 120; B 110; C 130")) == ["B"]


def test_someone_put_back_in_by_a_correction_sat_out_the_rounds_between():
    assert totals(sheet_of("elimination", "A out; B 10; C 20", "A out; C 30")) == [0, 40, 50]


@pytest.mark.parametrize(
    ("method", "expected"),
    [("winner", [47, 0, 0]), ("lowest", [0, 47, 47]), ("minus", [0, -47, -47])],
)
def test_being_absent_wins_nothing(method, expected):
    assert totals(sheet_of(method, "A out; B 40", "A out; B sits out; C 7")) == expected


def test_a_late_joiner_does_not_start_at_an_eliminated_total():
    assert totals(sheet_of("elimination", "A out; B 150; C 20", names="A B C D"))[3] == 20


def test_someone_who_left_keeps_their_total_and_cannot_win():
    sheet = sheet_of("lowest", "A out; B 10; C 20", "B out; C 90")
    sheet.seats[0].left = True
    assert (totals(sheet), winners(sheet)) == ([0, 10, 110], ["B"])


@pytest.mark.parametrize(("method", "expected"), [("winner", [60, 0]), ("lowest", [30, 60])])
def test_teams(method, expected):
    sheet = sheet_of(method, "A out; B 20; C 30; D 40", names="A B C D")
    for seat in sheet.seats:
        seat.team = 1 + seat.id % 2
    assert totals(sheet) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann Marie out, Ann 5, 7, Budi: 34", [(2, "out"), (1, "5, 7"), (3, "34")]),
        ("ANNMARIE - skip\nbudi34", [(2, "skip"), (3, "34")]),
        ("Ann 5\nwild\nBudi -45", [(1, "5, wild"), (3, "-45")]),
        ("Hương 5; hướng 6; Huong 7", [(4, "5"), (5, "6"), (None, "7")]),
        ("Lam 5; Budy 7", [(6, "5"), (None, "7")]),
    ],
)
def test_names_are_forgiven_but_never_guessed(text, expected):
    names = ["Ann", "Ann Marie", "Budi", "Hương", "Hướng", "Lam"]
    seats = [Seat(id=n, name=name) for n, name in enumerate(names, 1)]
    parts = split_round(text, seats, Sheet().deck()).parts
    assert [(part.seat, part.text) for part in parts] == expected


def test_a_name_that_is_also_a_colour_needs_a_semicolon():
    with pytest.raises(Problem, match="name-or-card"):
        sheet_of("winner", "Budi 5, lam 7", names="Budi Lam")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    method=st.sampled_from(Method),
    kind=st.sampled_from(list(exporting.WRITERS)),
    rows=st.lists(st.tuples(*[st.integers(10, 90)] * 2, st.booleans()), min_size=1, max_size=8),
)
def test_every_export_imports_with_the_same_totals(method, kind, rows):
    rounds = [f"Đức out; B {b}" + f"; C {c}" * plays for b, c, plays in rows]
    sheet = sheet_of(method, *rounds, names="Đức B C")
    again = read_file(exporting.WRITERS[kind](sheet, exporting.Labels()))
    assert totals(again.sheet) == totals(sheet)


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_the_longest_sheet_imports_again(kind):
    seats = [Seat(id=n, name=f"P{n}x") for n in range(1, 5)]
    rounds = [Round(scores={s.id: n * s.id % 97 for s in seats}) for n in range(10_000)]
    sheet = Sheet(method=Method.LOWEST, target=0, seats=seats, rounds=rounds)
    assert totals(read_file(exporting.WRITERS[kind](sheet, exporting.Labels())).sheet) == totals(
        sheet
    )
