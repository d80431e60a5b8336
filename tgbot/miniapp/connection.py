"""Sending to one page, without ever waiting for it."""

import asyncio
import json
from contextlib import suppress

from aiohttp import web

from tgbot.miniapp.messages import Json

MOST_UNSENT = 64  # messages


class Connection:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        self._unsent: asyncio.Queue[Json | None] = asyncio.Queue()
        self._writer = asyncio.create_task(self._write())

    def send(self, kind: str, /, **content: object) -> None:
        """A reader that has fallen far behind is cut off. It gets the latest when it reconnects."""
        if self._unsent.qsize() < MOST_UNSENT:
            self._unsent.put_nowait({"type": kind, **content})
        else:
            self._transport.abort()

    def close(self) -> None:
        """Close the socket once the messages that are waiting have gone."""
        self._unsent.put_nowait(None)

    async def finish(self, seconds: float = 1) -> None:
        self.close()
        try:
            await asyncio.wait_for(self._writer, seconds)
        except TimeoutError:
            self._transport.abort()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while message := await self._unsent.get():
                text = json.dumps(message, ensure_ascii=False, separators=(",", ":"))
                await self._socket.send_str(text)
            await self._socket.close()
