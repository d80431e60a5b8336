"""What format 2 stored opens whole. The files in cases/formats are never made again.

They were written by playing in the chat and in the app, with no deck stacked. The Family group has
a finished match, a finished game with real cards, a round of Flip in play, and a Flip sheet with
half a round entered. Sari and Grandma are in a round of No Mercy at a table for friends.
"""

import gzip
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from scorekeeper.files.importing import read_file
from scorekeeper.standings import standings
from tests.databases import on_both_databases, on_sqlite
from tests.family import Family
from tests.pages import Pages, any_move
from tests.process import unotable
from tests.rig import Rig
from tests.sheet_pages import open_sheet
from tests.tgbot.league.evenings import ratings, stats
from tests.tgbot.store.mid_game import FORMATS
from tgbot.clock import HOUR


def copy_the_file(url):
    unpacked = gzip.decompress((FORMATS / "2.sqlite.gz").read_bytes())
    Path(url.removeprefix("sqlite:///")).write_bytes(unpacked)


@asynccontextmanager
async def next_morning(folder, url):
    rig = Rig(folder / "unused.db")
    rig.overrides["database_url"] = url
    rig.now += 12 * HOUR
    rig.group.bot_status, rig.group.last_message_id = "member", 1000
    rig.telegram.push({"update_id": 1000})  # Telegram would count on from the stored ones
    async with rig, Pages(rig) as pages:
        await rig.turn_app_on()
        yield rig, pages


async def make_a_move(seated):
    for page in seated:
        if (await page.catch_up()).hand["yourTurn"]:
            name, fields = any_move(page.view)
            assert not (await page.act(name, **fields))["refused"]
            return
    raise AssertionError("it is nobody's turn")


async def everything_goes_on(rig, pages):
    text = await stats(Family(rig))
    assert ratings(text) == {"Sari": 1035, "Budi": 1009, "Minh": 957}
    assert ratings(text, "📈 Rating with real cards") == {"Grandma": 1035, "Sari": 983, "Budi": 983}

    flip = await pages.open_all(3)
    assert [" ".join(page.hand["cards"]) for page in flip] == [
        "p3 p7 tR v5 v9 W",
        "p4 t4 o9 v1 vR",
        "p2 t4 o2 o9 W WCOLOR",
    ]
    await make_a_move(flip)

    friends = [await pages.open(user, "") for user in (rig.sari, rig.grandma)]
    (table,) = friends[1].view["tables"]
    for page in friends:
        await page.send("open", key=table["key"], visible=True)
    assert [" ".join(page.hand["cards"]) for page in friends] == [
        "rR rR y6 yR g8 g+2 b0 b0 b7 bSA bDA",
        "y6 y+2 y+4 g8 g9 g+2 gDA b6",
    ]
    await make_a_move(friends)

    sheet = await open_sheet(pages, rig.sari)
    assert (sheet.totals, sheet.marks()) == ([89, 0, 0], {"Budi": "out", "Sari": "12"})
    repeated = sheet.command("undo") | {"id": "a-receipt"}
    assert await sheet.give(repeated) is None  # it was carried out before the stop
    await sheet.enter(Grandma=30)
    assert sheet.totals == [89, 42, 0]

    page = await pages.open(rig.budi, "")
    await page.taps("📊 Statistics", "🎬 Replays")
    await page.press(page.view["blocks"][0]["entries"][0]["action"])
    assert (len(page.view["steps"]), page.view["steps"][-1]["text"][-1]) == (38, "🏆 Sari won")


@on_sqlite
async def test_a_database(tmp_path, database_url):
    copy_the_file(database_url)
    async with next_morning(tmp_path, database_url) as (rig, pages):
        await everything_goes_on(rig, pages)


@on_both_databases
async def test_a_backup(tmp_path, database_url):
    backup = FORMATS / "2.backup.gz"
    restored = unotable("restore", backup, UNOTABLE_DATABASE_URL=database_url)
    assert restored.returncode == 0, restored.stderr
    async with next_morning(tmp_path, database_url) as (rig, pages):
        await everything_goes_on(rig, pages)


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
def test_an_export(kind):
    sheet = read_file((FORMATS / f"2.export.{kind}").read_bytes()).sheet
    assert (sheet.edition, [line.total for line in standings(sheet).lines]) == ("flip", [89, 0, 0])
