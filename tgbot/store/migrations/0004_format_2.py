"""Format 2: the chat's display has a column of its own."""

from peewee import Database, TextField
from playhouse.migrate import SchemaMigrator, migrate


def up(migrator: SchemaMigrator, db: Database) -> None:
    migrate(
        migrator.add_column("games", "display", TextField(null=True)),
        migrator.add_column("pads", "display", TextField(null=True)),
    )
