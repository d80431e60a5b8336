"""A chat's leaderboard and records. They are built from a stored summary of each sheet."""

from collections.abc import Iterable
from itertools import groupby

from pydantic import BaseModel

from scorekeeper.normalise import fold
from scorekeeper.sheet import SIDES, HandKind, Method, Round, Sheet, hand_points
from scorekeeper.standings import Standings, standings


class RoundCounts(BaseModel):
    """One player's rounds, counted over one sheet or over many."""

    name: str
    rounds: int = 0
    rounds_won: int = 0
    stood_in: int = 0
    hands_left: int = 0
    points_left: int = 0
    best_round: int = 0  # the most points caught in the others' hands
    round_streak: int = 0


class PlayerResult(RoundCounts):
    """How one player did on one sheet."""

    member: int | None
    total: int
    won: bool


class Summary(BaseModel):
    rounds: int
    over: bool
    players: list[PlayerResult]  # best first


class PlayerStats(RoundCounts):
    games: int = 0
    games_won: int = 0
    game_streak: int = 0
    current_streak: int = 0

    @property
    def average_hand(self) -> float | None:
        """The average points in their hand, over the rounds that they ended holding cards."""
        return self.points_left / self.hands_left if self.hands_left else None


def summarise(sheet: Sheet, ranking: Standings | None = None) -> Summary:
    ranking, players = ranking or standings(sheet), []
    decks = {side: sheet.deck(side) for side in (None, *SIDES)}
    held = [
        {
            seat: hand_points(hand, decks[played.side])
            for seat, hand in played.hands.items()
            if hand.kind not in (HandKind.OUT, HandKind.SAT_OUT) and not _is_walkover(played)
        }
        for played in sheet.rounds
    ]
    for standing in ranking.ranked:
        for seat in standing.seats:
            result = PlayerResult(
                name=seat.name,
                member=seat.member,
                total=standing.total,
                won=standing in ranking.winners,
            )
            wins = []
            for played, points, winners in zip(
                sheet.rounds, held, ranking.round_winners, strict=True
            ):
                hand = played.hands.get(seat.id)
                if played.has(seat.id) and not (hand and hand.kind is HandKind.SAT_OUT):
                    wins.append(seat.id in winners)
                if seat.id in winners:
                    caught = sum(left for other, left in points.items() if other not in winners)
                    if played.scores and not played.hands:
                        caught = _caught(sheet.method, played.scores, seat.id)
                    result.best_round = max(result.best_round, caught)
            left = [points[seat.id] for points in held if seat.id in points]
            result.hands_left, result.points_left = len(left), sum(left)
            result.rounds, result.rounds_won = len(wins), sum(wins)
            result.round_streak = max(
                (len(list(run)) for won, run in groupby(wins) if won), default=0
            )
            result.stood_in = sum(seat.id in played.stood_in for played in sheet.rounds)
            players.append(result)
    return Summary(rounds=len(sheet.rounds), over=bool(ranking.winners), players=players)


def leaderboard(summaries: Iterable[Summary]) -> list[PlayerStats]:
    """Takes summaries oldest first. An unclaimed name counts for whoever last claimed it."""
    summaries = list(summaries)
    claimed = {fold(p.name): p.member for each in summaries for p in each.players if p.member}
    by_player: dict[int | str, PlayerStats] = {}
    for summary in summaries:
        taken: set[int | str] = {player.member for player in summary.players if player.member}
        for player in summary.players:
            folded = fold(player.name)
            who: int | str = player.member or claimed.get(folded) or folded
            if not player.member and who in taken:  # a namesake at the same table
                who = player.name
            taken.add(who)
            if player.rounds:
                _add(by_player.setdefault(who, PlayerStats(name=player.name)), player, summary.over)
    return sorted(by_player.values(), key=lambda stats: (-stats.games_won, -stats.rounds_won))


def _add(stats: PlayerStats, result: PlayerResult, over: bool) -> None:
    stats.name = result.name
    stats.rounds += result.rounds
    stats.stood_in += result.stood_in
    stats.rounds_won += result.rounds_won
    stats.hands_left += result.hands_left
    stats.points_left += result.points_left
    stats.best_round = max(stats.best_round, result.best_round)
    stats.round_streak = max(stats.round_streak, result.round_streak)
    if over:
        stats.games += 1
        stats.games_won += result.won
        stats.current_streak = stats.current_streak + 1 if result.won else 0
        stats.game_streak = max(stats.game_streak, stats.current_streak)


def _is_walkover(played: Round) -> bool:
    """Only the winners have a hand, and none went out. The others left, and have only a score."""
    hands = played.hands.keys()
    others_left = hands < (played.scores or {}).keys() and hands == set(played.winners or ())
    return others_left and played.went_out is None


def _caught(method: Method, scores: dict[int, int], winner: int) -> int:
    if method is Method.WINNER:
        return scores[winner]
    return sum(abs(score) for seat, score in scores.items() if seat != winner)
