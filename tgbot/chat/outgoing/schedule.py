"""Which chat may send next, within Telegram's limit for the whole bot.

Messages that someone is waiting for go first, the oldest first. Those that only bring a screen
up to date get a fixed share, so that they never stop altogether. It is used on the event loop only.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import cycle

from tgbot.clock import SECOND
from tgbot.rate_limit import TokenBucket

_EVERYONE = 0
_MOST_AT_ONCE = 6  # calls to one chat


class Lane(Enum):
    AWAITED = auto()
    CATCHING_UP = auto()


@dataclass(frozen=True, slots=True)
class Need:
    """What a chat has to send in one lane."""

    since: int
    ready_at: int

    def joined(self, other: "Need | None") -> "Need":
        other = other or self
        return Need(min(self.since, other.since), min(self.ready_at, other.ready_at))


@dataclass(frozen=True, slots=True)
class Permit:
    calls: int
    lane: Lane | None = None  # None allows either
    waited: int = 0  # for the limit on the whole bot


Needs = dict[Lane, Need]


class Schedule:
    def __init__(self, per_second: int) -> None:
        self._overall = TokenBucket(per_second, SECOND / per_second)
        self._needs: dict[Lane, dict[int, Need]] = {lane: {} for lane in Lane}
        self._sending: set[int] = set()
        self._preferred = cycle([Lane.AWAITED] * 7 + [Lane.CATCHING_UP])
        self._last_seen = 0

    def wake(self, chats: Iterable[int], now: int) -> None:
        """These chats have something new to send, which is taken to be awaited until it is seen."""
        for chat_id in chats:
            self._add(chat_id, {Lane.AWAITED: Need(now, now)})

    def wake_all(self, now: int) -> None:
        self.wake([chat_id for needs in self._needs.values() for chat_id in needs], now)

    def next_due(self, now: int) -> int | None:
        self._notice_step_back(now)
        times = [need.ready_at for lane in Lane for _, need in self._waiting(lane)]
        return max(min(times), self._overall.free_at(_EVERYONE, now)) if times else None

    def begin(self, now: int) -> tuple[int, Permit] | None:
        """The next chat to send to, if any may go now. Call `end` when it is done."""
        self._notice_step_back(now)
        if not self._overall.room(_EVERYONE, now):
            return None
        oldest = {lane: found for lane in Lane if (found := self._oldest(lane, now))}
        if not oldest:
            return None
        lane = next(self._preferred) if len(oldest) > 1 else next(iter(oldest))
        chat_id, permit = oldest[lane], self.spare(now)
        if not permit.calls:
            permit = Permit(1, lane, now - self._needs[lane][chat_id].ready_at)
            self.spend(1, now)
        for needs in self._needs.values():
            needs.pop(chat_id, None)
        self._sending.add(chat_id)
        return chat_id, permit

    def spare(self, now: int) -> Permit:
        """A permit for several calls, or for none when the limit is near."""
        calls = _MOST_AT_ONCE if self._overall.room(_EVERYONE, now) >= _MOST_AT_ONCE else 0
        self.spend(calls, now)
        return Permit(calls)

    def spend(self, calls: int, now: int) -> None:
        """A negative number gives back what a permit did not use."""
        self._overall.charge(_EVERYONE, now, calls)

    def end(self, chat_id: int, needs: Needs) -> None:
        self._sending.discard(chat_id)
        self._add(chat_id, needs)

    def _add(self, chat_id: int, needs: Needs) -> None:
        for lane, need in needs.items():
            self._needs[lane][chat_id] = need.joined(self._needs[lane].get(chat_id))

    def _oldest(self, lane: Lane, now: int) -> int | None:
        ready = [(need.since, chat) for chat, need in self._waiting(lane) if need.ready_at <= now]
        return min(ready)[1] if ready else None

    def _waiting(self, lane: Lane) -> list[tuple[int, Need]]:
        return [each for each in self._needs[lane].items() if each[0] not in self._sending]

    def _notice_step_back(self, now: int) -> None:
        """The times that were noted before the clock went back are now too far off."""
        if now < self._last_seen:
            self.wake_all(now)
        self._last_seen = now
