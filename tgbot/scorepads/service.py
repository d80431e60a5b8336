"""Saving a pad together with the messages that it wants."""

from tgbot.clock import DAY, MINUTE
from tgbot.scorepads import storage as pad_storage
from tgbot.scorepads import timer
from tgbot.scorepads.model import Alarm, ScorePad, Stage
from tgbot.scorepads.storage import PADS, PadSaved
from tgbot.store import pads
from tgbot.store.database import Tx

TIDY_AFTER = 15 * MINUTE


def save(tx: Tx, pad: ScorePad) -> None:
    pad.revision += 1
    pad.timers.pop(Alarm.TIDY, None)
    if pad.in_view and pad.stage is Stage.PREVIEW:
        pad.timers[Alarm.TIDY] = tx.now + DAY
    elif pad.prompts or pad.menu:
        pad.timers[Alarm.TIDY] = tx.now + TIDY_AFTER
    pad_storage.put(tx, pad)
    tx.publish(PadSaved(pad))


def put_away(tx: Tx, pad: ScorePad) -> None:
    """Its messages are drawn one last time. Later changes go through `pad_storage.put` alone."""
    pad.open, pad.menu, pad.prompts, pad.timers, pad.rang = False, None, {}, {}, None
    if pad.stage is Stage.PREVIEW:
        pad.sheet.rounds, pad.preview = [], None
    save(tx, pad)


def fire_deadlines(tx: Tx, pad_id: int) -> None:
    pad = PADS.get(tx, pad_id)
    if pad and pad.in_view:
        timer.ring(pad, tx.now)
        (save if pad.in_view else put_away)(tx, pad)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    for pad_id in pads.maybe_in_view(tx, old_id):
        if not (pad := PADS.get(tx, pad_id)) or not pad.in_view:
            continue
        if pad.open and (newcomer := PADS.open_at(tx, new_id, pad.thread_id)):
            put_away(tx, newcomer)
        pad.chat_id = new_id
        save(tx, pad)
    pads.move_chat(tx, old_id, new_id)


def follow_step_back(tx: Tx, step: int) -> None:
    for pad_id in PADS.saved_in_the_future(tx):
        if pad := PADS.get(tx, pad_id):
            pad.timers = {alarm: at - step for alarm, at in pad.timers.items()}
            pad_storage.put(tx, pad)
