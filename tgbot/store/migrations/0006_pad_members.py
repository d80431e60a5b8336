"""Who played on each sheet that has no chat. Format 1 had no such sheets."""

from peewee import BigAutoField, BigIntegerField, Database, Model
from playhouse.migrate import SchemaMigrator


def up(migrator: SchemaMigrator, db: Database) -> None:
    class PadMemberRow(Model):
        id = BigAutoField()
        pad_id = BigIntegerField(index=True)
        user_id = BigIntegerField()

        class Meta:
            database = db
            table_name = "pad_members"
            indexes = ((("user_id", "pad_id"), True),)

    db.create_tables([PadMemberRow])
