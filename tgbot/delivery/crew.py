"""Workers on one database: each takes updates, and whoever holds the lock leads."""

import asyncio
import logging
from collections.abc import Callable, Coroutine

from tgbot.delivery.queues import RETRY_SECONDS, SharedQueues
from tgbot.store.database import Store, StoreError

log = logging.getLogger(__name__)

Lead = Callable[[], Coroutine[object, object, None]]

_ROUND_SECONDS = 0.5


class Crew:
    def __init__(self, store: Store, queues: SharedQueues) -> None:
        from tgbot.store.line import Line  # it needs psycopg, which is an extra

        self.leading = False
        self._store, self._queues, self._line = store, queues, Line(store.backend)

    async def run(self, lead: Lead) -> None:
        """`lead` runs for just as long as this worker holds the lock."""
        complaint = ""
        try:
            while True:
                try:
                    await self._line.connect()
                    complaint = ""
                    while not await self._line.try_to_lead():
                        await self._listen()
                    await self._hold_office(lead)
                except StoreError as error:
                    if complaint != (complaint := str(error)):
                        log.warning("Lost the database, so this worker stands by: %s", error)
                    await self._line.close()
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._queues.retire()

    async def leave(self) -> None:
        """Free the lock. Do it last, or a successor repeats messages that are on their way."""
        await self._line.close()

    async def _hold_office(self, lead: Lead) -> None:
        log.info("This worker now leads")
        self.leading = True
        term = asyncio.create_task(lead())
        try:
            while not term.done():
                await self._listen()
                await self._line.check()
            term.result()
        finally:
            self.leading = False
            term.cancel()
            await asyncio.wait([term])

    async def _listen(self) -> None:
        self._queues.look()  # a lease runs out unannounced
        await self._line.listen(_ROUND_SECONDS, self._store.on_stale, self._queues.look)
