"""Calls that the fake Telegram holds back, and the bot's time limits, on the rig's clock."""

import asyncio
from dataclasses import dataclass, field

from telegram.error import TimedOut


@dataclass
class Hold:
    until: int
    released: asyncio.Event = field(default_factory=asyncio.Event)
    awaited: bool = True  # until the bot hangs up


class SlowCalls:
    def __init__(self, clock):
        self._clock = clock
        self._holds = []
        self._limits = {}  # when each call that the bot has open times out
        self._transactions = 0
        self._holding = asyncio.Event()

    async def sleep(self, seconds):
        self._holds.append(hold := Hold(self._clock() + int(seconds * 1000)))
        self._holding.set()
        await hold.released.wait()

    def watch(self, transport, store):
        run = store.run

        async def limited_request(*arguments, read_timeout=None, **options):
            seconds = read_timeout if isinstance(read_timeout, int) else transport.read_timeout
            try:
                async with asyncio.timeout(None) as limit:
                    self._limits[limit] = self._clock() + int(seconds * 1000)
                    request = type(transport).do_request  # which a test may have replaced
                    return await request(transport, *arguments, read_timeout=60, **options)
            except TimeoutError:
                raise TimedOut from None
            finally:
                del self._limits[limit]

        async def counted_run(*arguments, **options):
            self._transactions += 1
            try:
                return await run(*arguments, **options)
            finally:
                self._transactions -= 1

        transport.do_request, store.run = limited_request, counted_run

    def next_due(self):
        ends = [hold.until for hold in self._holds]
        return min([*ends, *self._limits.values()]) if ends else None

    def release_due(self):
        now = self._clock()
        for hold in [hold for hold in self._holds if hold.until <= now]:
            self._holds.remove(hold)
            hold.released.set()
        if not self._holds:
            self._holding.clear()
        awaited = [hold for hold in self._holds if hold.awaited]
        overdue = [limit for limit, at in self._limits.items() if at <= now]
        for hold, limit in zip(awaited, overdue, strict=False):
            hold.awaited = False
            limit.reschedule(0)

    async def until_idle(self, tasks):
        """Wait until the bot has nothing left to do but wait for the calls that are held."""
        waits = [asyncio.ensure_future(each) for each in (tasks.wait(), self._holding.wait())]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()
        calm = 0
        while self._holds and calm < 20:  # turns of the event loop
            held = sum(hold.awaited for hold in self._holds)
            busy = self._transactions or len(self._limits) > held
            calm = 0 if busy else calm + 1
            await asyncio.sleep(0.001 if busy else 0)
