"""Times that concern the whole bot and must outlive a restart."""

from enum import StrEnum

from tgbot.clock import MINUTE, SECOND
from tgbot.store.database import Tx
from tgbot.store.models import TimestampRow
from tgbot.store.prepared import Prepared, placeholder, placeholders

BUSY_FOR = MINUTE
STALL = 3 * SECOND  # a heartbeat this old means that the machine slept or the database was away

_GET = Prepared(
    lambda _: TimestampRow.select(TimestampRow.at).where(TimestampRow.name == placeholder("name"))
)
_PUT = Prepared(
    lambda _: TimestampRow.insert(**placeholders("name", "at")).on_conflict(
        conflict_target=[TimestampRow.name], preserve=[TimestampRow.at]
    )
)


class Timestamp(StrEnum):
    HEARTBEAT = "heartbeat"
    SHARED_BUDGET_UNTIL = "shared-budget-until"
    NO_EPHEMERALS_UNTIL = "no-ephemerals-until"
    BUSY_UNTIL = "busy-until"


def get(tx: Tx, moment: Timestamp) -> int:
    """0 if it was never set."""
    return next((at for (at,) in _GET.rows(tx, name=moment.value)), 0)


def put(tx: Tx, moment: Timestamp, at: int) -> None:
    _PUT.count(tx, name=moment.value, at=at)


def is_busy(tx: Tx) -> bool:
    """Whether messages are queueing for Telegram's limit on the whole bot."""
    return tx.now < get(tx, Timestamp.BUSY_UNTIL) <= tx.now + BUSY_FOR


def note_busy(tx: Tx) -> None:
    if not BUSY_FOR // 2 < get(tx, Timestamp.BUSY_UNTIL) - tx.now <= BUSY_FOR:
        put(tx, Timestamp.BUSY_UNTIL, tx.now + BUSY_FOR)
