"""Sends what the slots want, one chat independently of another."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import assert_never

from telegram import Bot

from tgbot import metrics, owners
from tgbot.clock import SECOND, Clock
from tgbot.delivery.budget import Budget
from tgbot.delivery.errands import Errands
from tgbot.delivery.packing import Packing
from tgbot.delivery.parcels import Outcome, Parcel, Receipt, carry
from tgbot.slots import Fate, Urgency
from tgbot.store import locks, moments, slots
from tgbot.store.database import Store, StoreError, Tx
from tgbot.store.moments import Moment
from tgbot.table import keeping, mishaps
from tgbot.words import Words

log = logging.getLogger(__name__)

RETRY_AFTER = 2 * SECOND
_LONG_BACKLOG = 6  # chats
_YIELDS_FOR = 5 * SECOND
_SHORTEST_NAP = 20  # milliseconds

Carried = list[tuple[Parcel, Receipt]]


class Courier:
    def __init__(
        self, bot: Bot, store: Store, budget: Budget, words: Words, errands: Errands, clock: Clock
    ) -> None:
        self._bot, self._store, self._budget = bot, store, budget
        self._words, self._errands, self._clock = words, errands, clock
        self._due: dict[int, int] = {}
        self._busy: set[int] = set()
        self._unrecorded: dict[int, Carried] = {}  # kept through an outage, so nothing goes twice
        self._woken = asyncio.Event()
        self._at_the_store = asyncio.Semaphore(4)  # so that a tap never queues behind every chat
        self._backlog = 0
        self._relieved = False  # calls under way are still recorded, but no more are made

    def take_over(self, tx: Tx) -> None:
        """Carry on from the last run, or the last leader."""
        self._budget.resume(since=moments.get(tx, Moment.HEARTBEAT))
        self._budget.shared_until = moments.get(tx, Moment.SHARED_BUDGET_UNTIL)
        tx.stale_chats |= slots.stale_chats(tx)

    def wake(self, chats: Iterable[int], at: int = 0) -> None:
        for chat_id in chats:
            self._due[chat_id] = min(at, self._due.get(chat_id, at))
        self._woken.set()

    def next_due(self) -> int | None:
        return min((at for chat, at in self._due.items() if chat not in self._busy), default=None)

    def deliver_due(self) -> None:
        """Chats in which something has just happened go before those that were put off."""
        now, room = self._clock(), _LONG_BACKLOG // 2 - self._backlog
        for at, chat_id in sorted((at, chat) for chat, at in self._due.items() if at <= now):
            if chat_id not in self._busy and (room >= 0 or now - at > _YIELDS_FOR):
                room -= 1
                del self._due[chat_id]
                self._busy.add(chat_id)
                self._errands.start(self._deliver(chat_id))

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

    def hold_back(self, tx: Tx, chat_id: int, receipt: Receipt) -> None:
        """Pause one chat, and stop its tables' clocks for as long."""
        if receipt.outcome is Outcome.FLOODED:
            log.warning("Telegram told us to wait %d s in %d", receipt.wait // SECOND, chat_id)
            if self._budget.blame_ephemerals(chat_id, tx.now):
                moments.put(tx, Moment.SHARED_BUDGET_UNTIL, self._budget.shared_until)
        longer = self._budget.pause(chat_id, receipt.wait or RETRY_AFTER, tx.now)
        mishaps.stop_clocks(tx, chat_id, longer)

    async def _deliver(self, chat_id: int) -> None:
        again: int | None = self._clock() + RETRY_AFTER
        try:
            while True:
                packing = await self._visit_store(chat_id)
                self._unrecorded.pop(chat_id, None)
                if self._relieved or not packing.parcels:
                    again = min(packing.waits, default=None)
                    return
                receipts = await asyncio.gather(*(carry(self._bot, p) for p in packing.parcels))
                self._unrecorded[chat_id] = list(zip(packing.parcels, receipts, strict=True))
                for receipt in receipts:
                    metrics.CALLS.labels(receipt.outcome.name.lower()).inc()
        except StoreError as error:
            log.warning("Cannot use the database: %s", error)
        finally:
            self._busy.discard(chat_id)
            self.wake([] if again is None else [chat_id], again or 0)

    async def _visit_store(self, chat_id: int) -> Packing:
        self._backlog += 1
        try:
            async with self._at_the_store:
                return await self._store.run(self._turn_around, chat_id)
        finally:
            self._backlog -= 1

    def _turn_around(self, tx: Tx, chat_id: int) -> Packing:
        locks.owners_in(tx, chat_id)
        for parcel, receipt in self._unrecorded.get(chat_id, []):
            self._record(tx, parcel, receipt)
        packing = Packing(tx, self._budget, self._words, hurried=self._backlog > _LONG_BACKLOG)
        if not self._relieved:
            tx.stale_chats.discard(chat_id)
            packing.pack(chat_id)  # which makes it stale again if it sets a document aside
        return packing

    def _record(self, tx: Tx, parcel: Parcel, receipt: Receipt) -> None:
        slot = parcel.slot
        match receipt.outcome:
            case Outcome.DELIVERED:
                digest = parcel.screen.digest() if parcel.screen else None
                slots.record(tx, slot, digest, receipt.message_id, parcel.drawn_at)
                if slot.urgency == Urgency.PROMPT:
                    keeping.prompt_accepted(tx, slot)
            case Outcome.FLOODED | Outcome.NETWORK:
                self.hold_back(tx, slot.chat_id, receipt)
            case Outcome.MIGRATED:
                owners.migrate(tx, slot.chat_id, receipt.new_chat_id)
            case Outcome.MESSAGE_GONE if slot.fate != Fate.DELETE and not slot.receiver_id:
                slots.post_afresh(tx, slot)
            case Outcome.UNDELETABLE if parcel.screen is None:
                slots.retire_instead(tx, slot)
            case Outcome.MESSAGE_GONE | Outcome.UNDELETABLE | Outcome.REFUSED | Outcome.SHUT_OUT:
                slots.give_up(tx, slot)
                if slot.fate == Fate.LIVE and slot.kind == keeping.KIND:
                    mishaps.undeliverable(tx, slot, shut_out=receipt.outcome is Outcome.SHUT_OUT)
            case _:
                assert_never(receipt.outcome)
