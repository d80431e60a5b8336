"""/history and /stats."""

from collections.abc import Callable, Sequence
from datetime import tzinfo
from math import ceil

from markupsafe import Markup

from scorekeeper.stats import PlayerStats, leaderboard
from tgbot.chat.callback_data import CallbackData, ScoreAction
from tgbot.chat.screens.buttons import keep_score
from tgbot.chat.screens.scorepad import files, sheet, widgets
from tgbot.chat.screens.screen import Button, Screen, in_rows, lines, paragraphs, ticked
from tgbot.people.names import short_name
from tgbot.scorepads.model import Listing, ScorePad
from tgbot.texts import Texts

PER_PAGE = 8
LEADERS = 15
SCOPES = ("all", "real", "online")

_RECORDS: dict[str, Callable[[PlayerStats], int]] = {
    "best-round": lambda player: player.best_round,
    "round-streak": lambda player: player.round_streak if player.round_streak > 1 else 0,
    "game-streak": lambda player: player.game_streak if player.game_streak > 1 else 0,
}


def history(texts: Texts, listings: Sequence[Listing], page: int, zone: tzinfo) -> Screen:
    if not listings:
        return Screen(texts.html("history-empty"), [[keep_score(texts)]])
    numbered = list(enumerate(listings, 1))[::-1]
    shown = numbered[page * PER_PAGE : (page + 1) * PER_PAGE]
    text = paragraphs(texts.html("history"), *(_listed(texts, n, each, zone) for n, each in shown))
    games = [Button(str(n), str(CallbackData(ScoreAction.PAST, each.id))) for n, each in shown]
    turns = {"newer": page - 1, "older": page + 1}
    pages = range(ceil(len(listings) / PER_PAGE))
    turn = [_to_history(texts, key, to) for key, to in turns.items() if to in pages]
    return Screen(text, [*in_rows(games, 4), turn])


def past_game(texts: Texts, pad: ScorePad, zone: tzinfo) -> Screen:
    text = lines(widgets.day(pad.started_at, zone), sheet.summary(texts, pad))
    actions = [ScoreAction.RESTORE if pad.deleted else ScoreAction.DELETE]
    if not (pad.deleted or pad.played_in_chat):
        actions.insert(0, ScoreAction.REOPEN)
    keyboard = [
        files.buttons(texts, pad),
        [widgets.button(texts, pad, action, ScoreAction.PAST) for action in actions],
        [_to_history(texts, "back", 0)],
    ]
    return Screen(paragraphs(text, texts.html("sheet-deleted") if pad.deleted else None), keyboard)


def stats(texts: Texts, listings: Sequence[Listing], scope: str) -> Screen:
    counted = [each for each in listings if not each.deleted and scope in ("all", _scope_of(each))]
    players = leaderboard(each.summary for each in counted)
    marks = [(player.games_won, player.rounds_won) for player in players]
    over = sum(each.summary.over for each in counted)
    title = texts.html("stats", count=over, unfinished=len(counted) - over)
    text = paragraphs(
        title if counted else texts.html("stats-empty"),
        *(_player(texts, marks.index(marks[n]) + 1, p) for n, p in enumerate(players[:LEADERS])),
        lines(*(_record(texts, key, players) for key in _RECORDS)),
    )
    return Screen(text, [[_to_stats(texts, each, chosen=each == scope) for each in SCOPES]])


def _scope_of(listing: Listing) -> str:
    return "online" if listing.played_in_chat else "real"


def _to_stats(texts: Texts, scope: str, chosen: bool) -> Button:
    label = ticked(texts.plain(f"button-stats-{scope}"), chosen)
    return Button(label, str(CallbackData(ScoreAction.STATS, detail=scope)))


def _to_history(texts: Texts, key: str, page: int) -> Button:
    return Button(texts.plain(f"button-{key}"), str(CallbackData(ScoreAction.HISTORY, token=page)))


def _listed(texts: Texts, number: int, listing: Listing, zone: tzinfo) -> Markup:
    summary = listing.summary
    state = "deleted" if listing.deleted else "over" if summary.over else "unfinished"
    players = [f"{'🏆 ' * p.won}{short_name(p.name)} {p.total}" for p in summary.players]
    title = texts.html(
        "history-game",
        number=number,
        day=widgets.day(listing.started_at, zone),
        kind=texts.plain("played-online" if listing.played_in_chat else "played-at-table"),
        count=summary.rounds,
        state=state,
    )
    return lines(title, " · ".join(players[:6]) + " …" * (len(players) > 6))


def _player(texts: Texts, rank: int, player: PlayerStats) -> Markup:
    average = player.average_hand
    return lines(
        texts.html(
            "stats-player",
            rank=rank,
            name=short_name(player.name, 20),
            games=player.games,
            games_won=player.games_won,
            rounds=player.rounds,
            rounds_won=player.rounds_won,
        ),
        None if average is None else texts.html("stats-average", points=round(average)),
        texts.html("stats-stood-in", count=player.stood_in) if player.stood_in else None,
    )


def _record(texts: Texts, key: str, players: Sequence[PlayerStats]) -> Markup | None:
    best = max(map(_RECORDS[key], players), default=0)
    holders = [short_name(player.name) for player in players if _RECORDS[key](player) == best]
    return texts.html(f"record-{key}", names=", ".join(holders[:5]), count=best) if best else None
