"""Updates are stored before they are confirmed, whether they are polled for or posted to us.

python-telegram-bot's Updater confirms them first, so a crash would lose some.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from telegram import Bot
from telegram.error import EndPointNotFound, InvalidToken, TelegramError

from tgbot.delivery.queues import RETRY_SECONDS, Queues
from tgbot.delivery.webhook import Webhook
from tgbot.store import updates
from tgbot.store.database import Store, StoreError
from tgbot.store.updates import RawUpdate

log = logging.getLogger(__name__)

ALLOWED_UPDATES = ["message", "callback_query", "my_chat_member"]
# Short, because clocks run until a dead connection has been noticed.
POLL_SECONDS = 5
WEBHOOK_CHECK_SECONDS = 2


class Inbox:
    def __init__(
        self,
        bot: Bot,
        store: Store,
        queues: Queues,
        on_reconnect: Callable[[], Awaitable[None]],
        webhook: Webhook | None = None,
    ) -> None:
        self.online = False  # and the updates that waited for us go before any deadline
        self._bot, self._store, self._queues = bot, store, queues
        self._on_reconnect, self._webhook = on_reconnect, webhook
        self._offset: int | None = None
        self._may_be_hooked = True  # a webhook, even a leftover one, blocks polling

    async def run(self) -> None:
        complaint = ""
        try:
            while True:
                try:
                    await self.poll(WEBHOOK_CHECK_SECONDS if self._webhook else POLL_SECONDS)
                    complaint = ""
                except EndPointNotFound:
                    raise InvalidToken from None
                except (TelegramError, StoreError) as error:
                    if complaint != (complaint := str(error)):
                        log.warning("Cannot get updates, so the clocks are stopped: %s", error)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._go_offline()

    async def poll(self, seconds: int) -> None:
        try:
            if not self.online:
                await self._reconnect()
            elif self._webhook:
                await asyncio.sleep(seconds)
                await self._webhook.check(self._bot)
            else:
                self._queues.add(await self._fetch(seconds))
        except Exception:
            self._go_offline()
            raise

    async def receive(self, update: RawUpdate) -> None:
        """Take an update from the webhook. It is stored by the time this returns."""
        self._queues.add(await self._store.run(updates.keep, [update]))

    def _go_offline(self) -> None:
        self.online = False
        self._queues.shut()

    async def _reconnect(self) -> None:
        """What waited is polled for even with a webhook, which Telegram retries minutes later."""
        if self._webhook or self._may_be_hooked:
            await self._bot.delete_webhook()
            self._may_be_hooked = False
        await self._fetch(0)
        while self._offset is not None:
            await self._fetch(0)
        if self._webhook:
            await self._webhook.register(self._bot, ALLOWED_UPDATES)
        await self._on_reconnect()
        await self._queues.open()
        self.online = True

    async def _fetch(self, seconds: int) -> list[RawUpdate]:
        parameters = {
            "offset": self._offset,
            "timeout": seconds,
            "allowed_updates": ALLOWED_UPDATES,
        }
        # Not `get_updates`, which parses a whole batch at once, so one odd update would block it.
        batch = await self._bot.do_api_request("getUpdates", parameters, read_timeout=seconds + 3)
        fresh = await self._store.run(updates.keep, batch) if batch else []
        # An offset kept through an idle week could be higher than Telegram's next id.
        self._offset = batch[-1]["update_id"] + 1 if batch else None
        return fresh
