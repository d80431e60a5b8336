"""Settings of the whole process, for short pauses and many sockets."""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import Callable
from contextlib import suppress

log = logging.getLogger(__name__)

_YOUNG_SECONDS = 0.1
_LEAST_SECONDS, _MOST_SECONDS = 5, 300  # between full collections
_FULL_SHARE = 0.001  # of the time, that full collections may take
_NEVER = 2**30


def tune_python() -> None:
    gc.freeze()  # or a full collection, which stops everything, goes through all the libraries
    # The store's thread lets go of the GIL at each query, and would wait 5 ms to have it back.
    sys.setswitchinterval(0.001)


async def collect_garbage(should_wait: Callable[[], bool]) -> None:
    """Collect young objects often, and old ones the more seldom the longer that stops everything.

    Python waits until more objects have been made than freed. A move frees as many as it makes,
    so seconds of moves would pile up for one long pause. With 2,000 sockets, or while a long
    history is being read, a full collection takes 100 ms, and Python would start one often.
    `should_wait` puts off a full collection, though not for ever. The wait goes on for a few
    seconds after it ends, because a long history takes a moment to free.
    """
    thresholds = gc.get_threshold()
    gc.set_threshold(*thresholds[:2], _NEVER)
    try:
        took = 0.0
        while True:
            due, waited = max(took / _FULL_SHARE, _LEAST_SECONDS), 0.0
            while waited < min(due, _MOST_SECONDS):
                await asyncio.sleep(_YOUNG_SECONDS)
                gc.collect(1)
                waited += _YOUNG_SECONDS
                if should_wait():
                    due = max(due, waited + _LEAST_SECONDS)
            began = time.thread_time()
            gc.collect()
            took = time.thread_time() - began
    finally:
        gc.set_threshold(*thresholds)


def allow_open_files(wanted: int) -> None:
    """Each socket is an open file, and most systems allow 1,024 unless a process asks for more."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:  # no limit may be given as -1
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            soft = most
        if soft < wanted:
            log.warning("The system allows only %d open files, and each open page takes one", soft)
