"""What every handler needs, and the one way to make an update take effect."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from telegram import Bot, CallbackQuery, ChatMember, Update
from telegram.error import TelegramError

from tgbot.answers import AskIfAdmin
from tgbot.delivery.budget import Budget
from tgbot.delivery.courier import Courier
from tgbot.delivery.errands import Errands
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

    async def note(self, update: Update, work: Callable[[Tx], T]) -> T | None:
        """Do the work and mark the update handled, both or neither. None if it was already."""
        return await self.store.run(
            lambda tx: work(tx) if updates.claim(tx, update.update_id) else None
        )

    async def handle(self, update: Update, work: Callable[[Visit], T]) -> T | None:
        """As `note`, for someone who is using the bot."""

        async def visit(admin: bool | None) -> T | None:
            return await self.note(
                update, lambda tx: work(begin_visit(tx, update, self.words, admin))
            )

        try:
            return await visit(None)
        except AskIfAdmin as question:
            assert update.effective_user
            return await visit(await self._is_admin(question.chat_id, update.effective_user.id))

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
