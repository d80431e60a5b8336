"""A table for documents that cannot be read, and indexes so that pruning reads no history."""

from peewee import SQL, BigAutoField, BigIntegerField, Database, Model, TextField
from playhouse.migrate import SchemaMigrator, migrate


def up(migrator: SchemaMigrator, db: Database) -> None:
    class AsideRow(Model):
        id = BigAutoField()
        kind = TextField()
        key = BigIntegerField()
        chat_id = BigIntegerField(index=True)
        set_aside_at = BigIntegerField()
        reason = TextField()
        columns = TextField()
        forgotten = TextField()

        class Meta:
            database = db
            table_name = "set_aside"

    db.create_tables([AsideRow])
    migrate(
        migrator.add_index("games", ["saved_at"], where=SQL("open_thread IS NULL")),
        migrator.add_index("pads", ["saved_at"], where=SQL("NOT scored")),
    )
