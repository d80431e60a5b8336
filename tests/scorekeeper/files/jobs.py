"""What a test has the reader's child do in place of reading a file."""

import os
import time
from pathlib import Path


def environment(data, on_scores):
    return dict(os.environ)


def hang(data, on_scores):
    """`data` names a file in which to leave the process id."""
    path = Path(data.decode())
    path.with_suffix(".new").write_text(str(os.getpid()))
    path.with_suffix(".new").rename(path)
    time.sleep(600)


def compute(data, cells, seconds, on_scores):
    on_scores(cells)
    end = time.process_time() + seconds
    while time.process_time() < end:
        sum(range(10_000))
    return "done"


def allocate(data, on_scores):
    return len(bytearray(250 * 2**20))


def crash(data, on_scores):
    raise RuntimeError("a bug")
