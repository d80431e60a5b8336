"""What lasts of a game: a record of each round, and a score sheet for /history and /stats."""

from pydantic import BaseModel

from engine.rules import Rules
from engine.state import Outcome, Seat
from scorekeeper import sheet as sheets
from scorekeeper.sheet import SIDES, Hand, HandKind, Method, Round, Sheet
from tgbot.games.game import Game
from tgbot.games.result import HandLeft
from tgbot.games.table import Player
from tgbot.scorepads import storage as pad_storage
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.store import games, pads, rounds
from tgbot.store.database import Tx


class RoundRecord(BaseModel):
    """All that it takes to replay a round. Who sat where is in the `round_seats` table."""

    rules: Rules
    seed: str
    dealer: Seat
    moves: list[str]
    outcome: Outcome | None  # None if the game was closed in the middle of the round


def record_round(tx: Tx, game: Game) -> None:
    table, state, outcome = game.table, game.state, game.state.outcome
    record = RoundRecord(
        rules=state.rules,
        seed=game.deal_seed,
        dealer=table.seats.index(table.dealer or 0),
        moves=games.moves_since_deal(tx, table.id),
        outcome=outcome,
    )
    seats: list[dict[str, object]] = [
        {
            "seat": seat,
            "player_id": player.id,
            "user_id": player.user_id,
            "name": player.name,
            "computer": player.computer,
            "stood_in": player.id in table.stood_in,
            "left": player.left or seat not in state.dealt_in,
            "won": bool(outcome and seat in outcome.winners),
        }
        for seat, player in enumerate(map(table.by_id, table.seats))
    ]
    rounds.add(tx, table.id, table.venue.chat_id, table.deal_count, record.model_dump_json(), seats)


def update_sheet(tx: Tx, game: Game, new_round: bool) -> None:
    table, result = game.table, game.table.result
    assert result
    pad = (pad_storage.PADS.get(tx, game.sheet_id) if game.sheet_id else None) or _new_pad(tx, game)
    game.sheet_id, sheet = pad.id, pad.sheet
    if new_round or not sheet.rounds:
        sheet.rounds.append(_last_round(game, sheet))
    _mark_leavers(game, sheet)
    seats = {player.id: player.sheet_seat for player in table.players if player.sheet_seat}
    sheet.champions = [seats[each] for each in result.champions if each in seats]
    pad.partners = [[seats[each] for each in side if each in seats] for side in result.sides]
    if not result.target:  # the hands are listed by their places
        pad.places = [seats[hand.player] for hand in result.hands if hand.place]
    pad.played_at = tx.now
    pad_storage.put(tx, pad)
    if table.for_friends:  # it has no chat by which to be found
        for user_id in filter(None, (seat.member for seat in sheet.seats)):
            pads.add_member(tx, pad.id, user_id)


def close_sheet(tx: Tx, game: Game) -> None:
    """If a match is cut short, whoever has left since its last round has still lost it."""
    pad = pad_storage.PADS.get(tx, game.sheet_id) if game.sheet_id else None
    if pad and not pad.over:
        _mark_leavers(game, pad.sheet)
        pad_storage.put(tx, pad)


def _mark_leavers(game: Game, sheet: Sheet) -> None:
    for player in game.table.players:
        if player.sheet_seat:
            sheet.seat(player.sheet_seat).left = player.left


def _last_round(game: Game, sheet: Sheet) -> Round:
    """Someone who left in the round is on it with no hand and no points, and so has lost it."""
    table, result = game.table, game.table.result
    assert result
    scores = dict.fromkeys(table.seats, 0) | {hand.player: hand.score for hand in result.hands}
    seats = {each: _seat(sheet, table.by_id(each), score) for each, score in scores.items()}
    hands = {seats[hand.player]: hand for hand in result.hands}
    return Round(
        hands={seat: _hand(hand) for seat, hand in hands.items()},
        side=SIDES[result.flipped] if sheet.two_sided else None,
        scores={seats[each]: score for each, score in scores.items()},
        winners=[seat for seat, hand in hands.items() if hand.won],
        stood_in=[seat for seat, hand in hands.items() if hand.stood_in],
    )


def _hand(left: HandLeft) -> Hand:
    if left.knocked_out:
        return Hand(kind=HandKind.KNOCKED_OUT)
    return Hand(kind=HandKind.TOTAL, points=left.points) if left.cards else Hand(kind=HandKind.OUT)


def _seat(sheet: Sheet, player: Player, score: int) -> int:
    """Their seat on the sheet, which is added with their first round."""
    if player.sheet_seat is None:
        player.sheet_seat, start = len(sheet.seats) + 1, player.total - score
        sheet.seats.append(
            sheets.Seat(id=player.sheet_seat, name=player.name, member=player.user_id, start=start)
        )
    return player.sheet_seat


def _new_pad(tx: Tx, game: Game) -> ScorePad:
    table = game.table
    for player in table.players:
        player.sheet_seat = None
    starter = table.host
    if table.for_friends and starter not in table.seats:
        starter = None  # /forgetme finds a sheet with no chat only for those who played on it
    return ScorePad(
        chat_id=table.venue.chat_id,
        thread_id=table.venue.thread_id,
        starter=(starter and table.by_id(starter).user_id) or 0,
        started_at=tx.now,
        sheet=Sheet(
            edition=sheets.sheet_edition(table.rules.edition),
            method=Method(table.rules.scoring),
            target=table.rules.target * table.is_match,
        ),
        stage=Stage.ROUNDS,
        open=False,
        online=True,
    )
