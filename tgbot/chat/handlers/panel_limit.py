"""Rationing the placeholders that open panels, since they go out past the queue."""

from tgbot.chat.outgoing.flood_budget import FloodBudget
from tgbot.chat.rate_limit import TokenBucket
from tgbot.clock import SECOND


class PanelOpenLimit:
    """Like the budget, it is used on the store's thread only."""

    def __init__(self) -> None:
        self._usual = TokenBucket(6, 5 * SECOND)
        self._rested = TokenBucket(1, 20 * SECOND)
        self._repeats = TokenBucket(1, 20 * SECOND)

    def allow(self, budget: FloodBudget, chat_id: int, user_id: int, now: int) -> bool:
        if not budget.is_shared(chat_id, now):
            return self._usual.take(user_id, now)
        # Only someone who has not just asked may go ahead of the table's own messages.
        if self._rested.take(user_id, now):
            return True
        self._rested.drain(user_id, now)
        idle = budget.free_at(chat_id, ephemeral=True, urgent=True, now=now) <= now
        return idle and self._repeats.take(user_id, now)
