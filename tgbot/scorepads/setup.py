"""What comes before the first round: gathering the players, and drawing for the dealer."""

from random import SystemRandom

from scorekeeper import dealer, seating
from scorekeeper.normalise import fold
from scorekeeper.parsing.round import read_part, split_round
from scorekeeper.problems import Problem
from scorekeeper.sheet import LONGEST_NAME, MAX_SEATS, MIN_SEATS
from tgbot.people import preferences
from tgbot.people.actions import Refusal, Toast, expect
from tgbot.people.names import distinct_name, tidy
from tgbot.scorepads.edit import PadCommand, PadEdit, StepCommand
from tgbot.scorepads.stage import Stage

AUTOMATIC, SKIP, BACK = "auto", "none", "back"


class AddPlayers(PadCommand):
    text: str
    one_name: bool | None = None  # whether `Om Agus` is one player, if that is known

    def apply(self, edit: PadEdit) -> None:
        pad, gathering = edit.pad, edit.pad.stage is Stage.GATHERING
        if gathering and self.one_name is None:
            queued = pad.unsure_names and len(seating.split_names(self.text)) == 1
            if queued or seating.could_be_one_name(self.text):
                pad.unsure_names = [*pad.unsure_names, tidy(self.text)[: 4 * LONGEST_NAME]][
                    :MAX_SEATS
                ]
                return
            pad.unsure_names = []  # they have been typed again, as a list
        spaces_too = gathering and not self.one_name
        names = list(map(tidy, seating.split_names(self.text, spaces_too)))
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
            edit.log_change("joined", name=", ".join(names))
        # After one name more may be coming, and the app has its own button for the end of them.
        elif len(names) >= MIN_SEATS and not (pad.unsure_names or edit.actor.in_app):
            Ready().apply(edit)
        seats_changed(edit)


class CountNames(StepCommand):
    one_name: bool | None = None  # None leaves them out

    def apply(self, edit: PadEdit) -> None:
        pad = edit.pad
        expect(pad.unsure_names)
        text, pad.step = pad.unsure_names.pop(0), pad.step + 1
        if self.one_name is not None:
            AddPlayers(text=text, one_name=self.one_name).apply(edit)
        while pad.unsure_names and not seating.could_be_one_name(pad.unsure_names[0]):
            AddPlayers(text=pad.unsure_names.pop(0), one_name=True).apply(edit)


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
        with preferences.chat(edit.tx, edit.pad.chat_id) as chat:
            edit.pad.stage = Stage.ROUNDS if chat.skips_draw else Stage.DRAW
        edit.pad.last_table, edit.pad.unsure_names = None, []
        edit.pad.step += 1


def seats_changed(edit: PadEdit) -> None:
    edit.pad.forget_gone_seats()
    if edit.pad.stage is Stage.DRAW:
        del edit.sheet.draws[1:]  # the tie-breaks may no longer be between the right players
        _after_draw(edit)


class OpenDraw(StepCommand):
    """For a table that skipped the draw last time, and so was not shown it."""

    def apply(self, edit: PadEdit) -> None:
        edit.require_stage(Stage.ROUNDS)
        expect(not (edit.sheet.rounds or edit.sheet.draws or edit.pad.entering))
        edit.pad.stage, edit.sheet.dealer = Stage.DRAW, None
        edit.pad.step += 1
        edit.note("drew")


class DrawForDealer(StepCommand):
    choice: str  # the next player's card, or AUTOMATIC, SKIP or BACK

    def apply(self, edit: PadEdit) -> Toast:
        edit.require_stage(Stage.DRAW)
        sheet = edit.sheet
        edit.note("skipped-draw" if self.choice == SKIP else "drew")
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
        _remember_draw(edit, skipped=True)


def _remember_draw(edit: PadEdit, skipped: bool) -> None:
    with preferences.chat(edit.tx, edit.pad.chat_id) as chat:
        chat.skips_draw = skipped


def start_playing(edit: PadEdit) -> None:
    """Entering a round or starting the timer shows that the table has done without the draw."""
    if edit.pad.stage is Stage.GATHERING and len(edit.sheet.seats) >= MIN_SEATS:
        Ready().apply(edit)
    skip_draw(edit)
    if edit.pad.stage is not Stage.ROUNDS:
        raise Refusal("names-first")


class TypeDraws(PadCommand):
    text: str  # `Sari 7; Budi skip`, or just the cards in the order of the seats

    def apply(self, edit: PadEdit) -> None:
        if edit.pad.stage is Stage.ROUNDS and not (edit.sheet.rounds or edit.sheet.draws):
            OpenDraw().apply(edit)
        if edit.pad.stage is not Stage.DRAW:
            raise Refusal("no-draw-now")
        edit.note("drew")
        sheet, deck = edit.sheet, edit.sheet.deck()
        for part in split_round(self.text, sheet.seats, deck).parts:
            if part.called:
                raise Problem("name-unknown", name=part.called)
            cards = read_part(part.text, deck, edit.language).cards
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
        return Toast("toast-draw-next", {"name": edit.name(waiting[0])})
    sheet.dealer, edit.pad.stage = dealer.drawn_dealer(sheet), Stage.ROUNDS
    edit.pad.step += 1
    _remember_draw(edit, skipped=False)
    return Toast("toast-deals", {"name": edit.name(sheet.dealer or 0)})
