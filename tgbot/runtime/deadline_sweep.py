"""Fires the deadlines that are due, and makes up for time when the bot could not play."""

import logging
from collections.abc import Awaitable, Callable

from tgbot import metrics
from tgbot.clock import HOUR, MINUTE, SECOND
from tgbot.games import service as game_service
from tgbot.games.storage import GAMES
from tgbot.scorepads import service as pad_service
from tgbot.scorepads.storage import PADS
from tgbot.store import games, locks, pads, pruning, slots, timestamps
from tgbot.store.database import Hung, Store, StoreError, Tx
from tgbot.store.models import Kind
from tgbot.store.timestamps import STALL, Timestamp

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.25
HEARTBEAT = SECOND
# With no deadline near, the disk may rest: a crash then gives players at most this much extra.
RESTING_HEARTBEAT = MINUTE
_NEAR = 5 * MINUTE
_OUTAGE_STEP = 5 * SECOND
_BETWEEN_RENEWALS = 20  # deadlines
# After downtime, a countdown is redrawn if it ends soon and is noticeably early.
_SOON, _NOTICEABLE = 2 * MINUTE, 10 * SECOND

Due = list[tuple[Kind, int]]  # each owner's kind and id


class DeadlineSweep:
    def __init__(self, store: Store, renew_leases: Callable[[], Awaitable[None]]) -> None:
        self._store, self._renew_leases = store, renew_leases
        self._swept_at = 0
        self._pruned_at = 0
        self._hung: set[int] = set()

    async def after_downtime(self) -> None:
        self._swept_at = await self._store.run(self._heartbeat, stalled_after=0)

    async def fire(self) -> None:
        """For the leader, while it hears from Telegram."""
        try:
            now, due = await self._store.run(self._find_due)
            self._swept_at = now
            await self._fire_all(due, now)
            if abs(now - self._pruned_at) > HOUR and not await self._store.run(pruning.prune):
                self._pruned_at = now
        except StoreError as error:
            log.warning("Cannot use the database: %s", error)

    async def fire_as_follower(self) -> None:
        """For the others, whose time stands at the leader's last heartbeat."""
        try:
            now, due = await self._store.run(_find_due_at_heartbeat)
            await self._fire_all(due, now)
        except StoreError as error:
            log.debug("Cannot use the database: %s", error)  # the election reports it

    async def fire_in_app(self, tables: set[int]) -> None:
        """For a worker that does not hear from Telegram. These tables need no chat, and play on."""
        try:
            now, due = await self._store.run(self._find_due_in_app, tables)
            await self._fire_all(due, now)
        except StoreError as error:
            log.debug("Cannot use the database: %s", error)  # the inbox or the election reports it

    def _find_due_in_app(self, tx: Tx, tables: set[int]) -> tuple[int, Due]:
        """An outage is made up for as it goes, or a timer set in it would get the whole of it."""
        stored = timestamps.get(tx, Timestamp.HEARTBEAT)
        if stored and (gap := tx.now - max(stored, self._swept_at)) > _OUTAGE_STEP:
            we_were_running = gap < 2 * _OUTAGE_STEP
            games.delay(tx, gap, but=tables if we_were_running else ())
            slots.redraw(tx, Kind.GAME, set(GAMES.due_by(tx, tx.now + _SOON)) - tables)
            timestamps.put(tx, Timestamp.HEARTBEAT, tx.now)
            metrics.DOWNTIME.inc(gap / SECOND)
        return tx.now, [(Kind.GAME, each) for each in GAMES.due_by(tx, tx.now) if each in tables]

    def _find_due(self, tx: Tx) -> tuple[int, Due]:
        return self._heartbeat(tx, STALL), _due_by(tx, tx.now)

    def _heartbeat(self, tx: Tx, stalled_after: int) -> int:
        """Returns the time."""
        stored = timestamps.get(tx, Timestamp.HEARTBEAT)
        gap, age = tx.now - max(stored, self._swept_at), tx.now - stored
        if stalled := bool(stored) and gap > stalled_after:
            _make_up_for_downtime(tx, gap)
            metrics.DOWNTIME.inc(gap / SECOND)
        elif gap < 0:
            log.warning("The clock went back by %d s, so deadlines follow it", -gap // SECOND)
            _follow_step_back(tx, -gap)
        if stalled or not 0 <= age < RESTING_HEARTBEAT or (age > HEARTBEAT and _is_busy(tx)):
            timestamps.put(tx, Timestamp.HEARTBEAT, tx.now)
        return tx.now

    async def _fire_all(self, due: Due, now: int) -> None:
        for count, (kind, owner_id) in enumerate(due, 1):
            if count % _BETWEEN_RENEWALS == 0:  # a long sweep can outlast a lease
                await self._renew_leases()
            try:
                metrics.DEADLINES.inc(await self._store.run(_fire, kind, owner_id, now))
            except Exception as error:
                if isinstance(error, StoreError) and not isinstance(error, Hung):
                    raise
                log.exception("A deadline failed in %d, and will be tried again", owner_id)
                # A hang holds up every chat, but the first may be only a slow database.
                wait = HOUR if owner_id in self._hung else MINUTE
                if isinstance(error, Hung):
                    self._hung.add(owner_id)
                delay = games.delay if kind is Kind.GAME else pads.delay
                await self._store.run(delay, wait, [owner_id])


def _make_up_for_downtime(tx: Tx, gap: int) -> None:
    plainly_wrong = GAMES.due_by(tx, tx.now - gap + _SOON) if gap > _NOTICEABLE else []
    games.delay(tx, gap)
    slots.redraw(tx, Kind.GAME, plainly_wrong)


def _follow_step_back(tx: Tx, step: int) -> None:
    """Deadlines that may have been set since the step are left alone."""
    games.delay(tx, -step, only=GAMES.saved_in_the_future(tx))
    pad_service.follow_step_back(tx, step)
    slots.after_step_back(tx)


def _is_busy(tx: Tx) -> bool:
    return tx.shared or games.any_due_by(tx, tx.now + _NEAR)  # other workers go by the heartbeat


def _find_due_at_heartbeat(tx: Tx) -> tuple[int, Due]:
    now = min(tx.now, timestamps.get(tx, Timestamp.HEARTBEAT))
    return now, _due_by(tx, now)


def _due_by(tx: Tx, time: int) -> Due:
    return [(Kind.GAME, game_id) for game_id in GAMES.due_by(tx, time)] + [
        (Kind.PAD, pad_id) for pad_id in PADS.due_by(tx, time)
    ]


def _fire(tx: Tx, kind: Kind, owner_id: int, now: int) -> bool:
    if taken := locks.take_due(tx, kind, owner_id, now):
        (game_service if kind is Kind.GAME else pad_service).fire_deadlines(tx, owner_id)
    return taken
