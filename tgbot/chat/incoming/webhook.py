"""Having Telegram post updates to us: asking for it, checking on it, and taking them in."""

import hmac
import json
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime

from aiohttp import web
from telegram import Bot
from telegram.error import TelegramError

from tgbot.store.database import StoreError
from tgbot.store.updates import RawUpdate, is_id

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BYTES = 2**20


class Webhook:
    def __init__(self, url: str, secret: str) -> None:
        self._url, self._secret = url, secret
        self._last_error: datetime | None = None

    async def register(self, bot: Bot, allowed_updates: list[str]) -> None:
        await bot.set_webhook(
            self._url, allowed_updates=allowed_updates, secret_token=self._secret, read_timeout=8
        )

    async def check(self, bot: Bot) -> None:
        """Raises TelegramError unless updates are getting through: silence proves nothing."""
        info = await bot.get_webhook_info(read_timeout=3)
        failed_again = info.last_error_date not in (None, self._last_error)
        self._last_error = info.last_error_date
        if info.url != self._url:
            raise TelegramError("something else changed the webhook")
        if failed_again and info.pending_update_count:
            raise TelegramError(f"the webhook fails: {info.last_error_message}")

    def app(self, receive: Callable[[RawUpdate], Awaitable[None]]) -> web.Application:
        async def post(request: web.Request) -> web.Response:
            given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
            if not hmac.compare_digest(given, self._secret.encode()):
                raise web.HTTPForbidden
            try:
                await receive(_read(await request.read()))
            except StoreError as error:
                log.warning("Cannot use the database: %s", error)
                raise web.HTTPServiceUnavailable from None  # so Telegram keeps it
            return web.Response()

        app = web.Application(client_max_size=MAX_BYTES)
        app.add_routes([web.post("/{path:.*}", post)])  # a proxy may have rewritten the path
        return app


def _read(body: bytes) -> RawUpdate:
    try:
        update = json.loads(body)
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest from None
    if not isinstance(update, dict) or not is_id(update.get("update_id")):
        raise web.HTTPBadRequest
    return update
