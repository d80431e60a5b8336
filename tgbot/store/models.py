"""The tables as they are today. Times are milliseconds, and documents are JSON text.

The migrations create the tables and their indexes.
"""

from enum import IntEnum, StrEnum
from typing import Any

from peewee import BigAutoField, BigIntegerField, BooleanField, IntegerField, Model, TextField

# Of the documents. A database that holds a higher one is refused.
GAME_FORMAT = 2
PAD_FORMAT = 1


class Status(IntEnum):
    WAITING = 0
    HANDLED = 1
    PARKED = 2


class UpdateRow(Model):
    id = BigIntegerField(primary_key=True)
    chat_id = BigIntegerField()
    received_at = BigIntegerField()
    status = IntegerField()
    taken_until = BigIntegerField(null=True)  # by one of several workers
    body = TextField()
    retries = IntegerField(null=True)  # after crashes; null until there is one

    class Meta:
        table_name = "updates"


class ChatRow(Model):
    id = BigIntegerField(primary_key=True)
    document = TextField()

    class Meta:
        table_name = "chats"


class PersonRow(Model):
    id = BigIntegerField(primary_key=True)
    document = TextField()

    class Meta:
        table_name = "people"


class GameRow(Model):
    id = BigIntegerField(primary_key=True)
    chat_id = BigIntegerField()
    open_thread = BigIntegerField(null=True)  # 0 outside a topic; null once closed
    due_at = BigIntegerField(null=True)
    delay = BigIntegerField()  # not yet added to the deadlines in the document
    saved_at = BigIntegerField()
    format = IntegerField()
    document = TextField()
    display = TextField(null=True)  # what the chat remembers about how it shows this

    class Meta:
        table_name = "games"


class PadRow(Model):
    id = BigIntegerField(primary_key=True)
    chat_id = BigIntegerField()  # overrides the document's, which a change of id leaves behind
    open_thread = BigIntegerField(null=True)
    due_at = BigIntegerField(null=True)
    started_at = BigIntegerField()
    saved_at = BigIntegerField()
    scored = BooleanField(default=False)  # has had a round, even if it has none now
    listing = TextField(null=True)  # for /history and /stats; null keeps it out of both
    format = IntegerField()
    document = TextField()
    display = TextField(null=True)

    class Meta:
        table_name = "pads"


class MoveRow(Model):
    id = BigAutoField()
    game_id = BigIntegerField()
    made_at = BigIntegerField()
    move = TextField()

    class Meta:
        table_name = "moves"


class MemberRow(Model):
    """Who has joined which game, so that a person's games can be found without a chat."""

    id = BigAutoField()
    game_id = BigIntegerField()
    user_id = BigIntegerField()

    class Meta:
        table_name = "game_members"


class PadMemberRow(Model):
    """Who played on a sheet that has no chat. It is in the /history of each of them."""

    id = BigAutoField()
    pad_id = BigIntegerField()
    user_id = BigIntegerField()

    class Meta:
        table_name = "pad_members"


class RoundRow(Model):
    id = BigAutoField()
    game_id = BigIntegerField()
    chat_id = BigIntegerField()
    deal = IntegerField()
    ended_at = BigIntegerField()
    document = TextField()

    class Meta:
        table_name = "rounds"


class RoundSeatRow(Model):
    id = BigAutoField()
    round_id = BigIntegerField()
    seat = IntegerField()
    player_id = IntegerField()
    user_id = BigIntegerField(null=True)
    name = TextField()
    computer = TextField(null=True)
    stood_in = BooleanField()
    left = BooleanField()
    won = BooleanField()

    class Meta:
        table_name = "round_seats"


class SlotRow(Model):
    id = BigAutoField()
    kind = TextField()
    owner = BigIntegerField()
    name = TextField()
    chat_id = BigIntegerField()
    thread_id = BigIntegerField(null=True)
    receiver_id = BigIntegerField(null=True)
    message_id = BigIntegerField(null=True)
    posted_at = BigIntegerField(null=True)
    wanted = BigIntegerField()
    sent = BigIntegerField(null=True)
    stale_at = BigIntegerField(null=True)
    urgency = IntegerField()
    fate = IntegerField()
    keep = BooleanField()
    digest = TextField(null=True)
    content = TextField(null=True)

    class Meta:
        table_name = "slots"


class TimestampRow(Model):
    name = TextField(primary_key=True)
    at = BigIntegerField()

    class Meta:
        table_name = "moments"


class AsideRow(Model):
    id = BigAutoField()
    kind = TextField()
    key = BigIntegerField()  # its id in the table that it came from
    chat_id = BigIntegerField()
    set_aside_at = BigIntegerField()
    reason = TextField()
    columns = TextField()  # its row, as JSON, which can hold any bytes in either database
    forgotten = TextField(default="")  # a line of id and alias for each /forgetme since

    class Meta:
        table_name = "set_aside"


TABLES = (
    *(UpdateRow, ChatRow, PersonRow, GameRow, PadRow, MoveRow, MemberRow, RoundRow, RoundSeatRow),
    *(PadMemberRow, SlotRow, TimestampRow, AsideRow),
)


class Kind(StrEnum):
    """The kinds of stored document."""

    GAME = "game"
    PAD = "pad"
    CHAT = "chat"
    PERSON = "person"


TABLE_OF: dict[Kind, Any] = {
    Kind.GAME: GameRow,
    Kind.PAD: PadRow,
    Kind.CHAT: ChatRow,
    Kind.PERSON: PersonRow,
}
