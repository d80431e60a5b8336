"""Settings of the whole process, for short pauses and many sockets."""

import asyncio
import gc
import logging
import sys
from contextlib import suppress

log = logging.getLogger(__name__)

_YOUNG_SECONDS = 0.1
_FULL_SECONDS = 300
_NEVER = 2**30


def tune_python() -> None:
    gc.freeze()  # or a full collection, which stops everything, goes through all the libraries
    # The store's thread lets go of the GIL at each query, and would wait 5 ms to have it back.
    sys.setswitchinterval(0.001)


async def collect_garbage() -> None:
    """Collect young objects often, and old ones seldom, since a collection stops everything.

    Python waits until more objects have been made than freed. A move frees as many as it makes,
    so seconds of moves would pile up for one long pause. With 2,000 sockets, or while a long
    history is being read, a full collection takes 100 ms, and Python would start one often.
    """
    thresholds = gc.get_threshold()
    gc.set_threshold(*thresholds[:2], _NEVER)
    try:
        while True:
            for _ in range(round(_FULL_SECONDS / _YOUNG_SECONDS)):
                await asyncio.sleep(_YOUNG_SECONDS)
                gc.collect(1)
            gc.collect()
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
