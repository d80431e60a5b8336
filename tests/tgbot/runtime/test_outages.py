"""A real process meets a second poller, a revoked token and a full disk."""

import asyncio
import resource
from configparser import ConfigParser
from contextlib import suppress
from pathlib import Path

import aiohttp
import pytest

from tests.databases import sql
from tests.process import running, until

UNIT = ConfigParser(interpolation=None)
UNIT.read(Path(__file__).parents[3] / "deploy" / "unotable.service")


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
    assert worker.process.returncode == int(UNIT["Service"]["RestartPreventExitStatus"]) == 2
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
    await worker.until_health(503, '"database": false, "telegram": true')
    await asyncio.sleep(2)
    assert not press.answered
    assert len(rig.telegram.updates.pending()) == 1

    resource.prlimit(worker.process.pid, resource.RLIMIT_FSIZE, usual)
    await until(lambda: press.answered)
    await live.prompted(rig.sari)
    assert live.moves() == ["A play r1", "B play r7"]
    assert "disk I/O error" in await worker.stop()


async def test_the_systemd_unit_waits_for_a_database_that_is_not_there_yet(live, tmp_path):
    (in_the_way := tmp_path / "disk").touch()
    async with running(
        *UNIT["Service"]["ExecStart"].split()[1:],
        cwd=tmp_path,
        TELEGRAM_BOT_TOKEN=live.rig.telegram.token,
        UNOTABLE_API_URL=live.rig.url,
        UNOTABLE_DATABASE_URL=f"sqlite:///{in_the_way}/unotable.db",
    ) as process:
        assert b"Waiting for the database" in await process.stdout.readline()
        in_the_way.unlink()
        while b"is running" not in await process.stdout.readline():
            assert not process.stdout.at_eof()
