"""Running one whole transaction at a time, off the event loop."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, TypeVar

import peewee

from tgbot import metrics
from tgbot.clock import Clock
from tgbot.store.addresses import backend_at
from tgbot.store.errors import StoreError, as_store_error, first_cause
from tgbot.store.thread import Hung, StoreThread

__all__ = ["Hung", "Store", "StoreError", "Tx"]

P = ParamSpec("P")
T = TypeVar("T")

_ATTEMPTS = 4


@dataclass
class Tx:
    db: peewee.Database
    now: int
    stale_chats: set[int] = field(default_factory=set)  # have messages to send after the commit
    new_updates: bool = False
    bulk: int = 0  # how much was read of very long score sheets, in 100 kB

    @property
    def shared(self) -> bool:
        """Whether other workers' transactions may be running beside this one."""
        return bool(self.db.for_update)


class Store:
    def __init__(self, url: str, clock: Clock) -> None:
        self.backend = backend_at(url)
        self.shared = bool(self.backend.db.for_update)
        self._clock = clock
        self._thread = StoreThread()
        self._watch: asyncio.Task[None] | None = None
        self.on_stale: Callable[[set[int]], None] = lambda chats: None

    async def open(self, time_limit: float | None = None) -> None:
        """With a limit in seconds, work that takes longer is rolled back, and raises Hung."""
        with as_store_error():
            await self._thread.call(self.backend.open)
        if time_limit:
            self._watch = asyncio.create_task(self._thread.watch(time_limit))

    async def close(self) -> None:
        await self._thread.call(self.backend.db.close)
        self._thread.stop()
        if self._watch:
            self._watch.cancel()

    async def run(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kw: P.kwargs) -> T:
        """Commit `work`, or roll it back if it raises. After a deadlock it runs again."""
        result, tx = await self._thread.call(
            lambda: self._transact(lambda tx: work(tx, *args, **kw))
        )
        if tx.stale_chats:
            self.on_stale(tx.stale_chats)
        return result

    def _transact(self, work: Callable[[Tx], T], attempts: int = _ATTEMPTS) -> tuple[T, Tx]:
        try:
            with self.backend.transaction():
                tx = Tx(self.backend.db, self._clock())
                with self._thread.time_limit(self.backend.canceller()):
                    result = work(tx)
                self.backend.announce(tx.stale_chats, tx.new_updates)
                return result, tx
        except (peewee.IntegrityError, peewee.ProgrammingError, peewee.DataError):
            raise
        except (peewee.DatabaseError, peewee.InterfaceError) as error:
            metrics.DATABASE_ERRORS.inc()
            if self.backend.recover(error) and attempts > 1:
                return self._transact(work, attempts - 1)
            raise StoreError(first_cause(error)) from error
