"""What every handler needs, and the one way to make an update take effect."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from telegram import Bot, CallbackQuery, ChatMember, Update
from telegram.error import TelegramError

from tgbot.answers import AskIfAdmin
from tgbot.clock import SECOND
from tgbot.delivery.budget import Budget
from tgbot.delivery.courier import Courier
from tgbot.delivery.errands import Errands
from tgbot.handlers.allowance import Allowance
from tgbot.handlers.placeholders import Placeholders
from tgbot.handlers.visit import Visit, begin_visit
from tgbot.screens import toasts
from tgbot.store import updates
from tgbot.store.database import Store, Tx
from tgbot.table.lobby import House
from tgbot.words import Words

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True)
class Desk:
    bot: Bot
    store: Store
    courier: Courier
    budget: Budget
    errands: Errands
    words: Words
    house: House
    placeholders: Placeholders = field(default_factory=Placeholders)
    # A tap on a sheet of thousands of rounds holds up every chat for a moment.
    bulk: Allowance = field(default_factory=lambda: Allowance(100, SECOND // 2))

    async def note(self, update: Update, work: Callable[[Tx], T]) -> T | None:
        """Do the work and mark the update handled, both or neither. None if it was already."""
        return await self.store.run(
            lambda tx: work(tx) if updates.claim(tx, update.update_id) else None
        )

    async def handle(self, update: Update, work: Callable[[Visit], T]) -> T | None:
        """As `note`, for someone who is using the bot."""

        def visit(tx: Tx, admin: bool | None) -> T:
            try:
                return work(begin_visit(tx, update, self.words, admin))
            finally:
                if tx.bulk and update.effective_user:
                    self.bulk.charge(update.effective_user.id, tx.now, tx.bulk)

        try:
            return await self.note(update, lambda tx: visit(tx, None))
        except AskIfAdmin as question:
            assert update.effective_user
            admin = await self._is_admin(question.chat_id, update.effective_user.id)
            return await self.note(update, lambda tx: visit(tx, admin))

    async def ignore(self, update: Update) -> None:
        await self.note(update, lambda tx: None)

    async def _is_admin(self, chat_id: int, user_id: int) -> bool:
        with suppress(TelegramError):
            member = await self.bot.get_chat_member(chat_id, user_id, read_timeout=2)
            return member.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)
        return False


Handler = Callable[[Desk, Update], Awaitable[None]]


async def answer_tap(query: CallbackQuery, toast: str, link: str | None = None) -> None:
    try:
        await query.answer(None if link else toasts.fitted(toast) or None, url=link)
    except TelegramError as error:
        log.info("Could not answer a tap: %s", error)
