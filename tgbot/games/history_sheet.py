"""Games played in the chat are kept as sheets too, so that they share /history and /stats."""

from scorekeeper.sheet import Hand, HandKind, Method, Round, Seat, Sheet
from tgbot.games.game import Game
from tgbot.scorepads import storage as pad_storage
from tgbot.scorepads.model import ScorePad, Stage
from tgbot.scorepads.storage import PADS
from tgbot.store.database import Tx


def record(tx: Tx, game: Game) -> None:
    """Bring the game's sheet up to date with its last result."""
    result = game.result
    assert result
    pad = (PADS.get(tx, game.record) if game.record else None) or _new_record(tx, game)
    game.record, game.unrecorded, sheet = pad.id, False, pad.sheet

    seats = {seat.name: seat for seat in sheet.seats}
    scores = {hand.name: hand.score for hand in result.hands}
    for player in game.players:
        if player.name not in seats and player.name in scores:
            seats[player.name] = Seat(
                id=len(seats) + 1,
                name=player.name,
                member=player.id if player.id > 0 else None,  # not a computer, nor forgotten
                start=player.total - scores[player.name],
            )
        if player.name in seats:
            seats[player.name].left = player.left
    sheet.seats = list(seats.values())

    # A record that replaces one that was set aside lacks the first rounds, so `step` counts them.
    if max(len(sheet.rounds), pad.step) < result.round_number:
        pad.step = result.round_number
        hands = {seats[hand.name].id: hand for hand in result.hands}
        sheet.rounds.append(
            Round(
                hands={
                    seat: Hand(kind=HandKind.TOTAL, points=hand.points)
                    if hand.cards
                    else Hand(kind=HandKind.OUT)
                    for seat, hand in hands.items()
                },
                scores={seat: hand.score for seat, hand in hands.items()},
                winners=[seat for seat, hand in hands.items() if hand.won],
                stood_in=[seat for seat, hand in hands.items() if hand.stood_in],
            )
        )
    sheet.champions = [seats[name].id for name in result.champions if name in seats]
    pad_storage.put(tx, pad)


def _new_record(tx: Tx, game: Game) -> ScorePad:
    return ScorePad(
        chat_id=game.chat_id,
        thread_id=game.thread_id,
        starter=game.host or 0,
        started_at=tx.now,
        sheet=Sheet(method=Method(game.rules.scoring), target=game.rules.target * game.is_match),
        stage=Stage.ROUNDS,
        open=False,
        online=True,
    )
