"""Finished rounds, for those who played them. They come from the record of rounds alone.

A round is recorded only when it is over, and its seed reveals no other round.
"""

from dataclasses import dataclass
from datetime import tzinfo

from pydantic import BaseModel

from engine.cards import Cards, fronts, in_order
from engine.events import Events
from engine.moves import IllegalMove
from engine.state import Seat
from engine.view import View, view
from tgbot.games.records import RoundRecord
from tgbot.games.round_log import play_again
from tgbot.people import preferences
from tgbot.people.actions import Refusal
from tgbot.store import documents, rounds
from tgbot.store.database import Tx


class Seated(BaseModel):
    player_id: int
    name: str
    won: bool


@dataclass(frozen=True, slots=True)
class PastRound:
    id: int
    game_id: int
    deal: int
    chat_id: int
    title: str  # its group's
    zone: tzinfo
    ended_at: int
    seats: list[Seated]


@dataclass(frozen=True, slots=True)
class Step:
    """How things stood after the deal or a move. Nothing shows the pile, or a card's back."""

    events: Events
    seen: View  # by a bystander
    hands: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class Replay:
    dealer: Seat
    steps: list[Step]


def latest(tx: Tx, user_id: int, at_most: int, before: int | None) -> list[PastRound]:
    """Newest first. `before` is the id of one of them."""
    return [_past(tx, user_id, each) for each in rounds.finished_by(tx, user_id, at_most, before)]


def find(
    tx: Tx, user_id: int, game_id: int, deal: int | None
) -> tuple[PastRound, documents.Text, list[int]]:
    """The round, its record, and all their deals at that table. With no deal, it is the latest."""
    theirs = rounds.finished_at_table(tx, user_id, game_id)
    if not (round_id := theirs.get(deal or max(theirs, default=0))):
        raise Refusal("no-replay")
    return _past(tx, user_id, round_id), rounds.document(tx, round_id), list(theirs)


def replay(document: documents.Text, players: int) -> Replay:
    """It takes too long for a transaction. Raises Refusal."""
    try:
        record = RoundRecord.model_validate_json(document)
        played = play_again(record.rules, players, record.dealer, record.seed, record.moves)
        steps = [
            Step(events, view(state), tuple(in_order(fronts(hand)) for hand in state.hands))
            for state, events in played
        ]
    except (ValueError, IllegalMove):
        raise Refusal("replay-incomplete") from None
    if not record.outcome or steps[-1].seen.outcome != record.outcome:
        raise Refusal("replay-incomplete")
    first, *rest = steps
    return Replay(record.dealer, [first, *(s for s in rest if s.events or s.seen.outcome)])


def _past(tx: Tx, user_id: int, round_id: int) -> PastRound:
    game_id, deal, chat_id, ended_at = rounds.about(tx, round_id)
    seats = list(map(Seated.model_validate, rounds.seats(tx, round_id)))
    zone = preferences.zone_of(tx, chat_id or user_id)
    with preferences.chat(tx, chat_id or user_id) as chat:
        return PastRound(round_id, game_id, deal, chat_id, chat.title, zone, ended_at, seats)
