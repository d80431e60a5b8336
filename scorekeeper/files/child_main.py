"""What `child_process` runs: it limits its own time and memory, then reads one file."""

import faulthandler
import pickle
import signal
import sys
import time
from contextlib import suppress
from functools import partial
from importlib import import_module

from scorekeeper.problems import Problem

MEMORY_BYTES = 230 * 2**20
# Processor time. Only a file that starts like a score sheet gets extra time for its cells.
LEAST_SECONDS = 1.5
SECONDS_A_CELL = 0.0002
MOST_SECONDS = 20


def main(wall_seconds: float) -> None:
    # This ends the process on any system, even if the parent is no longer there to do it.
    faulthandler.dump_traceback_later(wall_seconds, exit=True)
    # openpyxl imports numpy if it is installed, and numpy reserves more memory than the limit.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    read, data, arguments = pickle.load(sys.stdin.buffer)
    if data.startswith(b"PK"):
        import_module("scorekeeper.files.workbook")  # slow, so it is done before timing starts

    _limit_memory()
    allow = partial(_limit_time, time.process_time())
    allow(0)
    try:
        answer = pickle.dumps(read(data, *arguments, on_scores=allow))
    except Problem as problem:
        answer = pickle.dumps(Problem(problem.code, **problem.values))
    sys.stdout.buffer.write(answer)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS refuses, as does a system with a lower limit
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


def _limit_time(began: float, cells: int) -> None:
    """Unlike RLIMIT_CPU, the timer counts fractions of a second. Its signal ends the process."""
    if sys.platform != "win32":
        allowed = min(LEAST_SECONDS + SECONDS_A_CELL * cells, MOST_SECONDS)
        signal.setitimer(signal.ITIMER_PROF, max(began + allowed - time.process_time(), 0.001))


if __name__ == "__main__":
    main(float(sys.argv[1]))
