"""What owns messages and deadlines: games, score pads, and notices of what was set aside."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from tgbot.scoring import keeping as pad_keeping
from tgbot.screens.screen import Screen
from tgbot.slots import Address, Urgency, Wanted
from tgbot.store import aside, games, pads, preferences, slots
from tgbot.store.database import Tx
from tgbot.table import keeping, mishaps


@dataclass(frozen=True, slots=True)
class Owner:
    wanted: Callable[[Tx, int], dict[str, Wanted]]
    # The defaults are for an owner with no deadlines.
    due_by: Callable[[Tx, int], list[int]] = lambda tx, time: []
    fire_deadlines: Callable[[Tx, int], None] = lambda tx, owner: None
    delay: Callable[[Tx, int, Collection[int]], None] = lambda tx, by, only: None


def _notices(tx: Tx, chat_id: int) -> dict[str, Wanted]:
    """Worded when they are sent: the chat's language may be the very thing that was set aside."""

    def notice(key: str) -> Wanted:
        return Wanted(Address(chat_id), 0, Urgency.REPLY, lambda words, _: Screen(words.html(key)))

    return {key: notice(key) for key in (f"set-aside-{kind}" for kind in aside.Kind)}


OWNERS = {
    keeping.KIND: Owner(keeping.wanted, games.due_by, keeping.fire_deadlines, games.delay),
    pad_keeping.KIND: Owner(
        pad_keeping.wanted, pads.due_by, pad_keeping.fire_deadlines, pads.delay
    ),
    aside.NOTICE: Owner(_notices),
}


def migrate(tx: Tx, old_id: int, new_id: int) -> None:
    """A group became a supergroup. Telegram says so several times."""
    preferences.move_chat(tx, old_id, new_id)
    slots.move_chat(tx, old_id, new_id)
    mishaps.migrate(tx, old_id, new_id)
    pad_keeping.migrate(tx, old_id, new_id)
    aside.move_chat(tx, old_id, new_id)


def follow_step_back(tx: Tx, step: int) -> None:
    """The clock went back. Deadlines that may have been set since then are left alone."""
    games.delay(tx, -step, only=games.saved_in_the_future(tx))
    for pad in pads.saved_in_the_future(tx):
        pad.timers = {alarm: at - step for alarm, at in pad.timers.items()}
        pads.put(tx, pad)
    slots.after_step_back(tx)
