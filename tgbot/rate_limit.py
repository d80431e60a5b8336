"""Waits and rates, each kept for many chats or people.

They hold the time that is left and not the time of day at which it ends, so a clock that is
stepped back makes no wait longer.
"""

import math
from collections import OrderedDict

MOST_REMEMBERED = 10_000


class Countdowns:
    def __init__(self, default: float = 0, since: int = 0) -> None:
        """Anyone who is not remembered had `default` milliseconds left at the time `since`."""
        self._default = default, since
        self._left: OrderedDict[int, tuple[float, int]] = OrderedDict()  # least recently set first

    def __len__(self) -> int:
        return len(self._left)

    def left(self, who: int, now: int) -> float:
        left, since = self._left.get(who, self._default)
        if now < since:
            self.set(who, left, now)
        return max(left - max(now - since, 0), 0)

    def ends_at(self, who: int, now: int) -> int:
        return now + math.ceil(self.left(who, now))

    def set(self, who: int, left: float, now: int) -> None:
        """It also forgets the oldest, if they have run out or there are too many."""
        self._left[who] = left, now
        self._left.move_to_end(who)
        while self._left and (
            len(self._left) > MOST_REMEMBERED or sum(next(iter(self._left.values()))) < now
        ):
            self._left.popitem(last=False)


class TokenBucket:
    """A burst, and then one more every `interval` milliseconds."""

    def __init__(self, burst: int, interval: float, used_up_at: int | None = None) -> None:
        self.burst, self._interval = burst, interval
        self.until_full = (
            Countdowns() if used_up_at is None else Countdowns(burst * interval, used_up_at)
        )

    def take(self, who: int, now: int) -> bool:
        allowed = self.room(who, now) > 0
        self.charge(who, now, int(allowed))
        return allowed

    def room(self, who: int, now: int) -> int:
        used = self.until_full.left(who, now) / self._interval
        return max(self.burst - math.ceil(round(used, 6)), 0)

    def free_at(self, who: int, now: int, count: int = 1) -> int:
        """When there will be room for `count`."""
        wait = self.until_full.left(who, now) - (self.burst - count) * self._interval
        return now + max(math.ceil(round(wait, 6)), 0)

    def charge(self, who: int, now: int, count: int = 1) -> None:
        """A negative count gives some back."""
        left = self.until_full.left(who, now) + count * self._interval
        self.until_full.set(who, max(left, 0), now)

    def drain(self, who: int, now: int) -> None:
        self.until_full.set(who, self.burst * self._interval, now)
