"""A file as a finished sheet: a family's spreadsheet, or one of our own exports."""

import json
from dataclasses import dataclass, replace
from datetime import date

from pydantic import ValidationError

from scorekeeper.files import totals
from scorekeeper.files.exporting import JSON_FORMAT, JSON_VERSION
from scorekeeper.files.read import MAX_BYTES
from scorekeeper.files.totals import Disagreement, OnScores, Tally, read_tally
from scorekeeper.parsing.hand import MAX_CARDS
from scorekeeper.problems import Problem
from scorekeeper.sheet import (
    MAX_SEATS,
    MIN_SEATS,
    SIDES,
    HandKind,
    Method,
    Round,
    Seat,
    Sheet,
    sheet_editions,
)

_LARGEST_FIGURE = 10**9
# Far more than is ever shown. Tidying a longer text could hold up the bot for minutes.
_LONGEST_TEXT = 500


@dataclass(frozen=True, slots=True)
class Import:
    sheet: Sheet
    if_running: list[Round] | None = None  # the rounds, should the rows be running totals
    ignored: tuple[str, ...] = ()
    disagreements: tuple[Disagreement, ...] = ()
    played_on: date | None = None


def read_file(data: bytes, on_scores: OnScores = lambda cells: None) -> Import:
    """Raises `Problem`."""
    if len(data) <= MAX_BYTES and data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
        return Import(_from_json(data, on_scores))
    if_running = None
    try:
        tally = read_tally(data, on_scores=on_scores)
    except totals.RunningOrPerRound as either:
        tally, if_running = either.per_round, _rounds(either.running)
    if len(tally.players) > MAX_SEATS:
        raise Problem("import-players", least=MIN_SEATS, most=MAX_SEATS, count=len(tally.players))
    starts = enumerate(zip(tally.players, tally.starts, strict=True), 1)
    seats = [
        Seat(id=seat, name=name[:_LONGEST_TEXT], start=start) for seat, (name, start) in starts
    ]
    rounds = _rounds(tally)
    sheet = Sheet(seats=seats, rounds=rounds, method=likely_method(rounds), target=0, ended=True)
    ignored = tuple(header[:_LONGEST_TEXT] for header in tally.ignored)
    disagreements = (replace(d, player=d.player[:_LONGEST_TEXT]) for d in tally.disagreements)
    return Import(sheet, if_running, ignored, tuple(disagreements), tally.last_date)


def likely_method(rounds: list[Round]) -> Method:
    """A guess for the family to confirm. The method decides who won, but changes no total."""
    rows = [[score for score in (played.scores or {}).values() if score] for played in rounds]
    if all(score < 0 for row in rows for score in row):
        return Method.MINUS
    return Method.WINNER if 2 * sum(len(row) > 1 for row in rows) < len(rows) else Method.LOWEST


def _rounds(tally: Tally) -> list[Round]:
    return [
        Round(scores={seat: score or 0 for seat, score in enumerate(row, 1)})
        for row in tally.rounds
    ]


def _from_json(data: bytes, on_scores: OnScores) -> Sheet:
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
        case {"rounds": list(rounds)} if len(rounds) > totals.MAX_ROUNDS:
            raise Problem("sheet-too-many-rounds", limit=totals.MAX_ROUNDS)
        case {"seats": list(seats)} if len(seats) > MAX_SEATS:
            raise Problem("json-damaged", place="sheet.seats")
        case {"rounds": list(rounds), "seats": list(seats)}:
            on_scores(len(rounds) * len(seats))
    try:
        sheet = Sheet.model_validate(document.get("sheet"), extra="forbid")
    except ValidationError as invalid:
        place = ".".join(map(str, ("sheet", *invalid.errors()[0]["loc"])))
        raise Problem("json-damaged", place=place[:100]) from None
    if fault := _fault_in(sheet):
        raise Problem("json-damaged", place=f"sheet.{fault}")
    for seat in sheet.seats:
        seat.name, seat.member = seat.name[:_LONGEST_TEXT], None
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
