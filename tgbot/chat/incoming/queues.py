"""Stored updates wait their turn within each chat: in memory, or in a shared database.

The queues are paused until downtime has been added to the stored deadlines. Otherwise a deadline
that was set by a waiting move would be extended too.
"""

import asyncio
import logging
from collections import OrderedDict
from contextlib import suppress

from tgbot.chat.incoming.dispatcher import Dispatcher
from tgbot.store import timestamps, updates
from tgbot.store.database import Store, StoreError, Topic, Tx
from tgbot.store.timestamps import STALL
from tgbot.store.updates import RawUpdate
from tgbot.tasks import BackgroundTasks

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
_AT_ONCE = 32  # for one worker, so that a burst is shared with the others


class MemoryQueues:
    def __init__(
        self, dispatcher: Dispatcher, store: Store, tasks: BackgroundTasks, interrupted: set[int]
    ) -> None:
        self._dispatcher, self._store, self._tasks = dispatcher, store, tasks
        self._interrupted = interrupted  # what the last run may have been working on
        self._queues: dict[int, OrderedDict[int, RawUpdate]] = {}  # by chat, then by id
        self._open = False

    async def open(self) -> None:
        if not self._open:
            waiting = await self._store.run(updates.waiting)
            self._open = True
            self.add(waiting)

    def pause(self) -> None:
        self._open = False

    def add(self, stored: list[RawUpdate]) -> None:
        for raw in stored if self._open else ():
            if (chat := updates.chat_of(raw)) not in self._queues:
                self._queues[chat] = OrderedDict()
                self._tasks.start(self._work_through(chat))
            self._queues[chat][raw["update_id"]] = raw

    async def _work_through(self, chat: int) -> None:
        queue = self._queues[chat]
        try:
            while queue:
                update_id = next(iter(queue))
                try:
                    await self._dispatcher.handle(queue[update_id], update_id in self._interrupted)
                    del queue[update_id]
                except StoreError as error:
                    log.warning("Cannot use the database: %s", error)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._queues[chat]


class DatabaseQueues:
    """Only the leader opens its own. The others take updates while its heart beats."""

    def __init__(self, dispatcher: Dispatcher, store: Store, tasks: BackgroundTasks) -> None:
        self._dispatcher, self._store, self._tasks = dispatcher, store, tasks
        self._handling: set[int] = set()
        self._open = self._polling = self._poll_again = False
        self.taking = True  # otherwise it finishes what is in hand, and leaves the rest to others
        store.subscribe(Topic.UPDATES, lambda _: self.poll())

    async def open(self) -> None:
        self._open = True
        self.poll()

    def pause(self) -> None:
        self._open = False

    def add(self, stored: list[RawUpdate]) -> None:
        """Every worker hears of them from the store."""

    def poll(self) -> None:
        self._poll_again = True
        if not self._polling:
            self._polling = True
            self._tasks.start(self._poll())

    async def _poll(self) -> None:
        try:
            with suppress(StoreError):  # the leader election reports it, and polls again
                while self._poll_again and self.taking:
                    self._poll_again = False
                    for raw, interrupted in await self._store.run(self._take, list(self._handling)):
                        self._handling.add(raw["update_id"])
                        self._tasks.start(self._handle(raw, interrupted))
        finally:
            self._polling = False

    def _take(self, tx: Tx, handling: list[int]) -> list[tuple[RawUpdate, bool]]:
        if handling:
            updates.renew(tx, handling)
        if self._open or tx.now - timestamps.get(tx, timestamps.Timestamp.HEARTBEAT) < STALL:
            return updates.take(tx, _AT_ONCE - len(handling), besides=handling)
        return []

    async def _handle(self, raw: RawUpdate, interrupted: bool) -> None:
        try:
            await self._dispatcher.handle(raw, interrupted)
            # One that its handler passed over would hold up its chat for ever.
            await self._store.run(updates.claim, raw["update_id"])
        except StoreError as error:
            log.warning("Cannot use the database: %s", error)
        finally:
            self._handling.discard(raw["update_id"])
        self.poll()


Queues = MemoryQueues | DatabaseQueues
