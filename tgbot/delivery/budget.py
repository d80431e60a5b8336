"""The flood budget: when the next send or edit may go to a chat.

Calls are spaced evenly, so that play never stalls at the end of a minute. The budget is used
on the store's thread only, so it needs no lock.
"""

from dataclasses import dataclass, field
from typing import Literal

from tgbot.clock import DAY, MINUTE, SECOND

Sharing = Literal["auto", "shared", "separate"]

_OVERALL = 0  # no chat has this id


@dataclass
class _Rate:
    """A burst of calls to each chat, and then one every `interval` milliseconds."""

    burst: int
    interval: float
    since: int  # the run before this one may have spent its whole burst at its end
    full_at: dict[int, float] = field(default_factory=dict)

    def free_at(self, chat_id: int, urgent: bool) -> int:
        """What is not urgent leaves a third of the burst for what is."""
        usable = self.burst if urgent else self.burst - self.burst // 3
        return round(self._full_at(chat_id) - (usable - 1) * self.interval)

    def spend(self, chat_id: int, now: int) -> None:
        self.full_at[chat_id] = min(max(self._full_at(chat_id), now), now + MINUTE) + self.interval

    def _full_at(self, chat_id: int) -> float:
        return self.full_at.get(chat_id, self.since + self.burst * self.interval)


class Budget:
    def __init__(self, sharing: Sharing, per_second: int, since: int = 0) -> None:
        self.shared_until = 0
        self._sharing = sharing
        # Each stays within 5 calls in any 5 seconds, and a group's within 20 in any minute.
        self._private = _Rate(3, 1750, since)
        self._public = _Rate(3, 3400, since)
        self._shared = _Rate(1, 3040, since)  # always counted, in case it turns out to apply
        self._overall = _Rate(per_second, SECOND / per_second, since)
        self._paused_until: dict[int, int] = {}
        self._last_ephemeral: dict[int, int] = {}
        self._tidied_at = 0

    def resume(self, since: int) -> None:
        """Another run or worker was sending until then."""
        for rate in (self._private, self._public, self._shared, self._overall):
            rate.since = since
            rate.full_at.clear()

    def is_shared(self, now: int) -> bool:
        """Whether ephemeral messages count against their group's budget."""
        return self._sharing == "shared" or (self._sharing == "auto" and now < self.shared_until)

    def free_at(self, chat_id: int, ephemeral: bool, urgent: bool, now: int) -> int:
        at = max(self.paused_until(chat_id), self._overall.free_at(_OVERALL, urgent))
        if chat_id > 0:
            return max(at, self._private.free_at(chat_id, urgent))
        if self.is_shared(now):
            return max(at, self._shared.free_at(chat_id, urgent))
        return at if ephemeral else max(at, self._public.free_at(chat_id, urgent))

    def spend(self, chat_id: int, ephemeral: bool, now: int) -> None:
        self._tidy(now)
        self._overall.spend(_OVERALL, now)
        (self._private if chat_id > 0 else self._shared).spend(chat_id, now)
        if ephemeral:
            self._last_ephemeral[chat_id] = now
        elif chat_id < 0:
            self._public.spend(chat_id, now)

    def paused_until(self, chat_id: int) -> int:
        return self._paused_until.get(chat_id, 0)

    def pause(self, chat_id: int, wait: int, now: int) -> int:
        """Send nothing to this chat for a while. Returns how much longer that makes its pause."""
        before = max(self.paused_until(chat_id), now)
        until = max(now + wait, self.free_at(chat_id, ephemeral=True, urgent=True, now=now))
        self._paused_until[chat_id] = until
        return until - before

    def blame_ephemerals(self, chat_id: int, now: int) -> bool:
        """After a 429. Public calls are always within budget, so recent ephemerals must count."""
        blamed = self._sharing == "auto" and self._last_ephemeral.get(chat_id, 0) > now - MINUTE
        if blamed:
            self.shared_until = now + DAY
        return blamed

    def _tidy(self, now: int) -> None:
        if (long_ago := now - MINUTE) > self._tidied_at:
            self._tidied_at = now
            rates = (self._private.full_at, self._public.full_at, self._shared.full_at)
            for times in (*rates, self._paused_until, self._last_ephemeral):
                for chat_id in [chat_id for chat_id, at in times.items() if at < long_ago]:
                    del times[chat_id]
