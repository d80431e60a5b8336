"""Times that concern the whole bot and must outlive a restart."""

from enum import StrEnum

from tgbot.store.database import Tx
from tgbot.store.models import MomentRow
from tgbot.store.prepared import Prepared, blank

_GET = Prepared(lambda _: MomentRow.select(MomentRow.at).where(MomentRow.name == blank("name")))


class Moment(StrEnum):
    HEARTBEAT = "heartbeat"
    SHARED_BUDGET_UNTIL = "shared-budget-until"
    NO_EPHEMERALS_UNTIL = "no-ephemerals-until"


def get(tx: Tx, moment: Moment) -> int:
    """0 if it was never set."""
    return next((at for (at,) in _GET.rows(tx, name=moment.value)), 0)


def put(tx: Tx, moment: Moment, at: int) -> None:
    insert = MomentRow.insert(name=moment, at=at)
    insert.on_conflict(conflict_target=[MomentRow.name], preserve=[MomentRow.at]).execute(tx.db)
