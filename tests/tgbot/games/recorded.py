"""Reading the record of rounds, and replaying one."""

from engine.deal import deal
from engine.notation import read_move
from engine.play import apply
from tgbot.games.records import RoundRecord
from tgbot.games.table import SEAT_LETTERS
from tgbot.store.models import RoundRow, RoundSeatRow


def recorded_rounds(tx, game_id):
    """Each round's record, and its seats."""
    found = []
    rows = RoundRow.select().where(RoundRow.game_id == game_id).order_by(RoundRow.deal)
    for row in list(rows.execute(tx.db)):
        seats = RoundSeatRow.select().where(RoundSeatRow.round_id == row.id)
        in_order = list(seats.order_by(RoundSeatRow.seat).execute(tx.db))
        found.append((RoundRecord.model_validate_json(row.document), in_order))
    return found


def replayed(record, players):
    state, _ = deal(record.rules, players, record.dealer, record.seed)
    for move in record.moves:
        state, _ = apply(state, read_move(move, SEAT_LETTERS))
    return state
