"""Tables whose players are all in the Mini App: the real process, real sockets and real time."""

import asyncio
import gc
import resource
import socket
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import aiohttp
import psutil

from tests.bench import limit
from tests.bench.app_players import BETWEEN_MOVES, Player, Table, Tally
from tests.bench.load import cpu, process
from tests.bench.seed_tables import seat_in_app
from tests.databases import Cluster, find_programs, free_port, sql
from tests.pages import page_version
from tests.process import COMMAND, until
from tgbot.app_links import AppLinks
from tgbot.fake_telegram import Quirks, Telegram, serve

TABLES, STEPS = 500, (750, 1000, 1250, 1500, 2000)
WARM_UP, SECONDS = 15, 60
TARGET_LAG = 0.1
USUAL_FILES = 1024  # what most systems allow a process at first


@dataclass
class Run:
    tables: int
    connected_in: float
    window: Tally  # of the time that is measured
    whole: Tally  # with the warm-up
    stored: int  # rows added to the move log, which has one for each tap
    timeouts: int
    cpu: float  # of the workers, in seconds
    own_cpu: float
    other_cpu: float  # of the rest of the machine, PostgreSQL included
    megabytes: list[float]
    calls: Counter
    floods: int
    behind: float

    def lag(self, percentile):
        return quantiles(self.window.lags, n=100)[percentile - 1]

    @property
    def cpu_a_move(self):
        return self.cpu / self.window.moves

    @property
    def holds(self):
        faults = self.whole.refused + self.whole.unanswered + self.whole.dropped + self.timeouts
        keeps_up = self.window.moves >= 0.98 * SECONDS * self.tables / BETWEEN_MOVES
        return keeps_up and not faults and self.lag(99) <= TARGET_LAG


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@asynccontextmanager
async def worker(telegram, api, database_url):
    """Yields the process, and the address of its app."""
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    settings = {
        "UNOTABLE_DATABASE_URL": database_url,
        "UNOTABLE_APP_URL": url,
        "UNOTABLE_APP_PORT": str(port),
    }
    telegram.main_app_url = telegram.main_app_url or url
    async with process((*COMMAND, "run"), telegram, api, **settings) as child:
        await until(lambda: is_listening(port))
        yield child, url


@contextmanager
def open_files(most):
    """Child processes inherit the limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


class Crowd:
    """Every page connects at once, as after a restart. The seats take the workers in turn."""

    def __init__(self, telegram, http, urls):
        self._telegram, self._http, self._urls = telegram, http, urls
        self._links = AppLinks(urls[0], True, telegram.token)
        self._tables, self._reading, self._playing = [], [], []
        self.tally = Tally()

    async def sit_down(self, seated):
        version, started = await page_version(self._http, self._urls[0]), time.monotonic()

        async def at_table(number, table_id, users):
            key = self._links.key(table_id)
            pages = (self._open(number + n, user, key, version) for n, user in enumerate(users))
            self._tables.append(table := Table(await asyncio.gather(*pages), self.tally, number))
            offset = started + BETWEEN_MOVES * number / len(seated)
            first_at = time.monotonic() + (offset - time.monotonic()) % BETWEEN_MOVES
            self._playing.append(asyncio.create_task(table.play(first_at)))

        async with asyncio.timeout(120):
            await asyncio.gather(*(at_table(n, *each) for n, each in enumerate(seated.items())))
        return time.monotonic() - started

    async def _open(self, number, user, key, version):
        url = self._urls[number % len(self._urls)]
        player = Player(await self._http.ws_connect(f"{url}socket"), self.tally)
        self._reading.append(asyncio.create_task(player.read()))
        launch = self._telegram.init_data(user, key)
        await player.socket.send_json({"version": version, "launch": launch})
        await player.socket.send_json({"type": "open", "key": key, "visible": True})
        await player.until(lambda _: player.view)
        return player

    async def stop(self):
        """Taps that are under way are finished first."""
        for table in self._tables:
            table.stopping = True
        await asyncio.gather(*self._playing)
        for task in self._reading:
            task.cancel()


def busy_seconds():
    times = psutil.cpu_times()
    return times.user + times.nice + times.system


async def measure(count, database_url, workers=1):
    def one(query):
        return sql(database_url, query)[0][0]

    def spent():
        return sum(map(cpu, children)), time.process_time(), busy_seconds()

    telegram = Telegram(quirks=Quirks(round_trip=0.2))
    seated = await seat_in_app(telegram, database_url, count)
    seeded = one("select count(*) from moves")
    async with AsyncExitStack() as stack:
        gc.disable()  # or this process's own pauses would be counted against the bot
        stack.callback(gc.enable)
        connector = aiohttp.TCPConnector(limit=0)
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))
        api = await stack.enter_async_context(serve(telegram))
        with open_files(USUAL_FILES):
            starting = (worker(telegram, api, database_url) for _ in range(workers))
            started = [await stack.enter_async_context(each) for each in starting]
        stack.enter_context(open_files(4 * count + USUAL_FILES))
        children, urls = zip(*started, strict=True)
        crowd = Crowd(telegram, http, urls)
        connected_in = await crowd.sit_down(seated)
        await asyncio.sleep(WARM_UP)

        tally, first_call, before = crowd.tally, len(telegram.calls), spent()
        earlier, tally.lags = replace(tally), []
        await asyncio.sleep(SECONDS)
        bots, own, machine = (now - then for now, then in zip(spent(), before, strict=True))
        calls, ended = telegram.calls[first_call:], time.time()
        counts = ("moves", "unos", "deals")
        window = Tally(**{each: getattr(tally, each) - getattr(earlier, each) for each in counts})
        window.lags = tally.lags  # the taps that are still under way may be the slowest
        megabytes = [child.memory_info().rss / 2**20 for child in children]
        oldest = one("select min(stale_at) from slots")
        await crowd.stop()
        return Run(
            tables=count,
            connected_in=connected_in,
            window=window,
            whole=tally,
            stored=one("select count(*) from moves") - seeded,
            timeouts=one("select count(*) from moves where move like '%timeout%'"),
            cpu=bots,
            own_cpu=own,
            other_cpu=max(machine - bots - own, 0),
            megabytes=megabytes,
            calls=Counter(call.method for call in calls),
            floods=sum(call.status == 429 or call.flood_wait > 0 for call in calls),
            behind=max(ended - oldest / 1000, 0) if oldest else 0,
        )


async def on_sqlite(count):
    with TemporaryDirectory() as folder:
        return await measure(count, f"sqlite:///{Path(folder) / 'app.db'}")


def report(name, run):
    window, whole, moves = run.window, run.whole, run.window.moves
    sends, calls = sum(run.calls[method] for method in limit.SENDS), run.calls.total()
    lags = (run.lag(50), run.lag(99), max(window.lags))
    shares = (run.cpu, run.own_cpu, run.other_cpu)
    figures = {
        "every page has its cards after": f"{run.connected_in:.1f} s",
        "moves a second; deals; UNOs": f"{moves / SECONDS:.1f}; {window.deals}; {window.unos}",
        "tap to the others, median; 99%; longest": f"{each_of(lags, 1000)} ms",
        "CPU a move": f"{1000 * run.cpu_a_move:.1f} ms",
        "sends and edits a move; all calls": f"{sends / moves:.3f}; {calls / moves:.3f}",
        "flood waits; oldest unsent message": f"{run.floods}; {run.behind:.1f} s",
        "memory": f"{each_of(run.megabytes)} MB",
        "taps carried out; stored": f"{whole.taps}; {run.stored}",
        "refused; unanswered; timeouts; dropped": each_of(
            (whole.refused, whole.unanswered, run.timeouts, whole.dropped)
        ),
        "% of a core, bot; players; all else": each_of(shares, 100 / SECONDS),
    }
    return [(f"{name}: {figure}", value) for figure, value in figures.items()]


def each_of(values, scale=1):
    return "; ".join(f"{scale * value:.0f}" for value in values)


async def figures():
    run = await on_sqlite(TABLES)
    for figure in report(f"App, {TABLES} tables", run):
        yield figure
    chat = await limit.measure(200, "30")  # a chat move costs least when its edits are merged
    yield "Chat, 200 tables at the limit: CPU a move", f"{1000 * chat.cpu_a_move:.1f} ms"
    yield "CPU a move, app over chat", f"{run.cpu_a_move / chat.cpu_a_move:.2f}"


async def figures_in_steps():
    for count in STEPS:
        run = await on_sqlite(count)
        for figure in report(f"App, {count:,} tables", run):
            yield figure
        if not run.holds:
            yield "App: the first step that misses a target", f"{count:,} tables"
            return


@contextmanager
def durable_postgres():
    with TemporaryDirectory() as folder:
        cluster = Cluster(find_programs(), Path(folder))
        cluster.start()
        try:
            url = cluster.new_database()
            sql(url, "ALTER SYSTEM SET fsync = on")  # the tests' server has it off
            sql(url, "SELECT pg_reload_conf()")
            yield url
        finally:
            cluster.stop()


async def figures_on_postgres():
    if not find_programs():
        yield "App on PostgreSQL", "not installed"
        return
    for workers, name in ((1, "PostgreSQL, 1 worker"), (2, "PostgreSQL, 2 workers")):
        with durable_postgres() as url:
            run = await measure(TABLES, url, workers)
            assert sql(url, "SHOW fsync") == [("on",)]
        for figure in report(name, run):
            yield figure
