"""Opening pads and putting them away. A chat or topic has one open pad at a time."""

from scorekeeper import seating
from scorekeeper.sheet import Sheet
from tgbot.people.actions import Actor, Toast, expect
from tgbot.scorepads import setup, storage
from tgbot.scorepads.edit import PadCommand, PadEdit, StepCommand, require_right
from tgbot.scorepads.model import PadEvent, ScorePad, Stage
from tgbot.scorepads.storage import PADS
from tgbot.store.database import Tx


class Rematch(StepCommand):
    when_put_away = True  # so that a double tap is refused as out of date

    def apply(self, edit: PadEdit) -> None:
        expect(edit.pad.open)
        old, sheet = edit.pad, seating.for_rematch(edit.sheet)
        edit.pad = new_pad(edit.tx, old.chat_id, old.thread_id, edit.actor, sheet)
        edit.pad.timer_seconds = old.timer_seconds
        setup.Ready().apply(edit)
        make_room(edit)


class Reopen(PadCommand):
    when_put_away = True

    def apply(self, edit: PadEdit) -> Toast:
        pad = edit.pad
        expect(not pad.played_in_chat and not pad.deleted)
        if not pad.open:
            pad.open, pad.thread_id = True, edit.thread_id
            make_room(edit)
        pad.events.append(PadEvent.RESUMED)
        return Toast("toast-reopened")


class Delete(PadCommand):
    in_preview = when_put_away = True

    def apply(self, edit: PadEdit) -> Toast:
        expect(not edit.pad.deleted)
        if edit.pad.in_view:
            put_away(edit.pad)
        edit.pad.deleted = True
        edit.log_change("deleted")
        return Toast("toast-deleted" if edit.pad.stage is not Stage.PREVIEW else None)


class Restore(PadCommand):
    when_put_away = True

    def apply(self, edit: PadEdit) -> Toast:
        pad = edit.pad
        expect(pad.deleted)
        pad.deleted = False
        edit.log_change("restored")
        room = PADS.open_at(edit.tx, pad.chat_id, edit.thread_id) is None
        if not pad.played_in_chat and not pad.standings.winners and (room or not pad.sheet.rounds):
            return Reopen().apply(edit)
        return Toast("toast-restored")


def new_pad(tx: Tx, chat_id: int, thread_id: int | None, actor: Actor, sheet: Sheet) -> ScorePad:
    if not chat_id:
        raise ValueError("A score pad belongs to a chat")
    return ScorePad(
        chat_id=chat_id,
        thread_id=thread_id,
        starter=actor.id,
        started_at=tx.now,
        sheet=sheet,
        stage=Stage.GATHERING,
    )


def put_away(pad: ScorePad) -> None:
    pad.open, pad.timers, pad.rang = False, {}, None
    if pad.stage is Stage.PREVIEW:
        pad.sheet.rounds, pad.preview = [], None
    pad.events.append(PadEvent.PUT_AWAY)


def make_room(edit: PadEdit) -> None:
    """Put away the pad that is open in this one's place. It is saved, so do all checks first."""
    if current := PADS.open_at(edit.tx, edit.pad.chat_id, edit.pad.thread_id):
        in_play = current.sheet.rounds or current.new_round.begun
        if in_play and not current.standings.winners:
            require_right(current, edit.actor)
        put_away(current)
        storage.save(edit.tx, current)


def last_table(tx: Tx, chat_id: int) -> Sheet | None:
    listed = storage.listings(tx, chat_id)
    real = [each for each in listed if not each.played_in_chat and not each.deleted]
    last = PADS.get(tx, real[-1].id) if real else None
    if last is None:
        return None
    sheet = seating.for_rematch(last.sheet)
    if any(played.scores is not None for played in last.sheet.rounds):
        sheet.target = seating.usual_target(sheet)  # an imported file does not say what it was
    return sheet
