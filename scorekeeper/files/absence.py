"""What a cell without a number means: no points, or that the player was not there."""

from bisect import bisect
from collections.abc import Iterator

from scorekeeper.files.running import Numbers
from scorekeeper.files.totals import Tally
from scorekeeper.sheet import Method


def has_unclear_cells(read: Tally, method: Method) -> bool:
    """Whether it makes any difference what an empty cell is taken for."""
    if method is Method.WINNER:
        return any(None in column.cells for column in read.columns.values())
    return any(_without_a_zero(read))


def leaves_zeros_out(read: Tally) -> bool:
    """A guess. Somebody scores nothing in most rounds, so is that written or left empty?"""
    rounds = list(_without_a_zero(read))
    if 2 * len(rounds) <= len(read.scores[0]):
        return False
    # Only one player's cells being empty is more like that player's absence.
    players = {player for _, empty in rounds for player in empty}
    return len(players) > 1 or len(read.scores) == 2


def scores_of_those_present(read: Tally, method: Method, empty_is_zero: bool) -> list[Numbers]:
    """Each player's scores, with None only where they were absent."""
    one_scorer = method is Method.WINNER or read.likely_method is Method.WINNER
    zeros = ("won", None) if empty_is_zero and one_scorer else ("won",)
    filled = [
        [0 if cell in zeros else score for cell, score in zip(column.cells, scores, strict=True)]
        if None in scores
        else scores
        for column, scores in zip(read.columns.values(), read.scores, strict=True)
    ]
    if empty_is_zero and not one_scorer:
        # Only one player goes out. Of several, it is the one who was last or next seen playing.
        seen = [[at for at, score in enumerate(each) if score is not None] for each in filled]
        for index, empty in _without_a_zero(read):
            away = {player: _distance(seen[player], index) for player in empty}
            nearest = [player for player in empty if away[player] == min(away.values())]
            if len(nearest) == 1:
                filled[nearest[0]][index] = 0
    return filled


def _without_a_zero(read: Tally) -> Iterator[tuple[int, list[int]]]:
    """Each round that has empty cells and nobody on zero, with the players whose cells they are."""
    cells = zip(*(column.cells for column in read.columns.values()), strict=True)
    for index, (written, scores) in enumerate(zip(cells, read.rounds, strict=True)):
        if None in written and "won" not in written and 0 not in scores:
            yield index, [player for player, cell in enumerate(written) if cell is None]


def _distance(played: list[int], index: int) -> tuple[bool, float]:
    """How far a round is from those played. One that lies between two of them is nearest."""
    after = bisect(played, index)
    near = played[max(after - 1, 0) : after + 1]
    return len(near) < 2, min((abs(each - index) for each in near), default=float("inf"))
