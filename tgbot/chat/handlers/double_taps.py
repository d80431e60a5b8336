"""Telling the second half of a double tap from a tap that was meant.

The first half often changes the screen, so the second lands on a button that nobody chose. No
person can see a new button and hit it within half a second.
"""

from collections import OrderedDict

from telegram import CallbackQuery

from tgbot.clock import Clock
from tgbot.store.updates import BUTTON_MARKS, mark

# Milliseconds. Taps that are closer than the first were delivered together, however they were made.
TOGETHER, DOUBLE_TAP = 50, 500


class DoubleTaps:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # When each person last tapped, and the buttons that they then had. The oldest is first.
        self._last: OrderedDict[int, tuple[int, set[int]]] = OrderedDict()

    def is_second_half(self, query: CallbackQuery) -> bool:
        now, user_id = self._clock(), query.from_user.id
        while self._last and not 0 <= now - next(iter(self._last.values()))[0] < DOUBLE_TAP:
            self._last.popitem(last=False)
        at, offered = self._last.get(user_id, (now, set()))
        if offered and now - at >= TOGETHER and mark(query.data) not in offered:
            return True
        self._last.pop(user_id, None)
        self._last[user_id] = (
            now,
            set(query.message.api_kwargs.get(BUTTON_MARKS, ()) if query.message else ()),
        )
        return False
