"""How a file's game came out. A preview needs it after every tap, so it must be quick."""

from dataclasses import dataclass, field
from itertools import pairwise

from scorekeeper.files.running import Numbers
from scorekeeper.normalise import fold
from scorekeeper.sheet import Round, Sheet
from scorekeeper.standings import Standings, standings, worst_figure
from scorekeeper.summary import Summary


@dataclass(frozen=True)
class Outcome:
    rounds: int
    standings: Standings  # Its lines' `scores` and its `round_winners` are not to be relied on.
    sat_out: dict[int, list[int]] = field(default_factory=dict)  # What that cost, by seat id.

    def is_same_game(self, summary: Summary) -> bool:
        """Names may have been changed, so they matter only where equal totals could be chance."""
        lines = self.standings.lines
        totals = {player.total for player in summary.players} == {each.total for each in lines}
        names = {fold(seat.name) for each in lines for seat in each.seats}
        known = any(fold(player.name) in names for player in summary.players)
        return summary.rounds == self.rounds and totals and (known or self.rounds > 2)


def of_sheet(sheet: Sheet) -> Outcome:
    return Outcome(len(sheet.rounds), standings(sheet))


def of_columns(blank: Sheet, columns: list[Numbers]) -> Outcome:
    """With no target, the rounds between one arrival or departure and the next count as one."""
    count, spans = len(columns[0]), list(map(_span, columns))
    edges = sorted({0, count, *(edge for span in spans for edge in (span.start, span.stop))})
    rounds, sat_out = [Round(scores={}) for _ in edges[1:]], {}
    for seat, column, span in zip(blank.seats, columns, spans, strict=True):
        missed = {
            index: worst_figure(blank.method, (n for c in columns if (n := c[index]) is not None))
            for index in span
            if column[index] is None
        }
        sat_out[seat.id] = list(missed.values())
        for merged, (begin, end) in zip(rounds, pairwise(edges), strict=True):
            if begin in span and merged.scores is not None:
                penalty = sum(points for index, points in missed.items() if begin <= index < end)
                merged.scores[seat.id] = sum(filter(None, column[begin:end])) + penalty
    result = standings(blank.model_copy(update={"rounds": rounds}))
    for line in result.lines:
        line.first = edges[line.first]
        line.last = None if line.last is None else edges[line.last + 1] - 1
    return Outcome(count, result, sat_out)


def _span(column: Numbers) -> range:
    """From a player's first round to their last."""
    indexes = range(len(column))
    first = next((at for at in indexes if column[at] is not None), 0)
    last = next((at for at in reversed(indexes) if column[at] is not None), -1)
    return range(first, last + 1)
