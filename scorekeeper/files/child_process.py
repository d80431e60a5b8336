"""Reading a file in a child process, so that no file can hold up or exhaust the caller."""

import asyncio
import logging
import os
import pickle
import re
import signal
import sys
from asyncio.subprocess import PIPE
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar, cast

from scorekeeper.problems import Problem

log = logging.getLogger(__name__)

T = TypeVar("T")

AT_ONCE = 2
QUEUE_SECONDS = 10
WALL_SECONDS = 25

# The child gets only what Python needs to start, and so no token or password.
_INHERITED = ("PYTHONHOME", "PYTHONUSERBASE", "HOME", "APPDATA", "SYSTEMROOT", "LD_LIBRARY_PATH")
# What Python prints when memory runs out, and what pydantic's Rust core prints.
_OUT_OF_MEMORY = re.compile(rb"MemoryError|memory allocation of")


async def read_in_child(read: Callable[..., T], data: bytes, *arguments: object) -> T:
    """Call `read_file` or `add_up` within the limits of `child_main`. Raises `Problem`."""
    semaphore = _semaphore(asyncio.get_running_loop())
    try:
        async with asyncio.timeout(QUEUE_SECONDS):
            await semaphore.acquire()
    except TimeoutError:
        raise Problem("file-busy") from None
    try:
        async with asyncio.timeout(WALL_SECONDS):
            answer = await _run_child(pickle.dumps((read, data, arguments)))
            result = await asyncio.to_thread(pickle.loads, answer)
    except TimeoutError:
        raise Problem("file-too-slow") from None
    finally:
        semaphore.release()
    if isinstance(result, Problem):
        raise result
    return cast(T, result)


@lru_cache(maxsize=1)
def _semaphore(loop: asyncio.AbstractEventLoop) -> asyncio.Semaphore:
    """A semaphore works in one event loop only."""
    return asyncio.Semaphore(AT_ONCE)


async def _run_child(request: bytes) -> bytes:
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    environment["MALLOC_ARENA_MAX"] = "1"  # or glibc counts 64 MB for a thread against the limit
    command = (sys.executable, "-P", "-m", "scorekeeper.files.child_main", str(WALL_SECONDS + 1))
    try:
        child = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment
        )
    except OSError as error:
        log.error("Could not start a process to read a file: %s", error)
        raise Problem("file-not-read") from None
    try:
        answer, stderr = await child.communicate(request)
    except BaseException:
        with suppress(ProcessLookupError):
            child.kill()
        await child.communicate()  # `wait` would hang on a pipe that is full
        raise
    if child.returncode == 0:
        return answer
    if sys.platform != "win32" and child.returncode == -signal.SIGPROF:
        raise Problem("file-too-slow")
    if _OUT_OF_MEMORY.search(stderr):
        raise Problem("file-too-much-memory")
    message = stderr[-2000:].decode(errors="replace")
    log.error("The process that read a file ended with status %s: %s", child.returncode, message)
    raise Problem("file-not-read")
