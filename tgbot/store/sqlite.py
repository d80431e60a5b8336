"""One file, for one process."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import peewee

from tgbot.store import schema
from tgbot.store.backend import IN_USE, Backend, Transaction
from tgbot.store.errors import StoreError

_STEPS_BETWEEN_CHECKS = 100_000


class Sqlite(Backend):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.db = peewee.SqliteDatabase(
            str(path), pragmas={"synchronous": "full"}, check_same_thread=False
        )

    def open(self) -> None:
        self._create_or_check()
        self.db.execute_sql("PRAGMA journal_mode = wal")
        schema.migrate(self.db)

    def transaction(self) -> Transaction:
        return self.db.atomic("IMMEDIATE")

    def snapshot(self) -> Transaction:
        if not self.path.is_file():
            raise StoreError(f"{self.path}: No such file")
        self.db = self._read_only()
        return self.db.atomic()

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        self._create_or_check()
        try:
            # In WAL mode, any other open connection stands in the way of this lock.
            self.db.execute_sql("PRAGMA busy_timeout = 500")
            self.db.execute_sql("PRAGMA locking_mode = exclusive")
            self.db.execute_sql("BEGIN EXCLUSIVE")
            self.db.execute_sql("COMMIT")
        except peewee.OperationalError as error:
            raise StoreError(IN_USE if "locked" in str(error) else error) from error
        with self.db.atomic():
            yield

    def canceller(self) -> Callable[[], None]:
        # Not `interrupt`, which stays in force while a cursor is open, and fails the rollback.
        connection, cancelled = self.db.connection(), threading.Event()
        connection.set_progress_handler(cancelled.is_set, _STEPS_BETWEEN_CHECKS)
        return partial(_cancel, connection, cancelled)

    def _create_or_check(self) -> None:
        try:
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(0o600)  # it holds everyone's hands
        except OSError as error:
            raise StoreError(f"{self.path}: {error.strerror}") from error
        # A connection that may write changes the file just by closing, if a log was left.
        try:
            with closing(self._read_only()) as db:
                schema.refuse_newer(db)
        except peewee.OperationalError as error:
            if "readonly" not in str(error):
                raise
            schema.refuse_newer(self.db)  # a restore was killed, and must be rolled back first

    def _read_only(self) -> peewee.Database:
        return peewee.SqliteDatabase(f"{self.path.absolute().as_uri()}?mode=ro", uri=True)


def _cancel(connection: sqlite3.Connection, cancelled: threading.Event) -> None:
    """Closing a connection that another thread is using could crash the process."""
    cancelled.set()
    with suppress(sqlite3.Error):
        connection.execute("PRAGMA query_only = on")
    with suppress(sqlite3.Error):
        connection.rollback()
