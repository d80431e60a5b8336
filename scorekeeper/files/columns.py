"""Finding a sheet's header, and telling the players' columns from the rest."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from scorekeeper.files.cells import is_moment, is_nothing, is_score, is_words, score_in
from scorekeeper.files.headings import (
    NO_SCORE,
    Kind,
    could_be_name,
    kind_of,
    kind_without_number,
    kinds_within,
)
from scorekeeper.files.read import Row, column_letter
from scorekeeper.problems import Problem

NOT_ROUNDS = (Kind.TOTAL, Kind.START, Kind.STATISTIC)
_NOT_IN_NAMES = (Kind.ROUND, Kind.TIME, Kind.NOTE, Kind.STATISTIC)
_LEAST_ID = 10_000
_HEADER_WITHIN = 100  # Rows, not counting empty ones.
_SAMPLE = 20  # Rounds.
_YEARS = range(1990, 2100)
_DATE_SERIALS = range(30_000, 70_000)  # A date that has lost its format: days since 1900.


@dataclass(frozen=True)
class Layout:
    """Where a worksheet's scores are. `players` and `others` are keyed by column, from 0."""

    header: Row
    body: Sequence[Row]
    players: dict[int, str]
    others: dict[int, Kind]
    doubtful: set[int]  # Those of `players` that may be something else.


@dataclass(frozen=True)
class _Column:
    index: int
    header: str
    cells: list[str]

    @cached_property
    def numbers(self) -> list[int]:
        return [score for score in map(score_in, self.cells) if score is not None]

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if not is_nothing(cell)]


def find_layout(rows: Sequence[Row]) -> Layout:
    rows = [row for row in rows if not _is_units(row)]
    top = _header_position(rows)
    header, body = rows[top], rows[top + 1 :]
    sample = [row for row in body if _could_be_round(row)]
    columns = [
        _Column(index, header.at(index), [row.at(index) for row in sample])
        for index in range(max(len(row.cells) for row in rows[top:]))
    ]

    # Plain cases come first, because the doubtful ones are judged against them.
    others = {each.index: kind for each in columns if (kind := _plain_kind(each))}
    for column in columns:
        rest = [each for each in columns if each.index not in others and each is not column]
        if column.index not in others and (kind := _kind_by_numbers(column, rest, others)):
            others[column.index] = kind

    players = {each.index: player_name(each.header) for each in columns if each.index not in others}
    for index in [index for index, name in players.items() if not name]:
        if not _is_aside(index, players, columns):
            raise Problem("sheet-no-name", row=header.number, column=column_letter(index))
        del players[index]
    # A walkover may leave one player, but one column of numbers alone could be any list.
    if len(players) < (1 if Kind.ROUND in others.values() else 2):
        raise Problem("sheet-no-table")
    name, times = Counter(players.values()).most_common(1)[0]
    if times > 1:
        raise Problem("sheet-same-name", name=shortened(name))
    scored = [each for each in columns if each.index in players]
    doubtful = {each.index for each in scored if _is_doubtful(each, scored, others)}
    return Layout(header, body, players, others, doubtful)


def with_one_header(rows: Sequence[Row]) -> Sequence[Row]:
    """Join a row of names to the `Score,Total,Score,Total` under it."""
    for position, (names, labels) in enumerate(pairwise(rows[:_HEADER_WITHIN])):
        if cells := _joined_header(names, labels):
            return [*rows[:position], Row(names.number, cells), *rows[position + 2 :]]
    return rows


def _joined_header(names: Row, labels: Row) -> tuple[str, ...]:
    kinds = [kind_of(cell) for cell in labels.cells]
    pairs = [at for at, pair in enumerate(pairwise(kinds)) if pair == (Kind.POINTS, Kind.TOTAL)]
    if len(pairs) < 2 or not all(names.at(at) for at in pairs):
        return ()
    width = max(len(names.cells), len(labels.cells))
    cells = [names.at(at) or labels.at(at) for at in range(width)]
    for at in pairs:
        if names.at(at + 1) not in ("", names.at(at)):
            return ()
        named = f"{names.at(at)} {labels.at(at + 1)}"
        cells[at + 1] = named if kind_of(named) is Kind.TOTAL else labels.at(at + 1)
    return tuple(cells)


def has_header(rows: Sequence[Row]) -> bool:
    """Whether there are names with numbers under them, near the top."""
    try:
        _header_position([row for row in rows[: 2 * _HEADER_WITHIN] if not _is_units(row)])
    except Problem:
        return False
    return True


def player_name(header: str) -> str:
    if header.startswith("'"):
        return header[1:]
    return " ".join(unicodedata.normalize("NFC", header).split())


def needs_quoting(name: str) -> bool:
    """Whether a header needs a leading apostrophe to be read as exactly this player."""
    return (
        name.startswith(("'", "=", "+", "-", "@"))
        or name != player_name(name).strip("\ufeff\u200b")
        or kind_of(name) is not None
        or has_doubtful_header(name)
        or is_score(name)
        or not (could_head_column(name) and is_words(name))
    )


def could_head_column(text: str) -> bool:
    return text.startswith("'") or not (is_nothing(text) or is_score(text) or is_moment(text))


def shortened(text: str) -> str:
    """A cell's content, fit to be quoted in a message."""
    line = " ".join(text.split())
    return line if len(line) <= 30 else line[:29] + "…"


def _is_units(row: Row) -> bool:
    """A line of `pts` or `Score` that goes with the names."""
    return len(row.cells) > 1 and all(
        kind_of(cell) is Kind.POINTS for cell in row.cells[1:] if cell
    )


def _header_position(rows: Sequence[Row]) -> int:
    """The first row of names with numbers right under them. A title has words under it."""
    best, most = None, 0
    for position, row in enumerate(rows[:_HEADER_WITHIN]):
        named = [index for index, cell in enumerate(row.cells) if could_head_column(cell)]
        numbers = sum(is_score(cell) for cell in row.cells if not cell.startswith("'"))
        if len(named) < 2 or numbers >= len(named):
            continue
        below = rows[position + 1 : position + _HEADER_WITHIN]
        scored = sum(_starts_with_number(index, below) for index in named)
        if scored >= 2:
            return position
        if scored and len(named) > most:
            best, most = position, len(named)
    if best is None:
        raise Problem("sheet-no-table")
    return best


def _starts_with_number(column: int, rows: Sequence[Row]) -> bool:
    cells = (row.at(column) for row in rows)
    first = next((c for c in cells if not is_nothing(c) and c[0] != "="), "")
    # A first round that cannot be read, such as 12.5, must not pass for the header.
    return is_score(first) or (first[:1].isdecimal() and not (is_words(first) or is_moment(first)))


def _could_be_round(row: Row) -> bool:
    label = next(filter(None, row.cells))
    if row.sums_a_column or (kind_of(label) in NOT_ROUNDS and not could_be_name(label)):
        return False
    return any(map(is_score, row.cells))


def _plain_kind(column: _Column) -> Kind | None:
    """The kind of a column whose header or cells leave no doubt that it is not a player's."""
    if column.header.startswith("'"):
        return None
    kind, filled = kind_of(column.header), column.filled
    if kind and kind not in NO_SCORE and not could_be_name(column.header):
        return kind
    if not filled:
        return None if could_head_column(column.header) else Kind.NOTE
    if not column.header or kind:
        # Nothing suggests a player here, so a stray number among dates or words changes nothing.
        if len(column.numbers) * 2 >= len(filled):
            return None
    elif column.numbers:
        return None
    if sum(map(is_moment, filled)) * 2 >= len(filled):
        return kind or Kind.DATE
    if sum(kind_of(cell) is Kind.ROUND for cell in filled) * 2 >= len(filled):
        return Kind.ROUND
    if sum(map(is_words, filled)) * 2 >= len(filled) or not column.header or kind is Kind.TIME:
        return kind or Kind.NOTE
    return None


def _kind_by_numbers(column: _Column, rest: list[_Column], others: dict[int, Kind]) -> Kind | None:
    """The kind of a column of numbers that has no header, or one that may be a name."""
    numbers, kind = column.numbers, kind_of(column.header)
    if column.header.startswith("'") or not numbers:
        return None
    unnamed = not column.header
    first = all(column.index < each.index for each in rest)
    wants_round = Kind.ROUND not in others.values()

    if (unnamed or kind is Kind.DATE) and all(map(_is_date_number, numbers)):
        return Kind.DATE
    if (unnamed or kind in (Kind.TOTAL, Kind.POINTS)) and _adds_up(column, rest):
        return Kind.TOTAL
    if unnamed:
        return Kind.ROUND if _counts(numbers) or (first and _counts_from_zero(numbers)) else None
    if kind is Kind.ROUND:
        return Kind.ROUND if (wants_round or first) and _counts(numbers) else None
    # Round numbers under a word that is not in the lists.
    numbered = len(numbers) > 3 and numbers == [*range(1, len(numbers) + 1)]
    return Kind.ROUND if numbered and first and wants_round and len(rest) >= 2 else None


def _is_doubtful(column: _Column, players: list[_Column], others: dict[int, Kind]) -> bool:
    """Whether a column that passes for a player's has a header or numbers that suggest not."""
    if has_doubtful_header(column.header) or _is_a_pot(column, players):
        return True
    numbers, kind = column.numbers, kind_of(column.header)
    # Scores include zeros and gaps, which dates, counts and round numbers do not.
    steady = len(numbers) >= max(len(column.cells) - 1, 2) and min(numbers) > 0
    if column.header.startswith("'") or not steady:
        return False
    first, rest = column is players[0], [each for each in players if each is not column]
    if first and kind is Kind.ROUND:
        return max(numbers) <= 2 * len(numbers)
    if len(rest) < 2:
        return False
    if first and kind in (Kind.DATE, Kind.TIME):
        return numbers == sorted(numbers) and (max(numbers) <= 31 or min(numbers) >= 600)
    if first and numbers == [1, 2, 3]:
        return Kind.ROUND not in others.values()
    return _is_unlike_scores(numbers) and sum(not _is_unlike_scores(e.numbers) for e in rest) >= 2


def has_doubtful_header(header: str) -> bool:
    """`Score 1` and `Longest turn` are not in the lists, but hardly name anybody."""
    if kind_without_number(header) is Kind.POINTS and not could_be_name(header):
        return True
    about = kinds_within(header)
    return Kind.POINTS not in about and not about.isdisjoint(_NOT_IN_NAMES)


def _is_a_pot(column: _Column, players: list[_Column]) -> bool:
    """Whether the column is the sum of all the others, round after round."""
    if len(players) < 3 or len(column.numbers) < 3 or column.header.startswith("'"):
        return False
    for position, cell in enumerate(column.cells[:_SAMPLE]):
        whole = sum(score_in(each.cells[position]) or 0 for each in players)
        if not whole or whole != 2 * (score_in(cell) or 0):
            return False
    return True


def _is_unlike_scores(numbers: list[int]) -> bool:
    """Always the same, going up one by one, or as large as an id."""
    if len(numbers) > 3 and {b - a for a, b in pairwise(numbers)} in ({0}, {1}):
        return numbers[0] > 0
    return min(numbers, default=0) >= _LEAST_ID


def _is_date_number(number: int) -> bool:
    return number in _YEARS or number in _DATE_SERIALS or 1990_01_01 <= number <= 2100_01_01


def _counts(numbers: list[int]) -> bool:
    """Whether these look like round numbers, allowing for slips, new games and sorting."""
    if min(numbers) < 1:
        return False
    if len(set(numbers)) == max(numbers):
        return True
    steps = [abs(after - before) == 1 or after == 1 for before, after in pairwise(numbers)]
    return sum(steps) * 2 > len(steps)


def _counts_from_zero(numbers: list[int]) -> bool:
    return len(numbers) > 1 and numbers == [*range(len(numbers))]


def _adds_up(column: _Column, rest: list[_Column]) -> bool:
    """Whether most of a column's numbers are the sum of the other players' in their row."""
    players = [each for each in rest if each.header]
    matches = [
        score == sum(score_in(each.cells[position]) or 0 for each in players)
        for position, score in enumerate(map(score_in, column.cells))
        if score
    ]
    return len(players) >= 2 and sum(matches) * 2 > max(len(matches), len(column.cells) / 2)


def _is_aside(index: int, players: dict[int, str], columns: list[_Column]) -> bool:
    """Whether a column is part of some labelled notes to the right of the scores, past a gap."""
    last = max((each for each, name in players.items() if name), default=index)
    between = columns[last + 1 : index]
    return any(not each.header and not each.filled for each in between) and any(
        map(is_words, between[-1].cells)
    )
