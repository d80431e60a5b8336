"""What every handler needs, and the one way to make an update take effect."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from telegram import Bot, CallbackQuery, ChatMember, Update
from telegram.error import TelegramError

from tgbot.answers import AskIfAdmin
from tgbot.clock import SECOND, Clock
from tgbot.delivery.allowance import Allowance
from tgbot.delivery.budget import Budget
from tgbot.delivery.courier import Courier
from tgbot.delivery.errands import Errands
from tgbot.handlers.placeholders import Placeholders
from tgbot.handlers.visit import Visit, begin_visit
from tgbot.screens import toasts
from tgbot.screens.screen import Screen
from tgbot.store import updates
from tgbot.store.database import Store, Tx
from tgbot.table.lobby import House
from tgbot.words import Words

log = logging.getLogger(__name__)

T = TypeVar("T")

_ADMINS_SECONDS = 9  # the chat's other updates wait for the answer
_ADMIN_STATUSES = (ChatMember.ADMINISTRATOR, ChatMember.OWNER)


@dataclass(frozen=True)
class Desk:
    bot: Bot
    store: Store
    courier: Courier
    budget: Budget
    errands: Errands
    words: Words
    house: House
    clock: Clock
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
        if admin is not None:
            return await self.note(update, lambda tx: visit(tx, admin))
        toast = await self.handle(update, partial(_cannot_tell, update))
        if toast and update.callback_query:
            await answer_tap(update.callback_query, toast)
        return None

    async def ignore(self, update: Update) -> None:
        await self.note(update, lambda tx: None)

    async def _is_admin(self, chat_id: int, user_id: int) -> bool | None:
        """None if Telegram does not say.

        The list may leave out anonymous admins, and the member is promised only to an admin bot.
        """
        if chat_id > 0:
            return False
        admins, member = await asyncio.gather(
            self.bot.get_chat_administrators(chat_id, read_timeout=_ADMINS_SECONDS),
            self.bot.get_chat_member(chat_id, user_id, read_timeout=_ADMINS_SECONDS),
            return_exceptions=True,
        )
        if isinstance(member, ChatMember) and member.status in _ADMIN_STATUSES:
            return True
        if isinstance(admins, tuple):
            return any(admin.user.id == user_id for admin in admins)
        return False if isinstance(member, ChatMember) else None


def _cannot_tell(update: Update, visit: Visit) -> str:
    if not update.callback_query:
        visit.reply("admins-unknown", Screen(visit.chat_words.html("refusal-admins-unknown")))
    return visit.words.plain("refusal-admins-unknown")


Handler = Callable[[Desk, Update], Awaitable[None]]


async def answer_tap(query: CallbackQuery, toast: str, link: str | None = None) -> None:
    try:
        await query.answer(None if link else toasts.fitted(toast) or None, url=link)
    except TelegramError as error:
        log.info("Could not answer a tap: %s", error)
