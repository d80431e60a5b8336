"""The grid: a column for each player under their total, and a row for each round."""

from dataclasses import dataclass, field

from scorekeeper import dealer
from scorekeeper.sheet import HandKind, Method, Round, Sheet, hand_points
from scorekeeper.standings import Standing, progress, sign_of_hands
from tgbot.miniapp.messages import Json
from tgbot.phrases import sheet_scores
from tgbot.scorepads import rounds
from tgbot.scorepads.labels import label
from tgbot.scorepads.marks import marks
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts

WINDOW = 30  # rounds


@dataclass
class Grid:
    """A pad as it stands. Its rows are the same for every viewer, so each is worked out once."""

    pad: ScorePad
    _rows: dict[int, Json] = field(default_factory=dict)  # by index

    def rows(self, indexes: range) -> list[Json]:
        sign = sign_of_hands(self.pad.sheet)  # it may have to go through every round
        self._rows |= {n: _row(self.pad, n, sign) for n in indexes if n not in self._rows}
        return [self._rows[index] for index in indexes]


def columns(texts: Texts, pad: ScorePad) -> list[Json]:
    """Each is a player or a team."""
    sheet, standings = pad.sheet, pad.standings
    is_level = all(line.rank == 1 for line in standings.lines)
    return [
        {
            "seats": [{"id": seat.id, "name": label(sheet, seat.id)} for seat in line.seats],
            "start": line.start,
            "total": line.total,
            "outlook": sheet_scores.outlook(texts, pad, line),
            "part": progress(sheet.method, line.total) / sheet.target if sheet.target else None,
            "leads": line.rank == 1 and not is_level,
            "gone": line.left or line.eliminated_in is not None,
        }
        for line in standings.lines
    ]


def window(pad: ScorePad, around: int) -> range:
    """The indexes of the rounds around a number. With 0, they are the latest."""
    count = len(pad.sheet.rounds)
    end = min(max(around + WINDOW // 2, WINDOW), count) if around > 0 else count
    return range(max(end - WINDOW, 0), end)


def _row(pad: ScorePad, index: int, sign: int) -> Json:
    sheet, standings, played = pad.sheet, pad.standings, rounds.to_correct(pad, index + 1)
    winners, own = standings.round_winners[index], _own_scores(sheet, played, sign)
    scores: dict[int, int] = {}
    for line in standings.lines:
        if (score := line.scores[index]) is not None:
            scores |= _shares(line, score, own, winners)
    return _round(sheet, played, index + 1, rounds.seats_in(pad, index + 1)) | {
        "scores": by_seat(scores),
        "winners": winners,
        "dealer": played.dealer,
        "scoresOnly": played.scores is not None,
    }


def coming(pad: ScorePad) -> Json:
    sheet, draft = pad.sheet, pad.new_round
    return _round(sheet, draft.round, len(sheet.rounds) + 1, pad.expected()) | {
        "serial": draft.serial,
        "dealer": dealer.next_dealer(sheet, pad.standings.playing),
    }


def _round(sheet: Sheet, played: Round, number: int, seats: list[int]) -> Json:
    return {
        "number": number,
        "seats": seats,
        "marks": by_seat(marks(sheet, played)),
        "cards": {str(seat): hand.cards for seat, hand in played.hands.items() if hand.cards},
        "timeUp": played.time_up,
        "side": played.side,
    }


def by_seat(values: dict[int, int] | dict[int, str]) -> Json:
    return {str(seat): value for seat, value in values.items()}


def _own_scores(sheet: Sheet, played: Round, sign: int) -> dict[int, int]:
    """What each seat scores by itself, whatever the others hold."""
    if played.scores is not None or sheet.method is Method.WINNER:
        return played.scores or {}
    deck = sheet.deck(played.side)
    held = {s: hand for s, hand in played.hands.items() if hand.kind is not HandKind.SAT_OUT}
    return {seat: sign * hand_points(hand, deck) for seat, hand in held.items()}


def _shares(line: Standing, score: int, own: dict[int, int], winners: list[int]) -> dict[int, int]:
    """A team's score, split so that its columns add up to its total."""
    shares = {seat.id: own.get(seat.id, 0) for seat in line.seats}
    # What is left is a winner's catch, or the figure for sitting out.
    taker = min(shares, key=lambda seat: (seat in own, seat not in winners))
    shares[taker] += score - sum(shares.values())
    return shares
