"""How often one person may do something: a burst, and then a steady rate."""

from collections import OrderedDict
from dataclasses import dataclass, field

MOST_REMEMBERED = 10_000


@dataclass
class Allowance:
    burst: int
    interval: int
    # When each person's burst is whole again. Those who were seen longest ago come first.
    _full_at: OrderedDict[int, int] = field(default_factory=OrderedDict)

    def take(self, who: int, now: int) -> bool:
        allowed = self.has_room(who, now)
        self.charge(who, now, int(allowed))
        return allowed

    def has_room(self, who: int, now: int) -> bool:
        return self._full_at.get(who, now) - now <= (self.burst - 1) * self.interval

    def charge(self, who: int, now: int, count: int) -> None:
        self._remember(who, max(self._full_at.get(who, now), now) + count * self.interval)

    def drain(self, who: int, now: int) -> None:
        self._remember(who, now + self.burst * self.interval)

    def _remember(self, who: int, full_at: int) -> None:
        self._full_at[who] = full_at
        self._full_at.move_to_end(who)
        if len(self._full_at) > MOST_REMEMBERED:
            self._full_at.popitem(last=False)
