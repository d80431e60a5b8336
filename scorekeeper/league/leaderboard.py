"""Each player's figures over some games, which are always given oldest first."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from scorekeeper.league.games import PastGame, Who
from scorekeeper.summary import PlayerResult, RoundCounts


@dataclass(slots=True, kw_only=True)
class PlayerStats(RoundCounts):
    who: Who
    games: int = 0
    games_won: int = 0
    game_streak: int = 0
    current_streak: int = 0
    # How often they finished ahead of each other player, behind them, and level with them.
    ahead_of: Counter[Who] = field(default_factory=Counter)
    behind: Counter[Who] = field(default_factory=Counter)
    level_with: Counter[Who] = field(default_factory=Counter)

    @property
    def average_hand(self) -> float | None:
        """The average points in their hand, over the rounds that they ended holding cards."""
        return self.points_left / self.hands_left if self.hands_left else None

    @property
    def percent_won(self) -> int:
        return percent(self.games_won, self.games)

    def add(self, result: PlayerResult, as_a_game: bool) -> None:
        self.name = result.name
        self.rounds += result.rounds
        self.stood_in += result.stood_in
        self.rounds_won += result.rounds_won
        self.hands_left += result.hands_left
        self.points_left += result.points_left
        self.best_round = max(self.best_round, result.best_round)
        self.round_streak = max(self.round_streak, result.round_streak)
        if as_a_game:
            self.games += 1
            self.games_won += result.won
            self.current_streak = self.current_streak + 1 if result.won else 0
            self.game_streak = max(self.game_streak, self.current_streak)


@dataclass(frozen=True, slots=True)
class Rated:
    who: Who
    name: str
    rating: int
    change: int  # over the games that were given


def percent(part: int, whole: int) -> int:
    """Halves go up. It is 0 only for none, and 100 only for all."""
    if part in (0, whole):
        return 100 if part else 0
    return min(max((200 * part + whole) // (2 * whole), 1), 99)


def leaderboard(games: Iterable[PastGame]) -> list[PlayerStats]:
    players: dict[Who, PlayerStats] = {}
    for game in games:
        for entrant in game.entrants:
            if entrant.who not in players:
                players[entrant.who] = PlayerStats(who=entrant.who, name="")
            players[entrant.who].add(entrant.result, game.counts_for(entrant))
        for one, other in game.pairs():
            if one.result.rank == other.result.rank:
                players[one.who].level_with[other.who] += 1
                players[other.who].level_with[one.who] += 1
            else:
                players[one.who].ahead_of[other.who] += 1
                players[other.who].behind[one.who] += 1
    return sorted(players.values(), key=merit, reverse=True)


def merit(player: PlayerStats) -> tuple[int, int, int]:
    """What the leaderboard is sorted by. Players who are equal in it share a place."""
    return player.games_won, player.percent_won, player.rounds_won


def latest_ratings(games: Iterable[PastGame], real_cards: bool) -> list[Rated]:
    """The highest first."""
    changes: Counter[Who] = Counter()
    latest = {}
    for game in games:
        for entrant in game.entrants:
            if entrant.rating is not None and game.real_cards == real_cards:
                changes[entrant.who] += entrant.change
                latest[entrant.who] = entrant.result.name, entrant.rating
    rated = (Rated(who, name, rating, changes[who]) for who, (name, rating) in latest.items())
    return sorted(rated, key=lambda each: -each.rating)
