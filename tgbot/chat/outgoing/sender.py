"""Sends what the slots want, one chat independently of another."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

from telegram import Bot

from tgbot import metrics
from tgbot.chat.outgoing import failures
from tgbot.chat.outgoing.calls import Call, perform
from tgbot.chat.outgoing.flood_budget import FloodBudget
from tgbot.chat.outgoing.planner import SendPlan
from tgbot.chat.outgoing.results import Performed, Recorder
from tgbot.chat.outgoing.retries import Retries
from tgbot.chat.outgoing.schedule import Lane, Need, Needs, Permit, Schedule
from tgbot.chat.screens.screen import paragraphs
from tgbot.clock import SECOND, Clock
from tgbot.league.loading import Leagues
from tgbot.store import locks, slots, timestamps
from tgbot.store.database import Hung, Store, StoreError, Topic, Tx
from tgbot.store.slot import Slot
from tgbot.store.timestamps import Timestamp
from tgbot.tasks import BackgroundTasks
from tgbot.texts import Texts

log = logging.getLogger(__name__)

_STORE_RETRY = 2 * SECOND
_SHORTEST_NAP = 20  # milliseconds
_BUSY_WAIT = 3 * SECOND  # the bot counts as busy when awaited messages queue for this long
_LATEST_EDIT = 10 * SECOND  # Telegram can hold a call for 8 seconds, and then carry it out


class Sender:
    def __init__(
        self,
        bot: Bot,
        store: Store,
        budget: FloodBudget,
        schedule: Schedule,
        texts: Texts,
        leagues: Leagues,
        tasks: BackgroundTasks,
        clock: Clock,
    ) -> None:
        self._bot, self._store, self._budget, self._schedule = bot, store, budget, schedule
        self._texts, self._leagues, self._tasks, self._clock = texts, leagues, tasks, clock
        self._retries = Retries()
        self.recorder = Recorder(budget, self._retries)
        self._unrecorded: dict[int, Performed] = {}  # kept through an outage, so nothing goes twice
        # The last run may have been editing these, and its edit may land on top of a newer one.
        self._doubted: list[Slot] = []
        self._edit_again_at: int | None = None
        self._to_edit_again: dict[int, list[Slot]] = {}  # by chat, once that time has come
        self._woken = asyncio.Event()
        self._store_slots = asyncio.Semaphore(4)  # so that a tap never queues behind every chat
        self._stopped = False  # calls under way are still recorded, but no more are made
        store.subscribe(Topic.MESSAGES, self._wake)

    def resume(self, tx: Tx) -> None:
        """Carry on from the last run, or the last leader."""
        self._budget.resume(since=min(timestamps.get(tx, Timestamp.HEARTBEAT), tx.now))
        self._budget.shared_until = timestamps.get(tx, Timestamp.SHARED_BUDGET_UNTIL)
        self._doubted += slots.doubt_stale(tx)
        self._edit_again_at = tx.now + _LATEST_EDIT if self._doubted else None
        tx.announce(Topic.MESSAGES, *slots.stale_chats(tx))

    def _wake(self, chat_id: int) -> None:
        self._schedule.wake([chat_id], self._clock())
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
        times = (self._schedule.next_due(self._clock()), self._edit_again_at)
        return min((at for at in times if at is not None), default=None)

    def deliver_due(self) -> None:
        if self._edit_again_at is not None and self._edit_again_at <= self._clock():
            for slot in self._doubted:
                self._to_edit_again.setdefault(slot.chat_id, []).append(slot)
                self._wake(slot.chat_id)
            self._doubted, self._edit_again_at = [], None
        while chosen := self._schedule.begin(self._clock()):
            self._tasks.start(self._deliver(*chosen))

    async def run(self) -> None:
        self._stopped = False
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
            self._stopped = True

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
            await self._store.run(failures.shut_out_of, chat_id)
        finally:
            self._schedule.end(chat_id, needs)
            self._woken.set()

    async def _send_all(self, chat_id: int, permit: Permit) -> Needs:
        """Send for as long as calls are permitted. Returns what is left."""
        while True:
            again = self._to_edit_again.get(chat_id, [])
            async with self._store_slots:
                plan = await self._store.run(self._record_and_plan, chat_id, permit, again)
            if again:
                del self._to_edit_again[chat_id]
            self._unrecorded.pop(chat_id, None)
            self._schedule.spend(plan.sends - permit.calls, self._clock())
            if self._stopped or not plan.calls:
                return plan.needs
            calls = [await self._with_caption(call) for call in plan.calls]
            results = await asyncio.gather(
                *(perform(self._bot, call, self._clock) for call in calls)
            )
            self._unrecorded[chat_id] = list(zip(plan.calls, results, strict=True))
            for result in results:
                metrics.CALLS.labels(result.status.name.lower()).inc()
            permit = self._schedule.spare(self._clock())

    async def _with_caption(self, call: Call) -> Call:
        if not ((screen := call.screen) and screen.attachment and screen.attachment.about_league):
            return call
        try:
            more = screen.attachment.about_league(await self._leagues.of_chat(call.slot.chat_id))
        except Exception:
            log.exception("Could not add the ratings to a chart for %d", call.slot.chat_id)
            return call
        return replace(call, screen=replace(screen, text=paragraphs(screen.text, more)))

    def _record_and_plan(self, tx: Tx, chat_id: int, permit: Permit, again: list[Slot]) -> SendPlan:
        locks.lock_owners_in(tx, chat_id)
        self.recorder.record_all(tx, chat_id, self._unrecorded.get(chat_id, []))
        for slot in again:  # after the record, which would mark it as up to date
            slots.edit_again(tx, slot)
        if permit.lane is Lane.AWAITED and permit.waited > _BUSY_WAIT:
            timestamps.note_busy(tx)
        plan = SendPlan(tx, self._budget, self._retries, self._texts, permit)
        if not self._stopped:
            tx.announcements.discard((Topic.MESSAGES, chat_id))
            plan.fill(chat_id)  # which makes it stale again if it sets a document aside
        return plan
