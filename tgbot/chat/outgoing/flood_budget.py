"""The flood budget: when the next send or edit may go to a chat.

Calls are spaced evenly, so that play never stalls at the end of a minute. The budget is used
on the store's thread only, so it needs no lock.
"""

from typing import Literal

from tgbot.clock import DAY, MINUTE, SECOND
from tgbot.rate_limit import Countdowns, TokenBucket

Sharing = Literal["auto", "shared", "separate"]


class FloodBudget:
    def __init__(self, sharing: Sharing) -> None:
        self.shared_until = 0
        self._sharing = sharing
        self._paused = Countdowns()
        self._recent_ephemeral = Countdowns()
        self._recently_slow = Countdowns()
        self._seems_shared = Countdowns()
        self._placeholders = TokenBucket(6, 5 * SECOND)
        self._rested, self._repeats = TokenBucket(1, 20 * SECOND), TokenBucket(1, 20 * SECOND)
        self.resume(since=0)

    def resume(self, since: int) -> None:
        """Another run or worker was sending until then, and may have spent every chat's burst."""
        # Each stays within 5 calls in any 5 seconds, and a group's within 20 in any minute.
        self._private = TokenBucket(3, 1750, since)
        self._public = TokenBucket(3, 3400, since)
        self._shared = TokenBucket(1, 3040, since)  # always counted, in case it turns out to apply

    def is_shared(self, chat_id: int, now: int) -> bool:
        """Whether ephemeral messages count against their group's budget."""
        if self._sharing != "auto":
            return self._sharing == "shared"
        return now < self.shared_until or self._seems_shared.left(chat_id, now) > 0

    def free_at(self, chat_id: int, ephemeral: bool, urgent: bool, now: int) -> int:
        paused_until = self.paused_until(chat_id, now)
        if chat_id > 0:
            bucket = self._private
        elif self.is_shared(chat_id, now):
            bucket = self._shared
        elif ephemeral:
            return paused_until
        else:
            bucket = self._public
        kept_for_urgent = 0 if urgent else bucket.burst // 3
        return max(paused_until, bucket.free_at(chat_id, now, 1 + kept_for_urgent))

    def spend(self, chat_id: int, ephemeral: bool, now: int) -> None:
        if chat_id > 0:
            self._private.charge(chat_id, now)
            return
        if self._shared.until_full.left(chat_id, now) < MINUTE:  # Telegram counts no further back
            self._shared.charge(chat_id, now)
        if ephemeral:
            self._recent_ephemeral.set(chat_id, MINUTE, now)
        else:
            self._public.charge(chat_id, now)

    def allows_placeholder(self, chat_id: int, user_id: int, now: int) -> bool:
        """A placeholder goes out past the queue, so each person gets only so many."""
        if not self.is_shared(chat_id, now):
            return self._placeholders.take(user_id, now)
        # Only someone who has not just asked may go ahead of the table's own messages.
        if self._rested.take(user_id, now):
            return True
        self._rested.drain(user_id, now)
        idle = self.free_at(chat_id, ephemeral=True, urgent=True, now=now) <= now
        return idle and self._repeats.take(user_id, now)

    def paused_until(self, chat_id: int, now: int) -> int:
        return self._paused.ends_at(chat_id, now)

    def pause(self, chat_id: int, wait: int, now: int) -> int:
        """Send nothing to this chat for a while. Returns how much longer that makes its pause."""
        before = self.paused_until(chat_id, now)
        until = max(now + wait, self.free_at(chat_id, ephemeral=True, urgent=True, now=now))
        self._paused.set(chat_id, until - now, now)
        return until - before

    def slow_down(self, chat_id: int, now: int) -> None:
        """After a slow call, which is how a short flood wait shows.

        A slow network looks the same, so it takes a second one to blame ephemerals, and then
        only in this chat and for a minute.
        """
        for bucket in (self._private,) if chat_id > 0 else (self._public, self._shared):
            bucket.drain(chat_id, now)
        if self._recently_slow.left(chat_id, now):
            self._seems_shared.set(chat_id, MINUTE, now)
        self._recently_slow.set(chat_id, MINUTE, now)

    def blame_ephemerals(self, chat_id: int, now: int) -> bool:
        """After a 429. Public calls are always within budget, so recent ephemerals must count."""
        blamed = self._sharing == "auto" and self._recent_ephemeral.left(chat_id, now) > 0
        if blamed:
            self.shared_until = now + DAY
        return blamed
