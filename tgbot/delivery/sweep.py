"""Fires the deadlines that are due, and makes up for time when the bot could not play."""

import logging

from tgbot.clock import HOUR, MINUTE, SECOND
from tgbot.owners import OWNERS, Owner
from tgbot.store import moments, updates
from tgbot.store.database import Store, StoreError, Tx
from tgbot.store.moments import Moment
from tgbot.table import mishaps

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.25
HEARTBEAT = SECOND
STALL = 5 * SECOND  # a heartbeat this old means that the machine slept or the database was away


class Sweep:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._pruned_at = 0

    async def after_downtime(self) -> None:
        await self._store.run(_beat, stalled_after=0)

    async def fire(self) -> None:
        try:
            for owner, owner_id in await self._store.run(self._find_due):
                await self._fire(owner, owner_id)
        except StoreError as error:
            log.warning("Cannot use the database: %s", error)

    def _find_due(self, tx: Tx) -> list[tuple[Owner, int]]:
        _beat(tx, STALL)
        if tx.now - self._pruned_at > HOUR:
            self._pruned_at = tx.now
            updates.prune(tx)
        return [(owner, due) for owner in OWNERS.values() for due in owner.due_by(tx, tx.now)]

    async def _fire(self, owner: Owner, owner_id: int) -> None:
        try:
            await self._store.run(owner.fire_deadlines, owner_id)
        except StoreError:
            raise
        except Exception:
            log.exception("A deadline failed in %d; trying again in a minute", owner_id)
            await self._store.run(owner.delay, MINUTE, [owner_id])


def _beat(tx: Tx, stalled_after: int) -> None:
    last = moments.get(tx, Moment.HEARTBEAT)
    gap = tx.now - last
    if last and gap > stalled_after:
        mishaps.make_up_for_downtime(tx, gap)
    if gap > min(HEARTBEAT, stalled_after) or gap < 0:
        moments.put(tx, Moment.HEARTBEAT, tx.now)
