"""Posting updates to a bot's webhook, which must be on this machine."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

import aiohttp

from .refusals import Refusal, bad_request
from .updates import Updates
from .wire import Json

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
ACTIVE = (
    "Conflict: can't use getUpdates method while webhook is active; "
    "use deleteWebhook to delete the webhook first"
)
LONGEST_PAUSE = 60


class Webhook:
    """Like a self-hosted Bot API server, it takes plain HTTP and any port."""

    def __init__(self, updates: Updates, clock: Callable[[], float]) -> None:
        self.url = ""
        self._updates, self._clock = updates, clock
        self._last_error: Json = {}
        self._posting: asyncio.Task[None] | None = None

    async def set(self, url: str, secret: str | None) -> None:
        if not _is_local(url):
            raise bad_request("bad webhook: the fake Telegram posts only to http://127.0.0.1")
        await self.delete()
        self.url = url
        self._posting = asyncio.create_task(self._post_all(secret))

    async def delete(self) -> None:
        posting, self._posting, self.url, self._last_error = self._posting, None, "", {}
        if posting:
            posting.cancel()
            await asyncio.wait([posting])

    def info(self) -> Json:
        return self._last_error | {
            "url": self.url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._updates.pending()),
        }

    async def _post_all(self, secret: str | None) -> None:
        """Retry each update, with growing pauses in real time, until it is taken or expires."""
        pause = 1
        async with aiohttp.ClientSession(headers={SECRET_HEADER: secret} if secret else {}) as http:
            while True:
                if not (pending := self._updates.pending()):
                    with suppress(Refusal):
                        await self._updates.wait(None)
                elif error := await self._post(http, pending[0]):
                    now = int(self._clock())
                    self._last_error = {"last_error_date": now, "last_error_message": error}
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, LONGEST_PAUSE)
                else:
                    self._updates.confirm(pending[0]["update_id"] + 1)
                    pause = 1

    async def _post(self, http: aiohttp.ClientSession, update: Json) -> str | None:
        """Returns what went wrong."""
        with suppress(aiohttp.ClientError, TimeoutError):
            async with http.post(self.url, json=update, allow_redirects=False) as answer:
                if 200 <= answer.status < 300:
                    return None
                return f"Wrong response from the webhook: {answer.status} {answer.reason}"
        return "Connection refused"


def _is_local(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        return (parts.scheme, parts.hostname, parts.username) == ("http", "127.0.0.1", None)
    return False
