"""`/healthz` and `/metrics`, for whatever watches the bot."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from tgbot import metrics
from tgbot.chat.incoming.inbox import Inbox
from tgbot.store import counts, timestamps
from tgbot.store.database import Store, StoreError

_DATABASE_SECONDS = 2


def health_app(
    store: Store, inbox: Inbox, leading: Callable[[], bool], cut_off: Callable[[], bool]
) -> web.Application:
    async def healthz(_: web.Request) -> web.Response:
        # A follower is fit to take over, whatever state the leader is in.
        checks = {"database": False}
        if leading() or cut_off():
            checks["telegram"] = inbox.online or inbox.cannot_store
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(_DATABASE_SECONDS):
                await store.run(timestamps.get, timestamps.Timestamp.HEARTBEAT)
            checks["database"] = not (leading() and inbox.cannot_store)
        status = 200 if all(checks.values()) else 503
        return web.json_response({"leader": leading(), **checks}, status=status)

    async def scrape(_: web.Request) -> web.Response:
        metrics.LEADER.set(leading())
        metrics.ONLINE.set(inbox.online)
        try:
            async with asyncio.timeout(_DATABASE_SECONDS):
                for what, count in (await store.run(counts.take)).items():
                    metrics.STORED.labels(what).set(count)
        except (StoreError, TimeoutError):
            metrics.STORED.clear()
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", scrape)])
    return app
