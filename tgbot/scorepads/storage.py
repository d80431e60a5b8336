"""Loading and saving score pads."""

from dataclasses import dataclass

from pydantic import ValidationError

from tgbot.scorepads.model import Listing, ScorePad, Stage
from tgbot.store import pads
from tgbot.store.database import Tx
from tgbot.store.documents import Documents, Row, Unreadable, require_format
from tgbot.store.models import PAD_FORMAT, Kind

_RELISTED_AT_ONCE = 10


@dataclass(frozen=True, slots=True)
class PadSaved:
    """Published for the front ends, in the transaction that saves a pad."""

    pad: ScorePad


def decode(row: Row) -> ScorePad:
    require_format(row.format, PAD_FORMAT)
    pad = ScorePad.model_validate_json(row.document)
    if pad.id != row.id:
        raise Unreadable("it has another pad's id")
    if pad.sheet.rounds and pad.stage is not Stage.PREVIEW:
        _ = pad.table  # a sheet that cannot be added up could be neither shown nor saved
    pad.chat_id = row.chat_id
    return pad


PADS = Documents(Kind.PAD, decode)


def put(tx: Tx, pad: ScorePad) -> None:
    listing = pad.listing()
    PADS.put(
        tx,
        pad.id,
        chat_id=pad.chat_id,
        open_thread=(pad.thread_id or 0) if pad.open else None,
        due_at=min(pad.timers.values(), default=None),
        started_at=pad.started_at,
        listing=listing.model_dump_json() if listing else None,
        format=PAD_FORMAT,
        document=pad.model_dump_json(),
        **({"scored": True} if listing else {}),
    )


def listings(tx: Tx, chat_id: int) -> list[Listing]:
    """Oldest first. One that cannot be read is made again from its pad, a few each time."""
    found, damaged = [], 0
    for pad_id, listing in pads.listings(tx, chat_id):
        try:
            found.append(Listing.model_validate_json(listing))
        except ValidationError:
            damaged += 1
            if damaged <= _RELISTED_AT_ONCE and (pad := PADS.get(tx, pad_id)):
                put(tx, pad)
                found.extend(filter(None, [pad.listing()]))
    return found
