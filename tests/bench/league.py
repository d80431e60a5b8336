"""How long /stats can hold up every other chat, for a group with 20,000 past games."""

import asyncio
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from scorekeeper.sheet import Hand, HandKind, Round, Seat, Sheet
from tests.bench.long_history import time_transactions
from tests.pages import Pages
from tests.rig import Rig
from tgbot.app_links import Place
from tgbot.clock import HOUR, MINUTE
from tgbot.runtime import tuning
from tgbot.scorepads import storage
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.stage import Stage

PAST_GAMES = 20_000
_AT_ONCE = 500
_REPEATS = 5


def add_games(tx, rig, regulars, numbers):
    """Each has three to six of the regulars, and every other one is with real cards."""
    for number in numbers:
        luck, at = Random(number), rig.now - number * 4 * HOUR
        players = enumerate(luck.sample(regulars, luck.randint(3, 6)), 1)
        seats = [Seat(id=seat, name=user.name, member=user.id) for seat, user in players]
        hands = {seat.id: Hand(kind=HandKind.TOTAL, points=luck.randint(1, 99)) for seat in seats}
        played = Round(hands=hands | {1: Hand(kind=HandKind.OUT)})
        pad = ScorePad(
            chat_id=rig.group.id,
            thread_id=None,
            starter=rig.sari.id,
            started_at=at,
            sheet=Sheet(method="lowest", seats=seats, rounds=[played], ended=True),
            stage=Stage.ROUNDS,
            open=False,
            online=number % 2 == 0,
        )
        storage.put(tx, pad)


async def longest_wait(store, work):
    """Of another chat that needs the event loop and the store every 2 ms, in seconds."""
    waits, task = [], asyncio.ensure_future(work)
    while not task.done():
        due = time.perf_counter() + 0.002
        await asyncio.sleep(0.002)
        await store.run(lambda _: None)
        waits.append(time.perf_counter() - due)
    await task
    return max(waits)


async def figures():
    with TemporaryDirectory() as folder:
        async with Rig(Path(folder) / "unotable.db") as rig, Pages(rig) as pages:
            await rig.turn_app_on()
            await rig.lobby(2)
            regulars = [rig.sari, *(rig.telegram.add_user(f"Player {n}") for n in range(11))]
            for start in range(0, PAST_GAMES, _AT_ONCE):
                await rig.store.run(add_games, rig, regulars, range(start, start + _AT_ONCE))
            await pages.open(rig.sari, "")  # a process reads its texts once, for its first page
            tuning.tune_python()  # these two as the running bot does
            leagues = rig.service.context.leagues
            collector = asyncio.create_task(tuning.collect_garbage(leagues.holds_long_history))
            key = rig.service.context.texts.links.key(rig.group.id, Place.LEAGUE)
            private = rig.telegram.private(rig.sari)
            jobs = {
                "/stats in the group": lambda: rig.say(rig.sari, "/stats"),
                "/stats in private": lambda: rig.say(rig.sari, "/stats", private),
                "The league in the app": lambda: pages.open(rig.sari, key),
                "/history": lambda: rig.say(rig.sari, "/history"),
            }
            held, memory = time_transactions(rig.store), psutil.Process().memory_info
            before = memory().rss
            for name, job in jobs.items():
                held.clear()
                waits, began = [], time.perf_counter()
                for _ in range(_REPEATS):
                    rig.now += MINUTE
                    waits.append(await longest_wait(rig.store, job()))
                each, longest = (time.perf_counter() - began) / _REPEATS, max(held)[0]
                yield (
                    f"{name}, {PAST_GAMES:,} games: longest transaction; wait; in all",
                    f"{1000 * longest:.0f} ms; {1000 * max(waits):.0f} ms; {each:.1f} s",
                )
            collector.cancel()
            assert any(f"{PAST_GAMES:,} games" in message.text for message in rig.public())
            yield "Memory that it added", f"{(memory().rss - before) / 2**20:.0f} MB"
