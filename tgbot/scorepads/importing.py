"""Importing a file: its preview, and the commands that work on one."""

from dataclasses import asdict
from datetime import datetime, time
from typing import Literal

from scorekeeper import seating
from scorekeeper.files.importing import Import, likely_method
from scorekeeper.problems import Problem
from scorekeeper.sheet import LONGEST_NAME
from tgbot.clock import SECOND
from tgbot.people.actions import Actor, Refusal, Toast, Venue
from tgbot.people.names import short_name, tidy
from tgbot.people.preferences import zone_of
from tgbot.scorepads.edit import PadCommand, PadEdit, StepCommand
from tgbot.scorepads.lifecycle import new_pad, put_away
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.preview import Preview
from tgbot.scorepads.stage import Stage
from tgbot.scorepads.storage import save
from tgbot.store.database import Tx


def preview_import(tx: Tx, actor: Actor, venue: Venue, file_name: str, read: Import) -> ScorePad:
    pad = new_pad(tx, venue.chat_id, venue.thread_id, actor, read.sheet)
    pad.stage, pad.open = Stage.PREVIEW, False
    for seat in pad.sheet.seats:
        seat.name = tidy(seat.name)[: 2 * LONGEST_NAME] or f"#{seat.id}"  # teams have long names
    if read.played_on:
        noon = datetime.combine(read.played_on, time(12), zone_of(tx, venue.chat_id))
        pad.started_at = min(max(int(noon.timestamp()) * SECOND, 0), tx.now)
    pad.preview = Preview(
        file_name=short_name(file_name, 40),
        if_running=read.if_running,
        ignored=[short_name(header) for header in read.ignored[:10]],
        disagreements=[asdict(each) for each in read.disagreements[:5]],
    )
    save(tx, pad)
    return pad


class ChooseRows(StepCommand):
    """Say whether the rows of an imported file are running totals."""

    in_preview = True
    rows: Literal["running", "per-round"]

    def apply(self, edit: PadEdit) -> None:
        edit.require_stage(Stage.PREVIEW)
        sheet, preview = edit.sheet, edit.pad.preview
        if preview and preview.if_running:
            sheet.rounds = preview.if_running if self.rows == "running" else sheet.rounds
            sheet.method, preview.if_running = likely_method(sheet.rounds), None


class RenameAll(PadCommand):
    in_preview = True
    text: str

    def apply(self, edit: PadEdit) -> None:
        edit.require_stage(Stage.PREVIEW)
        names = [tidy(name) for name in seating.split_names(self.text, spaces_too=True)]
        if len(names) != len(edit.sheet.seats):
            raise Problem("names-count", count=len(edit.sheet.seats))
        for seat in edit.sheet.seats:
            seat.name = ""  # so that two can swap
        for seat, name in zip(edit.sheet.seats, names, strict=True):
            seating.rename(edit.sheet, seat, name)


class ConfirmImport(StepCommand):
    in_preview = when_put_away = True

    def apply(self, edit: PadEdit) -> Toast:
        pad = edit.pad
        if not pad.preview or pad.preview.if_running:
            raise Refusal("old-button")
        edit.log_change("imported", file=pad.preview.file_name)
        pad.stage, pad.preview = Stage.ROUNDS, None
        put_away(pad)
        return Toast("toast-imported")
