"""Two checks that run on the monotonic clock, for when time or the whole process stands still."""

import asyncio
import faulthandler
import sys
from datetime import UTC, datetime, timedelta

from apscheduler.job import Job

FROZEN_SECONDS = 30


async def keep_on_time(job: Job) -> None:
    """APScheduler waits for a time of day, which is far off once the clock is stepped back."""
    while True:
        await asyncio.sleep(1)
        now = datetime.now(UTC)
        if job.next_run_time and job.next_run_time > now + timedelta(seconds=1):
            job.modify(next_run_time=now)


async def exit_if_frozen() -> None:
    """If the event loop stops turning, print where every thread is, and exit with status 1."""
    try:
        while True:
            faulthandler.dump_traceback_later(FROZEN_SECONDS, exit=True, file=sys.__stderr__ or 2)
            await asyncio.sleep(FROZEN_SECONDS / 10)
    finally:
        faulthandler.cancel_dump_traceback_later()
