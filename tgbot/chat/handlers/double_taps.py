"""Telling the second half of a double tap from a tap that was meant.

The first half often changes the screen, so the second lands on a button that nobody chose. No
person can see a new button and hit it within half a second.
"""

from collections import OrderedDict
from collections.abc import Mapping
from typing import Any

from telegram import CallbackQuery

from tgbot.clock import MINUTE
from tgbot.store.updates import BUTTON_MARKS, TAPPED_AT, mark

# Milliseconds. Taps that are closer than the first were delivered together, however they were made.
TOGETHER, DOUBLE_TAP = 50, 500


class DoubleTaps:
    def __init__(self) -> None:
        # When each person last tapped, and the buttons that they then had. The oldest is first.
        self._last: OrderedDict[int, tuple[int, set[int]]] = OrderedDict()

    def is_second_half(self, query: CallbackQuery) -> bool:
        """It goes by when each tap arrived, as a busy bot may handle them at any pace."""
        user_id = query.from_user.id
        noted: Mapping[str, Any] = query.message.api_kwargs if query.message else {}
        now = noted.get(TAPPED_AT, 0)
        while self._last and abs(now - next(iter(self._last.values()))[0]) > MINUTE:
            self._last.popitem(last=False)
        at, offered = self._last.get(user_id, (now, set()))
        if offered and TOGETHER <= now - at < DOUBLE_TAP and mark(query.data) not in offered:
            return True
        self._last.pop(user_id, None)
        self._last[user_id] = now, set(noted.get(BUTTON_MARKS, ()))
        return False
