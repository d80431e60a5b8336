"""Puts the bot together, and runs it."""

import asyncio
import gc
import logging
import math
import os
import secrets
import signal
import sys
import warnings
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from telegram.error import InvalidToken, TelegramError
from telegram.ext import ApplicationBuilder

from tgbot import watchdogs
from tgbot.clock import Clock, wall_clock
from tgbot.delivery.budget import Budget
from tgbot.delivery.clerk import App, Clerk
from tgbot.delivery.courier import Courier
from tgbot.delivery.crew import HAND_OVER_SECONDS, Crew
from tgbot.delivery.errands import Errands
from tgbot.delivery.inbox import Inbox
from tgbot.delivery.queues import OwnQueues, Queues, SharedQueues
from tgbot.delivery.schedule import Schedule
from tgbot.delivery.sweep import SWEEP_SECONDS, Sweep
from tgbot.delivery.transport import Transport
from tgbot.delivery.webhook import Webhook
from tgbot.handlers.desk import Desk
from tgbot.handlers.routes import add_routes, set_menu
from tgbot.health import health_app
from tgbot.listening import listening
from tgbot.presets import load_presets
from tgbot.settings import Settings
from tgbot.store import updates
from tgbot.store.database import Store
from tgbot.table.lobby import House
from tgbot.words import DEFAULT_LANGUAGE, Words

log = logging.getLogger(__name__)

TRANSACTION_SECONDS = 4  # every chat waits while one runs
_SHUTDOWN_SECONDS = 3


@dataclass(frozen=True)
class Service:
    """`run` drives it in real time. Tests drive the same parts step by step."""

    desk: Desk
    inbox: Inbox
    sweep: Sweep
    crew: Crew | None  # None with SQLite, where the one process leads

    def leads(self) -> bool:
        return self.crew is None or self.crew.leading

    def is_cut_off(self) -> bool:
        return self.crew is not None and self.crew.cut_off

    async def fire_deadlines(self) -> None:
        if self.inbox.online:
            await self.sweep.fire()
        elif not self.leads():
            await self.sweep.assist()

    async def run(self) -> None:
        async def start_sweep() -> None:
            # As an errand, so that shutting down waits for it.
            await asyncio.shield(self.desk.errands.start(self.fire_deadlines()))

        scheduler = AsyncIOScheduler(timezone=UTC)
        # By default a job that is a second late is silently dropped.
        job = scheduler.add_job(
            start_sweep, "interval", seconds=SWEEP_SECONDS, misfire_grace_time=None, coalesce=True
        )
        scheduler.start()
        watchdog = asyncio.create_task(watchdogs.keep_on_time(job))
        try:
            await (self.crew.run(self._lead) if self.crew else self._lead())
        finally:
            watchdog.cancel()
            scheduler.pause()
            await self.desk.errands.finish(_SHUTDOWN_SECONDS)
            scheduler.shutdown(wait=False)

    async def _lead(self) -> None:
        await self.desk.store.run(self.desk.courier.take_over)
        courier = asyncio.create_task(self.desk.courier.run())
        try:
            await self.inbox.run(HAND_OVER_SECONDS if self.crew else math.inf)
        finally:
            courier.cancel()


@asynccontextmanager
async def assemble(
    settings: Settings, clock: Clock = wall_clock, new_seed: Callable[[], str] = secrets.token_hex
) -> AsyncIterator[Service]:
    """Raises PresetError, StoreError, InvalidToken or CannotListen."""
    house = House(load_presets(settings.rules_dir), new_seed)
    async with AsyncExitStack() as stack:
        store = Store(settings.database_url, clock)
        stack.push_async_callback(store.close)
        await store.open(TRANSACTION_SECONDS)

        transport, polling = Transport(), Transport()  # so that a poll never waits for sends
        stack.push_async_callback(transport.shutdown)
        stack.push_async_callback(polling.shutdown)
        app = _application(settings, transport, polling)
        await _connect(app)
        stack.push_async_callback(app.shutdown)

        budget, schedule = Budget(settings.ephemeral_budget), Schedule(settings.sends_per_second)
        words, errands = Words(DEFAULT_LANGUAGE, app.bot.username), Errands()
        queues, crew = await _share_out(app, Clerk(app, store, words), store, errands)
        if crew:
            stack.push_async_callback(crew.leave)
        stack.push_async_callback(errands.finish, _SHUTDOWN_SECONDS)
        courier = Courier(app.bot, store, budget, schedule, words, errands, clock)
        store.on_stale = courier.wake
        await store.run(courier.take_over)

        desk = Desk(app.bot, store, courier, budget, errands, words, house, clock)
        add_routes(app, desk)
        errands.start(set_menu(desk))
        sweep, webhook = Sweep(store), _webhook(settings)

        async def on_reconnect() -> None:
            await sweep.after_downtime()
            courier.retry_now()

        inbox = Inbox(app.bot, store, queues, on_reconnect, webhook)
        service = Service(desk, inbox, sweep, crew)

        if webhook:
            door = webhook.app(inbox.receive)
            await stack.enter_async_context(
                listening(door, settings.webhook_host, settings.webhook_port)
            )
        if settings.health_port:
            health = health_app(store, inbox, service.leads, service.is_cut_off)
            await stack.enter_async_context(
                listening(health, settings.health_host, settings.health_port)
            )
        yield service


async def serve(settings: Settings, exit_if_frozen: bool = False) -> None:
    """Run until SIGTERM or Ctrl-C."""
    this_task = asyncio.current_task()
    assert this_task
    with suppress(NotImplementedError):  # Windows has no such handlers
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, this_task.cancel)
    with suppress(asyncio.CancelledError):
        async with assemble(settings) as service:
            _tune_python()
            log.info("@%s is running. Press Ctrl-C to stop.", service.desk.bot.username)
            if exit_if_frozen:
                watchdog = asyncio.create_task(watchdogs.exit_if_frozen())
                this_task.add_done_callback(lambda _: watchdog.cancel())
            await service.run()


def _tune_python() -> None:
    gc.freeze()  # or a full collection, which stops everything, goes through all the libraries
    # The store's thread lets go of the GIL at each query, and would wait 5 ms to have it back.
    sys.setswitchinterval(0.001)


async def _share_out(
    app: App, clerk: Clerk, store: Store, errands: Errands
) -> tuple[Queues, Crew | None]:
    if not store.shared:
        interrupted = await store.run(updates.first_in_each_chat)
        return OwnQueues(clerk, store, errands, interrupted), None
    queues = SharedQueues(clerk, store, errands)
    return queues, Crew(app.bot, store, queues)


def _webhook(settings: Settings) -> Webhook | None:
    url = settings.webhook_url
    return Webhook(str(url), settings.secret_for_webhook()) if url else None


def _application(settings: Settings, transport: Transport, polling: Transport) -> App:
    assert settings.token
    warnings.filterwarnings("ignore", "Please use 'Bot\\.")  # each raw call says why it is one
    os.environ.setdefault("PTB_TIMEDELTA", "true")  # or every 429 logs a deprecation warning
    root = str(settings.api_url).rstrip("/")
    return (
        ApplicationBuilder()
        .token(settings.token.get_secret_value().strip())
        .base_url(f"{root}/bot")
        .base_file_url(f"{root}/file/bot")
        .request(transport)
        .get_updates_request(polling)
        .updater(None)
        .job_queue(None)
        .build()
    )


async def _connect(app: App) -> None:
    pause = 1
    while True:
        try:
            await app.initialize()
            return
        except InvalidToken:
            raise
        except TelegramError as error:
            log.warning("Cannot reach Telegram (%s); trying again in %d s", error, pause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, 30)
