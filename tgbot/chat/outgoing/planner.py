"""Choosing which of a chat's stale slots go next, and drawing them."""

import logging
from dataclasses import dataclass, field

from tgbot.chat.outgoing import owners, pad_messages
from tgbot.chat.outgoing.calls import NO_BUTTONS, Call
from tgbot.chat.outgoing.flood_budget import FloodBudget
from tgbot.chat.outgoing.messages import MessageSpec
from tgbot.chat.outgoing.retries import Retries
from tgbot.chat.outgoing.schedule import Lane, Need, Needs, Permit
from tgbot.chat.screens.screen import Screen
from tgbot.clock import HOUR, MINUTE, SECOND
from tgbot.games import service
from tgbot.people import preferences
from tgbot.store import slots
from tgbot.store.database import Tx
from tgbot.store.slot import CATCHING_UP, Lifecycle, Slot, Urgency
from tgbot.texts import Texts

log = logging.getLogger(__name__)

# A slot goes before another that became stale this much later, so that nothing starves.
_PATIENCE = {
    Urgency.PROMPT: 0,
    Urgency.TAPPED: SECOND,
    Urgency.NOTICE: 3 * SECOND,
    Urgency.BOARD: 13 * SECOND,
    Urgency.REPLY: 17 * SECOND,
    Urgency.BACKGROUND: 10 * MINUTE,
}
# Where a prompt competes for the budget, it gives way once and not twice in a row.
_PROMPT_GAVE_WAY, _PROMPT_BOOST = 1900, 10 * SECOND
_BOARD_TOO_FAR_BEHIND = 3500  # then it may use what is kept back for urgent messages
_DELETABLE_FOR = 47 * HOUR  # Telegram allows 48


@dataclass
class SendPlan:
    tx: Tx
    budget: FloodBudget
    retries: Retries
    texts: Texts
    permit: Permit
    calls: list[Call] = field(default_factory=list)
    needs: Needs = field(default_factory=dict)  # of the slots that are left behind
    _by_owner: dict[int, dict[str, MessageSpec]] = field(default_factory=dict)

    @property
    def sends(self) -> int:
        """Deleting is free."""
        return sum(call.screen is not None for call in self.calls)

    def fill(self, chat_id: int) -> None:
        stale = slots.stale_in(self.tx, chat_id)
        unposted = sorted((slot for slot in stale if _is_unposted(slot)), key=lambda slot: slot.id)
        ready = []
        for slot in sorted(stale, key=self._deadline):
            first = next((new for new in unposted if new.owner == slot.owner), None)
            if _is_unposted(slot) and slot.owner and first:
                ready.append((first, slot.urgency))  # an owner's new messages keep their order
            elif not (first and slot.fate == Lifecycle.DELETE and not slot.receiver_id):
                ready.append((slot, slot.urgency))  # an old message stays until its successor is up
        seen: set[int] = set()
        for slot, urgency in ready:
            if slot.id not in seen:
                seen.add(slot.id)
                self._consider(slot, urgent=urgency <= Urgency.NOTICE)

    def _deadline(self, slot: Slot) -> tuple[int, int]:
        since, urgency = slot.stale_at or 0, Urgency(slot.urgency)
        if urgency is Urgency.BOARD and slot.message_id is None:
            urgency = Urgency.NOTICE  # a board that is late is better than none at all
        boosted = urgency <= Urgency.TAPPED and self.tx.now - since > _PROMPT_GAVE_WAY
        return since + _PATIENCE[urgency] - boosted * _PROMPT_BOOST, slot.id

    def _consider(self, slot: Slot, urgent: bool) -> None:
        tx, ephemeral = self.tx, slot.receiver_id is not None
        missed_last_edit = slot.message_id and slot.sent != slot.wanted and not ephemeral
        if (slot.fate == Lifecycle.LEAVE and not missed_last_edit) or (
            slot.message_id is None and (ephemeral or slot.fate == Lifecycle.DELETE)
        ):
            slots.give_up(tx, slot)
            return
        too_old = slot.posted_at is not None and tx.now - slot.posted_at > _DELETABLE_FOR
        deleting = slot.fate == Lifecycle.DELETE and not too_old
        awaited = slot.urgency not in CATCHING_UP or slot.message_id is None
        lane = Lane.AWAITED if awaited else Lane.CATCHING_UP
        if deleting:
            free_at = self.budget.paused_until(slot.chat_id, tx.now)
        else:
            free_at = self._free_at(slot, urgent)
        free_at = max(free_at, self.retries.free_at(slot.id, tx.now))
        if free_at > tx.now or not (self.permit.calls if deleting else self._may_send(slot, lane)):
            self.needs[lane] = Need(slot.stale_at or 0, free_at).joined(self.needs.get(lane))
        elif deleting:
            self.calls.append(Call(slot, None, tx.now))
        else:
            self._add(slot)

    def _free_at(self, slot: Slot, urgent: bool) -> int:
        ephemeral, now = slot.receiver_id is not None, self.tx.now
        free_at = self.budget.free_at(slot.chat_id, ephemeral, urgent, now)
        if slot.urgency == Urgency.BOARD:
            overdue = (slot.stale_at or 0) + _BOARD_TOO_FAR_BEHIND
            soonest = self.budget.free_at(slot.chat_id, ephemeral, urgent=True, now=now)
            return min(free_at, max(overdue, soonest))
        return free_at

    def _may_send(self, slot: Slot, lane: Lane) -> bool:
        # One public call at a time, so that messages arrive in the order they were sent.
        in_turn = slot.receiver_id or not any(
            call.screen and not call.slot.receiver_id for call in self.calls
        )
        return bool(in_turn) and self.sends < self.permit.calls and self.permit.lane in (None, lane)

    def _add(self, slot: Slot) -> None:
        tx, (screen, prompt) = self.tx, self._draw(slot)
        if screen and not _shows_already(slot, screen):
            self.budget.spend(slot.chat_id, slot.receiver_id is not None, tx.now)
            self.calls.append(Call(slot, screen, tx.now, prompt))
            return
        if screen:
            slots.record(tx, slot, slot.digest, slot.message_id, tx.now)
        else:
            slots.give_up(tx, slot)
        service.prompted(tx, slot.owner, prompt)

    def _draw(self, slot: Slot) -> tuple[Screen | None, int | None]:
        """The screen, if it can be drawn, and the number of the prompt that it carries."""
        if slot.fate == Lifecycle.LEAVE:
            return NO_BUTTONS, None
        if slot.fate == Lifecycle.DELETE:
            return Screen(self._texts(slot).html("retired")), None
        wanted = None if slot.content else self._wanted(slot)
        if wanted and wanted.frozen:  # it is marked stale again once it is wanted
            return None, None
        texts = self._texts(slot, wanted.group if wanted else 0)
        prompt = wanted.prompt if wanted else None
        try:
            if slot.content:
                return Screen.from_json(slot.content), None
            return wanted.draw(texts, self.tx.now) if wanted else None, prompt
        except Exception:
            log.exception("Could not draw %s of %s %d", slot.name, slot.kind, slot.owner)
            return None, prompt

    def _wanted(self, slot: Slot) -> MessageSpec | None:
        if keypad := pad_messages.keypad_in(self.tx, slot):
            return keypad
        if slot.owner not in self._by_owner:
            self._by_owner[slot.owner] = owners.wanted(self.tx, slot.kind, slot.owner)
        return self._by_owner[slot.owner].get(slot.name)

    def _texts(self, slot: Slot, group: int = 0) -> Texts:
        with preferences.chat(self.tx, group or slot.chat_id) as chat:
            language, apps = chat.language, chat.app_languages
        if reader := slot.receiver_id or max(slot.chat_id, 0):
            with preferences.person(self.tx, reader) as person:
                language, apps = person.language or language, {person.app_language}
        return self.texts.for_language(language or self.texts.language, apps)


def _is_unposted(slot: Slot) -> bool:
    to_be_shown = slot.fate in (Lifecycle.LIVE, Lifecycle.LAST)
    return to_be_shown and slot.message_id is None and not slot.receiver_id


def _shows_already(slot: Slot, screen: Screen) -> bool:
    if slot.message_id and (screen.attachment or screen.asks_for):
        return True  # these cannot be edited
    return screen.digest() == slot.digest
