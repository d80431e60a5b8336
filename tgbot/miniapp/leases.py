"""Renewing the leases of the players who have a table in view. See `games.presence`."""

import logging

from tgbot.clock import Clock
from tgbot.games import presence, service
from tgbot.games.table import Phase, Table
from tgbot.miniapp.open_tables import OpenTables
from tgbot.store.database import Store, StoreError, Tx

log = logging.getLogger(__name__)

_AT_ONCE = 10  # games in one transaction, so that a tap never waits long behind it
_STEPS_FOR_A_BACKLOG = 5


class Leases:
    def __init__(self, store: Store, tables: OpenTables, clock: Clock) -> None:
        self._store, self._tables, self._clock = store, tables, clock
        self._renewing = False

    async def renew(self) -> None:
        """Call it several times a second."""
        if self._renewing:
            return
        self._renewing, now = True, self._clock()
        try:
            due = [table.id for table in self._tables.last_shown() if self._is_due(table, now)]
            # A backlog goes in larger steps, or the last leases would run out while they wait.
            step = max(_AT_ONCE, len(due) // _STEPS_FOR_A_BACKLOG)
            for start in range(0, len(due), step):
                some = {each: self._tables.looking_at(each) for each in due[start : start + step]}
                await self._store.run(_renew, some)
        except StoreError as error:
            log.debug("Cannot use the database: %s", error)  # the sweep reports it
        finally:
            self._renewing = False

    def _is_due(self, table: Table, now: int) -> bool:
        return table.phase is not Phase.CLOSED and any(
            presence.needs_renewing(table, user_id, now) and table.player(user_id)
            for user_id in self._tables.looking_at(table.id)
        )


def _renew(tx: Tx, looking: dict[int, set[int]]) -> None:
    for table_id in sorted(looking):  # the order in which games must be locked
        service.stay_in_app(tx, table_id, looking[table_id])
