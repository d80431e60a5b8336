"""The base classes of a pad's commands, and the `PadEdit` that a command works on."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, Seat, Sheet
from tgbot.people import preferences
from tgbot.people.actions import Actor, Command, NeedsAdminCheck, Refusal, Toast, expect
from tgbot.people.names import short_name
from tgbot.scorepads.changes import Change
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.store.database import Tx
from tgbot.texts import DEFAULT_LANGUAGE

Complaint = tuple[str, Problem]  # whose hand, and what is wrong with it


@dataclass(slots=True)
class PadEdit:
    """One actor's change to a pad. It may be refused halfway, because the pad is saved last."""

    tx: Tx
    pad: ScorePad
    actor: Actor
    thread_id: int | None = None  # the topic that the actor is in
    complaints: list[Complaint] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)  # the first is what Undo calls it
    within_draft: bool = False  # it only adds to the round that is being entered
    hands_given: dict[int, Hand] = field(default_factory=dict)  # by seat

    @property
    def sheet(self) -> Sheet:
        return self.pad.sheet

    def seat(self, seat_id: int) -> Seat:
        if seat := next((seat for seat in self.sheet.seats if seat.id == seat_id), None):
            return seat
        raise Refusal("old-button")

    def name(self, seat_id: int) -> str:
        return label(self.sheet, seat_id)

    @property
    def language(self) -> str:
        with preferences.chat(self.tx, self.pad.chat_id) as chat:
            return chat.language or DEFAULT_LANGUAGE

    def require_stage(self, stage: Stage) -> None:
        expect(self.pad.stage is stage)

    def require_unfinished(self) -> None:
        if self.pad.over:
            raise Refusal("game-is-over")

    def log_change(self, what: str, **values: str | int) -> Change:
        self.pad.changes.append(change := self.note(what, **values))
        return change

    def note(self, what: str, **values: str | int) -> Change:
        """Name a change that can be undone, but is too small for the log."""
        by = short_name(self.actor.first_name) or "?"
        change = Change(at=self.tx.now, by=by, by_id=self.actor.id, what=what, values=values)
        self.changes.append(change)
        return change


class PadCommand(Command):
    for_anyone: ClassVar[bool] = False  # if not, `require_right` says who may give it
    undoable: ClassVar[bool] = True
    needs_token: ClassVar[bool] = False
    in_preview: ClassVar[bool] = False  # whether it works on an import's preview
    when_put_away: ClassVar[bool] = False  # whether it works on a past game

    @abstractmethod
    def apply(self, edit: PadEdit) -> Toast | None: ...


class StepCommand(PadCommand):
    """A command that is out of date once the game has moved on, so a double tap acts once."""

    needs_token = True


class SeatCommand(PadCommand):
    seat: int


def has_right(pad: ScorePad, actor: Actor) -> bool:
    """Only its starter, its players and the chat's admins may change a pad that has seats."""
    seat, started_it = pad.sheet.seat_of(actor.id), actor.id and actor.id == pad.starter
    return bool(started_it or (seat and not seat.left) or actor.admin or not pad.sheet.seats)


def require_right(pad: ScorePad, actor: Actor) -> None:
    if not has_right(pad, actor):
        raise NeedsAdminCheck(pad.chat_id) if actor.admin is None else Refusal("not-your-sheet")


def require_owner(pad: ScorePad, actor: Actor) -> None:
    """Anyone can claim a seat, so what only the starter or an admin may do stops them."""
    if pad.starter and pad.sheet.seats and actor.id != pad.starter and not actor.admin:
        unknown = actor.admin is None and pad.chat_id
        raise NeedsAdminCheck(pad.chat_id) if unknown else Refusal("starter-only")
