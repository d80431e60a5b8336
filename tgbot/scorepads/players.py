"""Changing who is on a sheet: their names, seats, teams and starting points."""

from typing import Literal

from scorekeeper import seating
from scorekeeper.sheet import Method
from scorekeeper.standings import sign_of_hands
from tgbot.people.actions import Refusal, Toast, expect
from tgbot.people.names import tidy
from tgbot.scorepads import setup
from tgbot.scorepads.edit import PadCommand, PadEdit, SeatCommand, require_owner
from tgbot.scorepads.model import ClaimedInApp
from tgbot.scorepads.settings import LARGEST_TOTAL, read_number
from tgbot.scorepads.stage import Stage

PAIRS, NO_TEAMS = "pairs", "none"


class Claim(SeatCommand):
    for_anyone = True
    undoable = False  # or anyone could put an end to Redo, and any player undo a claim

    def apply(self, edit: PadEdit) -> Toast:
        seat = edit.seat(self.seat)
        if seat.member is not None:
            reason = "seat-yours" if seat.member == edit.actor.id else "seat-taken"
            raise Refusal(reason, name=edit.name(seat.id))
        if own := edit.sheet.seat_of(edit.actor.id):
            own.member = None
        seat.member = edit.actor.id
        edit.log_change("claimed", name=seat.name)
        if edit.actor.in_app:
            edit.pad.events.append(ClaimedInApp(seat.id))
        return Toast("toast-claimed", {"name": edit.name(seat.id)})


class Unclaim(SeatCommand):
    undoable = False
    member: int | None = None  # whose claim it is meant to be

    def apply(self, edit: PadEdit) -> None:
        seat = edit.seat(self.seat)
        expect(seat.member and self.member in (None, seat.member))
        if seat.member != edit.actor.id:
            require_owner(edit.pad, edit.actor)
        seat.member = None
        edit.log_change("unclaimed", name=seat.name)


class Rename(SeatCommand):
    text: str

    def apply(self, edit: PadEdit) -> None:
        seat = edit.seat(self.seat)
        old = seat.name
        seating.rename(edit.sheet, seat, tidy(self.text))
        edit.log_change("renamed", old=old, name=seat.name)


class SetStartingPoints(SeatCommand):
    text: str

    def apply(self, edit: PadEdit) -> None:
        seat = edit.seat(self.seat)
        seat.start = read_number(self.text, LARGEST_TOTAL, signed=True)
        if edit.sheet.method is Method.MINUS:
            seat.start = sign_of_hands(edit.sheet) * abs(seat.start)
        edit.log_change("start", name=seat.name, points=seat.start)


class Leave(SeatCommand):
    def apply(self, edit: PadEdit) -> None:
        seat = edit.seat(self.seat)
        if seat.left:
            raise Refusal("already-gone")
        seating.leave(edit.sheet, seat)
        if edit.pad.stage is not Stage.GATHERING:
            seating.require_opponents(edit.sheet)
        edit.log_change("left", name=seat.name)
        setup.seats_changed(edit)


class ComeBack(SeatCommand):
    def apply(self, edit: PadEdit) -> None:
        seat = edit.seat(self.seat)
        seat.left = False
        edit.log_change("joined", name=seat.name)
        setup.seats_changed(edit)


class MoveUp(SeatCommand):
    def apply(self, edit: PadEdit) -> None:
        seat, seats = edit.seat(self.seat), edit.sheet.seats
        place = seats.index(seat)
        seats[place], seats[place - 1] = seats[place - 1], seats[place]
        edit.log_change("moved", name=seat.name)


class DealNow(SeatCommand):
    def apply(self, edit: PadEdit) -> None:
        setup.skip_draw(edit)
        edit.sheet.dealer = self.seat
        edit.log_change("dealer", name=edit.seat(self.seat).name)


class SetTeams(PadCommand):
    """Pair up those who face each other, dissolve the teams, or move one seat to the next team."""

    choice: int | Literal["pairs", "none"]

    def apply(self, edit: PadEdit) -> None:
        seats = edit.sheet.seats
        teams = max(len(seats) // 2, 2)
        if isinstance(self.choice, str):
            for place, seat in enumerate(seats):
                seat.team = 1 + place % teams if self.choice == PAIRS else None
        else:
            seat = edit.seat(self.choice)
            seat.team = ((seat.team or 0) + 1) % (teams + 1) or None
            if len(seats) > 1 and {other.team for other in seats} == {seat.team} != {None}:
                seat.team = ((seat.team or 0) + 1) % (teams + 1) or None  # one team is no game
        edit.log_change("teams")
