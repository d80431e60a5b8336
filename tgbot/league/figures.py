"""What /stats shows of a league, and of one person. Both take long for a long history."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from scorekeeper.league.games import Entrant, PastGame, Who
from scorekeeper.league.leaderboard import PlayerStats, Rated, latest_ratings, leaderboard, merit
from tgbot.league.model import League, Scope, Selection, Tab

_RECORDS: dict[str, Callable[[PlayerStats], int]] = {
    "best-round": lambda player: player.best_round,
    "round-streak": lambda player: player.round_streak if player.round_streak > 1 else 0,
    "game-streak": lambda player: player.game_streak if player.game_streak > 1 else 0,
}


@dataclass(frozen=True, slots=True)
class Rivalry:
    player: PlayerStats
    rival: PlayerStats

    @property
    def score(self) -> tuple[int, int]:
        """How often each has finished ahead of the other."""
        return self.player.ahead_of[self.rival.who], self.player.behind[self.rival.who]

    @property
    def ties(self) -> int:
        return self.player.level_with[self.rival.who]

    @property
    def games(self) -> int:
        return sum(self.score) + self.ties


@dataclass(frozen=True, slots=True)
class Figures:
    """The leaderboard and the ratings of some games."""

    games: list[PastGame]
    players: list[PlayerStats]  # best first
    ratings: dict[Scope, list[Rated]]  # for each kind of game that has any

    @staticmethod
    def of(games: list[PastGame]) -> "Figures":
        ratings = {
            scope: rated
            for scope in (Scope.ONLINE, Scope.REAL)
            if (rated := latest_ratings(games, real_cards=scope is Scope.REAL))
        }
        return Figures(games, leaderboard(games), ratings)

    @property
    def finished(self) -> int:
        return sum(game.over for game in self.games)

    def player(self, who: Who) -> PlayerStats | None:
        return next((player for player in self.players if player.who == who), None)

    def place(self, player: PlayerStats) -> int:
        return 1 + sum(merit(other) > merit(player) for other in self.players)

    def rivalries(self, player: PlayerStats) -> list[Rivalry]:
        """The most often played first."""
        found = (Rivalry(player, rival) for rival in self.players)
        return sorted((each for each in found if each.games), key=lambda each: -each.games)

    def ratings_of(self, who: Who) -> dict[Scope, Rated]:
        rated = ((scope, each) for scope, all_of in self.ratings.items() for each in all_of)
        return {scope: each for scope, each in rated if each.who == who}


def records_among(players: Sequence[PlayerStats]) -> list[tuple[str, int, list[str]]]:
    """The name of each record that has been set, its figure, and who holds it."""
    found = []
    for name, figure in _RECORDS.items():
        if best := max(map(figure, players), default=0):
            found.append((name, best, [each.name for each in players if figure(each) == best]))
    return found


class Company(StrEnum):
    """Where a person's games were played."""

    GROUP = "group"
    FRIENDS = "friends"
    COMPUTERS = "computers"
    OWN_SHEETS = "own-sheets"


@dataclass(frozen=True, slots=True)
class Part:
    """A person's games in one group, or one kind of those that have no group."""

    company: Company
    league: League
    figures: Figures


@dataclass(frozen=True, slots=True)
class Record:
    """One person's games in all their chats."""

    who: int
    figures: Figures
    parts: list[Part]

    @staticmethod
    def of(who: int, leagues: Sequence[League], selection: Selection, now: int) -> "Record":
        parts: list[Part] = []
        everywhere: list[PastGame] = []
        for league in leagues:
            theirs = [game for game in league.select(selection, now) if game.entrant(who)]
            by_company: dict[Company, list[PastGame]] = {company: [] for company in Company}
            for game in theirs:
                by_company[_company(league, game)].append(game)
            for company, games in by_company.items():
                if games:
                    parts.append(Part(company, league, Figures.of(games)))
            everywhere += (_apart(league, game) for game in theirs)
        everywhere.sort(key=lambda game: game.played_at)
        parts.sort(key=lambda part: -len(part.figures.games))
        return Record(who, Figures(everywhere, leaderboard(everywhere), {}), parts)

    @property
    def player(self) -> PlayerStats | None:
        return self.figures.player(self.who)


def work_out(
    leagues: Sequence[League], selection: Selection, now: int, tab: Tab | None
) -> Figures | Record:
    """The first league's figures, or the record of the person whose private chat it is.

    With no tab it is the record, unless they only keep other people's scores.
    """
    here = leagues[0]
    if may_be_record(here.chat_id, tab):
        plays = any(game.entrant(here.chat_id) for league in leagues for game in league.games)
        if tab or plays or not here.games:
            return Record.of(here.chat_id, leagues, selection, now)
    return Figures.of(here.select(selection, now))


def may_be_record(chat_id: int, tab: Tab | None) -> bool:
    return chat_id > 0 and tab in (None, Tab.RECORD)


def _company(league: League, game: PastGame) -> Company:
    if league.chat_id < 0:
        return Company.GROUP
    if game.real_cards:
        return Company.OWN_SHEETS
    people = sum(not each.computer for each in game.entrants)
    return Company.COMPUTERS if game.with_computers and people == 1 else Company.FRIENDS


def _apart(league: League, game: PastGame) -> PastGame:
    """The Grandma of one family's sheets is not the Grandma of another's."""

    def apart(entrant: Entrant) -> Entrant:
        known = entrant.computer or isinstance(entrant.who, int)
        return entrant if known else replace(entrant, who=f"{league.chat_id} {entrant.who}")

    return replace(game, entrants=list(map(apart, game.entrants)))
