"""The two kinds of thing that own messages and deadlines: games and score pads."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from tgbot.scoring import keeping as pad_keeping
from tgbot.slots import Wanted
from tgbot.store import games, pads, preferences, slots
from tgbot.store.database import Tx
from tgbot.table import keeping, mishaps


@dataclass(frozen=True, slots=True)
class Owner:
    wanted: Callable[[Tx, int], dict[str, Wanted]]
    due_by: Callable[[Tx, int], list[int]]
    fire_deadlines: Callable[[Tx, int], None]
    delay: Callable[[Tx, int, Collection[int]], None]


OWNERS = {
    keeping.KIND: Owner(keeping.wanted, games.due_by, keeping.fire_deadlines, games.delay),
    pad_keeping.KIND: Owner(
        pad_keeping.wanted, pads.due_by, pad_keeping.fire_deadlines, pads.delay
    ),
}


def migrate(tx: Tx, old_id: int, new_id: int) -> None:
    """A group became a supergroup. Telegram says so several times."""
    preferences.move_chat(tx, old_id, new_id)
    slots.move_chat(tx, old_id, new_id)
    mishaps.migrate(tx, old_id, new_id)
    pad_keeping.migrate(tx, old_id, new_id)


def follow_step_back(tx: Tx, step: int) -> None:
    """The clock went back. Deadlines that may have been set since then are left alone."""
    games.delay(tx, -step, only=games.saved_in_the_future(tx))
    slots.after_step_back(tx)
