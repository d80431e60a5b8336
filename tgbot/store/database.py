"""Running one whole transaction at a time, off the event loop."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import peewee

from tgbot import metrics
from tgbot.clock import Clock
from tgbot.store.backend import Backend
from tgbot.store.errors import StoreError, as_store_error, first_cause
from tgbot.store.sqlite import Sqlite
from tgbot.store.thread import Hung, StoreThread

__all__ = ["Hung", "Store", "StoreError", "Topic", "Tx", "backend_at"]

P = ParamSpec("P")
T = TypeVar("T")

_ATTEMPTS = 4


class Topic(StrEnum):
    """What a commit announces, to this worker and to all the others."""

    GAME = "game"  # this game has changed
    PAD = "pad"  # this score pad has changed
    REACTION = "reaction"  # someone at a table has sent one in the app
    MESSAGES = "messages"  # this chat has messages to send
    UPDATES = "updates"  # updates from Telegram are waiting


Listener = Callable[["Tx", object], None]


@dataclass
class Tx:
    db: peewee.Database
    now: int
    listeners: Sequence[Listener] = ()
    announcements: set[tuple[Topic, int]] = field(default_factory=set)
    large_reads: int = 0  # how much was read of very long documents, in 100 kB

    def publish(self, event: object) -> None:
        """Let the front ends act on an event now, as part of this transaction."""
        for listener in self.listeners:
            listener(self, event)

    def announce(self, topic: Topic, *ids: int) -> None:
        """Tell the subscribers once this transaction has committed."""
        self.announcements.update((topic, each) for each in ids)

    @property
    def shared(self) -> bool:
        """Whether other workers' transactions may be running beside this one."""
        return bool(self.db.for_update)


class Store:
    def __init__(self, url: str, clock: Clock, listeners: Sequence[Listener] = ()) -> None:
        self.backend = backend_at(url)
        self.shared = bool(self.backend.db.for_update)
        self._clock, self._listeners = clock, listeners
        self._thread = StoreThread()
        self._watch: asyncio.Task[None] | None = None
        self._subscribers: list[tuple[Topic, Callable[[int], None]]] = []

    def subscribe(self, topic: Topic, subscriber: Callable[[int], None]) -> None:
        self._subscribers.append((topic, subscriber))

    def tell_subscribers(self, announcements: Iterable[tuple[Topic, int]]) -> None:
        for announced, about in announcements:
            for topic, subscriber in self._subscribers:
                if topic is announced:
                    subscriber(about)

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
        self.tell_subscribers(tx.announcements)
        return result

    def _transact(self, work: Callable[[Tx], T], attempts: int = _ATTEMPTS) -> tuple[T, Tx]:
        try:
            with self.backend.transaction():
                tx = Tx(self.backend.db, self._clock(), self._listeners)
                with self._thread.time_limit(self.backend.canceller()):
                    result = work(tx)
                self.backend.notify(tx.announcements)
                return result, tx
        except (peewee.IntegrityError, peewee.ProgrammingError, peewee.DataError):
            raise
        except (peewee.DatabaseError, peewee.InterfaceError) as error:
            metrics.DATABASE_ERRORS.inc()
            if self.backend.recover(error) and attempts > 1:
                return self._transact(work, attempts - 1)
            raise StoreError(first_cause(error)) from error


_SQLITE = "sqlite:///"
_POSTGRES = ("postgresql://", "postgres://")


def backend_at(url: str) -> Backend:
    if url.startswith(_POSTGRES):
        try:
            from tgbot.store.postgres import Postgres
        except ImportError:
            raise StoreError(
                "PostgreSQL needs a driver: pip install 'unotable[postgres]'"
            ) from None
        return Postgres(url)
    if not url.startswith(_SQLITE) or url in (_SQLITE, f"{_SQLITE}:memory:"):
        raise StoreError(f"its address must look like {_SQLITE}PATH or {_POSTGRES[0]}HOST/NAME")
    return Sqlite(Path(url.removeprefix(_SQLITE)).expanduser())
