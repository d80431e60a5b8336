"""Opening pads and putting them away. A chat or topic has one open, and loses none."""

from dataclasses import asdict
from datetime import UTC, datetime, time

from scorekeeper import seating
from scorekeeper.files.importing import Import
from scorekeeper.sheet import LONGEST_NAME, Sheet
from tgbot.clock import SECOND
from tgbot.people.actions import Actor, Refusal, Toast
from tgbot.people.names import short_name, tidy
from tgbot.scorepads import service, setup
from tgbot.scorepads import storage as pad_storage
from tgbot.scorepads.edit import PadEdit
from tgbot.scorepads.model import Preview, ScorePad, Stage
from tgbot.scorepads.storage import PADS
from tgbot.store.database import Tx
from tgbot.store.slot import Address


def keep_score(tx: Tx, where: Address, actor: Actor, names: str = "") -> None:
    """`/score`: bring the game in hand to the bottom of the chat, or start a sheet."""
    current = PADS.open_at(tx, where.chat_id, where.thread_id)
    if current and not names and not current.table.winners:
        current.posting += 1
        service.save(tx, current)
        return
    last = _last_table(tx, where.chat_id)
    gathering = current and current.stage is Stage.GATHERING
    pad = _new(
        tx, where, actor, setup.blank_sheet(current.sheet if current and gathering else last)
    )
    pad.last_table = last
    if names:
        setup.add_players(PadEdit(pad, actor, tx.now), names)
    _open(tx, pad, actor)


def rematch(tx: Tx, w: PadEdit) -> Toast:
    where = Address(w.pad.chat_id, w.pad.thread_id)
    pad = _new(tx, where, w.actor, seating.for_rematch(w.sheet))
    pad.timer_seconds = w.pad.timer_seconds
    setup.ready(PadEdit(pad, w.actor, tx.now))
    _open(tx, pad, w.actor)
    return Toast()


def reopen(tx: Tx, w: PadEdit, where: Address) -> Toast:
    pad = w.pad
    if pad.online or pad.deleted or pad.stage is Stage.PREVIEW:
        raise Refusal("old-button")
    pad.posting += 1
    if pad.open:
        service.save(tx, pad)
    else:
        pad.thread_id = where.thread_id
        _open(tx, pad, w.actor)
    return Toast("toast-reopened")


def delete(tx: Tx, w: PadEdit) -> Toast:
    in_view, w.pad.deleted = w.pad.in_view, True
    w.note("deleted")
    if in_view:
        service.put_away(tx, w.pad)
    else:
        pad_storage.put(tx, w.pad)
    return Toast("toast-deleted" if w.pad.stage is not Stage.PREVIEW else None)


def restore(tx: Tx, w: PadEdit, where: Address) -> Toast:
    pad = w.pad
    if not pad.deleted or pad.stage is Stage.PREVIEW:
        raise Refusal("old-button")
    pad.deleted = False
    w.note("restored")
    room = PADS.open_at(tx, where.chat_id, where.thread_id) is None
    if not pad.online and not pad.table.winners and (room or not pad.sheet.rounds):
        return reopen(tx, w, where)
    pad_storage.put(tx, pad)
    return Toast("toast-restored")


def preview(tx: Tx, where: Address, actor: Actor, file_name: str, read: Import) -> None:
    pad = _new(tx, where, actor, read.sheet)
    pad.stage, pad.open = Stage.PREVIEW, False
    for seat in pad.sheet.seats:
        seat.name = tidy(seat.name)[: 2 * LONGEST_NAME] or f"#{seat.id}"  # a team's may be long
    if read.played_on:
        noon = datetime.combine(read.played_on, time(12), UTC)
        pad.started_at = min(max(int(noon.timestamp()) * SECOND, 0), tx.now)
    pad.preview = Preview(
        file_name=short_name(file_name, 40),
        if_running=read.if_running,
        ignored=[short_name(header) for header in read.ignored[:10]],
        disagreements=[asdict(each) for each in read.disagreements[:5]],
    )
    service.save(tx, pad)


def confirm_import(tx: Tx, w: PadEdit) -> Toast:
    pad = w.pad
    if not pad.preview or pad.preview.if_running:
        raise Refusal("old-button")
    w.note("imported", file=pad.preview.file_name)
    pad.stage, pad.preview = Stage.ROUNDS, None
    service.put_away(tx, pad)
    return Toast("toast-imported")


def _new(tx: Tx, where: Address, actor: Actor, sheet: Sheet) -> ScorePad:
    return ScorePad(
        chat_id=where.chat_id,
        thread_id=where.thread_id,
        starter=actor.id,
        started_at=tx.now,
        sheet=sheet,
        stage=Stage.GATHERING,
    )


def _open(tx: Tx, pad: ScorePad, actor: Actor) -> None:
    if current := PADS.open_at(tx, pad.chat_id, pad.thread_id):
        in_play = current.sheet.rounds or current.new_round.begun
        if in_play and not current.table.winners:
            PadEdit(current, actor, tx.now).require_right()
        service.put_away(tx, current)
    pad.open = True
    service.save(tx, pad)


def _last_table(tx: Tx, chat_id: int) -> Sheet | None:
    real = [
        each for each in pad_storage.listings(tx, chat_id) if not each.online and not each.deleted
    ]
    last = PADS.get(tx, real[-1].id) if real else None
    if last is None:
        return None
    sheet = seating.for_rematch(last.sheet)
    if any(played.scores is not None for played in last.sheet.rounds):
        sheet.target = seating.usual_target(sheet)  # a file does not say what it was
    return sheet
