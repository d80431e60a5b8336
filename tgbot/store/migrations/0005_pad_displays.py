"""Move the display out of each pad that is in view, or still has a message to send."""

import json

from peewee import Database, Table
from playhouse.migrate import SchemaMigrator

from tgbot.store.format_1.pads import split


def up(migrator: SchemaMigrator, db: Database) -> None:
    pads, slots = Table("pads").bind(db), Table("slots").bind(db)
    with_messages = slots.select(slots.c.owner).where(slots.c.kind == "pad")
    shown = pads.c.open_thread.is_null(False) | pads.c.due_at.is_null(False)
    # SQLite may hold bytes that are not UTF-8, and would fail the whole query for them.
    text = pads.c.document if db.for_update else pads.c.document.cast("blob")
    rows = pads.select(pads.c.id, text).where(shown | pads.c.id.in_(with_messages))
    for pad_id, stored in list(rows.tuples()):
        try:
            pad, display = split(json.loads(stored))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            continue  # it is set aside when it is next read
        columns = {pads.c.document: json.dumps(pad), pads.c.display: json.dumps(display)}
        pads.update(columns).where(pads.c.id == pad_id).execute()
