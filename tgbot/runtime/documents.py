"""What owns messages and deadlines: games, score pads, and notices of what was set aside."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from tgbot.chat.outgoing import failures
from tgbot.chat.outgoing.slots import Address, MessageSpec, Urgency
from tgbot.chat.screens.common.screen import Screen
from tgbot.games import service
from tgbot.scorepads import service as pad_service
from tgbot.store import aside, games, pads, preferences, slots
from tgbot.store.database import Tx


@dataclass(frozen=True, slots=True)
class Owner:
    wanted: Callable[[Tx, int], dict[str, MessageSpec]]
    # The defaults are for an owner with no deadlines.
    due_by: Callable[[Tx, int], list[int]] = lambda tx, time: []
    fire_deadlines: Callable[[Tx, int], None] = lambda tx, owner: None
    delay: Callable[[Tx, int, Collection[int]], None] = lambda tx, by, only: None


def _notices(tx: Tx, chat_id: int) -> dict[str, MessageSpec]:
    """Worded when they are sent: the chat's language may be the very thing that was set aside."""

    def notice(key: str) -> MessageSpec:
        return MessageSpec(
            Address(chat_id), 0, Urgency.REPLY, lambda texts, _: Screen(texts.html(key))
        )

    return {key: notice(key) for key in (f"set-aside-{kind}" for kind in aside.Kind)}


OWNERS = {
    service.KIND: Owner(service.wanted, games.due_by, service.fire_deadlines, games.delay),
    pad_service.KIND: Owner(
        pad_service.wanted, pads.due_by, pad_service.fire_deadlines, pads.delay
    ),
    aside.NOTICE: Owner(_notices),
}


def migrate(tx: Tx, old_id: int, new_id: int) -> None:
    """A group became a supergroup. Telegram says so several times."""
    preferences.move_chat(tx, old_id, new_id)
    slots.move_chat(tx, old_id, new_id)
    failures.migrate(tx, old_id, new_id)
    pad_service.migrate(tx, old_id, new_id)
    aside.move_chat(tx, old_id, new_id)


def follow_step_back(tx: Tx, step: int) -> None:
    """The clock went back. Deadlines that may have been set since then are left alone."""
    games.delay(tx, -step, only=games.saved_in_the_future(tx))
    for pad in pads.saved_in_the_future(tx):
        pad.timers = {alarm: at - step for alarm, at in pad.timers.items()}
        pads.put(tx, pad)
    slots.after_step_back(tx)
