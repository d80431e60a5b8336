"""The updates that wait for the bot, and its long poll for them."""

import asyncio
import math
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress

from .refusals import Refusal
from .wire import Json

CALLBACK_RETENTION = 150
RETENTION = 24 * 3600
POLL_FLOOR = 3
CONFLICT = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)


class Updates:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.allowed: list[str] = []  # Empty allows every kind.
        self._clock = clock
        self._queue: list[tuple[float, Json]] = []  # Each with the time it expires.
        self._last_id = 0
        self._last_offset, self._last_polled_at = 0, -math.inf
        # Not asyncio's Future: a test may play the users from another thread than the server's.
        self._poll: Future[bool] = Future()

    def emit(self, kind: str, body: Json) -> None:
        if not self.allowed or kind in self.allowed:
            self.push({kind: body})

    def push(self, update: Json) -> None:
        update = {"update_id": self._last_id + 1} | update
        self._last_id = max(self._last_id, update["update_id"])
        retention = CALLBACK_RETENTION if "callback_query" in update else RETENTION
        self._queue.append((self._clock() + retention, update))
        self.end_poll()

    def pending(self) -> list[Json]:
        now = self._clock()
        return [update for expires, update in self._queue if now <= expires]

    def confirm(self, offset: int) -> None:
        while self._queue and self._queue[0][1]["update_id"] < offset:
            del self._queue[0]

    def least_timeout(self, offset: int) -> int:
        """Note a poll. One that repeats the last offset within 3 seconds is made a long one."""
        now = self._clock()
        repeated = offset == self._last_offset and now < self._last_polled_at + POLL_FLOOR
        self._last_offset, self._last_polled_at = offset, now
        return POLL_FLOOR if repeated else 0

    def clear(self) -> None:
        self._queue.clear()

    async def wait(self, seconds: float | None) -> None:
        """Wait in real time for an update. As in Telegram, the newest poller wins."""
        self.end_poll(superseded=True)
        self._poll = Future()
        if self.pending():
            return
        with suppress(TimeoutError):
            if await asyncio.wait_for(asyncio.wrap_future(self._poll), seconds):
                raise Refusal(409, CONFLICT)

    def end_poll(self, *, superseded: bool = False) -> None:
        with suppress(InvalidStateError):  # It has ended already.
            self._poll.set_result(superseded)
