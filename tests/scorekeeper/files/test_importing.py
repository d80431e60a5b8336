"""Importing our own JSON exports."""

import pytest

from scorekeeper.files.exporting import Labels, as_json
from scorekeeper.files.importing import read_file
from scorekeeper.problems import Problem
from scorekeeper.sheet import Sheet
from scorekeeper.standings import standings

# Format 1 left out an opponent who left a game in the chat during its first round.
WALKOVER = (
    b'{"format":"unotable-sheet","version":1,"totals":{"Sari":61},"sheet":{"target":0,'
    b'"seats":[{"id":1,"name":"Sari","start":0}],"rounds":[{"hands":{"1":{"kind":"total",'
    b'"points":48}},"scores":{"1":61},"winners":[1]}],"champions":[1]}}'
)


def test_the_one_seat_export_of_a_walkover_is_imported():
    sheet = read_file(WALKOVER).sheet
    assert [(each.name, each.total) for each in standings(sheet).winners] == [("Sari", 61)]
    assert as_json(sheet, Labels()) == WALKOVER


def test_an_export_with_no_seats_is_refused():
    with pytest.raises(Problem, match="json-damaged"):
        read_file(as_json(Sheet(), Labels()))
