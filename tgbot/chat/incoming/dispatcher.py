"""Hands one update to its handler, and sets aside one that fails, hangs or ends the process."""

import asyncio
import logging
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

from telegram import Update
from telegram.ext import Application

from tgbot import metrics
from tgbot.chat.incoming import apology
from tgbot.store import updates
from tgbot.store.database import Hung, Store, StoreError
from tgbot.store.updates import RawUpdate
from tgbot.texts import Texts

log = logging.getLogger(__name__)

App = Application[Any, Any, Any, Any, Any, Any]

ATTEMPTS = 3
# A process that is dying for some other reason can die three times during one harmless update.
CRASHES = 6
HANDLER_SECONDS = 60
_ALONE_SECONDS = 1

_time_limit: ContextVar[asyncio.Timeout] = ContextVar("time_limit")


def restart_time_limit() -> None:
    """For a handler with a long job, whenever it has got further."""
    _time_limit.get().reschedule(asyncio.get_running_loop().time() + HANDLER_SECONDS)


class Dispatcher:
    def __init__(self, app: App, store: Store, texts: Texts) -> None:
        self._app, self._store, self._texts = app, store, texts
        self._failures: dict[int, Exception] = {}
        self._counted: set[int] = set()  # so that an outage of the database is not a crash
        self._one_at_a_time = asyncio.Lock()
        app.add_error_handler(self._note_failure)

    async def handle(self, raw: RawUpdate, interrupted: bool) -> None:
        """Raises StoreError, and the update is then still waiting.

        An `interrupted` update was waiting when a process ended, and may be what ended it.
        """
        if interrupted and raw["update_id"] not in self._counted:
            await self._retry_after_crash(raw)
        else:
            await self._attempt(raw)
        self._counted.discard(raw["update_id"])

    async def _retry_after_crash(self, raw: RawUpdate) -> None:
        """They go one at a time, or one update's crash would be counted against them all."""
        async with self._one_at_a_time:
            if await self._store.run(updates.count_retry, raw["update_id"]) < CRASHES:
                self._counted.add(raw["update_id"])
                work = asyncio.create_task(self._attempt(raw))
            else:
                log.error("Parked update %d, which keeps ending the process", raw["update_id"])
                work = asyncio.create_task(self._park(raw))
            try:
                await asyncio.wait([work], timeout=_ALONE_SECONDS)
            except asyncio.CancelledError:
                work.cancel()
                raise
        await work

    async def _attempt(self, raw: RawUpdate) -> None:
        this_task = asyncio.current_task()
        assert this_task
        for attempt in range(1, ATTEMPTS + 1):
            try:
                async with asyncio.timeout(HANDLER_SECONDS) as limit:
                    _time_limit.set(limit)
                    await self._process(raw)
                return
            except BaseException as error:
                hung = isinstance(error, Hung | TimeoutError)
                outside_cause = isinstance(error, StoreError | GeneratorExit) and not hung
                if outside_cause or this_task.cancelling():
                    raise
                if attempt == ATTEMPTS or hung:
                    log.exception("Parked update %d, which fails or hangs", raw["update_id"])
                    break
        await self._park(raw)

    async def _process(self, raw: RawUpdate) -> None:
        with metrics.UPDATES.time():
            await self._app.process_update(Update.de_json(raw, self._app.bot))
        # These are for a persistence that we do not use, and nothing else would empty them.
        self._app._chat_ids_to_be_updated_in_persistence.clear()
        self._app._user_ids_to_be_updated_in_persistence.clear()
        if failure := self._failures.pop(raw["update_id"], None):
            raise failure

    async def _park(self, raw: RawUpdate) -> None:
        if await self._store.run(updates.park, raw["update_id"]):
            metrics.PARKED.inc()
            with suppress(StoreError):
                await apology.send(self._app.bot, self._store, self._texts, raw)

    async def _note_failure(self, update: object, context: Any) -> None:
        if isinstance(update, Update):
            self._failures[update.update_id] = context.error
