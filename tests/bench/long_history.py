"""How long a group with thousands of past games can hold up every other chat."""

import gc
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.history import play_many
from tests.rig import Rig
from tgbot.clock import DAY
from tgbot.store import pruning

PAST_GAMES = 2000


def time_transactions(store):
    """Each one's seconds by the wall clock, with its commit, and of the processor."""
    run, held = store.run, []

    async def timed(work, *args, **named):
        began, spent = 0.0, 0.0

        def noted(tx):
            nonlocal began, spent
            began, before = time.perf_counter(), time.thread_time()
            result = work(tx, *args, **named)
            spent = time.thread_time() - before
            return result

        result = await run(noted)
        held.append((time.perf_counter() - began, spent))
        return result

    store.run = timed
    return held


async def forget(rig):
    await rig.say(rig.budi, "/forgetme")
    await rig.tap(rig.budi, "Forget me")


async def become_a_supergroup(rig):
    rig.group = rig.telegram.migrate(rig.group)
    await rig.flush()


async def prune(rig):
    rig.now += 31 * DAY
    while await rig.store.run(pruning.prune):
        pass


WORK = {
    "/history": lambda rig: rig.say(rig.sari, "/history"),
    "/score": lambda rig: rig.say(rig.sari, "/score"),
    "/forgetme": forget,
    "Becoming a supergroup": become_a_supergroup,
    "Pruning": prune,
}


async def figures():
    with TemporaryDirectory() as folder:
        async with Rig(Path(folder) / "unotable.db") as rig:
            rig.group = rig.telegram.add_group("Old", rig.users, [rig.admin], supergroup=False)
            await play_many(rig, PAST_GAMES)
            gc.freeze()  # as the running bot does
            held = time_transactions(rig.store)
            for name, work in WORK.items():
                held.clear()
                await work(rig)
                waits, spent = zip(*held, strict=True)
                yield (
                    f"{name}, {PAST_GAMES:,} past games: longest hold (CPU); in all",
                    f"{1000 * max(waits):.0f} ms ({1000 * max(spent):.0f} ms); {sum(waits):.2f} s",
                )
