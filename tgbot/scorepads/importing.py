"""Importing a file: its preview, and the commands that work on one."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from typing import Literal

from scorekeeper import seating
from scorekeeper.files.importing import Import, blank_sheet
from scorekeeper.files.table import Choices
from scorekeeper.files.totals import Tally, likely_method
from scorekeeper.problems import Problem
from scorekeeper.sheet import LONGEST_NAME, MAX_SEATS, MIN_SEATS, Sheet
from tgbot.clock import SECOND
from tgbot.people.actions import Actor, Refusal, Toast, Venue, expect
from tgbot.people.names import short_name, tidy
from tgbot.people.preferences import zone_of
from tgbot.scorepads import storage
from tgbot.scorepads.edit import PadCommand, PadEdit, StepCommand
from tgbot.scorepads.lifecycle import new_pad, put_away
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.preview import Preview
from tgbot.scorepads.stage import Stage
from tgbot.store.database import Tx


def preview_import(tx: Tx, actor: Actor, venue: Venue, file_name: str, read: Import) -> ScorePad:
    pad = new_pad(tx, venue.chat_id, venue.thread_id, actor, Sheet())
    pad.stage, pad.open = Stage.PREVIEW, False
    preview = Preview(file_name=short_name(file_name, 40), tables=read.tables, unread=read.unread)
    pad.preview = preview
    _open_tab(tx, pad, preview, 0)
    if preview.has_several_tabs:
        preview.tab = None
    storage.save(tx, pad)
    return pad


class ChooseTab(StepCommand):
    in_preview = True
    tab: int | None = None  # None goes back to the list of tabs

    def apply(self, edit: PadEdit) -> None:
        preview = _preview(edit)
        expect(preview.has_several_tabs and self.tab in (None, *range(len(preview.tables))))
        if self.tab is not None:
            _open_tab(edit.tx, edit.pad, preview, self.tab)
        preview.tab, preview.adjusting = self.tab, False
        edit.pad.step += 1


class ChooseRows(PadCommand):
    """Say whether the rows are running totals."""

    in_preview = True
    rows: Literal["running", "per-round"]

    def apply(self, edit: PadEdit) -> None:
        sheet, preview = edit.sheet, _preview(edit)
        if preview.if_running:
            sheet.rounds = preview.if_running if self.rows == "running" else sheet.rounds
            sheet.method = likely_method((each.scores or {}).values() for each in sheet.rounds)
            preview.if_running = None
            return
        with _choosing(edit) as (choices, _):
            choices.running = self.rows == "running"


class CountColumn(PadCommand):
    """Say whether a column is a player's. It names the outcome, so a double tap acts once."""

    in_preview = True
    tab: int
    column: int
    counted: bool

    def apply(self, edit: PadEdit) -> None:
        expect(self.tab == _preview(edit).tab)
        with _choosing(edit) as (choices, read):
            expect(self.column in range(len(read.table.columns)))
            choices.counted[self.column] = self.counted
            count = len(choices.players(read.table))
            if not 1 <= count <= MAX_SEATS:
                raise Problem("import-players", least=MIN_SEATS, most=MAX_SEATS, count=count)


class ChooseEmptyCells(PadCommand):
    in_preview = True
    mean: Literal["zero", "absent"]

    def apply(self, edit: PadEdit) -> None:
        with _choosing(edit) as (choices, _):
            choices.empty_is_zero = self.mean == "zero"


class Adjust(PadCommand):
    """Open or close the page of columns and totals."""

    in_preview = True
    open: bool

    def apply(self, edit: PadEdit) -> None:
        _preview(edit).adjusting = self.open


class RenameAll(PadCommand):
    in_preview = True
    text: str

    def apply(self, edit: PadEdit) -> None:
        read, seats = _preview(edit).tally(), edit.sheet.seats
        if read and not read.table.export:
            seats = [seats[position] for position in read.columns]
        names = [tidy(name) for name in seating.split_names(self.text, spaces_too=True)]
        if len(names) != len(seats):
            raise Problem("names-count", count=len(seats))
        for seat in seats:
            seat.name = ""  # so that two can swap
        for seat, name in zip(seats, names, strict=True):
            seating.rename(edit.sheet, seat, name)


class ConfirmImport(StepCommand):
    in_preview = when_put_away = True

    def apply(self, edit: PadEdit) -> Toast:
        pad, preview = edit.pad, _preview(edit)
        read = preview.tally()
        expect(preview.is_settled(read))
        # The same file may have been imported since this preview was drawn.
        if not preview.same_as and (number := _same_game(edit.tx, pad, preview, read)):
            preview.same_as = number
            pad.step += 1
            return Toast("toast-already-there")
        edit.log_change("imported", file=preview.file_name)
        pad.sheet, pad.stage, pad.preview = preview.sheet(pad.sheet, read), Stage.ROUNDS, None
        put_away(pad)
        return Toast("toast-imported")


def _preview(edit: PadEdit) -> Preview:
    if not edit.pad.preview:
        raise Refusal("old-button")
    return edit.pad.preview


def _open_tab(tx: Tx, pad: ScorePad, preview: Preview, tab: int) -> None:
    preview.tab, preview.choices = tab, Choices()
    read = preview.tally()
    assert read
    pad.sheet, pad.started_at = blank_sheet(read), tx.now
    for seat in pad.sheet.seats:
        seat.name = tidy(seat.name)[: 2 * LONGEST_NAME] or f"#{seat.id}"  # teams have long names
    if day := read.table.last_date:
        noon = datetime.combine(day, time(12), zone_of(tx, pad.chat_id))
        pad.started_at = min(max(int(noon.timestamp()) * SECOND, 0), tx.now)
    preview.same_as = _same_game(tx, pad, preview, read)


@contextmanager
def _choosing(edit: PadEdit) -> Iterator[tuple[Choices, Tally]]:
    """After a choice the method is guessed again, unless somebody has picked another."""
    preview = _preview(edit)
    before, chosen = preview.tally(), preview.choices.model_copy(deep=True)
    if not before or before.table.export:
        raise Refusal("old-button")
    yield preview.choices, before
    if preview.choices != chosen and (after := preview.tally()):
        if edit.sheet.method is before.likely_method:
            edit.sheet.method = after.likely_method
        preview.same_as = _same_game(edit.tx, edit.pad, preview, after)
        edit.pad.step += 1  # so that Import takes only what its screen showed


def _same_game(tx: Tx, pad: ScorePad, preview: Preview, read: Tally | None) -> int | None:
    """The number that /history gives to a game with the same result, if it has one."""
    rounds = read.table.rounds if read else len(pad.sheet.rounds)
    listed = storage.newest_first(tx, pad.chat_id)
    as_long = {n: e.summary for n, e in listed if e.summary.rounds == rounds and not e.deleted}
    if not as_long:
        return None
    result = preview.outcome(pad.sheet, read)
    return min((n for n, summary in as_long.items() if result.is_same_game(summary)), default=None)
