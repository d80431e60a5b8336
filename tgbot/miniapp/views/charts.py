"""The charts of a league and of a game, as `page/chart.js` draws them."""

from collections.abc import Sequence
from datetime import datetime, tzinfo
from itertools import accumulate
from typing import TypeVar

from babel.dates import format_skeleton

from scorekeeper.league.games import PastGame, Who
from scorekeeper.league.leaderboard import Rated, percent
from scorekeeper.standings import sign_of_hands
from tgbot.clock import DAY, SECOND
from tgbot.miniapp.messages import Json
from tgbot.people.names import short_name
from tgbot.phrases.sheet_scores import line_name
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

T = TypeVar("T")

_MOST_POINTS = 100
_MOST_LINES = 8


def ratings(
    texts: Texts, label: str, games: Sequence[PastGame], of: Sequence[Rated], zone: tzinfo
) -> Json:
    """Takes games of one kind. Each line starts at the rating before the player's first."""
    shown = {each.who: short_name(each.name) for each in of[:_MOST_LINES]}
    rated = [
        game
        for game in games
        if any(each.who in shown and each.rating is not None for each in game.entrants)
    ]
    lines = [
        {"name": name, "values": _thinned(_ratings(rated, who))} for who, name in shown.items()
    ]
    _, *dates = _dates(texts, [rated[0], *rated], zone)
    return {"label": label, "lines": lines, "steps": [texts.plain("heading-start"), *dates]}


def percent_won(texts: Texts, games: Sequence[PastGame], who: Who, zone: tzinfo) -> Json | None:
    """None until there are two games to draw a line between."""
    played = [(game, found) for game in games if (found := game.entrant(who))]
    theirs = [(game, entrant) for game, entrant in played if game.counts_for(entrant)]
    if len(theirs) < 2:
        return None
    wins = accumulate(entrant.result.won for _, entrant in theirs)
    values = [percent(won, count) for count, won in enumerate(wins, 1)]
    return {
        "label": texts.plain("stats-percent-chart"),
        "lines": [{"name": short_name(theirs[-1][1].result.name), "values": _thinned(values)}],
        "steps": _dates(texts, [game for game, _ in theirs], zone),
        "spans": [0, 100],
    }


def race(texts: Texts, pad: ScorePad) -> Json:
    """Each player's total after each round."""
    sheet = pad.sheet
    numbers = _thinned(range(len(sheet.rounds) + 1))
    return {
        "label": texts.plain("chart-title"),
        "lines": [
            {"name": line_name(sheet, line), "values": _thinned(line.running_totals)}
            for line in pad.standings.lines
        ],
        "steps": [str(number) if number else texts.plain("heading-start") for number in numbers],
        "target": sign_of_hands(sheet) * sheet.target or None,
        "targetLabel": texts.plain("chart-target", target=sheet.target),
    }


def _ratings(games: Sequence[PastGame], who: Who) -> list[int | None]:
    values: list[int | None] = [None]
    for game in games:
        if (entrant := game.entrant(who)) and entrant.rating is not None:
            values[-1] = entrant.rating - entrant.change
            values.append(entrant.rating)
        else:
            values.append(values[-1])
    return values


def _dates(texts: Texts, games: Sequence[PastGame], zone: tzinfo) -> list[str]:
    span = games[-1].played_at - games[0].played_at
    form = "Hm" if span < DAY else "MMMd" if span < 300 * DAY else "yMMM"
    times = (datetime.fromtimestamp(game.played_at / SECOND, zone) for game in _thinned(games))
    return [format_skeleton(form, time, zone, locale=texts.language) for time in times]


def _thinned(values: Sequence[T]) -> list[T]:
    """Evenly spaced, with the first and the last."""
    if len(values) <= _MOST_POINTS:
        return list(values)
    return [values[n * (len(values) - 1) // (_MOST_POINTS - 1)] for n in range(_MOST_POINTS)]
