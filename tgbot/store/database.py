"""Opening the database, and running one whole transaction at a time off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import peewee
from playhouse.migrations import Runner

from tgbot.clock import Clock

P = ParamSpec("P")
T = TypeVar("T")

_MIGRATIONS = Path(__file__).with_name("migrations")
_SQLITE = "sqlite:///"


class StoreError(Exception):
    """The database cannot be used just now, through no fault of the work given to it."""


@dataclass
class Tx:
    db: peewee.Database
    now: int
    stale_chats: set[int] = field(default_factory=set)  # have messages to send after the commit


class Store:
    def __init__(self, url: str, clock: Clock) -> None:
        self._db = _database(url)
        self._clock = clock
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self.on_stale: Callable[[set[int]], None] = lambda chats: None

    async def open(self) -> None:
        await self._call(self._migrate)

    async def close(self) -> None:
        await self._call(self._db.close)
        self._thread.shutdown()

    async def run(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kw: P.kwargs) -> T:
        """Commit `work`, or roll it back if it raises."""

        def transact() -> tuple[T, Tx]:
            with self._db.atomic("IMMEDIATE"):
                tx = Tx(self._db, self._clock())
                return work(tx, *args, **kw), tx

        result, tx = await self._call(transact)
        if tx.stale_chats:
            self.on_stale(tx.stale_chats)
        return result

    async def _call(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (peewee.IntegrityError, peewee.ProgrammingError, peewee.DataError):
            raise
        except (peewee.DatabaseError, peewee.InterfaceError) as error:
            raise StoreError(str(error)) from error

    def _migrate(self) -> None:
        runner = Runner(self._db, str(_MIGRATIONS))
        if any(migration.path is None for migration in runner.status()):
            raise StoreError("it was written by a newer release of UNO Table")
        runner.up()


def _database(url: str) -> peewee.Database:
    if not url.startswith(_SQLITE) or url in (_SQLITE, f"{_SQLITE}:memory:"):
        raise StoreError(f"its address must look like {_SQLITE}PATH")
    path = Path(url.removeprefix(_SQLITE)).expanduser()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)  # it holds everyone's hands
    except OSError as error:
        raise StoreError(f"{path}: {error.strerror}") from error
    return peewee.SqliteDatabase(str(path), pragmas={"journal_mode": "wal", "synchronous": "full"})
