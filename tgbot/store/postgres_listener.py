"""A worker's second connection, which hears announcements and may hold the leader's lock."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg

from tgbot.store.database import Store, Topic
from tgbot.store.errors import StoreError
from tgbot.store.postgres import CHANNEL, SILENCE, Lock, Postgres

# Well under SILENCE, so that a leader who is cut off stops before the server frees its lock.
_ANSWER_SECONDS = 2


class PostgresListener:
    """Any method raises StoreError once the connection, and with it the lead, is lost."""

    def __init__(self, store: Store) -> None:
        assert isinstance(store.backend, Postgres)
        self._store, self._backend = store, store.backend
        self._connection: psycopg.AsyncConnection | None = None

    async def connect(self) -> None:
        with _translated():
            self._connection = await psycopg.AsyncConnection.connect(
                autocommit=True, **self._backend.parameters
            )
        await self._ask(f"SELECT set_config('idle_session_timeout', '{SILENCE}', false)")
        await self._ask(f"LISTEN {CHANNEL}")

    async def close(self) -> None:
        if connection := self._connection:
            self._connection = None
            await connection.close()

    async def try_to_lead(self) -> bool:
        return await self._ask(f"SELECT 1 WHERE pg_try_advisory_lock({Lock.LEADING})") > 0

    async def check(self) -> None:
        await self._ask("SELECT 1")

    async def listen(self, seconds: float) -> None:
        """Pass on what the other workers announce."""
        assert self._connection
        with _translated():
            async for notice in self._connection.notifies(timeout=seconds):
                worker, topic, about = notice.payload.split(":")
                if worker != self._backend.worker:
                    self._store.tell_subscribers([(Topic(topic), int(about))])

    async def _ask(self, statement: str) -> int:
        """Returns the number of rows."""
        assert self._connection
        # A task of its own, because psycopg meets a cancellation by waiting for the server.
        asking = asyncio.create_task(self._connection.execute(statement))
        try:
            with _translated():
                return (await asyncio.wait_for(asyncio.shield(asking), _ANSWER_SECONDS)).rowcount
        finally:
            asking.cancel()


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        raise StoreError(error) from error
    except TimeoutError:
        raise StoreError("the server does not answer") from None
