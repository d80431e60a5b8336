"""Bringing a database up to date, and leaving alone one that is ahead of this release."""

from pathlib import Path

import peewee
from playhouse.migrations import Runner

from tgbot.store.errors import StoreError
from tgbot.store.models import GAME_FORMAT, PAD_FORMAT, TABLES, GameRow, PadRow

_MIGRATIONS = str(Path(__file__).with_name("migrations"))


class NewerRelease(StoreError):
    def __init__(self) -> None:
        super().__init__("it was written by a newer release of UNO Table")


def known(db: peewee.Database) -> list[str]:
    return [migration.name for migration in Runner(db, _MIGRATIONS).migrations()]


def applied(db: peewee.Database) -> list[str]:
    return sorted(Runner(db, _MIGRATIONS).applied())


def tables(db: peewee.Database) -> list[str]:
    """Ours, of those that exist: a PostgreSQL database may hold others."""
    return sorted({model._meta.table_name for model in TABLES} & set(db.get_tables()))


def refuse_newer(db: peewee.Database) -> None:
    done = applied(db)
    if set(done) - set(known(db)):
        raise NewerRelease
    for model, ours in ((GameRow, GAME_FORMAT), (PadRow, PAD_FORMAT)):
        if done and model.select().where(model.format > ours).exists(db):
            raise NewerRelease


def migrate(db: peewee.Database, up_to: str | None = None) -> None:
    Runner(db, _MIGRATIONS).up(up_to)


def drop(db: peewee.Database) -> None:
    for table in (*tables(db), Runner(db, _MIGRATIONS).table_name):
        db.execute_sql(f'DROP TABLE IF EXISTS "{table}"')
