"""A league's figures in words."""

from markupsafe import Markup

from scorekeeper.league.games import PastGame, Who
from scorekeeper.league.leaderboard import PlayerStats
from tgbot.league.figures import Company, Figures, Part, records_among
from tgbot.league.model import League, Scope, Selection
from tgbot.people.names import short_name
from tgbot.texts import Texts

_MOST_HOLDERS = 5


def selected(texts: Texts, selection: Selection) -> str:
    period = texts.plain(f"button-stats-{selection.period}")
    scope = texts.plain(f"button-stats-{selection.scope}")
    return period if selection.scope is Scope.ALL else f"{period} · {scope}"


def counted(texts: Texts, figures: Figures) -> str:
    finished = figures.finished
    return texts.plain("stats-games", count=finished, unfinished=len(figures.games) - finished)


def nothing(texts: Texts, selection: Selection, own: bool) -> str:
    """Why there are no figures."""
    if selection != Selection():
        return texts.plain("stats-none-selected")
    return texts.plain("stats-no-record" if own else "history-empty")


def wins(texts: Texts, player: PlayerStats) -> str:
    if not player.games:
        return texts.plain("stats-none-finished")
    return texts.plain(
        "stats-wins", percent=player.percent_won, won=player.games_won, count=player.games
    )


def details(texts: Texts, player: PlayerStats) -> list[str]:
    average = player.average_hand
    told = [
        texts.plain("stats-rounds", won=player.rounds_won, count=player.rounds),
        average is not None and texts.plain("stats-average", points=round(average)),
        player.stood_in > 0 and texts.plain("stats-stood-in", count=player.stood_in),
    ]
    return [each for each in told if each]


def ratings_of(texts: Texts, figures: Figures, who: Who) -> list[str]:
    rated = figures.ratings_of(who).items()
    return [f"{texts.plain(f'stats-rating-{scope}')}: {each.rating}" for scope, each in rated]


def records(texts: Texts, among: list[PlayerStats]) -> list[Markup]:
    return [
        texts.html(
            f"record-{name}", names=", ".join(map(short_name, holders[:_MOST_HOLDERS])), count=best
        )
        for name, best, holders in records_among(among)
    ]


def league_name(texts: Texts, league: League) -> str:
    if league.chat_id > 0:
        return texts.plain("stats-own-sheets")
    return league.title or texts.plain("table-group")


def part_name(texts: Texts, part: Part) -> str:
    if part.company is Company.GROUP:
        return league_name(texts, part.league)
    return texts.plain(f"stats-{part.company}")


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def why_unrated(texts: Texts, game: PastGame) -> str | None:
    """Said only in a group, as no game that the bot deals elsewhere has a rating."""
    if game.with_computers and not game.with_friends:
        return texts.plain("stats-unrated")
    return None
