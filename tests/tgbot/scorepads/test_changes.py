"""Correcting a sheet, changing its table, and files in and out."""

import io
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.family import CARDS
from tests.rig import labels

SHEETS = Path(__file__).parents[2] / "cases" / "sheets"


@pytest.fixture
async def two_rounds(family):
    await family.start("Lowest wins", "200", names="Sari, Budi, Minh")
    await family.say("/round Sari out; Budi 10; Minh wild")
    await family.say("/round Budi out; Sari 30; Minh 40")


@pytest.mark.usefixtures("two_rounds")
class TestChanges:
    async def test_undo_walks_back_through_rounds_corrections_and_deletions(self, family):
        await family.say("/fix 1 Budi 15")
        await family.tap("More…", "Rounds", "2", "Delete the round")
        seen = [family.totals()]
        for _ in range(3):
            await family.tap("Undo")
            seen.append(family.totals())
        assert [(each["Budi"], each["Minh"]) for each in seen] == [
            (15, 50),
            (15, 90),
            (10, 90),
            (10, 50),
        ]
        assert "Round 2: Budi deals" in family.sheet.text

    async def test_a_double_tap_undoes_once(self, rig, family):
        sheet = family.sheet
        for _ in range(2):
            rig.telegram.press(rig.sari, sheet, "Undo")
        await rig.flush()
        assert family.totals()["Minh"] == 50

    async def test_a_correction_changes_the_winner(self, family):
        await family.say("/round Sari out; Budi 5; Minh 150")
        assert "Budi wins the game" in family.sheet.text
        await family.say("/fix 1 Budi 100")
        assert "Sari wins the game" in family.sheet.text
        await family.say("/fix 3 Minh 15")
        assert "wins the game" not in family.sheet.text
        assert not any(message.photo for message in family.messages())

    async def test_a_correction_leaves_the_round_being_entered_alone(self, family):
        await family.say("/round Minh out; Budi 7")
        await family.tap("More…", "Rounds", "1", "Correct", "Change who went out", "Budi")
        await family.tap(CARDS, "🃏9", "Done")
        await family.say("/round Sari 1")
        assert family.totals() == {"Budi": 7, "Sari": 40, "Minh": 90}

    async def test_keep_playing_and_rematch(self, family):
        await family.say("/round Sari out; Budi 5; Minh 150")
        assert "to 450" in (await family.tap("Keep playing")).toast
        await family.say("/round Sari out; Budi 5; Minh 300")
        await family.tap("Rematch")
        assert "Round 1: Sari deals" in family.sheet.text and not family.totals()
        assert "Draw for dealer" in labels(family.sheet)

    async def test_people_join_sit_out_leave_and_are_renamed(self, family):
        await family.tap("More…", "Players", "Add a player")
        await family.reply("Ann Marie")
        assert family.totals()["Ann Marie"] == 90
        await family.tap("More…", "Players", "Ann Marie", "Starting points")
        await family.reply("60")
        await family.tap("More…", "Players", "Ann Marie", "Rename")
        await family.reply("Ana")
        await family.tap("More…", "Players", "Minh", "Leaves")
        assert "Minh · left" in labels(family.last)
        await family.tap("Close")
        await family.say("/round Sari out; Budi sits out; Ana 25")
        assert family.totals() == {"Sari": 30, "Budi": 35, "Ana": 85, "Minh": 90}
        await family.say("/fix 3 Budi sits out 5")
        assert family.totals()["Budi"] == 15

    async def test_a_cards_value_recounts_every_round(self, family):
        await family.tap("More…", "Settings", "Card values", "Wild = 50")
        await family.reply("lots")
        await family.reply("40")
        assert family.totals()["Minh"] == 80

    async def test_teams_have_one_total(self, family):
        await family.tap("More…", "Settings", "Teams", "Sari: –", "Minh: –")
        assert family.totals() == {"Budi": 10, "Sari & Minh": 120}

    async def test_a_sheet_stays_open_for_weeks_and_can_be_restored(self, rig, family):
        await rig.wait(40 * 24 * 3600)
        await family.tap("More…", "Delete…", "Delete it")
        await family.say("/round Sari out")
        assert "No score sheet" in family.last.text
        await family.tap("Restore")
        assert family.totals()["Minh"] == 90

    async def test_a_new_sheet_puts_the_old_one_away_for_later(self, family):
        await family.say("/score Ann, Bob")
        await family.tap("Start anew")
        await family.say("/history")
        assert "unfinished" in family.last.text
        await family.tap("1", "Reopen")
        assert family.totals()["Minh"] == 90

    async def test_a_sheet_follows_its_group_into_a_supergroup(self, rig, family):
        family.chat = rig.telegram.add_group("Basic", rig.users, [rig.admin], supergroup=False)
        await family.start(names="Sari, Budi")
        await family.say("/round Sari out; Budi 10")
        family.chat = rig.telegram.migrate(family.chat)
        await family.say("/round Sari out; Budi 10")
        assert family.totals()["Sari"] == 20


@pytest.mark.parametrize("kind", ["CSV", "Excel", "JSON"])
async def test_an_export_imports_again_with_the_same_totals(rig, family, kind):
    await family.start("Minus points", names="=1+1, Total, Hương")
    await family.say("/round =1+1 out; Total 10; Huong 20")
    await family.tap("More…", "Players", "Add a player")
    await family.reply("42")
    await family.say("/round time; =1+1 5; Total 15; Huong 25; 42 skip")
    totals = family.totals()
    await family.tap("More…", kind)
    file = family.last.document
    if kind == "Excel":
        cell = load_workbook(io.BytesIO(file.data)).active["B1"]
        assert (cell.value, cell.data_type) == ("=1+1", "s")

    await family.upload(file.name, file.data)
    await family.tap("Import")
    assert family.totals() == totals == {"=1+1": -5, "Total": -25, "Hương": -45, "42": -40}
    assert "Kept in" in family.sheet.text


async def test_an_old_spreadsheet_is_shown_corrected_and_then_imported(rig, family):
    rig.telegram.add_bot(rig.group, by=rig.admin)
    await family.upload("lebaran.csv", (SHEETS / "lebaran.csv").read_bytes())
    assert "4 rounds" in family.last.text
    assert "✓ Winner scores" in labels(family.last)
    await family.say("/history")
    assert "No game" in family.last.text

    await family.tap("Change the names")
    await family.reply("Sari, Budi, Dad")
    await family.tap("Lowest wins", "Import")
    assert family.totals() == {"Sari": 145, "Budi": 63, "Dad": 218}
    await family.say("/history")
    assert "🏆 Budi 63" in family.last.text


async def test_running_totals_are_asked_about(rig, family):
    family.chat = rig.telegram.private(rig.sari)
    await family.upload("old.csv", b"Ann,Bob\n10,5\n20,5\n35,40\n50,41\n")
    await family.tap("Running totals", "Import")
    assert family.totals() == {"Ann": 50, "Bob": 41}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Round,Ann,Bob\n1,5,0\n2,oops,7\n3,4,4\n", "row 3, column B"),
        (b"x" * (2**21 + 1), "2 MB"),
        (b'{"format": "unotable-sheet", "version": 1, "sheet": {"rounds": 5}}', "sheet.rounds"),
    ],
    ids=["cell", "size", "json"],
)
async def test_a_bad_file_imports_nothing(rig, family, data, cause):
    rig.telegram.add_bot(rig.group, by=rig.admin)
    await family.upload("old.csv", data)
    assert cause in family.last.text
    await family.say("/history")
    assert "No game" in family.last.text
