"""Stored updates wait their turn within each chat: in memory, or in a shared database."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from typing import Protocol

from tgbot.delivery.clerk import Clerk
from tgbot.delivery.errands import Errands
from tgbot.delivery.sweep import STALL
from tgbot.store import moments, updates
from tgbot.store.database import Store, StoreError, Tx
from tgbot.store.updates import RawUpdate

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
_AT_ONCE = 32  # for one worker, so that a burst is shared with the others


class Queues(Protocol):
    """Shut until lost time has been made up for, or a move's new deadline would gain it too."""

    async def open(self) -> None:
        """Start on the stored updates. No deadline can overtake them once this returns."""

    def shut(self) -> None: ...

    def add(self, stored: list[RawUpdate]) -> None: ...


class OwnQueues:
    def __init__(self, clerk: Clerk, store: Store, errands: Errands) -> None:
        self._clerk, self._store, self._errands = clerk, store, errands
        self._queues: dict[int, deque[RawUpdate]] = {}
        self._idle = asyncio.Event()
        self._open = False

    async def open(self) -> None:
        waiting = await self._store.run(updates.waiting)
        self._open = True
        self.add(waiting)
        while self._queues:
            self._idle.clear()
            await self._idle.wait()

    def shut(self) -> None:
        self._open = False

    def add(self, stored: list[RawUpdate]) -> None:
        for raw in stored if self._open else ():
            if (chat := updates.chat_of(raw)) not in self._queues:
                self._queues[chat] = deque()
                self._errands.start(self._work_through(chat))
            self._queues[chat].append(raw)

    async def _work_through(self, chat: int) -> None:
        queue = self._queues[chat]
        try:
            while queue:
                try:
                    await self._clerk.handle(queue[0])
                    queue.popleft()
                except StoreError as error:
                    log.warning("Cannot use the database: %s", error)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._queues[chat]
            self._idle.set()


class SharedQueues:
    """Only the leader opens its own. The others take updates while its heart beats."""

    def __init__(self, clerk: Clerk, store: Store, errands: Errands) -> None:
        self._clerk, self._store, self._errands = clerk, store, errands
        self._in_hand: set[int] = set()
        self._open = self._looking = self._look_again = self._retired = False

    async def open(self) -> None:
        self._open = True
        self.look()  # `locks.take_due` keeps deadlines behind them

    def shut(self) -> None:
        self._open = False

    def add(self, stored: list[RawUpdate]) -> None:
        self.look()

    def retire(self) -> None:
        """Finish what is in hand, and leave the rest to the others."""
        self._retired = True

    def look(self) -> None:
        self._look_again = True
        if not self._looking:
            self._looking = True
            self._errands.start(self._look())

    async def _look(self) -> None:
        try:
            with suppress(StoreError):  # the crew reports outages, and looks again
                while self._look_again and not self._retired:
                    self._look_again = False
                    for raw in await self._store.run(self._take, list(self._in_hand)):
                        self._in_hand.add(raw["update_id"])
                        self._errands.start(self._handle(raw))
        finally:
            self._looking = False

    def _take(self, tx: Tx, in_hand: list[int]) -> list[RawUpdate]:
        if self._open or tx.now - moments.get(tx, moments.Moment.HEARTBEAT) < STALL:
            return updates.take(tx, _AT_ONCE - len(in_hand), besides=in_hand)
        return []

    async def _handle(self, raw: RawUpdate) -> None:
        try:
            await self._clerk.handle(raw)
            # One that its handler passed over would hold up its chat for ever.
            await self._store.run(updates.claim, raw["update_id"])
        except StoreError as error:
            log.warning("Cannot use the database: %s", error)
        finally:
            self._in_hand.discard(raw["update_id"])
        self.look()
