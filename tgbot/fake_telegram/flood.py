"""Telegram's flood limits, as bot authors have measured them."""

import math
from collections import deque

from .refusals import Refusal

BURST_CALLS, BURST_SECONDS = 5, 5
GROUP_CALLS, GROUP_SECONDS = 20, 60
LONGEST_HOLD_SECONDS = 8  # The server holds a call back for up to this long, then answers 429.


class FloodWait(Refusal):
    def __init__(self, seconds: int) -> None:
        super().__init__(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
        self.seconds = seconds


class Budget:
    """One chat's allowance of sends and edits."""

    def __init__(self) -> None:
        self._latest: deque[float] = deque(maxlen=BURST_CALLS)
        self._window_ends = -math.inf
        self._spent = 0

    def spend(self, now: float, *, group: bool) -> None:
        """Count one call, or refuse it at no cost."""
        free_at = now
        if len(self._latest) == BURST_CALLS:
            free_at = max(free_at, self._latest[0] + BURST_SECONDS)
        if group and self._spent >= GROUP_CALLS:
            free_at = max(free_at, self._window_ends)
        if free_at > now:
            raise FloodWait(math.ceil(free_at - now))

        # The minute does not slide: the first call after it ends opens the next one.
        if now >= self._window_ends:
            self._window_ends, self._spent = now + GROUP_SECONDS, 0
        self._spent += 1
        self._latest.append(now)
