"""When to try a message again after the network failed it, and when to give up."""

from dataclasses import dataclass

from tgbot.clock import MINUTE, SECOND

_FIRST_WAIT, _LONGEST_WAIT = 2 * SECOND, 30 * SECOND
_MOST_UNANSWERED = 3  # sends of one new message, each of which may have posted a copy
_FORGOTTEN_AFTER = 10 * MINUTE


@dataclass
class _Failures:
    first_at: int
    last_at: int = 0
    wait: int = _FIRST_WAIT // 2
    unanswered: int = 0


class Retries:
    def __init__(self) -> None:
        self._by_slot: dict[int, _Failures] = {}

    def free_at(self, slot_id: int, now: int) -> int:
        failures = self._by_slot.get(slot_id)
        return failures.last_at + failures.wait if failures and failures.last_at <= now else 0

    def failed(self, slot_id: int, may_have_posted: bool, now: int) -> bool:
        """Double the message's wait. False if it should not be tried again."""
        known = list(self._by_slot.items())
        self._by_slot = {key: old for key, old in known if now - old.last_at < _FORGOTTEN_AFTER}
        failures = self._by_slot.setdefault(slot_id, _Failures(now))
        failures.last_at, failures.wait = now, min(2 * failures.wait, _LONGEST_WAIT)
        failures.unanswered += may_have_posted
        # A few dropped connections in quick succession are no reason to give up.
        return failures.unanswered < _MOST_UNANSWERED or now - failures.first_at < MINUTE

    def forget(self, slot_id: int) -> None:
        self._by_slot.pop(slot_id, None)

    def forget_all(self) -> None:
        self._by_slot.clear()
