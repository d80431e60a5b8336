"""Saving a pad together with the messages that it wants."""

from tgbot.chat.outgoing.pad_messages import wanted_by
from tgbot.chat.outgoing.slots import MessageSpec
from tgbot.clock import DAY, MINUTE
from tgbot.scorepads import timer
from tgbot.scorepads.model import Alarm, ScorePad, Stage
from tgbot.store import pads, slots
from tgbot.store.database import Tx

KIND = "pad"
TIDY_AFTER = 15 * MINUTE


def save(tx: Tx, pad: ScorePad) -> None:
    pad.revision += 1
    pad.timers.pop(Alarm.TIDY, None)
    if pad.in_view and pad.stage is Stage.PREVIEW:
        pad.timers[Alarm.TIDY] = tx.now + DAY
    elif pad.prompts or pad.menu:
        pad.timers[Alarm.TIDY] = tx.now + TIDY_AFTER
    pads.put(tx, pad)
    slots.want(tx, KIND, pad.id, wanted_by(pad))


def put_away(tx: Tx, pad: ScorePad) -> None:
    """Its messages are drawn one last time. Later changes go through `pads.put` alone."""
    pad.open, pad.menu, pad.prompts, pad.timers, pad.rang = False, None, {}, {}, None
    if pad.stage is Stage.PREVIEW:
        pad.sheet.rounds, pad.preview = [], None
    save(tx, pad)


def wanted(tx: Tx, pad_id: int) -> dict[str, MessageSpec]:
    pad = pads.get(tx, pad_id)
    return wanted_by(pad) if pad else {}


def fire_deadlines(tx: Tx, pad_id: int) -> None:
    pad = pads.get(tx, pad_id)
    if pad and pad.in_view:
        timer.ring(pad, tx.now)
        (save if pad.in_view else put_away)(tx, pad)


def migrate(tx: Tx, old_id: int, new_id: int) -> None:
    for pad in pads.in_view(tx, old_id):
        if pad.open and (newcomer := pads.open_at(tx, new_id, pad.thread_id)):
            put_away(tx, newcomer)
        pad.chat_id = new_id
        save(tx, pad)
    pads.move_chat(tx, old_id, new_id)
