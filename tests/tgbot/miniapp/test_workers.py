"""A table's players are on different workers, which share only PostgreSQL."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.databases import on_postgres
from tests.process import until
from tests.sheet_pages import SheetPage, open_pad, sheet_key
from tgbot.clock import SECOND
from tgbot.games import presence
from tgbot.runtime.app import assemble
from tgbot.runtime.environment import Settings

pytestmark = on_postgres


@asynccontextmanager
async def running(service):
    task = asyncio.create_task(service.run())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def open_at(pages, user, url):
    page = await pages.connect(pages.rig.telegram.init_data(user), url)
    await page.post("open", key=await pages.rig.key(), visible=True)
    await page.read_until("table")
    return page


async def until_turn(page):
    while not page.hand["yourTurn"]:
        await page.read_until("table")


async def give(page, command):
    await page.post("act", **command)
    assert not (await page.read_until("done"))["refused"]


@pytest.fixture
async def follower_url(rig, pages):
    await rig.deal("r1 r2 r3 b4 | r7 r8 r9 y9")
    usual = Settings.only(rig.telegram.token, rig.url, rig.database)
    settings = usual.model_copy(update=rig.overrides).with_local_app()
    async with running(rig.service):
        await until(rig.service.leads)
        async with assemble(settings, lambda: rig.now) as follower, running(follower):
            yield str(settings.app_url)


async def test_moves_and_reactions_cross_between_workers(rig, pages, follower_url):
    sari = await open_at(pages, rig.sari, rig.app_url)
    budi = await open_at(pages, rig.budi, follower_url)
    for page, card in ((sari, "r1"), (budi, "r7"), (sari, "r2")):
        await until_turn(page)
        await give(page, page.command("move", move=f"play {card}"))
    await until_turn(budi)
    for page, reaction in ((sari, 0), (budi, 3)):
        await page.post("react", reaction=reaction)
        for each in (sari, budi):
            heard = await each.read_until("reaction")
            assert (heard["player"], heard["reaction"]) == (page.view["me"], reaction)
    assert [event["cards"] for event in budi.events] == [["r1"], ["r7"], ["r2"]]
    assert sari.events == budi.events


async def test_a_command_sent_to_both_workers_is_done_once(rig, pages, follower_url):
    both = [await open_at(pages, rig.sari, url) for url in (rig.app_url, follower_url)]
    draw = both[0].command("move", move="draw")
    await asyncio.gather(*(give(page, draw) for page in both))
    assert await rig.counts() == [5, 4]


async def test_the_leader_tells_of_a_turn_when_a_followers_page_closes(rig, pages, follower_url):
    sari = await open_at(pages, rig.sari, follower_url)
    await sari.post("visible", visible=False)
    await sari.read_until_pong()
    assert not rig.mentioning(rig.sari)

    def is_told():
        rig.now += SECOND // 4  # a longer step would count as downtime
        return rig.mentioning(rig.sari)

    began = rig.now
    await until(is_told, 10)
    assert rig.now - began >= presence.GRACE


@pytest.fixture
async def sheet(pages, family):
    await family.start(names="Sari, Budi")


async def test_a_hand_on_a_score_sheet_crosses_between_workers(rig, pages, sheet, follower_url):
    opened = []
    for url in (rig.app_url, follower_url):
        page = await pages.connect(rig.telegram.init_data(rig.sari), url)
        await page.post("open", key=await sheet_key(rig), visible=True)
        await page.read_until("page")
        opened.append(SheetPage(page))
    here, there = opened
    entry = here.entry(Budi=34)
    await give(here.page, entry)
    await there.page.read_until("page")
    assert there.marks() == {"Budi": "34"}
    await give(there.page, entry)
    assert (await open_pad(rig)).receipts == {1: [entry["id"]]}
