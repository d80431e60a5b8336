"""What the keypad costs on a short score sheet and on a very long one."""

import gc
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from scorekeeper.sheet import Hand, HandKind, Round
from tests.bench.long_history import time_transactions
from tests.family import TOTAL, Family
from tests.rig import Rig
from tgbot.scorepads import storage
from tgbot.scorepads.storage import PADS

RUNS = 5
TAPS = ("A key", "Done, with hands to come", "Done, saving the round")


def fill(tx, chat_id, rounds):
    pad = PADS.open_at(tx, chat_id, None)
    hands = {seat.id: Hand(kind=HandKind.TOTAL, points=12) for seat in pad.sheet.seats}
    hands[pad.sheet.seats[0].id] = Hand(kind=HandKind.OUT)
    pad.sheet.rounds = [Round(hands=hands)] * rounds
    storage.save(tx, pad)


async def measure(rounds):
    """For each of TAPS and each run: the processor's longest transaction, and all of them."""
    with TemporaryDirectory() as folder:
        async with Rig(Path(folder) / "unotable.db") as rig:
            family = Family(rig)
            await family.start("No target")
            await family.tap("Sari", TOTAL, "Undo")  # the chat remembers the choice
            await rig.store.run(fill, rig.group.id, rounds)
            gc.freeze()  # as the running bot does
            held = time_transactions(rig.store)

            async def timed(label):
                await rig.wait(15)  # or the taps on a long sheet would be refused as too fast
                held.clear()
                await family.tap(label)
                spent = [seconds for _, seconds in held]
                return max(spent), sum(spent)

            runs = []
            for _ in range(RUNS):
                taps = [await timed(label) for label in ("Sari", *["7", "Done"] * 3)]
                runs.append((taps[1], taps[2], taps[-1]))
            pad = await rig.store.run(PADS.open_at, rig.group.id, None)
            assert len(pad.sheet.rounds) == rounds + RUNS
            return zip(*runs, strict=True)


async def figures():
    for rounds in (10, 10_000):
        for tap, runs in zip(TAPS, await measure(rounds), strict=True):
            longest, in_all = (1000 * median(each) for each in zip(*runs, strict=True))
            yield (
                f"{tap}, {rounds:,} rounds: longest hold (CPU); in all",
                f"{longest:.1f} ms; {in_all:.1f} ms",
            )
