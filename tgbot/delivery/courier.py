"""Sends what the slots want, one chat independently of another."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress

from telegram import Bot

from tgbot import metrics
from tgbot.clock import SECOND, Clock
from tgbot.delivery.budget import Budget
from tgbot.delivery.errands import Errands
from tgbot.delivery.packing import Packing
from tgbot.delivery.parcels import carry
from tgbot.delivery.recording import Carried, Recorder
from tgbot.delivery.retries import Retries
from tgbot.delivery.schedule import Lane, Need, Needs, Permit, Schedule
from tgbot.store import locks, moments, slots
from tgbot.store.database import Hung, Store, StoreError, Tx
from tgbot.store.moments import Moment
from tgbot.table import mishaps
from tgbot.words import Words

log = logging.getLogger(__name__)

_STORE_RETRY = 2 * SECOND
_SHORTEST_NAP = 20  # milliseconds
_BUSY_WAIT = 3 * SECOND  # the bot counts as busy when awaited messages queue for this long


class Courier:
    def __init__(
        self,
        bot: Bot,
        store: Store,
        budget: Budget,
        schedule: Schedule,
        words: Words,
        errands: Errands,
        clock: Clock,
    ) -> None:
        self._bot, self._store, self._budget, self._schedule = bot, store, budget, schedule
        self._words, self._errands, self._clock = words, errands, clock
        self._retries = Retries()
        self.recorder = Recorder(budget, self._retries)
        self._unrecorded: dict[int, Carried] = {}  # kept through an outage, so nothing goes twice
        self._woken = asyncio.Event()
        self._at_the_store = asyncio.Semaphore(4)  # so that a tap never queues behind every chat
        self._relieved = False  # calls under way are still recorded, but no more are made

    def take_over(self, tx: Tx) -> None:
        """Carry on from the last run, or the last leader."""
        self._budget.resume(since=min(moments.get(tx, Moment.HEARTBEAT), tx.now))
        self._budget.shared_until = moments.get(tx, Moment.SHARED_BUDGET_UNTIL)
        slots.doubt_stale(tx)
        tx.stale_chats |= slots.stale_chats(tx)

    def wake(self, chats: Iterable[int]) -> None:
        self._schedule.wake(chats, self._clock())
        self._woken.set()

    def retry_now(self) -> None:
        """Telegram can be reached again."""
        self._retries.forget_all()
        self._schedule.wake_all(self._clock())
        self._woken.set()

    def count_other_call(self) -> None:
        """A message went out past the queue."""
        self._schedule.spend(1, self._clock())

    def next_due(self) -> int | None:
        return self._schedule.next_due(self._clock())

    def deliver_due(self) -> None:
        while chosen := self._schedule.begin(self._clock()):
            self._errands.start(self._deliver(*chosen))

    async def run(self) -> None:
        self._relieved = False
        try:
            while True:
                self._woken.clear()
                self.deliver_due()
                due = self.next_due()
                seconds = None if due is None else max(due - self._clock(), _SHORTEST_NAP) / SECOND
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await self._woken.wait()
        finally:
            self._relieved = True

    async def _deliver(self, chat_id: int, permit: Permit) -> None:
        needs: Needs = {Lane.AWAITED: Need(self._clock(), self._clock() + _STORE_RETRY)}
        try:
            needs = await self._send_all(chat_id, permit)
        except Exception as error:
            if isinstance(error, StoreError) and not isinstance(error, Hung):
                log.warning("Cannot use the database: %s", error)
                return
            log.exception("Gave up on the messages for %d", chat_id)
            self._unrecorded.pop(chat_id, None)
            await self._store.run(slots.give_up_in, chat_id)
            await self._store.run(mishaps.shut_out_of, chat_id)
        finally:
            self._schedule.end(chat_id, needs)
            self._woken.set()

    async def _send_all(self, chat_id: int, permit: Permit) -> Needs:
        """Send for as long as calls are permitted. Returns what is left."""
        while True:
            async with self._at_the_store:
                packing = await self._store.run(self._turn_around, chat_id, permit)
            self._unrecorded.pop(chat_id, None)
            self._schedule.spend(packing.calls - permit.calls, self._clock())
            if self._relieved or not packing.parcels:
                return packing.needs
            receipts = await asyncio.gather(
                *(carry(self._bot, parcel, self._clock) for parcel in packing.parcels)
            )
            self._unrecorded[chat_id] = list(zip(packing.parcels, receipts, strict=True))
            for receipt in receipts:
                metrics.CALLS.labels(receipt.outcome.name.lower()).inc()
            permit = self._schedule.spare(self._clock())

    def _turn_around(self, tx: Tx, chat_id: int, permit: Permit) -> Packing:
        locks.owners_in(tx, chat_id)
        self.recorder.record_all(tx, chat_id, self._unrecorded.get(chat_id, []))
        if permit.lane is Lane.AWAITED and permit.waited > _BUSY_WAIT:
            moments.note_busy(tx)
        packing = Packing(tx, self._budget, self._retries, self._words, permit)
        if not self._relieved:
            tx.stale_chats.discard(chat_id)
            packing.pack(chat_id)  # which makes it stale again if it sets a document aside
        return packing
