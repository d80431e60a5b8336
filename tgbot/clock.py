"""Time, in integer milliseconds since 1970."""

import time
from collections.abc import Callable

Clock = Callable[[], int]

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def minutes_and_seconds(milliseconds: int) -> str:
    return "{}:{:02}".format(*divmod(max(round(milliseconds / SECOND), 0), 60))
