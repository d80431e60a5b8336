"""Updates are stored before they are confirmed, whether they are polled for or posted to us.

python-telegram-bot's Updater confirms them first, so a crash would lose some.
"""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from tgbot.chat.incoming.queues import RETRY_SECONDS, Queues
from tgbot.chat.incoming.webhook import Webhook
from tgbot.chat.outgoing.calls import flood_wait, is_network_failure
from tgbot.clock import SECOND
from tgbot.store import updates
from tgbot.store.database import Store, StoreError
from tgbot.store.updates import RawUpdate

log = logging.getLogger(__name__)

_KINDS = ["message", "edited_message", "callback_query", "my_chat_member"]
# Short, because clocks run until a dead connection has been noticed.
POLL_SECONDS = 5
WEBHOOK_CHECK_SECONDS = 2
_POLL_FLOOR_SECONDS = 3  # Telegram holds a poll that repeats an offset for this long
_ANSWER_SECONDS = 4
_FULL_BATCH = 100


class CutOff(Exception):
    """Telegram has been out of reach for too long."""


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
        self.cannot_store = False  # it is offline because of the database
        self._bot, self._store, self._queues = bot, store, queues
        self._on_reconnect, self._webhook = on_reconnect, webhook
        self._offset: int | None = None
        self._may_be_hooked = True  # a webhook, even a leftover one, blocks polling
        self._contested = False  # something else was taking this token's updates

    async def run(self, give_up_after: float = math.inf) -> None:
        """Raises CutOff once the network has failed for that many seconds."""
        complaint, reached_at = "", time.monotonic()
        try:
            while True:
                try:
                    await self.poll(WEBHOOK_CHECK_SECONDS if self._webhook else POLL_SECONDS)
                    complaint, reached_at = "", time.monotonic()
                except EndPointNotFound:
                    raise InvalidToken from None
                except (TelegramError, StoreError) as error:
                    # One failure is not enough, however long the poll had been open.
                    if not (complaint and is_network_failure(error)):
                        reached_at = time.monotonic()
                    if time.monotonic() - reached_at > give_up_after:
                        raise CutOff from error
                    if complaint != (complaint := _explain(error)):
                        log.warning("Cannot get updates, so the clocks are stopped: %s", complaint)
                    await asyncio.sleep(_seconds_to_wait(error))
        finally:
            self._go_offline()

    async def poll(self, seconds: int) -> None:
        try:
            if not self.online:
                await self._outlast_rival(seconds)
                await self._reconnect()
            elif self._webhook:
                await asyncio.sleep(seconds)
                await self._webhook.check(self._bot)
            else:
                await self._fetch(seconds)
        except Exception as error:
            self._contested |= isinstance(error, Conflict) and not self._webhook
            self.cannot_store = isinstance(error, StoreError)
            self._go_offline()
            raise

    async def receive(self, update: RawUpdate) -> None:
        """Take an update from the webhook. It is stored by the time this returns."""
        self._queues.add(await self._store.run(updates.keep, [update]))

    def _go_offline(self) -> None:
        self.online, self._offset = False, None
        self._queues.pause()

    async def _outlast_rival(self, seconds: int) -> None:
        """Two pollers take turns to win, so only a long spell of peace shows that we are alone."""
        if self._contested:
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                await self._fetch(seconds)
            self._contested = False

    async def _reconnect(self) -> None:
        """What waited is polled for even with a webhook, which Telegram retries minutes later."""
        if self._webhook or self._may_be_hooked:
            await self._bot.delete_webhook(read_timeout=_ANSWER_SECONDS)
            self._may_be_hooked = False
        while not self.online:
            caught_up = await self._fetch(0) < _FULL_BATCH
            if caught_up and self._webhook:
                await self._webhook.register(self._bot, _KINDS)
            await self._on_reconnect()
            await self._queues.open()
            self.online, self.cannot_store = caught_up, False

    async def _fetch(self, seconds: int) -> int:
        """Store and queue one batch, and return its size."""
        parameters = {"offset": self._offset, "timeout": seconds, "allowed_updates": _KINDS}
        limit = max(seconds, _POLL_FLOOR_SECONDS) + _ANSWER_SECONDS
        # Not `get_updates`, which parses a whole batch at once, so one odd update would block it.
        batch = await self._bot.do_api_request("getUpdates", parameters, read_timeout=limit)
        if batch:
            self._queues.add(await self._store.run(updates.keep, batch))
        # An offset kept through an idle week could be higher than Telegram's next id.
        self._offset = batch[-1]["update_id"] + 1 if batch else None
        return len(batch)


def _seconds_to_wait(error: Exception) -> float:
    return flood_wait(error) / SECOND if isinstance(error, RetryAfter) else RETRY_SECONDS


def _explain(error: Exception) -> str:
    if not isinstance(error, Conflict):
        return str(error)
    if "webhook" in error.message.lower():
        return "something has set a webhook for this token. Stop it, and restart this bot"
    return "another program is polling with this token. Stop one of the two"
