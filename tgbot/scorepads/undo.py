"""Undo and redo. A step holds whatever differed after a command, so no command needs its own."""

from dataclasses import dataclass
from itertools import takewhile
from operator import is_

from scorekeeper.sheet import Round, Sheet
from tgbot.people.actions import Refusal, expect
from tgbot.scorepads import timer
from tgbot.scorepads.changes import MOST_STEPS, Change, Patch, Step
from tgbot.scorepads.draft import RoundDraft
from tgbot.scorepads.edit import PadEdit, StepCommand
from tgbot.scorepads.model import PadEvent, RoundSaved, ScorePad
from tgbot.scorepads.stage import Stage


@dataclass(frozen=True, slots=True)
class Before:
    sheet: Sheet  # without its rounds
    rounds: list[Round]  # a round is replaced whole, so these are not copied
    draft: RoundDraft
    stage: Stage


def snapshot(pad: ScorePad) -> Before:
    sheet = pad.sheet.model_copy(update={"rounds": []}).model_copy(deep=True)
    return Before(sheet, list(pad.sheet.rounds), pad.new_round.model_copy(deep=True), pad.stage)


def remember(pad: ScorePad, change: Change, before: Before, within_draft: bool) -> None:
    step = Step(change=change, patch=_patch_back(pad, before))
    if step.patch == Patch():
        return
    saved = next((event for event in pad.events if isinstance(event, RoundSaved)), None)
    if saved and (parts := [each for each in pad.undo if each.within_draft == saved.serial]):
        step.patch.draft, step.patch.stage = parts[0].patch.draft, parts[0].patch.stage
        pad.undo = [each for each in pad.undo if each.within_draft != saved.serial]
    elif within_draft and not saved:
        step.within_draft = pad.new_round.serial
    pad.undo, pad.redo = [*pad.undo, step][-MOST_STEPS:], []
    pad.last_change += 1


class Undo(StepCommand):
    undoable = False
    seen: int | None = None  # the pad's `last_change`

    def apply(self, edit: PadEdit) -> None:
        expect(self.seen in (None, edit.pad.last_change))
        if not edit.pad.undo:
            raise Refusal("nothing-to-undo")
        edit.pad.redo.append(_take(edit, edit.pad.undo.pop(), "undid"))


class Redo(Undo):
    def apply(self, edit: PadEdit) -> None:
        expect(self.seen in (None, edit.pad.last_change))
        if not edit.pad.redo:
            raise Refusal("nothing-to-redo")
        edit.pad.undo.append(_take(edit, edit.pad.redo.pop(), "redid"))


def _take(edit: PadEdit, step: Step, what: str) -> Step:
    """Returns the step that reverses this one."""
    pad, patch, before = edit.pad, step.patch, snapshot(edit.pad)
    for field in patch.fields:
        setattr(pad.sheet, field, getattr(patch.sheet, field))
    _keep_claims(before.sheet, pad.sheet)
    pad.sheet.rounds[patch.index : patch.index + patch.take_out] = patch.put_in
    pad.new_round, pad.stage = patch.draft or pad.new_round, patch.stage or pad.stage
    pad.forget_gone_seats()
    if patch.take_out != len(patch.put_in):
        pad.events.append(PadEvent.ROUNDS_MOVED)
    if pad.new_round.has_ending or before.draft.has_ending:
        timer.stop(pad)
    pad.step += 1
    pad.last_change += 1
    edit.log_change(what).of = step.change
    return step.model_copy(update={"patch": _patch_back(pad, before)})


def _keep_claims(old: Sheet, new: Sheet) -> None:
    members = {seat.id: seat.member for seat in old.seats}
    for seat in new.seats:
        if seat.id in members or seat.member in members.values():
            seat.member = members.get(seat.id)


def _patch_back(pad: ScorePad, before: Before) -> Patch:
    old, new = before.rounds, pad.sheet.rounds
    start = _same_at_start(old, new)
    end = _same_at_start(old[start:][::-1], new[start:][::-1])
    fields = {
        field: value
        for field, value in before.sheet
        if field != "rounds" and value != getattr(pad.sheet, field)
    }
    take_out, put_in = len(new) - start - end, old[start : len(old) - end]
    return Patch(
        fields=list(fields),
        sheet=Sheet(**fields) if fields else None,
        index=start if take_out or put_in else 0,
        take_out=take_out,
        put_in=put_in,
        draft=None if before.draft == pad.new_round else before.draft,
        stage=None if before.stage is pad.stage else before.stage,
    )


def _same_at_start(old: list[Round], new: list[Round]) -> int:
    return sum(takewhile(bool, map(is_, old, new)))
