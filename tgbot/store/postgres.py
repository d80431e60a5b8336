"""A PostgreSQL server, which several workers may share."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from functools import partial
from typing import Any

import peewee
import psycopg
from psycopg.conninfo import conninfo_to_dict

from tgbot.store import schema
from tgbot.store.backend import IN_USE, Backend, Transaction
from tgbot.store.errors import StoreError

CHANNEL = "unotable"
SILENCE = "5s"  # the server then drops a frozen or cut-off worker, and frees its locks

# Without these, a server that vanishes holds a worker up for a quarter of an hour.
_DEFAULTS: dict[str, Any] = {
    "application_name": "unotable",
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
    "tcp_user_timeout": 10_000,
}


class Lock(IntEnum):
    """Advisory locks. The high bytes spell UNO."""

    MIGRATING = 0x554E4F01
    LEADING = 0x554E4F02
    WORKING = 0x554E4F03  # shared by the workers; a restore takes it alone


class _Database(peewee.PostgresqlDatabase):
    for_worker = False

    def _initialize_connection(self, conn: psycopg.Connection) -> None:
        if self.for_worker:
            conn.execute(f"SET idle_in_transaction_session_timeout = '{SILENCE}'")
            conn.execute("SELECT pg_advisory_lock_shared(%s)", [Lock.WORKING])
            # Waiting for another worker must not be taken for work that hangs.
            conn.execute("SET lock_timeout = '3s'")


class Postgres(Backend):
    def __init__(self, url: str) -> None:
        self.parameters = _DEFAULTS | _read(url)
        self.worker = secrets.token_hex(4)
        others = dict(self.parameters)
        self.db = self._database = _Database(others.pop("dbname"), prefer_psycopg3=True, **others)

    def open(self) -> None:
        self._database.for_worker = True
        with self.db.atomic():
            self.db.execute_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            self.db.execute_sql("SET LOCAL lock_timeout = 0")
            self.db.execute_sql("SELECT pg_advisory_xact_lock(%s)", [Lock.MIGRATING])
            schema.refuse_newer(self.db)
            schema.migrate(self.db)

    def transaction(self) -> Transaction:
        return self.db.atomic()

    def snapshot(self) -> Transaction:
        return self.db.atomic(isolation_level="REPEATABLE READ")

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        with self.db.atomic():
            asked = self.db.execute_sql("SELECT pg_try_advisory_xact_lock(%s)", [Lock.WORKING])
            if not asked.fetchone()[0]:
                raise StoreError(IN_USE)
            schema.refuse_newer(self.db)
            yield

    def canceller(self) -> Callable[[], None]:
        return partial(self._terminate, self.db.connection().info.backend_pid)

    def _terminate(self, session: int) -> None:
        with suppress(peewee.PeeweeException):  # the server drops a silent session by itself
            self.db.execute_sql("SELECT pg_terminate_backend(%s)", [session])

    def recover(self, error: Exception) -> bool:
        if isinstance(getattr(error, "orig", None), psycopg.errors.DeadlockDetected):
            return True
        with suppress(peewee.PeeweeException):
            self.db.close()  # the next transaction connects afresh
        return False

    def notify(self, announcements: Collection[tuple[str, int]]) -> None:
        if notices := [f"{self.worker}:{topic}:{about}" for topic, about in announcements]:
            notify = "SELECT pg_notify(%s, notice) FROM unnest(%s::text[]) AS notice"
            self.db.execute_sql(notify, [CHANNEL, notices])

    def continue_numbering(self, table: str, column: str) -> None:
        sequence = peewee.fn.pg_get_serial_sequence(table, column)
        if peewee.Select(columns=[sequence]).scalar(self.db):
            highest = peewee.fn.MAX(peewee.Entity(column))
            peewee.Table(table).select(peewee.fn.setval(sequence, highest)).execute(self.db)


def _read(url: str) -> dict[str, Any]:
    """libpq's own complaints quote the address, and so the password."""
    with suppress(psycopg.Error, UnicodeError):
        parts = conninfo_to_dict(url)
        # An unescaped @ or / spills the rest of a password into these.
        spilt = any("@" in str(parts.get(part)) for part in ("host", "port", "dbname"))
        if parts.get("dbname") and not spilt:
            return parts
    raise StoreError(
        "its address must look like postgresql://USER:PASSWORD@HOST/NAME, "
        "with any @, / or % in the password percent-encoded"
    )
