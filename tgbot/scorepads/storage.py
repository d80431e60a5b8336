"""Loading and saving score pads."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from tgbot.clock import DAY
from tgbot.scorepads.model import Alarm, Listing, ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.store import pads
from tgbot.store.database import Tx
from tgbot.store.documents import Documents, Row, Unreadable, require_format
from tgbot.store.models import PAD_FORMAT, Kind

LISTINGS_AT_ONCE = 200
_RELISTED_AT_ONCE = 10


@dataclass(frozen=True, slots=True)
class PadSaved:
    """Published in the transaction that saves a pad. `pad.events` says what happened to it."""

    pad: ScorePad


def decode(row: Row) -> ScorePad:
    require_format(row.format, PAD_FORMAT)
    pad = ScorePad.model_validate_json(row.document)
    if pad.id != row.id:
        raise Unreadable("it has another pad's id")
    if pad.sheet.rounds and pad.stage is not Stage.PREVIEW:
        _ = pad.standings  # a sheet that cannot be added up could be neither shown nor saved
    pad.chat_id = row.chat_id
    return pad


PADS = Documents(Kind.PAD, decode)


def save(tx: Tx, pad: ScorePad) -> None:
    """Store a pad and tell the front ends."""
    pad.revision += 1
    if pad.in_view and pad.stage is Stage.PREVIEW:
        pad.timers[Alarm.PREVIEW_EXPIRES] = tx.now + DAY
    put(tx, pad)
    tx.publish(PadSaved(pad))
    pad.events = []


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


def newest_first(tx: Tx, chat_id: int, skip: int = 0) -> Iterator[tuple[int, Listing]]:
    """A chat's listings with their numbers in /history. They are read only as they are needed."""
    ids = pads.listed_in(tx, chat_id)
    numbers = {pad_id: number for number, pad_id in enumerate(ids, 1)}
    for end in range(len(ids) - skip, 0, -LISTINGS_AT_ONCE):
        some = listings_of(tx, ids[max(end - LISTINGS_AT_ONCE, 0) : end])
        yield from ((numbers[each.id], each) for each in reversed(some))


def listings_of(tx: Tx, ids: Collection[int]) -> list[Listing]:
    """Oldest first. Unreadable listings are rebuilt from their pads, a few in each call."""
    found, damaged = [], 0
    for pad_id, listing in pads.listings_of(tx, ids):
        try:
            found.append(Listing.model_validate_json(listing))
        except ValidationError:
            damaged += 1
            if damaged <= _RELISTED_AT_ONCE and (pad := PADS.get(tx, pad_id)):
                save(tx, pad)
                found.extend(filter(None, [pad.listing()]))
    return found
