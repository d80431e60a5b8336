"""Being absent from a file's rounds wins nothing. In these sheets, `|` ends a line."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.files.importing import blank_sheet, filled_in, outcome_of, read_file
from scorekeeper.files.table import Choices, Column, Role, Table
from scorekeeper.files.totals import tally
from scorekeeper.sheet import Method
from scorekeeper.standings import standings
from scorekeeper.summary import summarise


def results(sheet):
    """Each player's total, rounds played, rounds won, and whether they won the game."""
    players = summarise(read_file(sheet.replace("|", "\n").encode()).sheet).players
    return {each.name: (each.total, each.rounds, each.rounds_won, each.won) for each in players}


@pytest.mark.parametrize("gap", ["", "-", "absent", "vắng"])
@pytest.mark.parametrize("sign", ["", "-"])
def test_a_late_joiner_a_leaver_and_someone_who_sat_out(gap, sign):
    sheet = "Ann,Bob,Late,Gone|0,~40,_,~5|~30,0,_,~9|~20,_,0,_|0,~25,~15,_"
    read = results(sheet.replace("_", gap).replace("~", sign))
    assert {name: (abs(total), *rest) for name, (total, *rest) in read.items()} == {
        "Ann": (50, 4, 2, True),
        "Bob": (85, 3, 1, False),
        "Late": (55, 2, 1, False),
        "Gone": (14, 2, 0, False),
    }


def test_a_leaver_does_not_win_where_nobody_ever_went_out():
    read = results("Ann,Bob,Gone|10,40,5|30,8,|20,9,")
    assert [name for name, (*_, won) in read.items() if won] == ["Bob"]


def test_somebody_who_never_played_does_not_win():
    assert results("Ann,Bob,Cy,Di|0,40,5,|30,0,9,")["Di"] == (0, 0, 0, False)


def test_where_only_the_winner_scores_an_empty_cell_is_zero():
    assert results("Ann,Bob,Cy|104,,|,63,|,,18")["Ann"] == (104, 3, 1, True)


def test_the_cell_of_whoever_went_out_may_be_left_empty():
    read = results("Ann,Bob,Cy,Late|,40,5,|30,,9,|20,7,,|3,,8,11|,6,2,4")
    assert read["Ann"] == (53, 5, 2, False)
    assert read["Late"] == (65, 2, 0, False)


def test_a_word_for_going_out_is_zero():
    assert results("Ann,Bob,Cy|won,40,5|30,9,4|menang,7,absen")["Ann"] == (30, 3, 2, True)


def test_a_late_joiners_running_total_may_include_their_start():
    sheet = "Round,Ann,Bob,Late|1,0,40,|2,30,40,|3,30,60,52|4,45,70,52|Total,45,70,52"
    assert results(sheet)["Late"] == (52, 2, 1, False)


CELLS = st.sampled_from([None, None, "absent", "won", 0]) | st.integers(-20, 90)


@settings(deadline=None, max_examples=500)
@given(
    rows=st.lists(st.tuples(CELLS, CELLS, CELLS, CELLS), min_size=1, max_size=7),
    method=st.sampled_from(Method),
    choices=st.builds(Choices, running=st.booleans(), empty_is_zero=st.booleans()),
)
def test_the_preview_shows_what_will_be_imported(rows, method, choices):
    def facts(result):
        return [(e.start, e.total, e.first, e.last, e in result.winners) for e in result.lines]

    cells = zip("ABCD", zip(*rows, strict=True), strict=True)
    read = tally(
        Table(columns=[Column(name=n, role=Role.PLAYER, cells=c) for n, c in cells]), choices
    )
    blank = blank_sheet(read).model_copy(update={"method": method})
    shown = outcome_of(blank, read, choices).standings
    assert facts(shown) == facts(standings(filled_in(blank, read, choices)))
