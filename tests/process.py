"""The `unotable` command as a real process."""

import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager

COMMAND = (sys.executable, "-m", "tgbot")


def environment(**settings):
    inherited = {
        k: v for k, v in os.environ.items() if not k.startswith(("UNOTABLE_", "TELEGRAM_"))
    }
    return inherited | settings


def unotable(*arguments, cwd=None, **settings):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        text=True,
        cwd=cwd,
        env=environment(**settings),
        timeout=120,
    )


@asynccontextmanager
async def running(*arguments, cwd, **settings):
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        *arguments,
        cwd=cwd,
        env=environment(**settings),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def until(condition, seconds=60):
    """For tests that run in real time."""
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return result
