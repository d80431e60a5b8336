"""Acting on Telegram's answers to our sends and edits."""

import logging
from typing import assert_never

from tgbot import owners
from tgbot.clock import SECOND
from tgbot.delivery.budget import Budget
from tgbot.delivery.parcels import Outcome, Parcel, Receipt
from tgbot.delivery.retries import Retries
from tgbot.slots import Fate, Slot
from tgbot.store import moments, slots
from tgbot.store.database import Tx
from tgbot.store.moments import Moment
from tgbot.table import keeping, mishaps

log = logging.getLogger(__name__)

Carried = list[tuple[Parcel, Receipt]]

_SLOW = 2 * SECOND
_LATE_PROMPT = 4 * SECOND


class Recorder:
    def __init__(self, budget: Budget, retries: Retries) -> None:
        self._budget, self._retries = budget, retries

    def record_all(self, tx: Tx, chat_id: int, carried: Carried) -> None:
        self.heed_flooding(tx, chat_id, [receipt for _, receipt in carried])
        for parcel, receipt in carried:
            self._record(tx, parcel, receipt)

    def heed_flooding(self, tx: Tx, chat_id: int, receipts: list[Receipt]) -> None:
        """Ease off in a chat where Telegram made us wait, and give its players that time."""
        if (took := max((receipt.took for receipt in receipts), default=0)) > _SLOW:
            self._budget.slow_down(chat_id, tx.now)
            mishaps.stop_clocks(tx, chat_id, took)
        if wait := max((receipt.wait for receipt in receipts), default=0):
            log.warning("Telegram told us to wait %d s in %d", wait // SECOND, chat_id)
            if self._budget.blame_ephemerals(chat_id, tx.now):
                moments.put(tx, Moment.SHARED_BUDGET_UNTIL, self._budget.shared_until)
            mishaps.stop_clocks(tx, chat_id, self._budget.pause(chat_id, wait, tx.now))

    def _record(self, tx: Tx, parcel: Parcel, receipt: Receipt) -> None:
        slot = parcel.slot
        match outcome := self._after_retries(slot, receipt.outcome, tx.now):
            case Outcome.DELIVERED:
                digest = parcel.screen.digest() if parcel.screen else None
                slots.record(tx, slot, digest, receipt.message_id, parcel.drawn_at)
                keeping.prompt_ended(tx, slot.owner, parcel.prompt)
                if parcel.prompt is not None and tx.now - (slot.stale_at or 0) > _LATE_PROMPT:
                    slots.redraw(tx, slot.kind, [slot.owner], "board:")  # its countdown is early
            case Outcome.FLOODED:
                pass  # The slot is still stale.
            case Outcome.NETWORK | Outcome.UNANSWERED:
                slots.doubt(tx, slot)
            case Outcome.MIGRATED:
                owners.migrate(tx, slot.chat_id, receipt.new_chat_id)
            case Outcome.MESSAGE_GONE if slot.fate != Fate.DELETE and not slot.receiver_id:
                slots.post_afresh(tx, slot)
            case Outcome.UNDELETABLE if parcel.screen is None:
                slots.retire_instead(tx, slot)
            case Outcome.MESSAGE_GONE | Outcome.UNDELETABLE | Outcome.REFUSED | Outcome.SHUT_OUT:
                slots.give_up(tx, slot)
                if slot.fate == Fate.LIVE and slot.kind == keeping.KIND:
                    mishaps.undeliverable(tx, slot, shut_out=outcome is Outcome.SHUT_OUT)
                    keeping.prompt_ended(tx, slot.owner, parcel.prompt)
            case _:
                assert_never(outcome)

    def _after_retries(self, slot: Slot, outcome: Outcome, now: int) -> Outcome:
        """A chat that never answers a new message is treated as one that has shut us out."""
        if outcome not in (Outcome.NETWORK, Outcome.UNANSWERED):
            self._retries.forget(slot.id)
            return outcome
        may_have_posted = outcome is Outcome.UNANSWERED and slot.message_id is None
        if self._retries.failed(slot.id, may_have_posted, now):
            return outcome
        log.warning("Gave up on %s in %d: Telegram does not answer", slot.name, slot.chat_id)
        return Outcome.SHUT_OUT
