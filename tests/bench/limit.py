"""More tables than Telegram's 30 messages a second can serve, in real time."""

import asyncio
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench.load import cpu, process
from tests.bench.seed_tables import seat
from tests.player import choose
from tests.process import COMMAND
from tgbot.fake_telegram import Quirks, Telegram, serve
from tgbot.games.table import Pace

THINK = (2, 5)  # seconds, well within the 15 of a turn, so that any timeout is unfair
WARM_UP, SECONDS = 60, 60
SENDS = ("sendMessage", "editMessageText", "editEphemeralMessageText")


@dataclass
class Tally:
    taps: int = 0
    moves: int = 0
    prompt_waits: list[float] = field(default_factory=list)


class Table:
    """Its players answer each prompt once, however long it took to come."""

    def __init__(self, telegram, panels, luck):
        self._telegram, self._panels, self._luck = telegram, panels, luck
        self._tapped_at, self._think = 0, luck.uniform(*THINK)
        self._answered = {panel.id: 0 for panel in panels}
        self._prompted_at = {}  # the first edit, as those of the countdown are no new prompts

    def play(self, now, tally):
        for panel in self._panels:
            if self._answered[panel.id] >= (panel.edited_at or 0) or "👉" not in panel.text:
                self._prompted_at.pop(panel.id, None)
                continue
            shown_at = self._prompted_at.setdefault(panel.id, panel.edited_at)
            if shown_at < now - self._think:
                self._answered[panel.id] = now
                button = panel.button(choose(panel, self._luck))
                self._telegram.press(panel.receiver, panel, button)
                tally.taps += 1
                tally.moves += button.data.startswith("move:")
                if self._tapped_at:
                    tally.prompt_waits.append(shown_at - self._tapped_at)
                self._tapped_at, self._think = now, self._luck.uniform(*THINK)


async def play_for(seconds, tables):
    tally, end = Tally(), time.time() + seconds
    while (now := time.time()) < end:
        for table in tables:
            table.play(now, tally)
        await asyncio.sleep(0.02)
    return tally


@dataclass
class Run:
    tally: Tally
    cpu_a_move: float
    sends: int
    timeouts: int
    floods: int
    behind: float


async def measure(count, sends_per_second, warm_up=WARM_UP):
    telegram, luck = Telegram(quirks=Quirks(round_trip=0.2)), Random(1)
    with TemporaryDirectory() as folder:
        database = Path(folder) / "limit.db"
        url = f"sqlite:///{database}"
        seated = await seat(telegram, url, [Pace.FAST] * count)
        tables = [Table(telegram, panels, luck) for panels in seated]
        settings = {"UNOTABLE_DATABASE_URL": url, "UNOTABLE_SENDS_PER_SECOND": sends_per_second}
        async with (
            serve(telegram) as api,
            process((*COMMAND, "run"), telegram, api, **settings) as child,
        ):
            await play_for(warm_up, tables)
            before, first_call = cpu(child), len(telegram.calls)
            tally = await play_for(SECONDS, tables)
            spent, calls, ended = cpu(child) - before, telegram.calls[first_call:], time.time()
        with closing(sqlite3.connect(database)) as db:
            ((timeouts,),) = db.execute("select count(*) from moves where move like '%timeout%'")
            ((oldest,),) = db.execute("select min(stale_at) from slots")
    return Run(
        tally,
        cpu_a_move=spent / tally.moves,
        sends=sum(call.method in SENDS for call in calls),
        timeouts=timeouts,
        floods=sum(call.status == 429 or call.flood_wait > 0 for call in calls),
        behind=max(ended - oldest / 1000, 0) if oldest else 0,
    )


def report(name, run):
    moves, waits = run.tally.moves, run.tally.prompt_waits
    yield f"{name}: moves; taps a second", f"{moves / SECONDS:.1f}; {run.tally.taps / SECONDS:.1f}"
    yield f"{name}: sends a second; a move", f"{run.sends / SECONDS:.1f}; {run.sends / moves:.2f}"
    yield f"{name}: unfair timeouts; flood waits", f"{run.timeouts}; {run.floods}"
    yield f"{name}: wait for a prompt, median; longest", f"{median(waits):.1f}; {max(waits):.1f} s"
    yield f"{name}: longest wait of a board or panel, at the end", f"{run.behind:.1f} s"
    yield f"{name}: CPU a move", f"{1000 * run.cpu_a_move:.1f} ms"


async def figures():
    runs = {
        "40 tables at the limit": await measure(40, "30", warm_up=15),
        "200 tables at the limit": (limited := await measure(200, "30")),
        "200 tables, limit lifted": (lifted := await measure(200, "100000", warm_up=15)),
    }
    for name, run in runs.items():
        for figure in report(name, run):
            yield figure
    yield "CPU a move, at the limit over lifted", f"{limited.cpu_a_move / lifted.cpu_a_move:.2f}"
