"""A real process meets a second poller, a revoked token and a full disk."""

import asyncio
import resource
from contextlib import suppress

import aiohttp
import pytest

from tests.databases import sql
from tests.process import until


def turn_ends_at(live):
    return sql(live.url, "SELECT due_at FROM games")[0][0] / 1000


async def poll_too(rig):
    url = f"{rig.url}/bot{rig.telegram.token}/getUpdates?timeout=5"
    async with aiohttp.ClientSession() as http:
        while True:
            async with http.get(url):
                await asyncio.sleep(0.5)


async def test_a_second_poller_stops_the_clocks_and_is_named_once(live):
    worker, deadline = await live.start(), turn_ends_at(live)
    with suppress(TimeoutError):
        await asyncio.wait_for(poll_too(live.rig), 4)
    assert (await worker.get("/healthz"))[0] == 503
    await worker.until_health(200)
    assert turn_ends_at(live) >= deadline + 4
    await live.play(live.rig.sari, 1)
    await live.prompted(live.rig.budi)
    (warning,) = [line for line in (await worker.stop()).splitlines() if "WARNING" in line]
    assert "another program is polling with this token" in warning


async def test_a_revoked_token_ends_the_process_and_a_new_one_resumes_the_game(live):
    worker, telegram = await live.start(), live.rig.telegram
    old, telegram.token = telegram.token, f"{telegram.token}-new"
    await live.play(live.rig.sari, 1)
    log = (await asyncio.wait_for(worker.process.communicate(), 30))[0].decode()
    assert worker.process.returncode == 2
    assert "Telegram rejected TELEGRAM_BOT_TOKEN" in log
    assert old not in log
    assert "Traceback" not in log

    await live.start()
    await live.prompted(live.rig.budi)
    assert live.moves() == ["A play r1"]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_disk_that_takes_no_writes_loses_nothing(live):
    worker, rig = await live.start(), live.rig
    await live.play(rig.sari, 1)
    await live.prompted(rig.budi)
    usual = resource.prlimit(worker.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(worker.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    press = await live.play(rig.budi, 7)
    await worker.until_health(503)
    await asyncio.sleep(2)
    assert not press.answered
    assert len(rig.telegram.updates.pending()) == 1

    resource.prlimit(worker.process.pid, resource.RLIMIT_FSIZE, usual)
    await until(lambda: press.answered)
    await live.prompted(rig.sari)
    assert live.moves() == ["A play r1", "B play r7"]
    assert "disk I/O error" in await worker.stop()
