"""The `unotable` command as a real process.

It is forked with its modules loaded, unless `fresh` asks for a new interpreter. Use that once for
each command, to check its imports, and where two runs must not share a hash seed.
"""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from select import select
from tempfile import TemporaryFile

from tests.forks import Forked, fork

COMMAND = (sys.executable, "-m", "tgbot")
_OURS = ("UNOTABLE_", "TELEGRAM_")
_SECONDS = 120


def environment(**settings):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(_OURS)}
    return inherited | settings


def unotable(*arguments, cwd=None, fresh=False, **settings):
    arguments, variables = list(map(str, arguments)), environment(**settings)
    if fresh or not _can_fork(settings):
        return subprocess.run(
            [*COMMAND, *arguments],
            capture_output=True,
            text=True,
            cwd=cwd,
            env=variables,
            timeout=_SECONDS,
        )
    with TemporaryFile("w+") as stdout, TemporaryFile("w+") as stderr:
        pid, status = fork(arguments, cwd or ".", variables, stdout.fileno(), stderr.fileno())
        with status:
            if not select([status], [], [], _SECONDS)[0]:
                os.kill(pid, signal.SIGKILL)
                raise subprocess.TimeoutExpired(arguments, _SECONDS)
            code = int(status.read())
        stdout.seek(0)
        stderr.seek(0)
        return subprocess.CompletedProcess(arguments, code, stdout.read(), stderr.read())


def _can_fork(settings):
    """Python and the libraries read their own variables as they load, which is before a fork."""
    return sys.platform == "linux" and all(name.startswith(_OURS) for name in settings)


@asynccontextmanager
async def running(*arguments, cwd, fresh=False, prelude="", **settings):
    """`prelude` is Python code for the process to run before the command."""
    if fresh or not _can_fork(settings):
        script = (sys.executable, "-c", f"{prelude}\nimport tgbot.__main__")
        process = await asyncio.create_subprocess_exec(
            *(script if prelude else COMMAND),
            *arguments,
            cwd=cwd,
            env=environment(**settings),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    else:
        process = await Forked.start(arguments, cwd, environment(**settings), prelude)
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
