"""Hands one update to its handler, and parks one that keeps failing."""

import logging
from contextlib import suppress
from typing import Any

from telegram import Update
from telegram.error import TelegramError
from telegram.ext import Application

from tgbot import metrics
from tgbot.store import updates
from tgbot.store.database import Store, StoreError
from tgbot.store.updates import RawUpdate

log = logging.getLogger(__name__)

App = Application[Any, Any, Any, Any, Any, Any]

ATTEMPTS = 3


class Clerk:
    def __init__(self, app: App, store: Store, apology: str) -> None:
        self._app, self._store, self._apology = app, store, apology
        self._failures: dict[int, Exception] = {}
        app.add_error_handler(self._note_failure)

    async def handle(self, raw: RawUpdate) -> None:
        """Raises StoreError, and the update is then still waiting."""
        for attempt in range(1, ATTEMPTS + 1):
            try:
                with metrics.UPDATES.time():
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
        metrics.PARKED.inc()
        match raw:
            case {"callback_query": {"id": str(query_id)}}:
                with suppress(TelegramError):
                    await self._app.bot.answer_callback_query(query_id, self._apology)

    async def _note_failure(self, update: object, context: Any) -> None:
        if isinstance(update, Update):
            self._failures[update.update_id] = context.error
