"""Counts how often an update was tried again after a crash."""

from peewee import Database, IntegerField
from playhouse.migrate import SchemaMigrator, migrate


def up(migrator: SchemaMigrator, db: Database) -> None:
    migrate(migrator.add_column("updates", "retries", IntegerField(null=True)))
