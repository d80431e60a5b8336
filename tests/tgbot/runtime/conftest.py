"""Real processes in real time, at a table that was set on the rig's clock."""

import asyncio
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass

import aiohttp
import pytest

from tests.databases import free_port, sql
from tests.process import running, until
from tests.rig import Rig
from tgbot.chat.callback_data import GameAction, read_callback_data
from tgbot.clock import HOUR, wall_clock

HANDS = "r1 r2 r3 r4 r6 b1 b2 | r7 r8 r9 r0 b3 b4 b5"


@dataclass
class Worker:
    process: asyncio.subprocess.Process
    health_port: int

    async def get(self, path):
        url = f"http://127.0.0.1:{self.health_port}{path}"
        async with aiohttp.request("GET", url) as response:
            return response.status, await response.text()

    async def until_health(self, status, saying=""):
        async with asyncio.timeout(60):
            while True:
                with suppress(aiohttp.ClientError):
                    answer = await self.get("/healthz")
                    if answer[0] == status and saying in answer[1]:
                        return
                await asyncio.sleep(0.05)

    async def stop(self):
        """Returns its log, having checked that it stopped cleanly."""
        self.process.terminate()
        log = (await self.process.communicate())[0].decode()
        assert self.process.returncode == 0, log
        assert "Traceback" not in log
        return log


class Live:
    last_token = 0

    def __init__(self, rig, url, stack):
        self.rig, self.url, self._stack = rig, url, stack

    async def start(self, api_url=None, **settings):
        port, rig = free_port(), self.rig
        process = running(
            "run",
            cwd=rig.database.parent,
            TELEGRAM_BOT_TOKEN=rig.telegram.token,
            UNOTABLE_API_URL=api_url or rig.url,
            UNOTABLE_DATABASE_URL=self.url,
            UNOTABLE_HEALTH_PORT=str(port),
            **settings,
        )
        worker = Worker(await self._stack.enter_async_context(process), port)
        await worker.until_health(200)
        return worker

    def offered(self, user, label):
        """A panel may still show the buttons of a turn that has passed."""
        found = [each for each in self.rig.panel(user).buttons if each.text == label]
        return [
            each
            for each in found
            if read_callback_data(each.data, GameAction).token > self.last_token
        ]

    async def prompted(self, user, seconds=30):
        await until(lambda: self.offered(user, "Draw"), seconds)

    async def play(self, user, number):
        """Tap a red card as soon as it is offered, without waiting for an answer."""
        (button,) = await until(lambda: self.offered(user, f"🔴 Red {number}"), 30)
        self.last_token = read_callback_data(button.data, GameAction).token
        return self.rig.telegram.press(user, self.rig.panel(user), button)

    def moves(self):
        rows = sql(self.url, "SELECT move FROM moves ORDER BY id")
        return [move for (move,) in rows if "play" in move or "timeout" in move]


@pytest.fixture
async def live(tmp_path, database_url):
    """Sari is to move, and the bot has been down for an hour."""
    rig = Rig(tmp_path / "unotable.db")
    rig.now, rig.overrides["database_url"] = wall_clock() - HOUR, database_url
    async with rig, AsyncExitStack() as stack:
        await rig.deal(HANDS)
        await rig.go_real_time()
        yield Live(rig, database_url, stack)
