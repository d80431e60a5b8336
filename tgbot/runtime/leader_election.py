"""Workers on one database: each takes updates, and whoever holds the lock leads."""

import asyncio
import logging
from collections.abc import Callable, Coroutine

from telegram import Bot
from telegram.error import TelegramError

from tgbot.chat.incoming.inbox import CutOff
from tgbot.chat.incoming.queues import RETRY_SECONDS, DatabaseQueues
from tgbot.chat.outgoing.calls import is_network_failure
from tgbot.store.database import Store, StoreError

log = logging.getLogger(__name__)

Lead = Callable[[], Coroutine[object, object, None]]

HAND_OVER_SECONDS = 3  # without Telegram
_ROUND_SECONDS = 0.5
_STAND_BACK_SECONDS = 2  # time enough for another worker to take the lock


class LeaderElection:
    def __init__(
        self, bot: Bot, store: Store, queues: DatabaseQueues, on_connect: Callable[[], None]
    ) -> None:
        """`on_connect` is called whenever announcements may have been missed."""
        from tgbot.store.postgres_listener import (
            PostgresListener,  # it needs psycopg, which is an extra
        )

        self.leading = self.cut_off = False
        self._bot, self._on_connect = bot, on_connect
        self._queues, self._listener = queues, PostgresListener(store)

    async def run(self, lead: Lead) -> None:
        """`lead` runs for just as long as this worker holds the lock."""
        complaint = ""
        try:
            while True:
                try:
                    await self._listener.connect()
                    self._on_connect()
                    complaint = ""
                    while not await self._listener.try_to_lead():
                        await self._listen()
                    await self._lead(lead)
                except CutOff:
                    log.warning("Cannot reach Telegram, so this worker leaves the lead to another")
                    await self._listener.close()
                    await self._wait_for_telegram()
                except StoreError as error:
                    if complaint != (complaint := str(error)):
                        log.warning("Lost the database, so this worker stands by: %s", error)
                    await self._listener.close()
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._queues.taking = False

    async def leave(self) -> None:
        """Free the lock. Do it last, or a successor repeats messages that are on their way."""
        await self._listener.close()

    async def _wait_for_telegram(self) -> None:
        """It takes no updates meanwhile, as it could not answer a tap."""
        self.cut_off, self._queues.taking = True, False
        while self.cut_off:
            await asyncio.sleep(_STAND_BACK_SECONDS)
            try:
                await self._bot.get_me(read_timeout=_STAND_BACK_SECONDS)
                self.cut_off = False
            except TelegramError as error:
                self.cut_off = is_network_failure(error)
        self._queues.taking = True

    async def _lead(self, lead: Lead) -> None:
        log.info("This worker now leads")
        self.leading = True
        term = asyncio.create_task(lead())
        try:
            while not term.done():
                await self._listen()
                await self._listener.check()
            term.result()
        finally:
            self.leading = False
            term.cancel()
            await asyncio.wait([term])

    async def _listen(self) -> None:
        self._queues.poll()  # a lease runs out unannounced
        await self._listener.listen(_ROUND_SECONDS)
