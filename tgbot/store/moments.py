"""Times that concern the whole bot and must outlive a restart."""

from enum import StrEnum

from tgbot.clock import MINUTE
from tgbot.store.database import Tx
from tgbot.store.models import MomentRow
from tgbot.store.prepared import Prepared, blank

BUSY_FOR = MINUTE

_GET = Prepared(lambda _: MomentRow.select(MomentRow.at).where(MomentRow.name == blank("name")))


class Moment(StrEnum):
    HEARTBEAT = "heartbeat"
    SHARED_BUDGET_UNTIL = "shared-budget-until"
    NO_EPHEMERALS_UNTIL = "no-ephemerals-until"
    BUSY_UNTIL = "busy-until"


def get(tx: Tx, moment: Moment) -> int:
    """0 if it was never set."""
    return next((at for (at,) in _GET.rows(tx, name=moment.value)), 0)


def put(tx: Tx, moment: Moment, at: int) -> None:
    insert = MomentRow.insert(name=moment, at=at)
    insert.on_conflict(conflict_target=[MomentRow.name], preserve=[MomentRow.at]).execute(tx.db)


def is_busy(tx: Tx) -> bool:
    """Whether messages are queueing for Telegram's limit on the whole bot."""
    return tx.now < get(tx, Moment.BUSY_UNTIL) <= tx.now + BUSY_FOR


def note_busy(tx: Tx) -> None:
    if not BUSY_FOR // 2 < get(tx, Moment.BUSY_UNTIL) - tx.now <= BUSY_FOR:
        put(tx, Moment.BUSY_UNTIL, tx.now + BUSY_FOR)
