"""Documents that were set aside. Nothing prunes them: they wait for the operator."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from peewee import Expression

from tgbot.store import locks
from tgbot.store.database import Tx
from tgbot.store.models import AsideRow, Kind, MemberRow, MoveRow, PadMemberRow


@dataclass(frozen=True, slots=True)
class Aside:
    number: int
    kind: Kind
    key: int
    chat_id: int
    set_aside_at: int
    reason: str
    columns: dict[str, Any]  # of the row that it was in
    forgotten: dict[int, str]  # who has asked to be forgotten since, and under which alias

    @property
    def document(self) -> bytes:
        return str(self.columns["document"]).encode(errors="surrogateescape")


def numbers(tx: Tx) -> list[int]:
    rows = AsideRow.select(AsideRow.id).order_by(AsideRow.id)
    return [number for (number,) in rows.tuples().execute(tx.db)]


def get(tx: Tx, number: int) -> Aside | None:
    return next(iter(_find(tx, AsideRow.id == number)), None)


def settings_of(tx: Tx, user_id: int) -> list[Aside]:
    return _find(tx, (AsideRow.chat_id == user_id) & AsideRow.kind.in_([Kind.PERSON, Kind.CHAT]))


def remove(tx: Tx, aside: Aside) -> None:
    AsideRow.delete().where(AsideRow.id == aside.number).execute(tx.db)


def discard(tx: Tx, aside: Aside) -> None:
    remove(tx, aside)
    if aside.kind is Kind.GAME:
        MoveRow.delete().where(MoveRow.game_id == aside.key).execute(tx.db)
        MemberRow.delete().where(MemberRow.game_id == aside.key).execute(tx.db)
    elif aside.kind is Kind.PAD:
        PadMemberRow.delete().where(PadMemberRow.pad_id == aside.key).execute(tx.db)


def may_name(tx: Tx, user_id: int, chats: Collection[int]) -> list[Aside]:
    """Whatever is from a person's chats, has them as a member, or shows their id."""
    in_their_chats = AsideRow.chat_id.in_([chat_id for chat_id in chats if chat_id])
    theirs = in_their_chats | AsideRow.columns.contains(str(user_id))
    for kind, members, key in (
        (Kind.GAME, MemberRow, MemberRow.game_id),
        (Kind.PAD, PadMemberRow, PadMemberRow.pad_id),
    ):
        joined = members.select(key).where(members.user_id == user_id)
        theirs |= (AsideRow.kind == kind) & AsideRow.key.in_(joined)
    return _find(tx, (AsideRow.chat_id == user_id) | (theirs & (AsideRow.kind != Kind.PERSON)))


def note_forgotten(tx: Tx, aside: Aside, user_id: int, alias: str) -> None:
    noted = AsideRow.update(forgotten=AsideRow.forgotten.concat(f"{user_id} {alias}\n"))
    noted.where(AsideRow.id == aside.number).execute(tx.db)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    AsideRow.update(chat_id=new_id).where(AsideRow.chat_id == old_id).execute(tx.db)


def _find(tx: Tx, which: Expression) -> list[Aside]:
    return list(map(_read, locks.locking(tx, AsideRow.select().where(which)).execute(tx.db)))


def _read(row: Any) -> Aside:
    forgotten = (line.split(" ", 1) for line in row.forgotten.splitlines())
    aliases = {int(user_id): alias for user_id, alias in forgotten}
    kind, columns = Kind(row.kind), json.loads(row.columns)
    return Aside(row.id, kind, row.key, row.chat_id, row.set_aside_at, row.reason, columns, aliases)
