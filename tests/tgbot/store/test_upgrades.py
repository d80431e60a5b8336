"""What earlier releases stored opens whole. The files in cases/formats are never made again."""

import shutil
from pathlib import Path

import pytest

from scorekeeper.files.importing import read_file
from scorekeeper.standings import standings
from tests.family import Family
from tests.process import unotable
from tests.rig import Rig

FORMATS = Path(__file__).parents[2] / "cases" / "formats"


async def play_on(rig):
    """Sari holds a Blank and faces +2, and Budi has tapped in half of his hand on the sheet."""
    family = Family(rig)
    await rig.say(rig.sari, "/uno")
    assert "Indonesian rules · round 2" in rig.board.text
    assert (await rig.game()).totals == {"Sari": 28, "Budi": 0, "🤖 Robo": 0}
    assert "Blank" in (await rig.tap(rig.sari, "My hand")).toast
    assert "You face +2" in rig.panel(rig.sari).text
    await rig.play(rig.sari, "🔵 B +2")
    assert "Budi took 4 cards" in rig.board.text

    await family.say("/score")
    await family.tap("9", "Done", by=rig.budi)
    assert family.totals() == {"Sari": 109, "Grandma": 46, "Budi": 0}
    await family.say("/history")
    assert "Played in the chat · 1 round" in family.last.text


def rig_a_day_later(database):
    rig = Rig(database)
    rig.now += 24 * 3600_000
    rig.group.bot_status, rig.group.last_message_id = "member", 1000
    rig.telegram.push({"update_id": 1000})  # Telegram would count on from the stored ones
    return rig


async def test_a_database_of_format_1(tmp_path):
    shutil.copy(FORMATS / "1.sqlite", tmp_path / "uno.db")
    async with rig_a_day_later(tmp_path / "uno.db") as rig:
        await play_on(rig)


@pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)
async def test_a_backup_of_format_1(tmp_path, database_url):
    restored = unotable("restore", FORMATS / "1.backup.gz", UNOTABLE_DATABASE_URL=database_url)
    assert restored.returncode == 0, restored.stderr
    rig = rig_a_day_later(tmp_path / "unused.db")
    rig.overrides["database_url"] = database_url
    async with rig:
        await play_on(rig)


def test_an_export_of_format_1():
    sheet = read_file((FORMATS / "1.export.json").read_bytes()).sheet
    assert [line.total for line in standings(sheet).lines] == [109, 0, 0]
