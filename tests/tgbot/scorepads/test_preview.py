"""Checking and adjusting a file before it is imported."""

import pytest

from scorekeeper.sheet import Round
from tests.rig import labels
from tests.scorekeeper.files.test_files import ROWS, saved, workbook
from tgbot.scorepads import storage
from tgbot.scorepads.preview import Preview
from tgbot.store import pads

PLAIN = b"Ann,Bob\n30,0\n0,45\n"


@pytest.fixture
def alone(rig, family):
    family.chat = rig.telegram.private(rig.sari)
    return family


async def history(family):
    await family.say("/history")
    return family.last.text


async def test_running_totals_can_be_switched_both_ways(alone):
    await alone.upload("old.csv", b"Ann,Bob\n10,0\n10,20\n35,20\n")
    assert "Ann: 55" in alone.last.text
    await alone.tap("Columns and totals…", "Running totals")
    assert "Ann: 35" in alone.last.text
    await alone.tap("Each round's own score")
    assert "Ann: 55" in alone.last.text
    await alone.tap("Running totals", "‹ Back", "Import")
    assert "🏆 Ann 35 · Bob 20" in await history(alone)


async def test_a_column_is_dropped_and_restored(rig, alone):
    await alone.upload("old.csv", b"Ann,Bob,Cy,Bonus\n30,0,0,1\n0,45,0,2\n")
    await alone.tap("Columns and totals…")
    await alone.tap("✓ Cy", flush=False)
    await alone.tap("✓ Cy")
    assert "Columns left out: Bonus, Cy" in alone.last.text
    await alone.tap("Cy", "Bonus", "✓ Ann", "‹ Back", "Change the names")
    await alone.reply("Bob, Cy, Bo")
    await alone.tap("Import")
    assert "🏆 Cy 0 · Bo 3 · Bob 45" in await history(alone)


async def test_the_last_column_cannot_be_dropped(alone):
    await alone.upload("old.csv", PLAIN)
    assert "players" in (await alone.tap("Columns and totals…", "✓ Ann", "✓ Bob")).toast
    assert "Bob: 45" in alone.last.text


async def test_a_doubtful_column_is_asked_about(alone):
    await alone.upload("old.csv", b"Ann,Bob,Longest turn\n30,0,8\n0,45,3\n")
    assert "Is “Longest turn” a player?" in alone.last.text
    assert "Import" not in labels(alone.last)
    await alone.tap("No, leave it out", "Import")
    assert (await history(alone)).endswith("🏆 Bob 45 · Ann 30")


async def test_a_tab_is_picked(alone):
    await alone.upload("old.xlsx", saved(workbook(ROWS, [*ROWS, [3, 0, 9]], [*ROWS, [3, "4o"]])))
    assert labels(alone.last) == ["Tab 1", "Tab 2", "Cancel"]
    assert "couldn't read: Tab 3" in alone.last.text
    await alone.tap("Tab 1", "Another tab", "Tab 2")
    assert "3 rounds in old.xlsx (Tab 2)" in alone.last.text
    await alone.tap("Import")
    assert "João 54" in await history(alone)


async def test_absences_are_explained(alone):
    await alone.upload("old.csv", b"Ann,Bob,Cy,Di\n0,40,,5\n30,,0,9\n0,25,15,\n")
    assert "Bob: 95 · sat out 1 round, counted as 30" in alone.last.text
    assert "Cy: 55 · joined in round 2, starting on 40" in alone.last.text
    assert "Di: 14 · left after round 2" in alone.last.text
    assert "Ann wins the game" in alone.last.text


async def test_an_empty_cell_can_be_called_zero(alone):
    await alone.upload("old.csv", b"Ann,Bob,Cy\n20,40,5\n30,8,9\n7,25,\n")
    assert "Ann wins the game" in alone.last.text
    await alone.tap("Columns and totals…", "Empty is 0")
    assert "Cy wins the game" in alone.last.text


async def test_a_game_that_is_already_there_is_warned_of(alone):
    await alone.upload("old.csv", PLAIN)
    assert "/history" not in alone.last.text
    await alone.tap("Import")
    await alone.upload("copy.csv", PLAIN)
    assert "looks like game 1 in /history" in alone.last.text
    await alone.upload("other.csv", PLAIN.replace(b"45", b"46"))
    assert "/history" not in alone.last.text


async def test_the_second_of_two_open_previews_warns_before_it_imports(rig, alone):
    await alone.upload("old.csv", PLAIN)
    await alone.upload("old.csv", PLAIN)
    await alone.tap("Import")
    assert "Not imported yet" in (await alone.tap("Import", flush=False)).toast
    assert (await alone.tap("Import")).toast != "Imported."
    assert (await alone.tap("Import")).toast == "Imported."


@pytest.mark.parametrize("kind", ["CSV", "Excel"])
async def test_an_unfinished_game_comes_back_unfinished(family, kind):
    await family.start(names="Sari, Budi")
    await family.say("/round Sari out; Budi 30")
    await family.tap("More…", kind)
    await family.upload("uno", family.last.document.data)
    assert "This game is unfinished" in family.last.text
    await family.tap("Import")
    await family.say("/stats")
    assert "no game finished · 2 unfinished" in family.last.text
    assert "No game finished yet\nRounds won: 2 of 2" in family.last.text


async def test_a_question_stored_by_format_1_can_be_answered(rig, alone):
    def as_format_1(tx):
        [pad_id] = pads.maybe_in_view(tx, alone.chat.id)
        pad = storage.PADS.get(tx, pad_id)
        pad.sheet.rounds = [Round(scores={1: 10, 2: 5}), Round(scores={1: 30, 2: 9})]
        if_running = [{"scores": {"1": 10, "2": 5}}, {"scores": {"1": 20, "2": 4}}]
        pad.preview = Preview(file_name="a", if_running=if_running, ignored=[], disagreements=[])
        storage.save(tx, pad)

    await alone.upload("old.csv", PLAIN)
    await rig.store.run(as_format_1)
    await rig.flush()
    await alone.tap("Running totals", "Import")
    assert "🏆 Bob 9 · Ann 30" in await history(alone)
