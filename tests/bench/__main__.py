"""`make bench`, or `python -m tests.bench pace limit` for some of it."""

import asyncio
import os
import platform
import sys

from tests.bench import (
    app_load,
    app_page,
    engine_speed,
    imports,
    league,
    limit,
    load,
    long_history,
    long_sheet,
    memory,
    pace,
)

BENCHMARKS = {
    "pace": pace.figures,
    "limit": limit.figures,
    "load": load.figures,
    "engine": engine_speed.figures,
    "imports": imports.figures,
    "history": long_history.figures,
    "league": league.figures,
    "sheet": long_sheet.figures,
    "memory": memory.figures,
    "app": app_load.figures,
    "app-steps": app_load.figures_in_steps,
    "app-postgres": app_load.figures_on_postgres,
    "app-page": app_page.figures,
}


async def main(names):
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
    for name in names:
        async for figure, value in BENCHMARKS[name]():
            print(f"{figure:<72}{value}", flush=True)


asyncio.run(main(sys.argv[1:] or BENCHMARKS))
