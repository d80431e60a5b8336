"""Taking a person's name off a pad, for /forgetme."""

import re

from tgbot.people.names import distinct_name
from tgbot.scorepads.changes import Change
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import PersonForgotten, ScorePad
from tgbot.scorepads.storage import save
from tgbot.store.database import Tx


def forget(tx: Tx, pad: ScorePad, user_id: int, alias: str) -> None:
    """Replace a person's name with an alias and drop their id. Every score stays."""
    others = {seat.name for seat in pad.sheet.seats if seat.member != user_id}
    alias = distinct_name(alias, "", others)  # a sheet that was set aside may have it already
    pad.starter = 0 if pad.starter == user_id else pad.starter
    for change in _every_change(pad):
        if change.by_id == user_id:
            change.by, change.by_id = alias, 0
    own, present = pad.sheet.seat_of(user_id), {seat.id for seat in pad.sheet.seats}
    names = set()
    for sheet in [pad.sheet, *filter(None, (step.patch.sheet for step in pad.undo + pad.redo))]:
        for seat in sheet.seats:
            # In what Undo would put back, their seat may be unclaimed, or they may have another's.
            if claimed := seat.member == user_id:
                seat.member = None
            if (own and seat.id == own.id) or (claimed and seat.id not in present):
                names |= {seat.name, label(sheet, seat.id)}
                seat.name = alias
    if pad.last_table and (regular := pad.last_table.seat_of(user_id)):
        regular.member, regular.name = None, alias
    if names:
        _rename(pad, names, alias)
    pad.events.append(PersonForgotten(user_id))
    save(tx, pad)


def _every_change(pad: ScorePad) -> list[Change]:
    changes = pad.changes + [step.change for step in pad.undo + pad.redo]
    return changes + [change.of for change in changes if change.of]


def _rename(pad: ScorePad, names: set[str], alias: str) -> None:
    for change in reversed(pad.changes):  # for every name that the seat has had
        if change.what == "renamed" and change.values["name"] in names:
            names.add(str(change.values["old"]))
    theirs = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)", re.IGNORECASE)

    def replaced(text: object) -> str:
        return theirs.sub(lambda _: alias, str(text))

    for change in _every_change(pad):
        for key in change.values.keys() & {"name", "old", "scores"}:
            change.values[key] = replaced(change.values[key])
    for draft in [pad.new_round, *filter(None, (step.patch.draft for step in pad.undo + pad.redo))]:
        for doubt in draft.unclear:
            doubt.called = replaced(doubt.called)
        for typed in draft.waiting:
            typed.text = replaced(typed.text)
