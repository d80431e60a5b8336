"""Updates are stored before they are confirmed, then handled in order within each chat.

python-telegram-bot's Updater confirms them first, so a crash would lose some.
"""

import asyncio
import logging
import warnings
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from telegram import Update
from telegram.error import EndPointNotFound, InvalidToken, TelegramError
from telegram.ext import Application

from tgbot.delivery.errands import Errands
from tgbot.store import updates
from tgbot.store.database import Store, StoreError
from tgbot.store.updates import RawUpdate

log = logging.getLogger(__name__)

App = Application[Any, Any, Any, Any, Any, Any]

ALLOWED_UPDATES = ["message", "callback_query", "my_chat_member"]
ATTEMPTS = 3
# Short, because clocks run until a dead connection has been noticed.
POLL_SECONDS = 5
RETRY_SECONDS = 1


class Inbox:
    def __init__(
        self,
        app: App,
        store: Store,
        errands: Errands,
        on_reconnect: Callable[[], Awaitable[None]],
        apology: str,
    ) -> None:
        self.online = False  # and the updates that waited for us have been handled
        self._app, self._store, self._errands = app, store, errands
        self._on_reconnect, self._apology = on_reconnect, apology
        self._offset: int | None = None
        self._queues: dict[object, deque[RawUpdate]] = {}
        self._idle = asyncio.Event()
        self._failures: dict[int, Exception] = {}
        app.add_error_handler(self._note_failure)
        # `Bot.get_updates` parses a whole batch at once, so one odd update would block it.
        warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")

    async def run(self) -> None:
        complaint = ""
        while True:
            try:
                await self.poll(POLL_SECONDS)
                complaint = ""
            except EndPointNotFound:
                raise InvalidToken from None
            except (TelegramError, StoreError) as error:
                if complaint != (complaint := str(error)):
                    log.warning("Cannot get updates, so the clocks are stopped: %s", error)
                await asyncio.sleep(RETRY_SECONDS)

    async def poll(self, seconds: int) -> None:
        try:
            if self.online:
                self._queue(await self._fetch(seconds))
            else:
                await self._reconnect()
        except Exception:
            self.online = False
            raise

    async def _reconnect(self) -> None:
        await self._fetch(0)
        while self._offset is not None:
            await self._fetch(0)
        await self._on_reconnect()
        self._queue(await self._store.run(updates.waiting))
        while self._queues:
            self._idle.clear()
            await self._idle.wait()
        self.online = True

    async def _fetch(self, seconds: int) -> list[RawUpdate]:
        parameters = {
            "offset": self._offset,
            "timeout": seconds,
            "allowed_updates": ALLOWED_UPDATES,
        }
        batch = await self._app.bot.do_api_request(
            "getUpdates", parameters, read_timeout=seconds + 3
        )
        fresh = await self._store.run(updates.keep, batch) if batch else []
        # An offset kept through an idle week could be higher than Telegram's next id.
        self._offset = batch[-1]["update_id"] + 1 if batch else None
        return fresh

    def _queue(self, batch: list[RawUpdate]) -> None:
        for raw in batch:
            if (chat := _chat_of(raw)) not in self._queues:
                self._queues[chat] = deque()
                self._errands.start(self._work_through(chat))
            self._queues[chat].append(raw)

    async def _work_through(self, chat: object) -> None:
        queue = self._queues[chat]
        try:
            while queue:
                try:
                    await self._handle(queue[0])
                    queue.popleft()
                except StoreError as error:
                    log.warning("Cannot use the database: %s", error)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._queues[chat]
            self._idle.set()

    async def _handle(self, raw: RawUpdate) -> None:
        for attempt in range(1, ATTEMPTS + 1):
            try:
                await self._app.process_update(Update.de_json(raw, self._app.bot))
                if failure := self._failures.pop(raw["update_id"], None):
                    raise failure
                return
            except StoreError:
                raise
            except Exception:
                if attempt == ATTEMPTS:
                    log.exception("Parked update %d, which keeps failing", raw["update_id"])
        await self._store.run(updates.park, raw["update_id"])
        match raw:
            case {"callback_query": {"id": str(query_id)}}:
                with suppress(TelegramError):
                    await self._app.bot.answer_callback_query(query_id, self._apology)

    async def _note_failure(self, update: object, context: Any) -> None:
        if isinstance(update, Update):
            self._failures[update.update_id] = context.error


def _chat_of(raw: RawUpdate) -> object:
    match raw:
        case (
            {"message": {"chat": {"id": int(chat_id)}}}
            | {"callback_query": {"message": {"chat": {"id": int(chat_id)}}}}
            | {"my_chat_member": {"chat": {"id": int(chat_id)}}}
        ):
            return chat_id
    return None
