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
    # A seat keeps its id in what Undo would put back, where it may not yet be theirs.
    sheets = [pad.sheet, *filter(None, (step.patch.sheet for step in pad.undo + pad.redo))]
    own = pad.sheet.seat_of(user_id)
    for sheet in filter(None, (*sheets, pad.last_table)):
        for seat in sheet.seats:
            if seat.member == user_id or (
                own and seat.id == own.id and sheet is not pad.last_table
            ):
                _rename_in_log(pad, {seat.name, label(sheet, seat.id)}, alias)
                seat.member, seat.name = None, alias
    pad.events.append(PersonForgotten(user_id))
    save(tx, pad)


def _every_change(pad: ScorePad) -> list[Change]:
    changes = pad.changes + [step.change for step in pad.undo + pad.redo]
    return changes + [change.of for change in changes if change.of]


def _rename_in_log(pad: ScorePad, names: set[str], alias: str) -> None:
    for change in reversed(pad.changes):  # for every name that the seat had before
        if change.what == "renamed" and change.values["name"] in names:
            names.add(str(change.values["old"]))
    theirs = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")
    for change in _every_change(pad):
        for key in change.values.keys() & {"name", "old", "scores"}:
            change.values[key] = theirs.sub(lambda _: alias, str(change.values[key]))
