"""Serves the page, and admits its sockets within limits."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from tgbot import metrics
from tgbot.clock import SECOND
from tgbot.miniapp import launch, messages
from tgbot.miniapp.connection import Connection
from tgbot.miniapp.context import AppContext
from tgbot.miniapp.files import PageFiles
from tgbot.miniapp.handler import Handler
from tgbot.miniapp.viewer import Viewer
from tgbot.miniapp.views.words import toast_text
from tgbot.people.actions import Refusal
from tgbot.rate_limit import TokenBucket
from tgbot.store.database import StoreError
from tgbot.texts import Texts, app_language

MOST_SOCKETS = 10_000
MOST_SOCKETS_EACH = 5
MESSAGE_BURST = 60  # from one person, and then ten a second
LARGEST_MESSAGE = 8192  # bytes
HELLO_SECONDS = 10
_HEARTBEAT_SECONDS = 8


class AppServer:
    def __init__(self, context: AppContext, texts: Texts, files: PageFiles) -> None:
        self._context, self._texts, self._files = context, texts, files
        self._connections: set[Connection] = set()
        self._viewers: dict[int, list[Viewer]] = {}  # by user id, the oldest first
        self._messages = TokenBucket(MESSAGE_BURST, SECOND // 10)
        self._warnings = TokenBucket(20, SECOND)  # someone who outruns these too is cut off
        self._stopping = False

    def app(self) -> web.Application:
        app = web.Application()
        app.add_routes([web.get("/socket", self._socket), *self._files.routes()])
        app.on_shutdown.append(self._stop)
        return app

    async def _stop(self, _: web.Application) -> None:
        """The players' leases are left as they are, since their pages will reconnect."""
        self._stopping = True
        for connection in self._connections:
            connection.close()

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if len(self._connections) >= MOST_SOCKETS:
            raise web.HTTPServiceUnavailable(text="Too many pages are open.")
        # Compression would take some 300 kB for each socket.
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, max_msg_size=LARGEST_MESSAGE, compress=False, timeout=1
        )
        await socket.prepare(request)
        if not (transport := request.transport):
            return socket
        connection = Connection(socket, transport)
        self._connections.add(connection)
        metrics.SOCKETS.inc()
        try:
            if viewer := await self._admit(socket, connection):
                await self._serve(socket, viewer)
        finally:
            self._connections.remove(connection)
            metrics.SOCKETS.dec()
            await connection.finish()
        return socket

    async def _admit(self, socket: web.WebSocketResponse, connection: Connection) -> Viewer | None:
        texts, now = self._texts, self._context.clock
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = messages.Hello.model_validate_json(await socket.receive_str())
            texts = texts.for_language(app_language(hello.language))
            if hello.version != self._files.version:
                connection.send("reload")
                return None
            user = launch.verify(hello.launch, self._context.bot.token, now())
            if self._messages.take(user.id, now()):
                return Viewer(connection, user, texts)
            connection.send("toast", text=texts.plain("refusal-too-fast"))
        except TimeoutError:
            pass  # The page tries again.
        except (TypeError, ValidationError):
            connection.send("refused", text=texts.plain("refusal-bad-launch"))
        except Refusal as refusal:
            connection.send("refused", text=toast_text(texts, refusal.toast))
        return None

    async def _serve(self, socket: web.WebSocketResponse, viewer: Viewer) -> None:
        theirs, handler = (
            self._viewers.setdefault(viewer.user.id, []),
            Handler(self._context, viewer),
        )
        theirs.append(viewer)
        for oldest in theirs[:-MOST_SOCKETS_EACH]:
            text = oldest.texts.plain("refusal-opened-elsewhere")
            oldest.connection.send("refused", text=text, retry=True)
            oldest.connection.close()
        try:
            with suppress(StoreError):  # the page reconnects, and sends its command again
                async for received in socket:
                    if received.type is not WSMsgType.TEXT:
                        break
                    if not await self._handle(handler, viewer, received.data):
                        break
        finally:
            theirs.remove(viewer)
            if not theirs:
                del self._viewers[viewer.user.id]
            if self._stopping:
                self._context.tables.remove(viewer)
            with suppress(StoreError):
                await handler.leave()

    async def _handle(self, handler: Handler, viewer: Viewer, text: str) -> bool:
        """Returns False if the socket should be closed."""
        user_id, now = viewer.user.id, self._context.clock()
        message, allowed = None, self._messages.take(user_id, now)
        with suppress(ValidationError):
            message = messages.MESSAGE.validate_json(text)
        if message and allowed:
            await handler.handle(message)
            return True
        viewer.answer(message, Refusal("not-understood" if allowed else "too-fast"))
        return self._warnings.take(user_id, now)
