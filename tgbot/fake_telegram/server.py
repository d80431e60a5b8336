"""Serves the fake Telegram over HTTP, for this machine only."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web

from .botapi import BotApi
from .files import UPLOAD_LIMIT, Document, too_large
from .refusals import Refusal, bad_request
from .telegram import Telegram
from .webchat import WebChat
from .wire import Json

HOST = "127.0.0.1"
BODY_LIMIT = UPLOAD_LIMIT * 3 // 2  # The page sends its files in base64.


@asynccontextmanager
async def serve(telegram: Telegram, port: int = 0) -> AsyncIterator[str]:
    """Serve `telegram` and yield the root URL. Port 0 takes any free one."""
    api = BotApi(telegram)

    async def call(request: web.Request) -> web.Response:
        token, method = request.match_info["token"], request.match_info["method"]
        try:
            result = await api.call(token, method, await _read_params(request, api))
        except Refusal as refusal:
            return web.json_response(refusal.body(), status=refusal.status)
        return web.json_response({"ok": True, "result": result})

    async def download(request: web.Request) -> web.Response:
        try:
            data = await api.download(request.match_info["token"], request.match_info["path"])
        except Refusal as refusal:
            return web.json_response(refusal.body(), status=refusal.status)
        return web.Response(body=data)

    async def end_poll(_: web.Application) -> None:
        telegram.updates.end_poll()

    app = web.Application(client_max_size=BODY_LIMIT)
    app.add_routes([route("/bot{token}/{method}", call) for route in (web.get, web.post)])
    app.add_routes([web.get("/file/bot{token}/{path:.+}", download)])
    app.add_routes(WebChat(telegram).routes())
    app.on_shutdown.append(end_poll)
    # No access log: the token is in every path.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
        await telegram.webhook.delete()


async def _read_params(request: web.Request, api: BotApi) -> Json:
    if request.content_type == "application/json" and request.body_exists:
        with suppress(ValueError):
            if isinstance(body := await request.json(), dict):
                return body
        raise bad_request("the body is not a JSON object")
    try:
        fields = await request.post()
    except web.HTTPRequestEntityTooLarge:
        raise too_large() from None
    form, uploads = dict(request.query), {}
    for name, value in fields.items():
        if isinstance(value, web.FileField):
            with value.file as file:
                uploads[name] = Document(value.filename, file.read())
        else:
            form[name] = str(value)
    return api.decode(request.match_info["method"], form) | uploads
