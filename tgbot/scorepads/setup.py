"""From nothing to the first round: gathering the players, and the dealer draw."""

from random import SystemRandom

from scorekeeper import dealer, seating
from scorekeeper.normalise import fold
from scorekeeper.parsing.round import read_part, split_round
from scorekeeper.problems import Problem
from scorekeeper.sheet import LONGEST_NAME, MIN_SEATS, Sheet
from tgbot.people.actions import Refusal, Toast
from tgbot.people.names import distinct_name, short_name, tidy
from tgbot.scorepads.edit import PadEdit
from tgbot.scorepads.model import Stage

AUTOMATIC, SKIP, BACK = "auto", "none", "back"


def blank_sheet(last: Sheet | None) -> Sheet:
    return last.model_copy(update={"seats": []}, deep=True) if last else Sheet()


def add_players(w: PadEdit, text: str) -> None:
    pad, gathering = w.pad, w.pad.stage is Stage.GATHERING
    names = [tidy(name) for name in seating.split_names(text, spaces_too=not w.sheet.seats)]
    if not names:
        raise Problem("name-length", limit=LONGEST_NAME)
    w.require_unfinished()
    known = (
        {fold(seat.name): seat.member for seat in pad.last_table.seats} if pad.last_table else {}
    )
    known[fold(w.actor.first_name)] = w.actor.id or None
    for name in names:
        member = known.get(fold(name))
        member = None if member and w.sheet.seat_of(member) else member
        seating.add_player(w.sheet, name, member, pad.highest_seat)
        if not gathering:
            w.note("joined", name=name)
    if gathering and len(w.sheet.seats) >= MIN_SEATS:
        ready(w)
    seats_changed(w)


def sit_down(w: PadEdit) -> Toast:
    w.require_stage(Stage.GATHERING)
    if not w.sheet.seat_of(w.actor.id):
        taken = {seat.name for seat in w.sheet.seats}
        name = distinct_name(w.actor.first_name, w.actor.last_name, taken)
        name = tidy(name.replace(",", " ").replace(";", " "))
        seating.add_player(w.sheet, name, w.actor.id, w.pad.highest_seat)
    return Toast("toast-joined")


def same_table(w: PadEdit) -> Toast:
    if not w.pad.last_table:
        raise Refusal("old-button")
    w.sheet.seats = w.pad.last_table.seats
    for seat_id, seat in enumerate(w.sheet.seats, w.pad.highest_seat + 1):
        seat.id = seat_id
    seats_changed(w)
    return ready(w)


def ready(w: PadEdit) -> Toast:
    w.require_stage(Stage.GATHERING)
    seating.require_opponents(w.sheet)
    w.pad.stage, w.pad.last_table = Stage.DRAW, None
    w.pad.step += 1
    return Toast()


def seats_changed(w: PadEdit) -> None:
    w.pad.forget_gone_seats()
    if w.pad.stage is Stage.DRAW:
        del w.sheet.draws[1:]  # a tie may be no tie now
        _after_draw(w)


def tap_draw(w: PadEdit, key: str) -> Toast:
    w.require_stage(Stage.DRAW)
    sheet = w.sheet
    if key == SKIP:
        skip_draw(w)
    elif key == AUTOMATIC:
        dealer.draw_for_them(sheet, SystemRandom())
    elif key == BACK:
        dealer.take_back_draw(sheet)
    elif key in sheet.deck().faces:
        dealer.record_draw(sheet, dealer.yet_to_draw(sheet)[0], key)
    else:
        raise Refusal("old-button")
    return _after_draw(w)


def skip_draw(w: PadEdit) -> None:
    w.sheet.draws, w.pad.stage = [], Stage.ROUNDS
    w.pad.step += 1


def type_draws(w: PadEdit, text: str) -> None:
    """`Sari 7; Budi skip`, or just the cards in the order of the seats."""
    w.require_stage(Stage.DRAW)
    sheet, deck = w.sheet, w.sheet.deck()
    for part in split_round(text, sheet.seats, deck).parts:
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
    _after_draw(w)


def _after_draw(w: PadEdit) -> Toast:
    sheet = w.sheet
    if w.pad.stage is not Stage.DRAW:
        return Toast()
    if waiting := dealer.yet_to_draw(sheet):
        return Toast("toast-draw-next", {"name": short_name(sheet.seat(waiting[0]).name)})
    sheet.dealer, w.pad.stage = dealer.drawn_dealer(sheet), Stage.ROUNDS
    w.pad.step += 1
    return Toast("toast-deals", {"name": short_name(sheet.seat(sheet.dealer or 0).name)})
