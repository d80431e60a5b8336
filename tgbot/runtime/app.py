"""Puts the bot together, and runs it."""

import asyncio
import logging
import math
import os
import secrets
import signal
import warnings
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC

from aiohttp import web
from apscheduler.schedulers.asyncio import AsyncIOScheduler
from telegram.error import InvalidToken, TelegramError
from telegram.ext import ApplicationBuilder
from yarl import URL

from tgbot.app_links import AppLinks
from tgbot.chat.handlers.context import BotContext
from tgbot.chat.handlers.routes import add_routes, set_menu
from tgbot.chat.incoming.dispatcher import App, Dispatcher
from tgbot.chat.incoming.inbox import Inbox
from tgbot.chat.incoming.queues import DatabaseQueues, MemoryQueues, Queues
from tgbot.chat.incoming.webhook import Webhook
from tgbot.chat.outgoing import owners
from tgbot.chat.outgoing.flood_budget import FloodBudget
from tgbot.chat.outgoing.schedule import Schedule
from tgbot.chat.outgoing.sender import Sender
from tgbot.chat.transport import Transport
from tgbot.clock import Clock, wall_clock
from tgbot.games.presets import GameSetup, load_presets
from tgbot.league.loading import Leagues
from tgbot.miniapp.context import AppContext
from tgbot.miniapp.files import TELEGRAM_WEB, PageFiles
from tgbot.miniapp.leases import Leases
from tgbot.miniapp.open_pads import OpenPads
from tgbot.miniapp.open_tables import OpenTables
from tgbot.miniapp.reactions import Reactions
from tgbot.miniapp.server import MOST_SOCKETS, AppServer
from tgbot.runtime import tuning, watchdogs
from tgbot.runtime.deadline_sweep import SWEEP_SECONDS, DeadlineSweep
from tgbot.runtime.environment import Settings
from tgbot.runtime.health import health_app
from tgbot.runtime.http import listen
from tgbot.runtime.leader_election import HAND_OVER_SECONDS, LeaderElection
from tgbot.store import updates
from tgbot.store.database import Store
from tgbot.store.share import Share
from tgbot.tasks import BackgroundTasks
from tgbot.texts import DEFAULT_LANGUAGE, Texts

log = logging.getLogger(__name__)

TRANSACTION_SECONDS = 4  # every chat waits while one runs
_SHUTDOWN_SECONDS = 3
_OTHER_FILES = 1000  # that may be open beside the app's sockets


@dataclass(frozen=True)
class Service:
    """`run` drives it in real time. Tests drive the same parts step by step."""

    context: BotContext
    inbox: Inbox
    sweep: DeadlineSweep
    tables: OpenTables
    leases: Leases
    election: LeaderElection | None  # None with SQLite, where the one process leads

    def leads(self) -> bool:
        return self.election is None or self.election.leading

    def is_cut_off(self) -> bool:
        return self.election is not None and self.election.cut_off

    async def fire_deadlines(self) -> None:
        await self.leases.renew()  # first, so that no lease runs out for want of renewing
        if self.inbox.online:
            await self.sweep.fire()
            return
        if self.context.texts.links:
            await self.sweep.fire_in_app(self.tables.wholly_in_app())
        if not self.leads():
            await self.sweep.fire_as_follower()

    async def run(self) -> None:
        async def start_sweep() -> None:
            # As a background task, so that shutting down waits for it.
            await asyncio.shield(self.context.tasks.start(self.fire_deadlines()))

        scheduler = AsyncIOScheduler(timezone=UTC)
        # By default a job that is a second late is silently dropped.
        job = scheduler.add_job(
            start_sweep, "interval", seconds=SWEEP_SECONDS, misfire_grace_time=None, coalesce=True
        )
        scheduler.start()
        watchdog = asyncio.create_task(watchdogs.keep_on_time(job))
        try:
            await (self.election.run(self._lead) if self.election else self._lead())
        finally:
            watchdog.cancel()
            scheduler.pause()
            await self.context.tasks.finish(_SHUTDOWN_SECONDS)
            scheduler.shutdown(wait=False)

    async def _lead(self) -> None:
        await self.context.store.run(self.context.sender.resume)
        sender = asyncio.create_task(self.context.sender.run())
        try:
            await self.inbox.run(HAND_OVER_SECONDS if self.election else math.inf)
        finally:
            sender.cancel()


@asynccontextmanager
async def assemble(
    settings: Settings, clock: Clock = wall_clock, new_seed: Callable[[], str] = secrets.token_hex
) -> AsyncIterator[Service]:
    """Raises PresetError, StoreError, InvalidToken or CannotListen."""
    setup = GameSetup(load_presets(settings.rules_dir, offer_both=True), new_seed)
    async with AsyncExitStack() as stack:
        store = Store(settings.database_url, clock, [owners.on_event])
        stack.push_async_callback(store.close)
        await store.open(TRANSACTION_SECONDS)

        transport, polling = Transport(), Transport()  # so that a poll never waits for sends
        stack.push_async_callback(transport.shutdown)
        stack.push_async_callback(polling.shutdown)
        app = _application(settings, transport, polling)
        await _connect(app)
        stack.push_async_callback(app.shutdown)

        budget = FloodBudget(settings.ephemeral_budget)
        schedule = Schedule(settings.sends_per_second)
        texts = Texts(DEFAULT_LANGUAGE, app.bot.username, links=_links(settings, app))
        tasks = BackgroundTasks()
        tables, dispatcher = OpenTables(store, tasks, clock), Dispatcher(app, store, texts)
        pads = OpenPads(store, tasks)

        def read_all_again() -> None:
            tables.read_all_again()
            pads.read_all_again()

        queues, election = await _queues_for(app, dispatcher, store, tasks, read_all_again)
        if election:
            stack.push_async_callback(election.leave)
        stack.push_async_callback(tasks.finish, _SHUTDOWN_SECONDS)
        leagues = Leagues(store, tasks, clock)
        sender = Sender(app.bot, store, budget, schedule, texts, leagues, tasks, clock)
        await store.run(sender.resume)

        context = BotContext(app.bot, store, sender, budget, tasks, texts, setup, leagues, clock)
        add_routes(app, context)
        tasks.start(set_menu(context))
        leases = Leases(store, tables, clock)
        sweep, url = DeadlineSweep(store, leases.renew), settings.webhook_url
        webhook = Webhook(str(url), settings.secret_for_webhook()) if url else None

        async def on_reconnect() -> None:
            await sweep.after_downtime()
            sender.retry_now()

        inbox = Inbox(app.bot, store, queues, on_reconnect, webhook)
        service = Service(context, inbox, sweep, tables, leases, election)

        if webhook:
            receiver = webhook.app(inbox.receive)
            await listen(stack, receiver, settings.webhook_host, settings.webhook_port)
        if settings.app_url:
            await sweep.fire_in_app(set())  # which makes up for downtime before any page can move
            shares, reactions = (Share(store), Share(store)), Reactions(store, tables)
            for_pages = AppContext(
                app.bot, *shares, tables, pads, reactions, setup, leagues, tasks, clock
            )
            pages = _mini_app(settings, for_pages, texts)
            await listen(stack, pages, settings.app_host, settings.app_port)
        if settings.health_port:
            health = health_app(store, inbox, service.leads, service.is_cut_off)
            await listen(stack, health, settings.health_host, settings.health_port)
        yield service


async def serve(settings: Settings, exit_if_frozen: bool = False) -> None:
    """Run until SIGTERM or Ctrl-C."""
    this_task = asyncio.current_task()
    assert this_task
    with suppress(NotImplementedError):  # Windows has no such handlers
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, this_task.cancel)
    with suppress(asyncio.CancelledError):
        async with assemble(settings) as service:
            tuning.tune_python()
            leagues = service.context.leagues
            collector = asyncio.create_task(tuning.collect_garbage(leagues.holds_long_history))
            this_task.add_done_callback(lambda _: collector.cancel())
            if settings.app_url:
                tuning.allow_open_files(MOST_SOCKETS + _OTHER_FILES)
            log.info("@%s is running. Press Ctrl-C to stop.", service.context.bot.username)
            if exit_if_frozen:
                watchdog = asyncio.create_task(watchdogs.exit_if_frozen())
                this_task.add_done_callback(lambda _: watchdog.cancel())
            await service.run()


async def _queues_for(
    app: App,
    dispatcher: Dispatcher,
    store: Store,
    tasks: BackgroundTasks,
    read_all_again: Callable[[], None],
) -> tuple[Queues, LeaderElection | None]:
    if not store.shared:
        interrupted = await store.run(updates.first_in_each_chat)
        return MemoryQueues(dispatcher, store, tasks, interrupted), None
    queues = DatabaseQueues(dispatcher, store, tasks)
    return queues, LeaderElection(app.bot, store, queues, read_all_again)


def _links(settings: Settings, app: App) -> AppLinks | None:
    is_main = bool(app.bot.bot.has_main_web_app)
    return AppLinks(str(settings.app_url), is_main, app.bot.token) if settings.app_url else None


def _mini_app(settings: Settings, context: AppContext, texts: Texts) -> web.Application:
    public, framed_by = URL(str(settings.app_url)).origin(), [TELEGRAM_WEB]
    if public.scheme == "http":  # only a stand-in for Telegram, such as the demo's, can open it
        framed_by.append(str(URL(str(settings.api_url)).origin()))
    files = PageFiles(texts, str(public).replace("http", "ws", 1), framed_by)
    return AppServer(context, texts, files).app()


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
