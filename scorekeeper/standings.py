"""Totals, ranks and winners. They are never stored, so any round can be corrected later."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from engine.editions import Edition
from scorekeeper.sheet import SIDES, HandKind, Method, Round, Seat, Sheet, hand_points


@dataclass(eq=False)
class Standing:
    """One player, or one team."""

    seats: list[Seat]
    first: int  # the index of their first round
    last: int | None  # the index of their last round, if they have left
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

    @property
    def running_totals(self) -> list[int | None]:
        """At the start and after each round. None before they joined and after their last round."""
        played = [score for score in self.scores if score is not None]
        totals = [*[None] * self.first, *accumulate(played, initial=self.start)]
        return (totals + [None] * len(self.scores))[: len(self.scores) + 1]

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
        return sorted(self.lines, key=lambda standing: standing.rank)

    @property
    def playing(self) -> set[int]:
        """The seats that are dealt into the coming round."""
        still_in = [each for each in self.lines if each.eliminated_in is None]
        return {seat.id for standing in still_in for seat in standing.seats if not seat.left}


def standings(sheet: Sheet) -> Standings:
    result = Standings(_blank_standings(sheet))
    decks = {side: sheet.deck(side) for side in (None, *SIDES)}
    method, sign = sheet.method, sign_of_hands(sheet)
    for index, played in enumerate(sheet.rounds):
        present = _start_newcomers(method, result.lines, index)
        winners = _round_winners(method, played, decks[played.side])
        scores = _scores(method, played, decks[played.side], winners, present, sign)
        result.round_winners.append(winners)
        for standing in result.lines:
            standing.scores.append(scores.get(standing))
            standing.total += scores.get(standing, 0)
        reached = [each for each in present if 0 < sheet.target <= progress(method, each.total)]
        if method is Method.ELIMINATION:
            for standing in reached:
                standing.eliminated_in = index
        if reached and result.decided_in is None and (won := _decide(method, present)):
            result.winners, result.decided_in = won, index

    present = _start_newcomers(method, result.lines, len(sheet.rounds))
    if sheet.champions is not None:
        result.winners = [each for each in result.lines if each.seats[0].id in sheet.champions]
    elif sheet.ended and sheet.rounds and not result.winners:
        veterans = [each for each in result.lines if each.first < len(sheet.rounds)]
        result.winners = _best(method, [each for each in veterans if each in present] or veterans)
    _rank(method, result)
    return result


def rank_key(method: Method, total: int) -> int:
    """Lower is better. Minus scores are compared by size, as some families omit the sign."""
    return -total if method is Method.WINNER else abs(total) if method is Method.MINUS else total


def worst_figure(method: Method, figures: Iterable[int]) -> int:
    if method is Method.WINNER:
        return 0
    return max(figures, key=lambda figure: rank_key(method, figure), default=0)


def progress(method: Method, total: int) -> int:
    """How far a total has come towards the target. A start below zero is further from it."""
    return abs(total) if method is Method.MINUS else total


def sign_of_hands(sheet: Sheet) -> int:
    """Minus points are negative, unless the sheet came from a family that left the sign out."""
    if sheet.method is not Method.MINUS:
        return 1
    figures = (score for played in sheet.rounds for score in (played.scores or {}).values())
    return 1 if next(filter(None, figures), 0) > 0 else -1


def _blank_standings(sheet: Sheet) -> list[Standing]:
    teams: dict[tuple[bool, int], list[Seat]] = {}
    for seat in sheet.seats:
        teams.setdefault((seat.team is None, seat.team or seat.id), []).append(seat)
    competitors = []
    for seats in teams.values():
        indexes, left = range(len(sheet.rounds)), all(seat.left for seat in seats)
        first = next(_rounds_with(sheet, seats, indexes), len(indexes))
        last = next(_rounds_with(sheet, seats, reversed(indexes)), -1) if left else None
        competitors.append(Standing(seats, first, last))
    return competitors


def _rounds_with(sheet: Sheet, seats: list[Seat], indexes: Iterable[int]) -> Iterator[int]:
    return (n for n in indexes if any(sheet.rounds[n].has(seat.id) for seat in seats))


def _start_newcomers(method: Method, competitors: list[Standing], index: int) -> list[Standing]:
    """Return who plays in this round. Late joiners start at the worst total, to gain nothing."""
    present = [each for each in competitors if each.plays_in(index)]
    for standing in present:
        if standing.first == index:
            worst = worst_figure(method, (other.total for other in present if other.first < index))
            chosen = [seat.start for seat in standing.seats if seat.start is not None]
            standing.start = standing.total = sum(chosen) if chosen else worst
    return present


def _round_winners(method: Method, played: Round, deck: Edition) -> list[int]:
    if played.winners is not None:
        return played.winners
    if played.scores is not None:
        keys = {seat: rank_key(method, score) for seat, score in played.scores.items()}
        if not any(keys.values()):
            return []
    elif played.went_out is not None:
        return [played.went_out]
    else:
        held = {s: h for s, h in played.hands.items() if h.kind in (HandKind.CARDS, HandKind.TOTAL)}
        keys = {seat: hand_points(hand, deck) for seat, hand in held.items()}
    least = min(keys.values(), default=0)
    return [seat for seat, key in keys.items() if key == least]


def _scores(
    method: Method,
    played: Round,
    deck: Edition,
    winners: list[int],
    present: list[Standing],
    sign: int,
) -> dict[Standing, int]:
    if (given := played.scores) is not None:
        # A file's round has no hands, and whoever has no score in it sat out.
        absent = (
            [] if played.hands else [s.id for e in present for s in e.seats if s.id not in given]
        )
        if absent:
            given = given | dict.fromkeys(absent, worst_figure(method, given.values()))
        return {standing: _summed(standing, given) for standing in present}

    seated = {seat.id for standing in present for seat in standing.seats}
    hands = {seat: hand for seat, hand in played.hands.items() if seat in seated}
    held = {s: hand_points(h, deck) for s, h in hands.items() if h.kind is not HandKind.SAT_OUT}
    worst = 0 if method is Method.WINNER else max(held.values(), default=0)
    sat_out = {
        seat: worst if hand.points is None else hand.points
        for seat, hand in hands.items()
        if hand.kind is HandKind.SAT_OUT
    }

    if method is Method.WINNER:
        won = [each for each in present if any(seat.id in winners for seat in each.seats)]
        pot = sum(_summed(standing, held) for standing in present if standing not in won)
        return {each: pot * (each in won) + _summed(each, sat_out) for each in present}

    scores, figures = {}, held | sat_out
    for standing in present:
        # If Sari was eliminated in round 3 and a correction undoes that, she has no hand in the
        # later rounds. She scores them as if she had sat out, as does anyone who left and returned.
        was_there = any(seat.id in hands for seat in standing.seats)
        points = _summed(standing, figures) if was_there else worst * len(standing.seats)
        scores[standing] = sign * points
    return scores


def _summed(standing: Standing, figures: dict[int, int]) -> int:
    return sum(figures.get(seat.id, 0) for seat in standing.seats)


def _decide(method: Method, present: list[Standing]) -> list[Standing]:
    """Who has won, now that someone has reached the target."""
    still_in = [each for each in present if each.eliminated_in is None]
    if method is Method.ELIMINATION and still_in:
        return still_in if len(still_in) == 1 else []
    return _best(method, present)


def _best(method: Method, competitors: list[Standing]) -> list[Standing]:
    best = min((rank_key(method, standing.total) for standing in competitors), default=0)
    return [each for each in competitors if rank_key(method, each.total) == best]


def _rank(method: Method, result: Standings) -> None:
    def order(standing: Standing) -> tuple[bool, bool, float, int]:
        lasted = float("inf") if standing.eliminated_in is None else standing.eliminated_in
        lost = standing not in result.winners
        return lost, standing.left, -lasted, rank_key(method, standing.total)

    for standing in result.lines:
        standing.rank = 1 + sum(order(other) < order(standing) for other in result.lines)
