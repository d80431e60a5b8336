"""Reading a sheet from the JSON that we export, which anyone may have edited since."""

import json
from collections.abc import Callable

from pydantic import ValidationError

from scorekeeper.files.table import MAX_ROUNDS
from scorekeeper.parsing.hand import MAX_CARDS
from scorekeeper.problems import Problem
from scorekeeper.sheet import MAX_SEATS, SIDES, HandKind, Sheet, sheet_editions

JSON_FORMAT = "unotable-sheet"
JSON_VERSION = 1

_LARGEST_FIGURE = 10**9


def read_export(data: bytes, on_scores: Callable[[int], None]) -> Sheet:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise Problem("json-damaged", place=str(error)[:100]) from None
    if document.get("format") != JSON_FORMAT:
        raise Problem("json-foreign")
    if document.get("version") != JSON_VERSION:
        raise Problem("json-newer")
    # Long lists are refused first, as pydantic would build every item, or an error for each.
    match document.get("sheet"):
        case {"rounds": list(rounds)} if len(rounds) > MAX_ROUNDS:
            raise Problem("sheet-too-many-rounds", limit=MAX_ROUNDS)
        case {"seats": list(seats)} if len(seats) > MAX_SEATS:
            raise Problem("json-damaged", place="sheet.seats")
        case {"rounds": list(rounds), "seats": list(seats)}:
            on_scores(len(rounds) * len(seats))
    return _sheet(document.get("sheet"))


def sheet_in(text: str) -> Sheet:
    """The sheet that a cell holds."""
    try:
        return _sheet(json.loads(text))
    except (ValueError, RecursionError):
        raise Problem("json-damaged", place="sheet") from None


def check(sheet: Sheet) -> None:
    if fault := _fault_in(sheet):
        raise Problem("json-damaged", place=f"sheet.{fault}")


def _sheet(written: object) -> Sheet:
    try:
        sheet = Sheet.model_validate(written, extra="forbid")
    except ValidationError as invalid:
        place = ".".join(map(str, ("sheet", *invalid.errors()[0]["loc"])))
        raise Problem("json-damaged", place=place[:100]) from None
    check(sheet)
    for seat in sheet.seats:
        seat.member = None
    sheet.champions = sheet.champions or None  # a game in the chat that nobody had won yet
    return sheet


def _fault_in(sheet: Sheet) -> str | None:
    seats = {seat.id for seat in sheet.seats}
    numbers = [n for seat in sheet.seats for n in (seat.id, seat.team) if n is not None]
    # One seat is enough: a game in the chat whose opponent left at once could be exported so.
    if not 1 <= len(seats) == len(sheet.seats) <= MAX_SEATS or not _small(*numbers):
        return "seats"
    if sheet.edition not in sheet_editions():
        return "edition"
    starts = [abs(seat.start or 0) for seat in sheet.seats]
    if not _small(sheet.target, *sheet.values.values(), *starts):
        return "values"
    if not all(draw and seats >= draw.keys() for draw in sheet.draws):
        return "draws"
    if sheet.dealer not in (None, *seats):
        return "dealer"
    if not seats >= set(sheet.champions or ()):
        return "champions"
    faces = {side: sheet.deck(side).faces.keys() for side in (None, *SIDES)}
    for index, played in enumerate(sheet.rounds):
        scores, hands = played.scores or {}, played.hands.values()
        named = {*played.hands, *scores, *(played.winners or ())}
        if not (
            seats >= named
            and len(played.winners or ()) <= len(seats)
            and played.dealer in (None, *seats)
            and _small(*map(abs, scores.values()), *(hand.points or 0 for hand in hands))
            and all(len(h.cards) <= MAX_CARDS and faces[played.side] >= set(h.cards) for h in hands)
            and sum(hand.kind is HandKind.OUT for hand in hands) <= 1
        ):
            return f"rounds.{index}"
    return None


def _small(*figures: int) -> bool:
    return all(0 <= figure < _LARGEST_FIGURE for figure in figures)
