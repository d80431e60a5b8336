"""The last column of a CSV or xlsx export, which holds what the scores alone do not tell.

Beside the totals is the sheet without its rounds, as JSON. Beside a round are its hands in seating
order, as in `[out 34 sat-out -]`. A hand may be followed by `=` and a score that was worked out
elsewhere, by `*` if it was declared the winner, and by `~` if a computer played it.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from engine.editions import Edition
from scorekeeper.files import documents
from scorekeeper.files.table import Role, Table
from scorekeeper.problems import Problem
from scorekeeper.sheet import SIDES, Hand, HandKind, Round, Sheet, hand_points
from scorekeeper.standings import Standing, standings

MARK = f"{documents.JSON_FORMAT} "

_TIME_UP, _NOT_THERE = "time", "-"
_SEAT = re.compile(r"(out|ko|sat-out)?:?(\d{1,9})?(?:=(-?\d{1,9}))?(\*)?(~)?")


def of_sheet(sheet: Sheet) -> str:
    return MARK + sheet.model_dump_json(
        exclude={"rounds": True, "draws": True, "seats": {"__all__": {"member"}}},
        exclude_defaults=True,
    )


def of_rounds(sheet: Sheet, lines: Sequence[Standing]) -> list[str]:
    """A round that is no more than its row of scores needs none."""
    decks = {side: sheet.deck(side) for side in (None, *SIDES)}
    seats, told = [seat.id for seat in sheet.seats], []
    for played, *row in zip(sheet.rounds, *(line.scores for line in lines), strict=True):
        if len(lines) == len(seats) and played == _plain_round(seats, row):
            told.append("")
        else:
            words = [_word(played, seat, decks[played.side]) for seat in seats]
            told.append(f"[{' '.join([_TIME_UP] * played.time_up + words)}]")
    return told


def restored(table: Table, about_sheet: str, about_rounds: list[str]) -> Table:
    """The table as an export, unless its scores have been edited and no longer fit the details."""
    try:
        sheet = documents.sheet_in(about_sheet.removeprefix(MARK))
        columns = [column for column in table.columns if column.role is not Role.OTHER]
        whole = table.model_copy(update={"columns": columns, "details": about_rounds})
        played = sheet.model_copy(update={"rounds": rounds(sheet, whole)})
        documents.check(played)
    except (Problem, ValueError):
        return table
    lines = standings(played).lines
    if [(e.start, e.scores) for e in lines] != [(e.start or 0, e.cells) for e in columns]:
        return table
    for line, column in zip(lines, columns, strict=True):
        column.role = Role.PLAYER
        if len(line.seats) == 1:
            line.seats[0].name = column.name  # It may have been edited.
    sheet.rounds, whole.export = [], sheet
    return whole


def rounds(sheet: Sheet, table: Table) -> list[Round]:
    """Raises ValueError if the details cannot be read."""
    seats = [seat.id for seat in sheet.seats]
    rows = zip(*(column.cells for column in table.columns), strict=True)
    return [
        _round(seats, told) if told else _plain_round(seats, row)
        for told, row in zip(table.details, rows, strict=True)
    ]


def _plain_round(seats: list[int], row: Sequence[object]) -> Round:
    return Round(scores={s: n for s, n in zip(seats, row, strict=True) if isinstance(n, int)})


def _word(played: Round, seat: int, deck: Edition) -> str:
    word = ""
    if hand := played.hands.get(seat):
        if hand.kind in (HandKind.CARDS, HandKind.TOTAL):
            word = str(hand_points(hand, deck))
        else:
            word = hand.kind if hand.points is None else f"{hand.kind}:{hand.points}"
    if played.scores and seat in played.scores:
        word += f"={played.scores[seat]}"
    word += "*" * (seat in (played.winners or ())) + "~" * (seat in played.stood_in)
    return word or _NOT_THERE


def _round(seats: list[int], told: str) -> Round:
    words = told.strip("[]").split()
    time_up = words[:1] == [_TIME_UP]
    read = list(zip(seats, map(_read_word, words[time_up:]), strict=True))
    return Round(
        hands={seat: hand for seat, (hand, _, _, _) in read if hand},
        time_up=time_up,
        scores={seat: score for seat, (_, score, _, _) in read if score is not None} or None,
        winners=[seat for seat, (_, _, won, _) in read if won] or None,
        stood_in=[seat for seat, (_, _, _, stood_in) in read if stood_in],
    )


@lru_cache(maxsize=4096)
def _read_word(word: str) -> tuple[Hand | None, int | None, bool, bool]:
    """Equal hands are one object, or a long sheet's would not fit in the reader's memory."""
    if not (found := _SEAT.fullmatch("" if word == _NOT_THERE else word)):
        raise ValueError(word)
    kind, points, score, won, stood_in = found.groups()
    hand = Hand(kind=HandKind(kind or HandKind.TOTAL), points=int(points) if points else None)
    return (
        hand if kind or points else None,
        int(score) if score else None,
        bool(won),
        bool(stood_in),
    )
