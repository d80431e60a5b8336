"""Changing who is on a sheet, and how it is scored."""

import re

from scorekeeper import seating
from scorekeeper.editions import KNOCKOUT
from scorekeeper.normalise import fold
from scorekeeper.problems import Problem
from scorekeeper.sheet import Method, Round, Seat, sheet_editions
from scorekeeper.standings import sign_of_hands
from tgbot.people.actions import Refusal, Toast
from tgbot.people.names import short_name, tidy
from tgbot.scorepads import setup
from tgbot.scorepads.edit import PadEdit
from tgbot.scorepads.model import Menu, MenuPage, RoundDraft, Stage

PAIRS, NO_TEAMS = "pairs", "none"
LARGEST_VALUE, LARGEST_TOTAL = 999, 99_999


def read_number(text: str, largest: int, signed: bool = False) -> int:
    digits = re.sub(r"(?<=[0-9])[., ](?=[0-9]{3}$)", "", fold(text).replace("−", "-"))
    pattern = r"-?[0-9]{1,6}" if signed else r"[0-9]{1,6}"
    if not re.fullmatch(pattern, digits) or abs(int(digits)) > largest:
        raise Problem("number-needed", most=largest)
    return int(digits)


def claim(w: PadEdit, seat: Seat) -> Toast:
    if seat.member not in (None, w.actor.id):
        raise Refusal("seat-taken", name=short_name(seat.name))
    if own := w.sheet.seat_of(w.actor.id):
        own.member = None
    seat.member, w.pad.menu = w.actor.id, None
    w.note("claimed", name=seat.name)
    return Toast("toast-claimed", {"name": short_name(seat.name)})


def unclaim(w: PadEdit, seat: Seat) -> None:
    seat.member = None
    w.note("unclaimed", name=seat.name)


def rename(w: PadEdit, seat: Seat, text: str) -> None:
    old = seat.name
    seating.rename(w.sheet, seat, tidy(text))
    w.note("renamed", old=old, name=seat.name)


def rename_all(w: PadEdit, text: str) -> None:
    names = [tidy(name) for name in seating.split_names(text, spaces_too=True)]
    if len(names) != len(w.sheet.seats):
        raise Problem("names-count", count=len(w.sheet.seats))
    for seat in w.sheet.seats:
        seat.name = ""  # so that two can swap
    for seat, name in zip(w.sheet.seats, names, strict=True):
        seating.rename(w.sheet, seat, name)


def set_start(w: PadEdit, seat: Seat, text: str) -> None:
    points = read_number(text, LARGEST_TOTAL, signed=True)
    seat.start = sign_of_hands(w.sheet) * abs(points) if w.sheet.method is Method.MINUS else points
    w.note("start", name=seat.name, points=seat.start)


def leave(w: PadEdit, seat: Seat) -> None:
    if seat.left:
        raise Refusal("already-gone")
    seating.leave(w.sheet, seat, _undoable_rounds(w))
    if w.pad.stage is not Stage.GATHERING:
        seating.require_opponents(w.sheet)
    entry = w.pad.new_round
    entry.drafts = {who: draft for who, draft in entry.drafts.items() if draft.seat != seat.id}
    w.pad.menu = Menu(page=MenuPage.PLAYERS)
    w.note("left", name=seat.name)
    setup.seats_changed(w)


def come_back(w: PadEdit, seat: Seat) -> None:
    seat.left = False
    w.note("joined", name=seat.name)
    setup.seats_changed(w)


def move_up(w: PadEdit, seat: Seat) -> None:
    seats = w.sheet.seats
    place = seats.index(seat)
    seats[place], seats[place - 1] = seats[place - 1], seats[place]
    w.note("moved", name=seat.name)


def deals_now(w: PadEdit, seat: Seat) -> None:
    if w.pad.stage is Stage.DRAW:
        setup.skip_draw(w)
    w.sheet.dealer, w.pad.menu = seat.id, None
    w.note("dealer", name=seat.name)


def choose_edition(w: PadEdit, name: str) -> None:
    if name not in sheet_editions():
        raise Refusal("old-button")
    if w.pad.entry.begun:
        raise Refusal("finish-round-first")
    seating.choose_edition(w.sheet, name, _undoable_rounds(w))
    w.pad.new_round = (
        RoundDraft()
    )  # an undone round may have left drafts of the old edition's cards
    w.note("edition", edition=name)


def choose_method(w: PadEdit, name: str) -> None:
    if name not in tuple(Method):
        raise Refusal("old-button")
    if w.pad.stage is Stage.PREVIEW:
        w.sheet.method = Method(name)
    else:
        seating.choose_method(w.sheet, Method(name))
        w.note("method", method=name)


def set_target(w: PadEdit, text: str) -> None:
    w.sheet.target = abs(read_number(text, LARGEST_TOTAL, signed=True))
    w.note("target", target=w.sheet.target)


def require_card(w: PadEdit, card: str) -> None:
    if card != KNOCKOUT and not any(card in deck.faces for deck in w.sheet.decks()):
        raise Refusal("old-button")


def set_value(w: PadEdit, card: str, text: str) -> None:
    w.sheet.values[card] = points = read_number(text, LARGEST_VALUE)
    w.note("value", card=card, points=points)


def set_team(w: PadEdit, detail: str) -> None:
    """Everyone in pairs facing each other, nobody in a team, or one player into the next team."""
    seats = w.sheet.seats
    teams = max(len(seats) // 2, 2)
    if detail in (PAIRS, NO_TEAMS):
        for place, seat in enumerate(seats):
            seat.team = 1 + place % teams if detail == PAIRS else None
    else:
        seat = w.seat(detail)
        seat.team = ((seat.team or 0) + 1) % (teams + 1) or None
        if len(seats) > 1 and {other.team for other in seats} == {seat.team} != {None}:
            seat.team = ((seat.team or 0) + 1) % (teams + 1) or None  # one team is no game
    w.note("teams")


def _undoable_rounds(w: PadEdit) -> list[Round]:
    """Those that undoing could bring back, with their players and their cards."""
    return [change.before for change in w.pad.changes if change.before and not change.undone]
