"""The first tables. The models are frozen copies: today's are in ../models.py."""

from peewee import (
    BigAutoField,
    BigIntegerField,
    BooleanField,
    Database,
    IntegerField,
    Model,
    TextField,
)


def up(migrator: object, db: Database) -> None:
    class UpdateRow(Model):
        id = BigIntegerField(primary_key=True)
        chat_id = BigIntegerField()
        received_at = BigIntegerField(index=True)
        status = IntegerField(index=True)
        taken_until = BigIntegerField(null=True)
        body = TextField()

        class Meta:
            database = db
            table_name = "updates"

    class ChatRow(Model):
        id = BigIntegerField(primary_key=True)
        document = TextField()

        class Meta:
            database = db
            table_name = "chats"

    class PersonRow(Model):
        id = BigIntegerField(primary_key=True)
        document = TextField()

        class Meta:
            database = db
            table_name = "people"

    class GameRow(Model):
        id = BigIntegerField(primary_key=True)
        chat_id = BigIntegerField()
        open_thread = BigIntegerField(null=True)
        due_at = BigIntegerField(null=True, index=True)
        delay = BigIntegerField()
        saved_at = BigIntegerField()
        format = IntegerField()
        document = TextField()

        class Meta:
            database = db
            table_name = "games"
            indexes = ((("chat_id", "open_thread"), True),)

    class PadRow(Model):
        id = BigIntegerField(primary_key=True)
        chat_id = BigIntegerField()
        open_thread = BigIntegerField(null=True)
        due_at = BigIntegerField(null=True, index=True)
        started_at = BigIntegerField()
        saved_at = BigIntegerField()
        scored = BooleanField()
        listing = TextField(null=True)
        format = IntegerField()
        document = TextField()

        class Meta:
            database = db
            table_name = "pads"
            indexes = ((("chat_id", "open_thread"), True),)

    class MoveRow(Model):
        id = BigAutoField()
        game_id = BigIntegerField(index=True)
        made_at = BigIntegerField()
        move = TextField()

        class Meta:
            database = db
            table_name = "moves"

    class SlotRow(Model):
        id = BigAutoField()
        kind = TextField()
        owner = BigIntegerField(index=True)
        name = TextField()
        chat_id = BigIntegerField(index=True)
        thread_id = BigIntegerField(null=True)
        receiver_id = BigIntegerField(null=True)
        message_id = BigIntegerField(null=True)
        posted_at = BigIntegerField(null=True)
        wanted = BigIntegerField()
        sent = BigIntegerField(null=True)
        stale_at = BigIntegerField(null=True, index=True)
        urgency = IntegerField()
        fate = IntegerField()
        keep = BooleanField()
        digest = TextField(null=True)
        content = TextField(null=True)

        class Meta:
            database = db
            table_name = "slots"

    class MomentRow(Model):
        name = TextField(primary_key=True)
        at = BigIntegerField()

        class Meta:
            database = db
            table_name = "moments"

    db.create_tables([UpdateRow, ChatRow, PersonRow, GameRow, PadRow, MoveRow, SlotRow, MomentRow])
