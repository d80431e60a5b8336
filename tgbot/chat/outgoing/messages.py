"""Turning the messages that a game or pad wants into slots, and queueing replies."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tgbot.chat.screens.screen import Screen
from tgbot.store import slots
from tgbot.store.database import Tx
from tgbot.store.slot import Address, Lifecycle, Slot, Urgency
from tgbot.texts import Texts

Draw = Callable[[Texts, int], Screen]  # it is given the time


@dataclass(frozen=True, slots=True)
class MessageSpec:
    """A message as its owner wants it. One that is no longer wanted is deleted, unless kept."""

    address: Address
    revision: int
    urgency: Urgency
    draw: Draw
    message_id: int | None = None  # if the message exists already
    group: int = 0  # whose language it follows, if it is in someone's private chat
    keep: bool = False
    last: bool = False
    on_request: bool = False  # sent only when `store.slots.request` asks for it
    frozen: bool = False  # it is neither posted nor edited for now
    prompt: int | None = None  # the number of the prompt that it carries, if a clock waits for it
    # The name prefix of its earlier postings. It takes their place in the queue, or reposting it
    # again and again would keep it from ever being sent.
    replaces: str | None = None


def want(tx: Tx, kind: str, owner: int, wanted: Mapping[str, MessageSpec]) -> None:
    """Make an owner's slots match the messages that it wants. The caller holds its lock."""
    existing = {slot.name: slot for slot in slots.live(tx, kind, owner)}
    unwanted = [slot for name, slot in existing.items() if name not in wanted]
    for old in unwanted:
        fate = Lifecycle.LEAVE if old.keep else Lifecycle.DELETE
        slots.change(tx, old, old.wanted, Urgency.NOTICE, fate, keep=False)
    for name, new in wanted.items():
        fate = Lifecycle.LAST if new.last else Lifecycle.LIVE
        if new.frozen:
            continue
        if slot := existing.get(name):
            if _is_out_of_date(slot, new):
                slots.change(tx, slot, new.revision, new.urgency, fate, new.keep)
        elif not new.on_request:
            earlier = [old for old in unwanted if old.name.startswith(new.replaces or ())]
            slots.add(
                tx,
                new.address,
                kind=kind,
                owner=owner,
                name=name,
                message_id=new.message_id,
                wanted=new.revision,
                urgency=new.urgency,
                fate=fate,
                keep=new.keep,
                stale_at=min((old.stale_at for old in earlier if old.stale_at), default=tx.now),
            )


def _is_out_of_date(slot: Slot, new: MessageSpec) -> bool:
    return new.revision != slot.sent or new.last or new.keep != slot.keep or new.prompt is not None


def reply(tx: Tx, to: Address, name: str, screen: Screen, message_id: int | None = None) -> None:
    """Queue a message that is sent once and left. It replaces an unsent one of the same name."""
    name = f"{name}:{to.thread_id}:{message_id}"
    slots.request(tx, slots.REPLY, 0, to, name, content=screen.to_json(), message_id=message_id)
