"""The real process under load, in real time, against the fake Telegram in this one."""

import asyncio
import math
import sqlite3
import subprocess
import sys
import time
from bisect import bisect_left
from collections import defaultdict
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import psutil

from tests.bench.seed_tables import Crowd, post, seat
from tests.process import COMMAND, environment, until
from tgbot.fake_telegram import Button, Quirks, Telegram, serve
from tgbot.games.table import Pace

IN_PLAY, TAPS_A_SECOND, SECONDS = 500, 50, 40
DAWDLING = 20  # one table in so many is at the fastest pace and never taps, so deadlines fire


@dataclass
class Run:
    cpu_a_move: float
    answered: float
    prompted: float
    megabytes: float
    deadline_late: float
    ready: float
    floods: int
    refused: int


@asynccontextmanager
async def process(command, telegram, url, **settings):
    env = environment(TELEGRAM_BOT_TOKEN=telegram.token, UNOTABLE_API_URL=url, **settings)
    child = await asyncio.create_subprocess_exec(*command, env=env, stderr=subprocess.DEVNULL)
    try:
        yield psutil.Process(child.pid)
    finally:
        child.terminate()
        await child.wait()


def cpu(child):
    return sum(child.cpu_times()[:2])


async def steadily(count, rate, act):
    started = time.monotonic()
    for number in range(count):
        await asyncio.sleep(started + number / rate - time.monotonic())
        act(number)


async def bare_cpu_a_tap():
    telegram = Telegram(quirks=Quirks(flood_limits=False))
    group = telegram.add_group("Table", [user := telegram.add_user("Sari")])
    group.bot_status = "member"
    board = post(telegram, group)
    board.keyboard = [[Button(f"{row}{n}", data=f"{row}{n}") for n in range(3)] for row in "ab"]
    command = (sys.executable, "-m", "tests.bench.bare_bot")
    async with serve(telegram) as url, process(command, telegram, url) as child:
        first = telegram.press(user, board, "a0")
        await until(lambda: first.answered)
        before, calls, taps = cpu(child), len(telegram.calls), 1000
        await steadily(taps, TAPS_A_SECOND, lambda _: telegram.press(user, board, "a0"))
        await until(lambda: len(telegram.calls) >= calls + 4 * taps)
        return (cpu(child) - before) / taps


async def under_load(tables, folder):
    telegram, database = Telegram(), Path(folder) / f"{tables}.db"
    settings = {
        "UNOTABLE_DATABASE_URL": f"sqlite:///{database}",
        "UNOTABLE_SENDS_PER_SECOND": "100000",
    }
    paces = [Pace.STEADY if number % DAWDLING else Pace.FAST for number in range(IN_PLAY)]
    seated = await seat(telegram, settings["UNOTABLE_DATABASE_URL"], paces, tables - IN_PLAY)
    playing = [panels for number, panels in enumerate(seated) if number % DAWDLING]
    crowd, command, late = Crowd(telegram, playing), (*COMMAND, "run"), []
    async with serve(telegram) as url:
        async with process(command, telegram, url, **settings) as child:
            with closing(sqlite3.connect(database)) as db:

                def one(query):
                    return db.execute(query).fetchone()[0]

                def tap(number):
                    crowd.tap()
                    if number % 5 == 0:
                        late.append(time.time() - one("select min(due_at) from games") / 1000)

                unsent = "select count(*) from slots where stale_at is not null"
                await until(lambda: telegram.calls and not one(unsent), 300)
                before, first_call = cpu(child), len(telegram.calls)
                await steadily(SECONDS * TAPS_A_SECOND, TAPS_A_SECOND, tap)
                await until(
                    lambda: all(each.press.answered for each in crowd.taps) and not one(unsent)
                )
            spent, memory, calls = (
                cpu(child) - before,
                child.memory_info().rss,
                telegram.calls[first_call:],
            )
        taps, restarted = list(crowd.taps), time.time()
        async with process(command, telegram, url, **settings):
            press = crowd.tap()
            await until(lambda: press.answered)
            ready = time.time() - restarted

    answers, prompts = lags(taps, calls)
    return Run(
        cpu_a_move=spent / sum(each.is_move for each in taps),
        answered=quantiles(answers, n=100)[98],
        prompted=quantiles(prompts, n=100)[98],
        megabytes=memory / 2**20,
        deadline_late=max(0, *late),
        ready=ready,
        floods=sum(call.status == 429 for call in calls),
        refused=sum("out of date" in (each.press.toast or "") for each in taps),
    )


def lags(taps, calls):
    """From each tap to its answer, and to the next panel that tells someone what to do."""
    answered, told = {}, defaultdict(list)
    for call in calls:
        if call.method == "answerCallbackQuery":
            answered[call.params["callback_query_id"]] = call.at
        elif call.method == "editEphemeralMessageText" and any(
            sign in call.params["text"] for sign in ("👉", "Tap UNO!", "wins", "share")
        ):
            told[int(call.params["chat_id"])].append(call.at)
    presses = [each.press for each in taps]
    prompts = []
    for press in presses:
        times = [*told[press.message.chat.id], math.inf]
        prompts.append(times[bisect_left(times, press.at)] - press.at)
    return [answered[press.id] - press.at for press in presses], prompts


async def figures():
    bare = await bare_cpu_a_tap()
    yield "Bare handler: CPU a tap", f"{1000 * bare:.1f} ms"
    runs = {}
    with TemporaryDirectory() as folder:
        for tables in (1000, 10_000):
            run = runs[tables] = await under_load(tables, folder)
            name = f"{tables:,} tables"
            ratio = f"{run.cpu_a_move / bare:.2f} times the bare handler"
            yield f"{name}: CPU a move", f"{1000 * run.cpu_a_move:.1f} ms, {ratio}"
            yield f"{name}: 99% of taps answered in", f"{1000 * run.answered:.0f} ms"
            yield f"{name}: 99% of next players prompted in", f"{1000 * run.prompted:.0f} ms"
            yield f"{name}: memory", f"{run.megabytes:.0f} MB"
            yield f"{name}: deadlines late by at most", f"{run.deadline_late:.2f} s"
            yield f"{name}: first tap answered after a restart", f"{run.ready:.1f} s"
            yield (
                f"{name}: 429s; taps on a panel that was out of date",
                f"{run.floods}; {run.refused}",
            )
    yield (
        "Cost of a move, 10,000 over 1,000",
        f"{runs[10_000].cpu_a_move / runs[1000].cpu_a_move:.2f}",
    )
