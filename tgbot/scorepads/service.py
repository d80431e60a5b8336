"""The way in to score pads: an actor gives a command, and gets a result or a `Refusal`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.problems import Problem
from scorekeeper.sheet import Sheet
from tgbot.people.actions import Actor, Refusal, Result, Toast, Venue, expect
from tgbot.people.names import distinct_name
from tgbot.scorepads import lifecycle, setup, timer
from tgbot.scorepads.edit import Complaint, PadCommand, PadEdit, require_right
from tgbot.scorepads.model import PadEvent, PersonForgotten, ScorePad, Stage
from tgbot.scorepads.storage import PADS, save
from tgbot.store import pads
from tgbot.store.database import Tx


@dataclass(frozen=True, slots=True)
class PadResult(Result[ScorePad]):
    complaints: Sequence[Complaint] = ()  # about the hands of a typed round that were left out


class InvalidInput(Refusal):
    """A refusal that the actor can put right, so a front end may ask them again."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.code)
        self.problem, self.toast = problem, Toast(f"problem-{problem.code}", {**problem.values})


def execute(
    tx: Tx,
    actor: Actor,
    pad_id: int,
    command: PadCommand,
    token: int | None = None,
    venue: Venue | None = None,
) -> PadResult:
    """`token` is the `step` of the pad that the actor saw, and `venue` is where they are."""
    pad = load(tx, pad_id, venue)
    expect(not command.needs_token or token in (None, pad.step))
    if not command.for_anyone:
        require_right(pad, actor)
    if not (pad.in_view or command.when_put_away):
        raise Refusal("sheet-put-away")
    expect(command.in_preview or pad.stage is not Stage.PREVIEW)
    edit = PadEdit(tx, pad, actor, (venue or pad).thread_id)
    toast = _apply(command, edit)
    edit.pad.events.append(command)
    save(tx, edit.pad)
    return PadResult(edit.pad, toast, edit.complaints)


def load(tx: Tx, pad_id: int, venue: Venue | None = None) -> ScorePad:
    pad = PADS.get(tx, pad_id)
    if not pad or (venue and venue.chat_id != pad.chat_id):
        raise Refusal("old-button")
    return pad


def keep_score(tx: Tx, actor: Actor, venue: Venue, names: str = "") -> ScorePad:
    """Start a pad. Without names, resume the venue's unfinished game if it has one."""
    current = PADS.open_at(tx, venue.chat_id, venue.thread_id)
    if current and not names and not current.standings.winners:
        current.events.append(PadEvent.RESUMED)
        save(tx, current)
        return current
    last = lifecycle.last_table(tx, venue.chat_id)
    template = current.sheet if current and current.stage is Stage.GATHERING else last or Sheet()
    sheet = template.model_copy(update={"seats": []}, deep=True)
    pad = lifecycle.new_pad(tx, venue.chat_id, venue.thread_id, actor, sheet)
    pad.last_table = last
    edit = PadEdit(tx, pad, actor)
    if names:
        _apply(setup.AddPlayers(text=names), edit)
    lifecycle.make_room(edit)
    save(tx, pad)
    return pad


def fire_deadlines(tx: Tx, pad_id: int) -> None:
    if (pad := PADS.get(tx, pad_id)) and pad.in_view:
        timer.ring(pad, tx.now)
        pad.events.append(PadEvent.DEADLINE_PASSED)
        if not pad.in_view:
            lifecycle.put_away(pad)
        save(tx, pad)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    for pad_id in pads.maybe_in_view(tx, old_id):
        if not (pad := PADS.get(tx, pad_id)) or not pad.in_view:
            continue
        if pad.open and (newcomer := PADS.open_at(tx, new_id, pad.thread_id)):
            lifecycle.put_away(newcomer)
            save(tx, newcomer)
        pad.chat_id = new_id
        save(tx, pad)
    pads.move_chat(tx, old_id, new_id)


def follow_step_back(tx: Tx, step: int) -> None:
    """The clock has been set back by `step`, so deadlines move back with it."""
    for pad_id in PADS.saved_in_the_future(tx):
        if pad := PADS.get(tx, pad_id):
            pad.timers = {alarm: at - step for alarm, at in pad.timers.items()}
            save(tx, pad)


def put_back(tx: Tx, pad: ScorePad, scored: bool) -> None:
    """Store a pad that was set aside. If another has been opened since, that one stays open."""
    pad.events.append(PadEvent.RESUMED)
    if pad.open and PADS.open_at(tx, pad.chat_id, pad.thread_id):
        lifecycle.put_away(pad)
    save(tx, pad)
    if scored:
        PADS.update(tx, pad.id, scored=True)


def forget(tx: Tx, pad: ScorePad, user_id: int, alias: str) -> None:
    """Replace a person's name with an alias and drop their id. Every score stays."""
    others = {seat.name for seat in pad.sheet.seats if seat.member != user_id}
    alias = distinct_name(alias, "", others)  # a sheet that was set aside may have it already
    pad.starter = 0 if pad.starter == user_id else pad.starter
    for entry in (pad.new_round, pad.entry):
        entry.drafts.pop(user_id, None)
    for change in pad.changes:
        if change.by_id == user_id:
            change.by, change.by_id = alias, 0
    for sheet in filter(None, (pad.sheet, pad.last_table)):
        if seat := sheet.seat_of(user_id):
            _rename_in_log(pad, seat.name, alias)
            seat.member, seat.name = None, alias
    pad.events.append(PersonForgotten(user_id))
    save(tx, pad)


def _rename_in_log(pad: ScorePad, name: str, alias: str) -> None:
    names = {name}  # and every name that the seat had before
    for change in reversed(pad.changes):
        if change.what == "renamed" and change.values["name"] in names:
            names.add(str(change.values["old"]))
    theirs = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")
    for change in pad.changes:
        for key in change.values.keys() & {"name", "old", "scores"}:
            change.values[key] = theirs.sub(lambda _: alias, str(change.values[key]))


def _apply(command: PadCommand, edit: PadEdit) -> Toast:
    try:
        return command.apply(edit) or Toast()
    except Problem as problem:
        raise InvalidInput(problem) from problem
