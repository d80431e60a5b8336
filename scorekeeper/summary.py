"""How each player did on one sheet. It is stored, so that statistics need not read the rounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from scorekeeper.sheet import SIDES, HandKind, Method, Round, Seat, Sheet, hand_points
from scorekeeper.standings import Standings, standings


# These are slotted dataclasses because a league holds tens of thousands of them at once.
@dataclass(slots=True, kw_only=True)
class RoundCounts:
    """One player's rounds, counted over one sheet or over many."""

    name: str
    rounds: int = 0
    rounds_won: int = 0
    stood_in: int = 0
    hands_left: int = 0
    points_left: int = 0
    best_round: int = 0  # the most points caught in the others' hands
    round_streak: int = 0


@dataclass(slots=True, kw_only=True)
class PlayerResult(RoundCounts):
    """How one player did on one sheet."""

    member: int | None
    total: int
    won: bool
    rank: int = 0  # a summary from format 1 has none
    team: int | None = None
    left: bool = False


@dataclass(slots=True)
class Summary:
    rounds: int
    over: bool
    players: list[PlayerResult]  # best first

    def __post_init__(self) -> None:
        """Without ranks, neighbours who have the same result are taken to have tied."""
        if self.players and not self.players[0].rank:
            ties = groupby(self.players, key=lambda player: (player.won, player.total))
            for rank, (_, tied) in enumerate(ties, 1):
                for player in tied:
                    player.rank = rank


def summarise(
    sheet: Sheet,
    ranking: Standings | None = None,
    partners: Sequence[Sequence[int]] = (),
    places: Sequence[int] = (),
) -> Summary:
    """`partners` are seats that played as a team, though each has a total of its own.

    `places` are the seats in the order in which they finished, if the totals do not show it.
    """
    teams = {seat: team for team, seats in enumerate(partners, 1) for seat in seats}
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
            rank = places.index(seat.id) + 1 if seat.id in places else standing.rank
            left = seat.left and not _won_before_leaving(sheet, ranking, seat)
            result = PlayerResult(
                name=seat.name,
                member=seat.member,
                total=standing.total,
                won=standing in ranking.winners and not left,
                rank=len(sheet.seats) + 1 if left else rank,
                left=left,
                team=teams.get(seat.id, seat.team),
            )
            wins = []
            for played, points, winners in zip(
                sheet.rounds, held, ranking.round_winners, strict=True
            ):
                hand = played.hands.get(seat.id)
                if played.has(seat.id) and not (hand and hand.kind is HandKind.SAT_OUT):
                    wins.append(seat.id in winners)
                if seat.id in winners:
                    caught = sum(worth for other, worth in points.items() if other not in winners)
                    if played.scores and not played.hands:
                        caught = _caught(sheet.method, played.scores, seat.id)
                    result.best_round = max(result.best_round, caught)
            hands = [points[seat.id] for points in held if seat.id in points]
            result.hands_left, result.points_left = len(hands), sum(hands)
            result.rounds, result.rounds_won = len(wins), sum(wins)
            result.round_streak = max(
                (len(list(run)) for won, run in groupby(wins) if won), default=0
            )
            result.stood_in = sum(seat.id in played.stood_in for played in sheet.rounds)
            players.append(result)
    players.sort(key=lambda player: player.rank)
    return Summary(rounds=len(sheet.rounds), over=bool(ranking.winners), players=players)


def _won_before_leaving(sheet: Sheet, ranking: Standings, seat: Seat) -> bool:
    deciding = -1 if ranking.decided_in is None else ranking.decided_in
    won = any(seat in standing.seats for standing in ranking.winners)
    return won and sheet.rounds[deciding].has(seat.id)


def _is_walkover(played: Round) -> bool:
    """Only the winners have a hand, and none went out. The others left, and have only a score."""
    hands = played.hands.keys()
    others_left = hands < (played.scores or {}).keys() and hands == set(played.winners or ())
    return others_left and played.went_out is None


def _caught(method: Method, scores: dict[int, int], winner: int) -> int:
    if method is Method.WINNER:
        return scores[winner]
    return sum(abs(score) for seat, score in scores.items() if seat != winner)
