"""The way in to score pads: an actor gives a command, and gets a result or a `Refusal`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, Sheet
from tgbot.people.actions import Actor, Refusal, Result, Toast, Venue, expect
from tgbot.scorepads import lifecycle, setup, timer, undo
from tgbot.scorepads.changes import Change
from tgbot.scorepads.edit import Complaint, PadCommand, PadEdit, require_right
from tgbot.scorepads.model import PadEvent, RoundSaved, ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.scorepads.storage import PADS, save
from tgbot.store import pads
from tgbot.store.database import Tx


@dataclass(frozen=True, slots=True)
class PadResult(Result[ScorePad]):
    complaints: Sequence[Complaint] = ()  # about the hands of a typed round that were left out
    changes: Sequence[Change] = ()
    hands_given: Mapping[int, Hand] = field(default_factory=dict)  # by seat
    serial: int = 0  # of the draft that they went into


class GameInProgress(Refusal):
    """A new sheet would put this one away, so a front end asks first."""

    def __init__(self, pad: ScorePad) -> None:
        super().__init__("sheet-in-use")
        self.pad = pad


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
    return carry_out(tx, actor, load(tx, pad_id, venue), command, token, venue)


def carry_out(
    tx: Tx,
    actor: Actor,
    pad: ScorePad,
    command: PadCommand,
    token: int | None = None,
    venue: Venue | None = None,
) -> PadResult:
    """As `execute`, for a pad that this transaction has loaded."""
    expect(not command.needs_token or token in (None, pad.step))
    if not command.for_anyone:
        require_right(pad, actor if pad.chat_id else replace(actor, admin=False))
    if not (pad.in_view or command.when_put_away):
        raise Refusal("sheet-put-away")
    expect(command.in_preview or pad.stage is not Stage.PREVIEW)
    edit = PadEdit(tx, pad, actor, (venue or pad).thread_id)
    before, was_over = undo.snapshot(pad), pad.over
    toast = _apply(command, edit)
    under_way = before.stage in (Stage.DRAW, Stage.ROUNDS) or edit.within_draft
    if command.undoable and edit.changes and under_way:
        undo.remember(pad, edit.changes[0], before, edit.within_draft)
    if edit.pad.open and edit.pad.over and not was_over:
        edit.pad.events.append(PadEvent.GAME_OVER)
    saved = (event.serial for event in pad.events if isinstance(event, RoundSaved))
    serial = next(saved, pad.new_round.serial)
    pad.numbering += PadEvent.ROUNDS_MOVED in pad.events
    if actor.in_app and edit.within_draft and serial == pad.new_round.serial:
        pad.events.append(PadEvent.PART_ENTERED_IN_APP)
    edit.pad.events.append(command)
    save(tx, edit.pad)
    return PadResult(edit.pad, toast, edit.complaints, edit.changes, edit.hands_given, serial)


def load(tx: Tx, pad_id: int, venue: Venue | None = None) -> ScorePad:
    pad = PADS.get(tx, pad_id)
    if not pad:
        raise Refusal("old-button")
    if venue and venue.chat_id != pad.chat_id:  # a private chat has its person's id
        expect(pads.has_member(tx, pad_id, venue.chat_id))
    return pad


def keep_score(
    tx: Tx, actor: Actor, venue: Venue, names: str = "", in_place_of: int | None = None
) -> ScorePad:
    """Start a pad. Without names, resume the venue's unfinished game if it has one.

    Raises GameInProgress unless `in_place_of` is the id of that game.
    """
    current = PADS.open_at(tx, venue.chat_id, venue.thread_id)
    expect(in_place_of is None or (current and current.id == in_place_of))
    if current and not names and not current.over:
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
        _apply(setup.AddPlayers(text=names, one_name=False), edit)
    if current and in_place_of is None and _would_be_missed(current, actor):
        raise GameInProgress(current)
    lifecycle.make_room(edit)
    save(tx, pad)
    return pad


def _would_be_missed(pad: ScorePad, actor: Actor) -> bool:
    """Not if the actor is only typing their own list of names again."""
    played = pad.sheet.rounds or pad.new_round.begun
    return not pad.over and bool(played or (pad.sheet.seats and pad.starter != actor.id))


def fire_deadlines(tx: Tx, pad_id: int) -> None:
    if (pad := PADS.get(tx, pad_id)) and pad.in_view:
        before = undo.snapshot(pad)
        timer.ring(pad, tx.now)
        if PadEvent.TIME_RAN_OUT in pad.events:
            undo.remember(pad, Change(at=tx.now, by="", what="time-up"), before, within_draft=True)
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


def _apply(command: PadCommand, edit: PadEdit) -> Toast:
    try:
        return command.apply(edit) or Toast()
    except Problem as problem:
        raise InvalidInput(problem) from problem
