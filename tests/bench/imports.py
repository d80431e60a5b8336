"""A four-player sheet imported through the whole bot."""

import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from scorekeeper import exporting
from scorekeeper.sheet import Method, Round, Seat, Sheet
from tests.family import NAMES, Family
from tests.rig import Rig

RUNS = 3


def sheet_of(rounds):
    luck, seats = Random(1), [Seat(id=n, name=name) for n, name in enumerate(NAMES.split(", "))]
    scores = ({s.id: luck.randint(1, 120) * (s.id != n % 4) for s in seats} for n in range(rounds))
    return Sheet(
        method=Method.LOWEST, target=0, seats=seats, rounds=[Round(scores=s) for s in scores]
    )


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
            began = time.process_time()
            await family.upload(f"old.{kind}", data)
            await family.tap("Import")
            figures = [time.process_time() - began, max(held)]
            await family.say("/history")
            await family.tap("1", "Reopen")
            await family.tap(*["Keep playing"] * (kind != "json"), "Sari")
            held.clear()
            await family.tap("7")
            return [*figures, max(held)]


async def figures():
    for kind, write in exporting.WRITERS.items():
        for rounds in (1_000, 10_000):
            data = write(sheet_of(rounds), exporting.Labels())
            runs = [await measure(kind, data) for _ in range(RUNS)]
            best = "; ".join(f"{min(each):.2f} s" for each in zip(*runs, strict=True))
            yield (
                f"Import of {rounds:,} rounds of {kind}: whole; longest transaction; a key's",
                best,
            )
