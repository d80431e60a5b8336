"""Puts the bot together, and runs it."""

import asyncio
import logging
import os
import secrets
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from telegram.error import InvalidToken, TelegramError
from telegram.ext import ApplicationBuilder

from tgbot.clock import Clock, wall_clock
from tgbot.delivery.budget import Budget
from tgbot.delivery.courier import Courier
from tgbot.delivery.errands import Errands
from tgbot.delivery.inbox import App, Inbox
from tgbot.delivery.sweep import SWEEP_SECONDS, Sweep
from tgbot.delivery.transport import Transport
from tgbot.handlers.desk import Desk
from tgbot.handlers.routes import add_routes, set_menu
from tgbot.presets import load_presets
from tgbot.settings import Settings
from tgbot.store import moments, slots
from tgbot.store.database import Store
from tgbot.store.moments import Moment
from tgbot.table.lobby import House
from tgbot.words import DEFAULT_LANGUAGE, Words

log = logging.getLogger(__name__)

_SHUTDOWN_SECONDS = 3


@dataclass(frozen=True)
class Service:
    """`run` drives it in real time. Tests drive the same parts step by step."""

    desk: Desk
    inbox: Inbox
    sweep: Sweep

    async def fire_deadlines(self) -> None:
        if self.inbox.online:
            await self.sweep.fire()

    async def run(self) -> None:
        async def start_sweep() -> None:
            # As an errand, so that shutting down waits for it.
            await asyncio.shield(self.desk.errands.start(self.fire_deadlines()))

        scheduler = AsyncIOScheduler(timezone=UTC)
        # By default a job that is a second late is silently dropped.
        scheduler.add_job(
            start_sweep, "interval", seconds=SWEEP_SECONDS, misfire_grace_time=None, coalesce=True
        )
        scheduler.start()
        courier = asyncio.create_task(self.desk.courier.run())
        try:
            await self.inbox.run()
        finally:
            scheduler.pause()
            await self.desk.errands.finish(_SHUTDOWN_SECONDS)
            scheduler.shutdown(wait=False)
            courier.cancel()


@asynccontextmanager
async def assemble(
    settings: Settings, clock: Clock = wall_clock, new_seed: Callable[[], str] = secrets.token_hex
) -> AsyncIterator[Service]:
    """Raises PresetError, StoreError or InvalidToken."""
    house = House(load_presets(settings.rules_dir), new_seed)
    async with AsyncExitStack() as stack:
        store = Store(settings.database_url, clock)
        stack.push_async_callback(store.close)
        await store.open()

        transport = Transport()
        stack.push_async_callback(transport.shutdown)
        app = _application(settings, transport)
        await _connect(app)
        stack.push_async_callback(app.shutdown)

        last_run_ended = await store.run(moments.get, Moment.HEARTBEAT)
        budget = Budget(settings.ephemeral_budget, settings.sends_per_second, last_run_ended)
        budget.shared_until = await store.run(moments.get, Moment.SHARED_BUDGET_UNTIL)
        words, errands = Words(DEFAULT_LANGUAGE, app.bot.username), Errands()
        stack.push_async_callback(errands.finish, _SHUTDOWN_SECONDS)
        courier = Courier(app.bot, store, budget, words, errands, clock)
        store.on_stale = courier.wake
        courier.wake(await store.run(slots.stale_chats))

        desk = Desk(app.bot, store, courier, budget, errands, words, house)
        add_routes(app, desk, clock)
        try:
            await set_menu(desk)
        except TelegramError as error:
            log.warning("Could not set the command menu: %s", error)
        sweep = Sweep(store)
        inbox = Inbox(app, store, errands, sweep.after_downtime, words.plain("refusal-failed"))
        yield Service(desk, inbox, sweep)


async def serve(settings: Settings) -> None:
    """Run until SIGTERM or Ctrl-C."""
    this_task = asyncio.current_task()
    assert this_task
    with suppress(NotImplementedError):  # Windows has no such handlers
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, this_task.cancel)
    with suppress(asyncio.CancelledError):
        async with assemble(settings) as service:
            log.info("@%s is running. Press Ctrl-C to stop.", service.desk.bot.username)
            await service.run()


def _application(settings: Settings, transport: Transport) -> App:
    assert settings.token
    os.environ.setdefault("PTB_TIMEDELTA", "true")  # or every 429 logs a deprecation warning
    root = str(settings.api_url).rstrip("/")
    return (
        ApplicationBuilder()
        .token(settings.token.get_secret_value().strip())
        .base_url(f"{root}/bot")
        .base_file_url(f"{root}/file/bot")
        .request(transport)
        .get_updates_request(transport)
        .updater(None)
        .job_queue(None)
        .build()
    )


async def _connect(app: App) -> None:
    pause = 1
    while True:
        try:
            await app.initialize()
            await app.bot.delete_webhook()  # a leftover one would block polling
            return
        except InvalidToken:
            raise
        except TelegramError as error:
            log.warning("Cannot reach Telegram (%s); trying again in %d s", error, pause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, 30)
