"""What comes before the first round: gathering the players, and drawing for the dealer."""

from random import SystemRandom

from scorekeeper import dealer, seating
from scorekeeper.normalise import fold
from scorekeeper.parsing.round import read_part, split_round
from scorekeeper.problems import Problem
from scorekeeper.sheet import LONGEST_NAME, MIN_SEATS
from tgbot.people.actions import Refusal, Toast
from tgbot.people.names import distinct_name, short_name, tidy
from tgbot.scorepads.edit import PadCommand, PadEdit, StepCommand
from tgbot.scorepads.model import Stage

AUTOMATIC, SKIP, BACK = "auto", "none", "back"


class AddPlayers(PadCommand):
    text: str

    def apply(self, edit: PadEdit) -> None:
        pad, gathering = edit.pad, edit.pad.stage is Stage.GATHERING
        names = list(map(tidy, seating.split_names(self.text, spaces_too=not pad.sheet.seats)))
        if not names:
            raise Problem("name-length", limit=LONGEST_NAME)
        edit.require_unfinished()
        regulars = pad.last_table.seats if pad.last_table else []
        known = {fold(seat.name): seat.member for seat in regulars}
        known[fold(edit.actor.first_name)] = edit.actor.id or None
        for name in names:
            member = known.get(fold(name))
            member = None if member and edit.sheet.seat_of(member) else member
            seating.add_player(edit.sheet, name, member, pad.highest_seat)
            if not gathering:
                edit.log_change("joined", name=name)
        if gathering and len(edit.sheet.seats) >= MIN_SEATS:
            Ready().apply(edit)
        seats_changed(edit)


class SitDown(PadCommand):
    for_anyone = True

    def apply(self, edit: PadEdit) -> Toast:
        edit.require_stage(Stage.GATHERING)
        if not edit.sheet.seat_of(edit.actor.id):
            taken = {seat.name for seat in edit.sheet.seats}
            name = distinct_name(edit.actor.first_name, edit.actor.last_name, taken)
            name = tidy(name.replace(",", " ").replace(";", " "))
            seating.add_player(edit.sheet, name, edit.actor.id, edit.pad.highest_seat)
        return Toast("toast-joined")


class SamePlayersAgain(StepCommand):
    def apply(self, edit: PadEdit) -> None:
        if not edit.pad.last_table:
            raise Refusal("old-button")
        edit.sheet.seats = edit.pad.last_table.seats
        for seat_id, seat in enumerate(edit.sheet.seats, edit.pad.highest_seat + 1):
            seat.id = seat_id
        seats_changed(edit)
        Ready().apply(edit)


class Ready(StepCommand):
    def apply(self, edit: PadEdit) -> None:
        edit.require_stage(Stage.GATHERING)
        seating.require_opponents(edit.sheet)
        edit.pad.stage, edit.pad.last_table = Stage.DRAW, None
        edit.pad.step += 1


def seats_changed(edit: PadEdit) -> None:
    edit.pad.forget_gone_seats()
    if edit.pad.stage is Stage.DRAW:
        del edit.sheet.draws[1:]  # the tie-breaks may no longer be between the right players
        _after_draw(edit)


class DrawForDealer(StepCommand):
    choice: str  # the next player's card, or AUTOMATIC, SKIP or BACK

    def apply(self, edit: PadEdit) -> Toast:
        edit.require_stage(Stage.DRAW)
        sheet = edit.sheet
        if self.choice == SKIP:
            skip_draw(edit)
        elif self.choice == AUTOMATIC:
            dealer.draw_for_them(sheet, SystemRandom())
        elif self.choice == BACK:
            dealer.take_back_draw(sheet)
        elif self.choice in sheet.deck().faces:
            dealer.record_draw(sheet, dealer.yet_to_draw(sheet)[0], self.choice)
        else:
            raise Refusal("old-button")
        return _after_draw(edit)


def skip_draw(edit: PadEdit) -> None:
    if edit.pad.stage is Stage.DRAW:
        edit.sheet.draws, edit.pad.stage = [], Stage.ROUNDS
        edit.pad.step += 1


def start_playing(edit: PadEdit) -> None:
    """Entering a round or starting the timer shows that the table has done without the draw."""
    skip_draw(edit)
    if edit.pad.stage is not Stage.ROUNDS:
        raise Refusal("names-first")


class TypeDraws(PadCommand):
    text: str  # `Sari 7; Budi skip`, or just the cards in the order of the seats

    def apply(self, edit: PadEdit) -> None:
        edit.require_stage(Stage.DRAW)
        sheet, deck = edit.sheet, edit.sheet.deck()
        for part in split_round(self.text, sheet.seats, deck).parts:
            if part.called:
                raise Problem("name-unknown", name=part.called)
            cards = read_part(part.text, deck).cards
            if not cards or (part.seat is not None and len(cards) > 1):
                raise Problem("one-card-each")
            for card in cards:
                waiting = dealer.yet_to_draw(sheet)
                if not waiting:
                    raise Problem("one-card-each")
                if part.seat is not None and part.seat not in waiting:
                    raise Problem("not-drawing", name=sheet.seat(part.seat).name)
                dealer.record_draw(sheet, part.seat or waiting[0], card)
        _after_draw(edit)


def _after_draw(edit: PadEdit) -> Toast:
    sheet = edit.sheet
    if edit.pad.stage is not Stage.DRAW:
        return Toast()
    if waiting := dealer.yet_to_draw(sheet):
        return Toast("toast-draw-next", {"name": short_name(sheet.seat(waiting[0]).name)})
    sheet.dealer, edit.pad.stage = dealer.drawn_dealer(sheet), Stage.ROUNDS
    edit.pad.step += 1
    return Toast("toast-deals", {"name": short_name(sheet.seat(sheet.dealer or 0).name)})
