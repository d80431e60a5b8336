"""The queue of messages to send, edit and delete. Only the sender and pruning remove rows."""

from collections.abc import Collection

from peewee import Case, Expression, fn

from tgbot.store import locks
from tgbot.store.database import Topic, Tx
from tgbot.store.models import SlotRow
from tgbot.store.prepared import Prepared, placeholder, placeholders
from tgbot.store.slot import CATCHING_UP, Address, Lifecycle, Slot, Urgency

REPLY = "reply"

_IS_LIVE = SlotRow.fate == Lifecycle.LIVE
_IS_STALE = SlotRow.stale_at.is_null(False)
_OWNED = (SlotRow.owner == placeholder("owner")) & (SlotRow.kind == placeholder("kind"))
_LIVE = Prepared(lambda _: SlotRow.select().where(_OWNED, _IS_LIVE))
_STALE_IN = Prepared(
    lambda _: SlotRow.select().where(SlotRow.chat_id == placeholder("id"), _IS_STALE)
)
_CHANGED = placeholders("wanted", "urgency", "fate", "keep", "stale_at")
_CHANGE = Prepared(lambda _: SlotRow.update(**_CHANGED).where(SlotRow.id == placeholder("id")))
_RECORD = Prepared(
    lambda _: SlotRow.update(
        sent=placeholder("wanted"),
        stale_at=Case(
            None,
            [(_unchanged(placeholder("wanted"), placeholder("fate")), None)],
            placeholder("drawn_at").cast("bigint"),
        ),
        **placeholders("digest", "message_id", "posted_at"),
    ).where(_same(placeholder("id"), placeholder("chat_id"), placeholder("was")))
)


def live(tx: Tx, kind: str, owner: int) -> list[Slot]:
    return [Slot(*row) for row in _LIVE.rows(tx, owner=owner, kind=str(kind))]


def change(
    tx: Tx, slot: Slot, revision: int, urgency: Urgency, fate: Lifecycle, keep: bool
) -> None:
    was = (slot.wanted, slot.urgency, slot.fate, slot.keep)
    if slot.stale_at is not None and (revision, urgency, fate, keep) == was:
        return
    # Nobody was waiting for it before, however long it was out of date.
    newly_awaited = slot.urgency in CATCHING_UP and urgency <= Urgency.TAPPED
    since = tx.now if slot.stale_at is None or newly_awaited else slot.stale_at
    new = {"wanted": revision, "urgency": int(urgency), "fate": int(fate), "keep": keep}
    _CHANGE.count(tx, id=slot.id, stale_at=since, **new)
    tx.announce(Topic.MESSAGES, slot.chat_id)


def request(tx: Tx, kind: str, owner: int, address: Address, name: str, **values: object) -> None:
    """Queue one of an owner's `on_request` messages, unless it is queued already."""
    queued = (
        (SlotRow.chat_id == address.chat_id) & (SlotRow.owner == owner) & (SlotRow.name == name)
    )
    if not _mark_stale(tx, queued, wanted=SlotRow.wanted + 1, **values):
        once = {"wanted": 0, "urgency": Urgency.REPLY, "fate": Lifecycle.LAST, "keep": True}
        add(tx, address, kind=kind, owner=owner, name=name, **(once | values))


def discard(tx: Tx, address: Address, message_id: int | None) -> None:
    """Delete a message that has no slot."""
    doomed = {"wanted": 0, "urgency": Urgency.REPLY, "fate": Lifecycle.DELETE, "keep": False}
    add(tx, address, kind=REPLY, owner=0, name="discard", message_id=message_id, **doomed)


def showing(tx: Tx, chat_id: int, message_id: int) -> Slot | None:
    here = (SlotRow.chat_id == chat_id) & SlotRow.receiver_id.is_null()
    return next(iter(_find(tx, here & (SlotRow.message_id == message_id))), None)


def redraw(tx: Tx, kind: str, owners: Collection[int], prefix: str = "") -> None:
    theirs = (SlotRow.kind == kind) & SlotRow.owner.in_(list(owners)) & _IS_LIVE
    theirs &= SlotRow.name.startswith(prefix)
    _mark_stale(tx, theirs)
    tx.announce(Topic.MESSAGES, *{slot.chat_id for slot in _find(tx, theirs)})


def redraw_chat(tx: Tx, chat_id: int, which: Expression = _IS_LIVE) -> None:
    locks.lock_owners_in(tx, chat_id)
    _mark_stale(tx, (SlotRow.chat_id == chat_id) & which)
    tx.announce(Topic.MESSAGES, chat_id)


def try_again(tx: Tx, chat_id: int) -> None:
    """Send whatever was given up on."""
    redraw_chat(tx, chat_id, SlotRow.sent.is_null() | (SlotRow.sent != SlotRow.wanted))


def after_step_back(tx: Tx) -> None:
    """No message can have been waiting since a time to come."""
    SlotRow.update(stale_at=tx.now).where(SlotRow.stale_at > tx.now).execute(tx.db)


def stale_in(tx: Tx, chat_id: int) -> list[Slot]:
    return [Slot(*row) for row in _STALE_IN.rows(tx, id=chat_id)]


def stale_chats(tx: Tx) -> set[int]:
    rows = SlotRow.select(SlotRow.chat_id).where(_IS_STALE).distinct()
    return {chat_id for (chat_id,) in rows.tuples().execute(tx.db)}


def owners_in(tx: Tx, kind: str, chat_id: int) -> set[int]:
    here = (SlotRow.chat_id == chat_id) & (SlotRow.kind == kind) & _IS_LIVE
    return {slot.owner for slot in _find(tx, here)}


def record(tx: Tx, slot: Slot, digest: str | None, message_id: int | None, drawn_at: int) -> None:
    """Note what a message now shows. It stays stale if it was changed on the way."""
    if slot.fate != Lifecycle.LIVE and _drop(tx, slot):
        return
    _RECORD.count(
        tx,
        id=slot.id,
        chat_id=slot.chat_id,
        was=slot.message_id or 0,
        wanted=slot.wanted,
        fate=slot.fate,
        digest=digest,
        message_id=message_id,
        posted_at=slot.posted_at if message_id == slot.message_id else drawn_at,
        drawn_at=drawn_at,
    )


def give_up(tx: Tx, slot: Slot) -> None:
    """Stop trying. A live slot is tried again when its owner is next saved."""
    if slot.fate == Lifecycle.LIVE:
        SlotRow.update(stale_at=None).where(_as_it_was(slot)).execute(tx.db)
    else:
        _drop(tx, slot)


def give_up_in(tx: Tx, chat_id: int) -> None:
    locks.lock_owners_in(tx, chat_id)
    for slot in stale_in(tx, chat_id):
        give_up(tx, slot)


def keep(tx: Tx, slot: Slot) -> None:
    SlotRow.update(keep=True).where(_this(slot)).execute(tx.db)


def doubt(tx: Tx, slot: Slot) -> None:
    """An edit may or may not have arrived, so the next is sent even if it seems needless."""
    SlotRow.update(digest=None).where(_this(slot)).execute(tx.db)


def doubt_stale(tx: Tx) -> list[Slot]:
    """The last run may have ended between an edit and its record. Returns the posted ones."""
    SlotRow.update(digest=None).where(_IS_STALE).execute(tx.db)
    return _find(tx, _IS_STALE & SlotRow.message_id.is_null(False))


def edit_again(tx: Tx, slot: Slot) -> None:
    """Send what a message should show, even though it is thought to show that already."""
    _mark_stale(tx, _this(slot) & _IS_LIVE, digest=None)


def post_afresh(tx: Tx, slot: Slot) -> None:
    SlotRow.update(message_id=None, digest=None).where(_this(slot)).execute(tx.db)


def retire_instead(tx: Tx, slot: Slot) -> None:
    """Treat a message as too old to delete, so that an edit takes its buttons away."""
    SlotRow.update(posted_at=0).where(_this(slot)).execute(tx.db)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    """Message ids mean nothing in the new chat."""
    locks.lock_owners_in(tx, old_id)
    moved = SlotRow.update(chat_id=new_id, message_id=None, digest=None)
    moved.where(SlotRow.chat_id == old_id).execute(tx.db)
    tx.announce(Topic.MESSAGES, new_id)


def _find(tx: Tx, which: Expression) -> list[Slot]:
    return [Slot(*row) for row in SlotRow.select().where(which).tuples().execute(tx.db)]


def add(tx: Tx, address: Address, **values: object) -> None:
    if not address.chat_id:  # a table for friends has no chat to send to
        return
    SlotRow.insert(
        chat_id=address.chat_id,
        thread_id=address.thread_id,
        receiver_id=address.receiver_id,
        **{"stale_at": tx.now, **values},
    ).execute(tx.db)
    tx.announce(Topic.MESSAGES, address.chat_id)


def _mark_stale(tx: Tx, which: Expression, **values: object) -> int:
    since = fn.COALESCE(SlotRow.stale_at, tx.now)
    return int(SlotRow.update(stale_at=since, **values).where(which).execute(tx.db))


def _drop(tx: Tx, slot: Slot) -> int:
    return int(SlotRow.delete().where(_as_it_was(slot)).execute(tx.db))


def _as_it_was(slot: Slot) -> Expression:
    return _this(slot) & _unchanged(slot.wanted, slot.fate)


def _this(slot: Slot) -> Expression:
    return _same(slot.id, slot.chat_id, slot.message_id or 0)


def _same(slot_id: object, chat_id: object, message_id: object) -> Expression:
    """Not if it has moved to another chat, or another leader has posted it meanwhile."""
    where = (SlotRow.chat_id == chat_id) & (fn.COALESCE(SlotRow.message_id, 0) == message_id)
    return (SlotRow.id == slot_id) & where


def _unchanged(wanted: object, fate: object) -> Expression:
    return (SlotRow.wanted == wanted) & (SlotRow.fate == fate)
