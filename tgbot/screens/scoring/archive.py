"""/history and /stats."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from scorekeeper.records import Career, leaderboard
from tgbot.names import short_name
from tgbot.scoring.pad import Listing, Pad
from tgbot.screens.buttons import keep_score
from tgbot.screens.scoring import files, labels, sheet
from tgbot.screens.screen import Button, Screen, in_rows, lines, paragraphs, ticked
from tgbot.taps import PadVerb, Tap
from tgbot.words import Words

PER_PAGE = 8
LEADERS = 15
SCOPES = ("all", "real", "online")

_RECORDS: dict[str, Callable[[Career], int]] = {
    "best-round": lambda career: career.best_round,
    "round-streak": lambda career: career.round_streak if career.round_streak > 1 else 0,
    "game-streak": lambda career: career.game_streak if career.game_streak > 1 else 0,
}


def history(words: Words, listings: Sequence[Listing], page: int) -> Screen:
    if not listings:
        return Screen(words.html("history-empty"), [[keep_score(words)]])
    numbered = list(enumerate(listings, 1))[::-1]
    shown = numbered[page * PER_PAGE : (page + 1) * PER_PAGE]
    text = paragraphs(words.html("history"), *(_listed(words, n, each) for n, each in shown))
    games = [Button(str(n), str(Tap(PadVerb.PAST, each.id))) for n, each in shown]
    turns = {"newer": page - 1, "older": page + 1}
    turn = [
        _to_history(words, key, to)
        for key, to in turns.items()
        if 0 <= to * PER_PAGE < len(listings)
    ]
    return Screen(text, [*in_rows(games, 4), turn])


def past_game(words: Words, pad: Pad) -> Screen:
    text = lines(labels.day(pad.started_at), sheet.summary(words, pad, pad.table))
    verbs = (
        [PadVerb.RESTORE] if pad.deleted else [PadVerb.REOPEN] * (not pad.online) + [PadVerb.DELETE]
    )
    keyboard = [
        files.buttons(words, pad),
        [labels.button(words, pad, verb, PadVerb.PAST) for verb in verbs],
        [_to_history(words, "back", 0)],
    ]
    return Screen(paragraphs(text, words.html("sheet-deleted") if pad.deleted else None), keyboard)


def stats(words: Words, listings: Sequence[Listing], scope: str) -> Screen:
    counted = [
        each
        for each in listings
        if not each.deleted and scope in ("all", "online" if each.online else "real")
    ]
    careers = leaderboard(each.summary for each in counted)
    marks = [(career.games_won, career.rounds_won) for career in careers]
    text = paragraphs(
        words.html("stats", count=len(counted)),
        *(_career(words, marks.index(marks[n]) + 1, c) for n, c in enumerate(careers[:LEADERS])),
        lines(*(_record(words, key, careers) for key in _RECORDS)),
    )
    scopes = [
        Button(
            ticked(words.plain(f"button-stats-{each}"), each == scope),
            str(Tap(PadVerb.STATS, detail=each)),
        )
        for each in SCOPES
    ]
    return Screen(text, [scopes])


def _to_history(words: Words, key: str, page: int) -> Button:
    return Button(words.plain(f"button-{key}"), str(Tap(PadVerb.HISTORY, token=page)))


def _listed(words: Words, number: int, listing: Listing) -> Markup:
    summary = listing.summary
    state = "deleted" if listing.deleted else "over" if summary.over else "unfinished"
    players = [
        f"{'🏆 ' * player.won}{short_name(player.name)} {player.total}"
        for player in summary.players
    ]
    title = words.html(
        "history-game",
        number=number,
        day=labels.day(listing.started_at),
        kind=words.plain("played-online" if listing.online else "played-at-table"),
        count=summary.rounds,
        state=state,
    )
    return lines(title, " · ".join(players[:6]) + " …" * (len(players) > 6))


def _career(words: Words, rank: int, career: Career) -> Markup:
    average = career.average_hand
    return lines(
        words.html(
            "stats-player",
            rank=rank,
            name=short_name(career.name, 20),
            games=career.games,
            games_won=career.games_won,
            rounds=career.rounds,
            rounds_won=career.rounds_won,
        ),
        None if average is None else words.html("stats-average", points=round(average)),
        words.html("stats-stood-in", count=career.stood_in) if career.stood_in else None,
    )


def _record(words: Words, key: str, careers: Sequence[Career]) -> Markup | None:
    best = max(map(_RECORDS[key], careers), default=0)
    holders = [short_name(career.name) for career in careers if _RECORDS[key](career) == best]
    return words.html(f"record-{key}", names=", ".join(holders[:5]), count=best) if best else None
