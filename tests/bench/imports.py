"""A four-player sheet imported through the whole bot, and what the costliest files take to read."""

import asyncio
import os
import sys
import time
from asyncio.subprocess import PIPE
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.files import exporting
from tests.family import CARDS, NAMES, Family
from tests.rig import Rig
from tests.scorekeeper.files.shapes import REAL, USELESS, sheet_of

RUNS = 3

# A process of its own for each file, as the system keeps one peak for all of a process's children.
READ_ONE = """
import asyncio, resource, sys
from scorekeeper.files.importing import read_file
from scorekeeper.problems import Problem
from scorekeeper.files.child_process import read_in_child
try:
    asyncio.run(read_in_child(read_file, sys.stdin.buffer.read()))
    outcome = "read"
except Problem as problem:
    outcome = problem.code
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(f"{used.ru_utime + used.ru_stime:.1f} s; {megabytes:.0f} MB; {outcome}", end="")
"""


def processor_seconds():
    """Of this process, and of the children that read its files."""
    return sum(os.times()[:4])


def time_transactions(store):
    run, held = store.run, []

    def timed(tx, work, *args):
        began = time.thread_time()
        result = work(tx, *args)
        held.append(time.thread_time() - began)
        return result

    store.run = lambda work, *args: run(timed, work, *args)
    return held


async def measure(kind, data):
    """Processor seconds for the import, its longest transaction, and that of a key."""
    with TemporaryDirectory() as folder:
        async with Rig(Path(folder) / "unotable.db") as rig:
            family, held = Family(rig), time_transactions(rig.store)
            family.chat = rig.telegram.private(rig.sari)
            began = processor_seconds()
            await family.upload(f"old.{kind}", data)
            await family.tap("Import")
            figures = [processor_seconds() - began, max(held)]
            await family.say("/history")
            await family.tap("1", "Reopen")
            await family.tap("Sari", CARDS)
            held.clear()
            await family.tap("🃏7")
            return [*figures, max(held)]


async def figures():
    for kind, write in exporting.WRITERS.items():
        for rounds in (1_000, 10_000):
            data = write(sheet_of(rounds, NAMES.split(", ")), exporting.Labels())
            runs = [await measure(kind, data) for _ in range(RUNS)]
            best = "; ".join(f"{min(each):.2f} s" for each in zip(*runs, strict=True))
            yield (
                f"Import of {rounds:,} rounds of {kind}: whole; longest transaction; a key's",
                best,
            )
    for shape, make in (REAL | USELESS).items():
        command = (sys.executable, "-c", READ_ONE)
        process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        printed, _ = await process.communicate(make())
        yield f"Reading {shape}", printed.decode()
