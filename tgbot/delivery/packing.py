"""Choosing which of a chat's stale slots go next, and drawing them."""

import logging
from dataclasses import dataclass, field

from tgbot.clock import HOUR, MINUTE, SECOND
from tgbot.delivery.budget import Budget
from tgbot.delivery.parcels import Parcel
from tgbot.owners import OWNERS
from tgbot.screens.screen import Screen
from tgbot.slots import Fate, Slot, Urgency, Wanted
from tgbot.store import preferences, slots
from tgbot.store.database import Tx
from tgbot.words import Words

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
_PUT_OFF = 2 * SECOND
_DELETABLE_FOR = 47 * HOUR  # Telegram allows 48


@dataclass
class Packing:
    tx: Tx
    budget: Budget
    words: Words
    hurried: bool = False  # other chats' prompts are waiting for the CPU
    parcels: list[Parcel] = field(default_factory=list)
    waits: list[int] = field(default_factory=list)  # when those left behind may go
    _wanted: dict[int, dict[str, Wanted]] = field(default_factory=dict)

    def pack(self, chat_id: int) -> None:
        if (paused := self.budget.paused_until(chat_id)) > self.tx.now:
            self.waits.append(paused)
            return
        stale = slots.stale_in(self.tx, chat_id)
        unposted = sorted((slot for slot in stale if _is_unposted(slot)), key=lambda slot: slot.id)
        ready = []
        for slot in sorted(stale, key=self._deadline):
            first = next((new for new in unposted if new.owner == slot.owner), None)
            if _is_unposted(slot) and slot.owner and first:
                ready.append((first, slot.urgency))  # an owner's new messages keep their order
            elif not (first and slot.fate == Fate.DELETE and not slot.receiver_id):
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
        if slot.fate == Fate.LEAVE or (
            slot.message_id is None and (ephemeral or slot.fate == Fate.DELETE)
        ):
            slots.give_up(tx, slot)
            return
        too_old = slot.posted_at is not None and tx.now - slot.posted_at > _DELETABLE_FOR
        if slot.fate == Fate.DELETE and not too_old:
            self.parcels.append(Parcel(slot, None, tx.now))  # deleting is free
            return

        free_at = self.budget.free_at(slot.chat_id, ephemeral, urgent, tx.now)
        if slot.urgency == Urgency.BOARD:
            overdue = (slot.stale_at or 0) + _BOARD_TOO_FAR_BEHIND
            soonest = self.budget.free_at(slot.chat_id, ephemeral, urgent=True, now=tx.now)
            free_at = min(free_at, max(overdue, soonest))
        if self.hurried and not urgent:
            # Only once: those put off make a backlog of their own when they come back.
            free_at = max(free_at, (slot.stale_at or 0) + _PUT_OFF)
        # One public call at a time, so that messages arrive in the order they were sent.
        in_turn = ephemeral or not any(p.screen and not p.slot.receiver_id for p in self.parcels)
        if free_at > tx.now or not in_turn:
            self.waits.append(free_at)
        elif (screen := self._draw(slot)) is None:
            slots.give_up(tx, slot)
        elif _shows_already(slot, screen):
            slots.record(tx, slot, slot.digest, slot.message_id, tx.now)
        else:
            self.budget.spend(slot.chat_id, ephemeral, tx.now)
            self.parcels.append(Parcel(slot, screen, tx.now))

    def _draw(self, slot: Slot) -> Screen | None:
        if slot.fate == Fate.DELETE:
            return Screen(self._words(slot).html("retired"))
        try:
            if slot.content:
                return Screen.from_json(slot.content)
            if slot.owner not in self._wanted:
                self._wanted[slot.owner] = OWNERS[slot.kind].wanted(self.tx, slot.owner)
            wanted = self._wanted[slot.owner].get(slot.name)
            return wanted.draw(self._words(slot, wanted.language), self.tx.now) if wanted else None
        except (LookupError, ValueError, TypeError, AssertionError):
            log.exception("Could not draw %s of %s %d", slot.name, slot.kind, slot.owner)
            return None

    def _words(self, slot: Slot, language: str | None = None) -> Words:
        if language is None:
            with preferences.chat(self.tx, slot.chat_id) as chat:
                language = chat.language
        return self.words.in_(language or self.words.language)


def _is_unposted(slot: Slot) -> bool:
    return slot.message_id is None and slot.fate in (Fate.LIVE, Fate.LAST) and not slot.receiver_id


def _shows_already(slot: Slot, screen: Screen) -> bool:
    if slot.message_id and (screen.attachment or screen.asks_for):
        return True  # these cannot be edited
    return screen.digest() == slot.digest and slot.urgency != Urgency.PROMPT
