"""Opening pads and putting them away. A chat or topic has one open pad at a time."""

from scorekeeper import seating
from scorekeeper.sheet import Sheet
from tgbot.clock import HOUR
from tgbot.people.actions import Actor, Refusal, Toast, expect
from tgbot.scorepads import setup, storage
from tgbot.scorepads.edit import PadCommand, PadEdit, StepCommand, require_owner, require_right
from tgbot.scorepads.model import PadEvent, ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.scorepads.storage import PADS
from tgbot.store.database import Tx

_ANYONES_AFTER = 12 * HOUR  # so that a forgotten sheet does not block the next evening's game


class Rematch(StepCommand):
    when_put_away = True  # so that a double tap is refused as out of date

    def apply(self, edit: PadEdit) -> None:
        expect(edit.pad.open and edit.pad.over)
        old, sheet = edit.pad, for_next_game(edit.pad)
        edit.pad = new_pad(edit.tx, old.chat_id, old.thread_id, edit.actor, sheet)
        edit.pad.timer_seconds = old.timer_seconds
        setup.Ready().apply(edit)
        make_room(edit)


class Reopen(PadCommand):
    when_put_away = True

    def apply(self, edit: PadEdit) -> Toast:
        pad = edit.pad
        expect(not pad.played_in_chat and not pad.deleted)
        current = None if pad.open else PADS.open_at(edit.tx, pad.chat_id, edit.thread_id)
        if current and not current.over and (current.entering or not pad.sheet.rounds):
            raise Refusal("sheet-in-use")
        if not pad.open:
            pad.open, pad.thread_id, pad.successor = True, edit.thread_id, None
            make_room(edit)
        pad.events.append(PadEvent.RESUMED)
        return Toast("toast-reopened")


class Delete(PadCommand):
    in_preview = when_put_away = True

    def apply(self, edit: PadEdit) -> Toast:
        expect(not edit.pad.deleted)
        require_owner(edit.pad, edit.actor)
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
        last_used = max([current.started_at, *(change.at for change in current.changes[-1:])])
        if not current.over and edit.tx.now - last_used < _ANYONES_AFTER:
            require_right(current, edit.actor)
        put_away(current)
        current.successor = edit.pad.id
        storage.save(edit.tx, current)


def last_table(tx: Tx, chat_id: int) -> Sheet | None:
    """The players and the settings of the last game with real cards."""
    listed = (each for _, each in storage.newest_first(tx, chat_id))
    real = (each for each in listed if not each.played_in_chat and not each.deleted)
    if (found := next(real, None)) and found.imported:
        found = next((each for each in real if not each.imported), found)
    last = PADS.get(tx, found.id) if found else None
    if last and last.imported:  # a file's method is only a guess, and it has no target
        return Sheet(seats=for_next_game(last).seats)
    return for_next_game(last) if last else None


def for_next_game(pad: ScorePad) -> Sheet:
    """Playing on raises the target for one game only."""
    sheet = seating.for_rematch(pad.sheet)
    for change in reversed(pad.changes):
        if change.what == "target":
            break
        if change.what == "kept-playing" and change.values["target"] == sheet.target:
            sheet.target = int(change.values.get("was", seating.usual_target(sheet)))
    return sheet
