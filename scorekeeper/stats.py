"""A chat's leaderboard and records. Each sheet is summed up once, so they need no round read."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from pydantic import BaseModel

from scorekeeper.normalise import fold
from scorekeeper.sheet import SIDES, HandKind, Method, Sheet, hand_points
from scorekeeper.standings import Standings, standings


class PlayerResult(BaseModel):
    """How one player did on one sheet."""

    name: str
    member: int | None
    total: int
    won: bool
    rounds: int = 0
    rounds_won: int = 0
    stood_in: int = 0
    hands_left: int = 0
    points_left: int = 0
    best_round: int = 0  # the most points caught in the others' hands
    round_streak: int = 0


class Summary(BaseModel):
    rounds: int
    over: bool
    players: list[PlayerResult]  # best first


@dataclass
class PlayerStats:
    name: str
    games: int = 0
    games_won: int = 0
    rounds: int = 0
    rounds_won: int = 0
    stood_in: int = 0
    hands_left: int = 0
    points_left: int = 0
    best_round: int = 0
    round_streak: int = 0
    game_streak: int = 0
    current_streak: int = 0

    @property
    def average_hand(self) -> float | None:
        """Over the rounds in which they were left holding cards."""
        return self.points_left / self.hands_left if self.hands_left else None


def summarise(sheet: Sheet, table: Standings | None = None) -> Summary:
    table, players = table or standings(sheet), []
    decks = {side: sheet.deck(side) for side in (None, *SIDES)}
    held = [
        {
            seat: hand_points(hand, decks[played.side])
            for seat, hand in played.hands.items()
            if hand.kind not in (HandKind.OUT, HandKind.SAT_OUT)
        }
        for played in sheet.rounds
    ]
    for line in table.ranked:
        for seat in line.seats:
            showing = PlayerResult(
                name=seat.name, member=seat.member, total=line.total, won=line in table.winners
            )
            wins = []
            for played, points, winners in zip(
                sheet.rounds, held, table.round_winners, strict=True
            ):
                hand = played.hands.get(seat.id)
                if played.has(seat.id) and not (hand and hand.kind is HandKind.SAT_OUT):
                    wins.append(seat.id in winners)
                if seat.id in winners:
                    caught = sum(left for other, left in points.items() if other not in winners)
                    if played.scores and not played.hands:
                        caught = _caught(sheet.method, played.scores, seat.id)
                    showing.best_round = max(showing.best_round, caught)
            left = [points[seat.id] for points in held if seat.id in points]
            showing.hands_left, showing.points_left = len(left), sum(left)
            showing.rounds, showing.rounds_won = len(wins), sum(wins)
            showing.round_streak = max(
                (len(list(run)) for won, run in groupby(wins) if won), default=0
            )
            showing.stood_in = sum(seat.id in played.stood_in for played in sheet.rounds)
            players.append(showing)
    return Summary(rounds=len(sheet.rounds), over=bool(table.winners), players=players)


def leaderboard(summaries: Iterable[Summary]) -> list[PlayerStats]:
    """From summaries in the order played. An unclaimed name counts for whoever last claimed it."""
    summaries = list(summaries)
    claimed = {fold(p.name): p.member for each in summaries for p in each.players if p.member}
    careers: dict[int | str, PlayerStats] = {}
    for summary in summaries:
        taken: set[int | str] = {player.member for player in summary.players if player.member}
        for player in summary.players:
            folded = fold(player.name)
            who: int | str = player.member or claimed.get(folded) or folded
            if not player.member and who in taken:  # a namesake at the same table
                who = player.name
            taken.add(who)
            if player.rounds:
                _add(careers.setdefault(who, PlayerStats(player.name)), player, summary.over)
    return sorted(careers.values(), key=lambda career: (-career.games_won, -career.rounds_won))


def _add(career: PlayerStats, showing: PlayerResult, over: bool) -> None:
    career.name = showing.name
    career.rounds += showing.rounds
    career.stood_in += showing.stood_in
    career.rounds_won += showing.rounds_won
    career.hands_left += showing.hands_left
    career.points_left += showing.points_left
    career.best_round = max(career.best_round, showing.best_round)
    career.round_streak = max(career.round_streak, showing.round_streak)
    if over:
        career.games += 1
        career.games_won += showing.won
        career.current_streak = career.current_streak + 1 if showing.won else 0
        career.game_streak = max(career.game_streak, career.current_streak)


def _caught(method: Method, scores: dict[int, int], winner: int) -> int:
    if method is Method.WINNER:
        return scores[winner]
    return sum(abs(score) for seat, score in scores.items() if seat != winner)
