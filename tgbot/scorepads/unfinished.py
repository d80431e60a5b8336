"""The games with real cards that a person is in the middle of."""

from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError

from tgbot.people import preferences
from tgbot.scorepads.model import Listing
from tgbot.scorepads.storage import PADS
from tgbot.store import pads
from tgbot.store.database import Tx

_MOST_LISTED = 10


@dataclass(frozen=True, slots=True)
class Unfinished:
    id: int
    group: str  # its title, if it is in one
    players: list[str]
    rounds: int


def unfinished_for(tx: Tx, user_id: int) -> list[Unfinished]:
    """The last one used comes first. A pad that has rounds may be long, so it is not loaded."""
    groups = preferences.groups_of(tx, user_id)
    chats = [user_id, *(group for group, has_left in groups.items() if not has_left)]
    found = []
    for pad_id, chat_id, listing in pads.open_for(tx, user_id, chats):
        with preferences.chat(tx, chat_id) as chat:
            title = chat.title
        if listing:
            with suppress(ValidationError):  # /history builds it again
                if not (summary := Listing.model_validate_json(listing).summary).over:
                    names = [player.name for player in summary.players]
                    found.append(Unfinished(pad_id, title, names, summary.rounds))
        elif pad := PADS.peek(tx, pad_id):
            found.append(Unfinished(pad_id, title, [seat.name for seat in pad.sheet.seats], 0))
    return found[:_MOST_LISTED]
