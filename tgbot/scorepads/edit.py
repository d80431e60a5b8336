"""One person's act on a pad: who may make it, and the note that it leaves."""

from dataclasses import dataclass

from scorekeeper.sheet import Round, Seat, Sheet
from tgbot.people.actions import Actor, NeedsAdminCheck, Refusal
from tgbot.people.names import short_name
from tgbot.scorepads.model import Change, ScorePad, Stage


@dataclass(frozen=True, slots=True)
class PadEdit:
    """Use cases may raise halfway through, as a refused pad is never saved."""

    pad: ScorePad
    actor: Actor
    now: int

    @property
    def sheet(self) -> Sheet:
        return self.pad.sheet

    @property
    def name(self) -> str:
        return short_name(self.actor.first_name) or "?"

    def require_right(self) -> None:
        actor, seat = self.actor, self.sheet.seat_of(self.actor.id)
        if (actor.id and actor.id == self.pad.starter) or (seat and not seat.left) or actor.admin:
            return
        if not self.sheet.seats:  # there is nothing on it yet
            return
        raise (
            NeedsAdminCheck(self.pad.chat_id) if actor.admin is None else Refusal("not-your-sheet")
        )

    def require_stage(self, *stages: Stage) -> None:
        if self.pad.stage not in stages:
            raise Refusal("old-button")

    def require_unfinished(self) -> None:
        if self.pad.table.winners:
            raise Refusal("game-is-over")

    def seat(self, detail: str) -> Seat:
        for seat in self.sheet.seats:
            if str(seat.id) == detail:
                return seat
        raise Refusal("old-button")

    def note(
        self, what: str, index: int | None = None, before: Round | None = None, **values: str | int
    ) -> None:
        change = Change(
            at=self.now,
            by=self.name,
            by_id=self.actor.id,
            what=what,
            values=values,
            index=index,
            before=before,
        )
        self.pad.changes.append(change)
