"""An update that ends or freezes the real process."""

import asyncio

import pytest

from tests.databases import on_both_databases, sql
from tests.process import running, until

SABOTAGE = """
import os, re
from tgbot.runtime import watchdogs
from tgbot.chat.handlers import routes

async def rules(context, update):
    {fault}

routes._on_command = rules
watchdogs.FROZEN_SECONDS = 3
"""


@pytest.fixture
def sabotaged(live, tmp_path):
    def start(fault):
        return running(
            "run",
            cwd=tmp_path,
            prelude=SABOTAGE.format(fault=fault),
            TELEGRAM_BOT_TOKEN=live.rig.telegram.token,
            UNOTABLE_API_URL=live.rig.url,
            UNOTABLE_DATABASE_URL=live.url,
        )

    return start


@on_both_databases
async def test_an_update_that_ends_the_process_is_tried_six_times(live, sabotaged):
    rig = live.rig
    rig.telegram.say(rig.minh, rig.group, "/rules@unotable_bot")
    await live.play(rig.sari, 1)
    for _ in range(6):
        async with sabotaged("os._exit(9)") as process:
            assert await asyncio.wait_for(process.wait(), 60) == 9
    async with sabotaged("os._exit(9)"):
        await live.prompted(rig.budi)
        await until(lambda: any("Sorry, Minh" in message.text for message in rig.public()))
    assert sql(live.url, "SELECT retries, status FROM updates WHERE retries > 0") == [(6, 2)]


async def test_a_harmless_update_outlasts_three_crashes(live, sabotaged):
    live.rig.telegram.say(live.rig.minh, live.rig.group, "/rules@unotable_bot")
    for _ in range(3):
        async with sabotaged("os._exit(9)") as process:
            assert await asyncio.wait_for(process.wait(), 60) == 9
    await live.start()
    await until(lambda: any("Be the first" in message.text for message in live.rig.public()))


async def test_a_frozen_process_says_where_and_ends(live, sabotaged):
    live.rig.telegram.say(live.rig.minh, live.rig.group, "/rules@unotable_bot")
    async with sabotaged('re.match("(a+)+$", "a" * 99 + "!")') as process:
        log = (await asyncio.wait_for(process.communicate(), 60))[0].decode()
    assert process.returncode == 1
    assert " in rules" in log
