"""Format 2: rounds are recorded, players have ids, and the chat's display has its own column."""

import json
from contextlib import suppress
from typing import Any

from peewee import (
    BigAutoField,
    BigIntegerField,
    BooleanField,
    Database,
    IntegerField,
    Model,
    Table,
    TextField,
)
from playhouse.migrate import SchemaMigrator, migrate

from tgbot.store.format_1.games import split


def up(migrator: SchemaMigrator, db: Database) -> None:
    class MemberRow(Model):
        id = BigAutoField()
        game_id = BigIntegerField(index=True)
        user_id = BigIntegerField()

        class Meta:
            database = db
            table_name = "game_members"
            indexes = ((("user_id", "game_id"), True),)

    class RoundRow(Model):
        id = BigAutoField()
        game_id = BigIntegerField(index=True)
        chat_id = BigIntegerField(index=True)
        deal = IntegerField()
        ended_at = BigIntegerField()
        document = TextField()

        class Meta:
            database = db
            table_name = "rounds"

    class RoundSeatRow(Model):
        id = BigAutoField()
        round_id = BigIntegerField(index=True)
        seat = IntegerField()
        player_id = IntegerField()
        user_id = BigIntegerField(null=True, index=True)
        name = TextField()
        computer = TextField(null=True)
        stood_in = BooleanField()
        left = BooleanField()
        won = BooleanField()

        class Meta:
            database = db
            table_name = "round_seats"

    db.create_tables([MemberRow, RoundRow, RoundSeatRow])
    migrate(
        migrator.add_column("games", "display", TextField(null=True)),
        migrator.add_column("pads", "display", TextField(null=True)),
    )
    games = Table("games").bind(db)
    for (game_id,) in list(games.select(games.c.id).where(games.c.format == 1).tuples()):
        # One that cannot be converted stays as it is, and is set aside when it is next read.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            old = _document(db, "games", game_id)
            game, display = split(old, _sheet(db, old["record"]))
            columns = {"format": 2, "document": _json(game), "display": _json(display)}
            games.update(**columns).where(games.c.id == game_id).execute()
            for user_id in {player["user_id"] for player in game["table"]["players"]} - {None}:
                MemberRow.insert(game_id=game_id, user_id=user_id).execute()
    _keep_solo_results(db)


def _keep_solo_results(db: Database) -> None:
    """Format 2 has no `result:` slot in a private chat, and would delete one that is not kept."""
    slots = Table("slots").bind(db)
    in_private = (slots.c.kind == "game") & (slots.c.chat_id > 0)
    slots.update(keep=True).where(in_private, slots.c.name.startswith("result:")).execute()


def _sheet(db: Database, pad_id: int | None) -> Any:
    with suppress(ValueError, LookupError, TypeError):
        return _document(db, "pads", pad_id)["sheet"]
    return None


def _document(db: Database, name: str, key: int | None) -> Any:
    """SQLite may hold bytes that are not UTF-8, and would fail the query for them."""
    table = Table(name).bind(db)
    column = table.c.document if db.for_update else table.c.document.cast("blob")
    return json.loads(table.select(column).where(table.c.id == key).scalar())


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
