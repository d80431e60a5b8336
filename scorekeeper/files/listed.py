"""A sheet that has names in its cells, each beside a score, gathered into a column for each."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from scorekeeper.files.cells import date_in, is_nothing, is_score, is_words, names_a_round, score_in
from scorekeeper.files.columns import NOT_ROUNDS, player_name, shortened
from scorekeeper.files.headings import (
    Kind,
    could_be_name,
    kind_of,
    kind_without_number,
    kinds_within,
)
from scorekeeper.files.read import MAX_COLUMNS, Row
from scorekeeper.files.rows import unreadable_cell
from scorekeeper.files.table import MAX_ROUNDS
from scorekeeper.problems import Problem

_HEADER_WITHIN = 20  # Rows.
_SAMPLE = 50

Key = tuple[str, ...]  # What the round and date columns say.


@dataclass(frozen=True)
class Gathered:
    rows: list[Row]
    ignored: list[str]  # The headers of the columns that are not in `rows`.
    called_totals: bool


@dataclass(frozen=True, slots=True)
class _Entry:
    row: int
    key: Key
    name: str
    score: str


def gathered(rows: Sequence[Row]) -> Gathered | None:
    """None unless there is a row for each player and round, or a pair of columns for each seat."""
    for top, header in enumerate(rows[:_HEADER_WITHIN]):
        if pairs := _pairs(header, rows[top + 1 : top + _SAMPLE]):
            return _gather(header, rows[top + 1 :], pairs)
    return None


def _pairs(header: Row, sample: Sequence[Row]) -> list[tuple[int, int]]:
    """Each column of names, with its column of scores."""
    if any(map(names_a_round, header.cells)):
        return []
    titles = {at: title for at, title in enumerate(header.cells) if title}
    cells = {at: [row.at(at) for row in sample if not is_nothing(row.at(at))] for at in titles}
    numeric = [at for at in titles if 2 * sum(map(is_score, cells[at])) > len(cells[at])]
    worded = [at for at in titles if 2 * sum(map(is_words, cells[at])) > len(cells[at])]
    unknown = [at for at in numeric if not kind_of(titles[at])]

    names = [at for at in worded if kind_without_number(titles[at]) is Kind.PLAYER]
    points = [at for at in numeric if kind_without_number(titles[at]) is Kind.POINTS]
    about_points = [at for at in numeric if Kind.POINTS in kinds_within(titles[at])]
    beside = [at - 1 for at in about_points if at - 1 in worded]
    if not names and len(beside) > 1:
        # Such as "Home player, Home score" or "Winner, Winner's points".
        called_players = Kind.PLAYER in kinds_within(titles[beside[0]])
        if called_players or not set(cells[beside[0]]).isdisjoint(cells[beside[1]]):
            return [(at, at + 1) for at in beside]
    if not names and points and set(unknown) <= set(points):
        names = [at for at in worded if not kind_of(titles[at])]
    if not names or any(cell in header.cells for cell in cells[names[0]] if not kind_of(cell)):
        return []  # A column of the players' names beside their own columns says who won.
    totals = [at for at in numeric if kind_of(titles[at]) is Kind.TOTAL]
    scores = points or [at for at in about_points if at not in totals] or unknown or totals
    return list(zip(names, scores, strict=True)) if len(names) == len(scores) else []


def _gather(header: Row, body: Sequence[Row], pairs: list[tuple[int, int]]) -> Gathered | None:
    body = [row for row in body if row.cells != header.cells]
    paired = {column for pair in pairs for column in pair}
    keys = [at for at in range(len(header.cells)) if at not in paired and _is_key(header, body, at)]
    entries = _entries(body, keys, pairs)
    names = list(dict.fromkeys(entry.name for entry in entries))
    numbered = any(kind_of(header.at(at)) is Kind.ROUND for at in keys)
    # A list that names everybody once is a summary, or has the rounds across the top.
    one_round = len(pairs) > 1 or (numbered and all(entry.key == ("1",) for entry in entries))
    if len(names) > MAX_COLUMNS or (len(names) == len(entries) and not one_round):
        return None
    if len(pairs) > 1:
        rounds = [list(same) for _, same in groupby(entries, lambda entry: entry.row)]
    else:
        rounds = _rounds(entries, numbered)
    if len(rounds) > MAX_ROUNDS + MAX_COLUMNS:
        raise Problem("sheet-too-many-rounds", limit=MAX_ROUNDS)

    titles = [header.at(at) for at in keys] or [""]
    rows = [Row(header.number, (*titles, *map(_as_header, names)))]
    for number, played in enumerate(rounds, 1):
        scores = {entry.name: entry.score for entry in played}
        if len(scores) < len(played):
            raise _named_twice(Counter(e.name for e in played).most_common()[0][0], played[0].row)
        labels = played[0].key if any(played[0].key) else (str(number),) * len(titles)
        rows.append(Row(played[0].row, (*labels, *(scores.get(name, "") for name in names))))
    unused = (title for at, title in enumerate(header.cells) if at not in {*paired, *keys})
    called_totals = kind_of(header.at(pairs[0][1])) is Kind.TOTAL
    return Gathered(rows, [player_name(title) for title in unused if title], called_totals)


def _is_key(header: Row, body: Sequence[Row], column: int) -> bool:
    title = header.at(column)
    if kind_of(title) is Kind.ROUND and (could_be_name(title) or title == "#"):
        # Under "No" or "id", numbers that never repeat count the rows and not the rounds.
        cells = [row.at(column) for row in body]
        return len(set(cells)) < len(cells)
    return kind_of(title) in (Kind.ROUND, Kind.DATE)


def _entries(body: Sequence[Row], keys: list[int], pairs: list[tuple[int, int]]) -> list[_Entry]:
    entries: list[_Entry] = []
    spellings: dict[str, str] = {}
    key: Key = ("",) * len(keys)
    for row in body:
        # A round's number may be written on its first row only.
        cells = (str(score_in(row.at(at)) or date_in(row.at(at)) or row.at(at)) for at in keys)
        key = tuple(cell or above for cell, above in zip(cells, key, strict=True))
        for named, scored in pairs:
            name, score = player_name(row.at(named)), row.at(scored)
            if not name or not score:
                if score_in(score) and kind_of(next(filter(None, row.cells))) not in NOT_ROUNDS:
                    raise Problem("sheet-no-name-in-row", row=row.number)
                continue
            if not (is_score(score) or is_nothing(score)):
                raise unreadable_cell(row, scored, name)
            name = spellings.setdefault(
                unicodedata.normalize("NFKC", name).casefold().strip("."), name
            )
            entries.append(_Entry(row.number, key, name, score))
    return entries


def _rounds(entries: list[_Entry], numbered: bool) -> list[list[_Entry]]:
    unique = len({(entry.key, entry.name) for entry in entries}) == len(entries)
    runs = [name for name, _ in groupby(entry.name for entry in entries)]
    if not unique and len(runs) > len(set(runs)):
        return _rounds_in_order(entries, numbered)
    # The rows may be sorted by player, so a round's are found by what they say.
    seen: Counter[tuple[Key, str]] = Counter()
    by_key: dict[tuple[Key, int], list[_Entry]] = {}
    for entry in entries:
        seen[entry.key, entry.name] += 1
        by_key.setdefault((entry.key, seen[entry.key, entry.name]), []).append(entry)
    rounds = list(by_key.values())
    if unique and all(is_score(c) or date_in(c) for key, _ in by_key for c in key):
        rounds.sort(key=lambda played: [(score_in(cell) or 0, cell) for cell in played[0].key])
    return _without_strays(rounds) if numbered else rounds


def _rounds_in_order(entries: list[_Entry], numbered: bool) -> list[list[_Entry]]:
    """A round ends where its number changes or a name comes again."""
    rounds: list[list[_Entry]] = []
    for entry in entries:
        last = rounds[-1] if rounds else []
        if last and last[0].key == entry.key and all(each.name != entry.name for each in last):
            last.append(entry)
        else:
            rounds.append([entry])
    return _without_strays(rounds) if numbered else rounds


def _without_strays(rounds: list[list[_Entry]]) -> list[list[_Entry]]:
    """A row that repeats a name within a round may be a slip, a correction or another round."""
    if any(len(played) > 1 for played in rounds):
        times = Counter((entry.key, entry.name) for played in rounds for entry in played)
        for entry, *others in rounds:
            if not others and times[entry.key, entry.name] > 1:
                raise _named_twice(entry.name, entry.row)
    return rounds


def _named_twice(name: str, row: int) -> Problem:
    return Problem("sheet-named-twice", name=shortened(name), row=row)


def _as_header(name: str) -> str:
    """The apostrophe marks a player for certain, which a `Total` among the names is not."""
    return name if kind_of(name) in NOT_ROUNDS and not could_be_name(name) else f"'{name}"
