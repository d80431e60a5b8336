"""A group's quiet hours, in which a relaxed game's clock stands still."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from tgbot.clock import SECOND


class QuietHours(BaseModel):
    zone: str
    start: int
    end: int

    def over_at(self, now: int) -> int:
        """When these quiet hours end, or `now` outside them."""
        ends = self._next(self.end, now)
        return ends if ends < self._next(self.start, now) else now

    def after(self, now: int, waking_time: int) -> int:
        while True:
            now = self.over_at(now)
            until_quiet = self._next(self.start, now) - now
            if waking_time < until_quiet:
                return now + waking_time
            now, waking_time = now + until_quiet, waking_time - until_quiet

    def waking_time(self, now: int, until: int) -> int:
        total = 0
        while (now := self.over_at(now)) < until:
            quiet_from = min(self._next(self.start, now), until)
            total, now = total + quiet_from - now, quiet_from
        return total

    def _next(self, hour: int, now: int) -> int:
        zone = ZoneInfo(self.zone)
        today = datetime.fromtimestamp(now / SECOND, zone).date()
        days = (datetime.combine(today + timedelta(n), time(hour), zone) for n in range(3))
        return next(at for day in days if (at := int(day.timestamp()) * SECOND) > now)
