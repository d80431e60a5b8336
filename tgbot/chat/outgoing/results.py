"""Acting on Telegram's answers to our sends and edits."""

import logging

from tgbot.chat.outgoing import failures, game_display, pad_messages
from tgbot.chat.outgoing.calls import Call, CallResult, CallStatus
from tgbot.chat.outgoing.flood_budget import FloodBudget
from tgbot.chat.outgoing.game_messages import BOARD, NOTICE
from tgbot.chat.outgoing.retries import Retries
from tgbot.clock import SECOND
from tgbot.games import service
from tgbot.games.storage import GAMES
from tgbot.store import games, slots, timestamps
from tgbot.store.database import Topic, Tx
from tgbot.store.models import Kind
from tgbot.store.slot import Lifecycle, Slot
from tgbot.store.timestamps import Timestamp

log = logging.getLogger(__name__)

Performed = list[tuple[Call, CallResult]]

_SLOW = 2 * SECOND
_LATE_PROMPT = 4 * SECOND


class Recorder:
    def __init__(self, budget: FloodBudget, retries: Retries) -> None:
        self._budget, self._retries = budget, retries

    def record_all(self, tx: Tx, chat_id: int, performed: Performed) -> None:
        self.heed_flooding(tx, chat_id, [result for _, result in performed])
        for call, result in performed:
            self._record(tx, call, result)

    def heed_flooding(self, tx: Tx, chat_id: int, results: list[CallResult]) -> None:
        """Ease off in a chat where Telegram made us wait, and give its players that time."""
        if (took := max((result.took for result in results), default=0)) > _SLOW:
            self._budget.slow_down(chat_id, tx.now)
            _delay_games(tx, chat_id, took)
        if wait := max((result.wait for result in results), default=0):
            log.warning("Telegram told us to wait %d s in %d", wait // SECOND, chat_id)
            if self._budget.blame_ephemerals(chat_id, tx.now):
                timestamps.put(tx, Timestamp.SHARED_BUDGET_UNTIL, self._budget.shared_until)
            _delay_games(tx, chat_id, self._budget.pause(chat_id, wait, tx.now))

    def _record(self, tx: Tx, call: Call, result: CallResult) -> None:
        slot = call.slot
        match status := self._after_retries(slot, result.status, tx.now):
            case CallStatus.DELIVERED:
                digest = call.screen.digest() if call.screen else None
                slots.record(tx, slot, digest, result.message_id, call.drawn_at)
                service.prompted(tx, slot.owner, call.prompt)
                if slot.name.startswith(NOTICE) and slot.message_id is None and result.message_id:
                    game_display.notice_posted(tx, slot.owner, result.message_id)
                if call.prompt is not None and tx.now - (slot.stale_at or 0) > _LATE_PROMPT:
                    slots.redraw(tx, slot.kind, [slot.owner], BOARD)  # its countdown is early
            case CallStatus.FLOODED:
                pass  # The slot is still stale.
            case CallStatus.NETWORK | CallStatus.UNANSWERED:
                slots.doubt(tx, slot)
            case CallStatus.MIGRATED:
                failures.move_to_supergroup(tx, slot.chat_id, result.new_chat_id)
            case CallStatus.MESSAGE_GONE if slot.fate != Lifecycle.DELETE and not slot.receiver_id:
                slots.post_afresh(tx, slot)
            case CallStatus.UNDELETABLE if call.screen is None:
                slots.retire_instead(tx, slot)
            case _:  # refused for good
                slots.give_up(tx, slot)
                if slot.fate == Lifecycle.LIVE and slot.kind == Kind.GAME:
                    failures.undeliverable(tx, slot, shut_out=status is CallStatus.SHUT_OUT)
                    service.prompted(tx, slot.owner, call.prompt)
                elif slot.fate == Lifecycle.LIVE and slot.kind == Kind.PAD:
                    pad_messages.panel_refused(tx, slot)

    def _after_retries(self, slot: Slot, status: CallStatus, now: int) -> CallStatus:
        """A chat that never answers a new message is treated as one that has shut us out."""
        if status not in (CallStatus.NETWORK, CallStatus.UNANSWERED):
            self._retries.forget(slot.id)
            return status
        may_have_posted = status is CallStatus.UNANSWERED and slot.message_id is None
        if self._retries.failed(slot.id, may_have_posted, now):
            return status
        log.warning("Gave up on %s in %d: Telegram does not answer", slot.name, slot.chat_id)
        return CallStatus.SHUT_OUT


def _delay_games(tx: Tx, chat_id: int, wait: int) -> None:
    shown_here = (GAMES.peek(tx, each) for each in slots.owners_in(tx, Kind.GAME, chat_id))
    held_up = [game.table.id for game in shown_here if game and not game.table.everyone_in_app]
    games.delay(tx, wait, only=held_up)
    tx.announce(Topic.GAME, *held_up)
