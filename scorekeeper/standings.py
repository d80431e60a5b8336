"""Totals, ranks and winners, worked out afresh from the rounds so that any can be corrected."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from scorekeeper.editions import Edition
from scorekeeper.sheet import SIDES, HandKind, Method, Round, Seat, Sheet, hand_points


@dataclass(eq=False)
class Standing:
    """One player, or one team."""

    seats: list[Seat]
    first: int  # the index of their first round
    last: int | None  # and of their last, if they have left
    start: int = 0
    total: int = 0
    scores: list[int | None] = field(default_factory=list)  # None where they were not playing
    eliminated_in: int | None = None
    rank: int = 0

    @property
    def name(self) -> str:
        return " & ".join(seat.name for seat in self.seats)

    @property
    def left(self) -> bool:
        return self.last is not None

    def plays_in(self, index: int) -> bool:
        at_table = self.first <= index and (self.last is None or index <= self.last)
        return at_table and self.eliminated_in is None


@dataclass
class Standings:
    lines: list[Standing]  # in seating order
    round_winners: list[list[int]] = field(default_factory=list)  # seat ids
    winners: list[Standing] = field(default_factory=list)  # once the game is over
    decided_in: int | None = None  # the index of the round in which the target settled it

    @property
    def ranked(self) -> list[Standing]:
        return sorted(self.lines, key=lambda line: line.rank)

    @property
    def playing(self) -> set[int]:
        """The seats that are dealt into the coming round."""
        lines = [line for line in self.lines if line.eliminated_in is None]
        return {seat.id for line in lines for seat in line.seats if not seat.left}


def standings(sheet: Sheet) -> Standings:
    table = Standings(_lines(sheet))
    decks = {side: sheet.deck(side) for side in (None, *SIDES)}
    sign = sign_of_hands(sheet)
    for index, played in enumerate(sheet.rounds):
        present = _seat_newcomers(sheet.method, table.lines, index)
        winners = _round_winners(sheet.method, played, decks[played.side])
        scores = _scores(sheet.method, played, decks[played.side], winners, present, sign)
        table.round_winners.append(winners)
        for line in table.lines:
            line.scores.append(scores.get(line))
            line.total += scores.get(line, 0)
        reached = [
            line for line in present if 0 < sheet.target <= progress(sheet.method, line.total)
        ]
        if sheet.method is Method.ELIMINATION:
            for line in reached:
                line.eliminated_in = index
        if reached and table.decided_in is None and (won := _decide(sheet.method, present)):
            table.winners, table.decided_in = won, index

    present = _seat_newcomers(sheet.method, table.lines, len(sheet.rounds))
    if sheet.champions is not None:
        table.winners = [line for line in table.lines if line.seats[0].id in sheet.champions]
    elif sheet.ended and sheet.rounds and not table.winners:
        veterans = [line for line in table.lines if line.first < len(sheet.rounds)]
        table.winners = _best(sheet.method, [ln for ln in veterans if ln in present] or veterans)
    _rank(sheet.method, table)
    return table


def rank_key(method: Method, total: int) -> int:
    """Lower is better. Minus scores are compared by size, however a family signed them."""
    return -total if method is Method.WINNER else abs(total) if method is Method.MINUS else total


def progress(method: Method, total: int) -> int:
    """How far a total has come towards the target. A start below zero is further from it."""
    return abs(total) if method is Method.MINUS else total


def sign_of_hands(sheet: Sheet) -> int:
    """Minus points are negative, unless the sheet came from a family that left the sign out."""
    if sheet.method is not Method.MINUS:
        return 1
    figures = (score for played in sheet.rounds for score in (played.scores or {}).values())
    return 1 if next(filter(None, figures), 0) > 0 else -1


def _lines(sheet: Sheet) -> list[Standing]:
    parties: dict[tuple[bool, int], list[Seat]] = {}
    for seat in sheet.seats:
        parties.setdefault((seat.team is None, seat.team or seat.id), []).append(seat)
    lines = []
    for seats in parties.values():
        indexes, left = range(len(sheet.rounds)), all(seat.left for seat in seats)
        first = next(_rounds_with(sheet, seats, indexes), len(indexes))
        last = next(_rounds_with(sheet, seats, reversed(indexes)), -1) if left else None
        lines.append(Standing(seats, first, last))
    return lines


def _rounds_with(sheet: Sheet, seats: list[Seat], indexes: Iterable[int]) -> Iterator[int]:
    return (n for n in indexes if any(sheet.rounds[n].has(seat.id) for seat in seats))


def _seat_newcomers(method: Method, lines: list[Standing], index: int) -> list[Standing]:
    """Being absent must not win a game, so a late joiner starts at the worst total."""
    present = [line for line in lines if line.plays_in(index)]
    for line in present:
        if line.first == index:
            worst = _worst(method, (other.total for other in present if other.first < index))
            chosen = [seat.start for seat in line.seats if seat.start is not None]
            line.start = line.total = sum(chosen) if chosen else worst
    return present


def _worst(method: Method, figures: Iterable[int]) -> int:
    if method is Method.WINNER:
        return 0
    return max(figures, key=lambda figure: rank_key(method, figure), default=0)


def _round_winners(method: Method, played: Round, deck: Edition) -> list[int]:
    if played.winners is not None:
        return played.winners
    if played.scores is not None:
        marks = {seat: rank_key(method, score) for seat, score in played.scores.items()}
        if not any(marks.values()):
            return []
    elif played.went_out is not None:
        return [played.went_out]
    else:
        held = {s: h for s, h in played.hands.items() if h.kind in (HandKind.CARDS, HandKind.TOTAL)}
        marks = {seat: hand_points(hand, deck) for seat, hand in held.items()}
    least = min(marks.values(), default=0)
    return [seat for seat, mark in marks.items() if mark == least]


def _scores(
    method: Method,
    played: Round,
    deck: Edition,
    winners: list[int],
    present: list[Standing],
    sign: int,
) -> dict[Standing, int]:
    if (given := played.scores) is not None:
        return {line: _summed(line, given) for line in present}

    seated = {seat.id for line in present for seat in line.seats}
    hands = {seat: hand for seat, hand in played.hands.items() if seat in seated}
    held = {s: hand_points(h, deck) for s, h in hands.items() if h.kind is not HandKind.SAT_OUT}
    worst = 0 if method is Method.WINNER else max(held.values(), default=0)
    sat_out = {
        seat: worst if hand.points is None else hand.points
        for seat, hand in hands.items()
        if hand.kind is HandKind.SAT_OUT
    }

    if method is Method.WINNER:
        won = [line for line in present if any(seat.id in winners for seat in line.seats)]
        pot = sum(_summed(line, held) for line in present if line not in won)
        return {line: pot * (line in won) + _summed(line, sat_out) for line in present}

    scores, figures = {}, held | sat_out
    for line in present:
        # Someone who returns, or whom a correction puts back in, sat out the rounds between.
        was_there = any(seat.id in hands for seat in line.seats)
        scores[line] = sign * (_summed(line, figures) if was_there else worst * len(line.seats))
    return scores


def _summed(line: Standing, figures: dict[int, int]) -> int:
    total = 0
    for seat in line.seats:  # quicker than sum(), and run for every player in every round
        total += figures.get(seat.id, 0)
    return total


def _decide(method: Method, present: list[Standing]) -> list[Standing]:
    """Who has won, now that someone has reached the target."""
    still_in = [line for line in present if line.eliminated_in is None]
    if method is Method.ELIMINATION and still_in:
        return still_in if len(still_in) == 1 else []
    return _best(method, present)


def _best(method: Method, lines: list[Standing]) -> list[Standing]:
    best = min((rank_key(method, line.total) for line in lines), default=0)
    return [line for line in lines if rank_key(method, line.total) == best]


def _rank(method: Method, table: Standings) -> None:
    def mark(line: Standing) -> tuple[bool, bool, float, int]:
        lasted = float("inf") if line.eliminated_in is None else line.eliminated_in
        return line not in table.winners, line.left, -lasted, rank_key(method, line.total)

    for line in table.lines:
        line.rank = 1 + sum(mark(other) < mark(line) for other in table.lines)
