"""What every handler needs, and the one way to make an update take effect."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from telegram import Bot, CallbackQuery, ChatMember, Update
from telegram.error import TelegramError

from tgbot.chat.handlers.panel_limit import PanelOpenLimit
from tgbot.chat.handlers.request import Request, begin_request
from tgbot.chat.outgoing.flood_budget import FloodBudget
from tgbot.chat.outgoing.sender import Sender
from tgbot.chat.rate_limit import TokenBucket
from tgbot.chat.screens.common import toasts
from tgbot.chat.screens.common.screen import Screen
from tgbot.chat.tasks import BackgroundTasks
from tgbot.clock import SECOND, Clock
from tgbot.games.lobby import GameSetup
from tgbot.people.actions import NeedsAdminCheck
from tgbot.store import updates
from tgbot.store.database import Store, Tx
from tgbot.texts import Texts

log = logging.getLogger(__name__)

T = TypeVar("T")

_ADMINS_SECONDS = 9  # the chat's other updates wait for the answer
_ADMIN_STATUSES = (ChatMember.ADMINISTRATOR, ChatMember.OWNER)


@dataclass(frozen=True)
class BotContext:
    bot: Bot
    store: Store
    sender: Sender
    budget: FloodBudget
    tasks: BackgroundTasks
    texts: Texts
    setup: GameSetup
    clock: Clock
    placeholders: PanelOpenLimit = field(default_factory=PanelOpenLimit)
    # A tap on a sheet of thousands of rounds holds up every chat for a moment.
    bulk: TokenBucket = field(default_factory=lambda: TokenBucket(100, SECOND // 2))

    async def note(self, update: Update, work: Callable[[Tx], T]) -> T | None:
        """Do the work and mark the update handled, both or neither. None if it was already."""
        return await self.store.run(
            lambda tx: work(tx) if updates.claim(tx, update.update_id) else None
        )

    async def handle(self, update: Update, work: Callable[[Request], T]) -> T | None:
        """As `note`, for someone who is using the bot."""

        def request(tx: Tx, admin: bool | None) -> T:
            try:
                return work(begin_request(tx, update, self.texts, admin))
            finally:
                if tx.bulk and update.effective_user:
                    self.bulk.charge(update.effective_user.id, tx.now, tx.bulk)

        try:
            return await self.note(update, lambda tx: request(tx, None))
        except NeedsAdminCheck as question:
            assert update.effective_user
            admin = await self._is_admin(question.chat_id, update.effective_user.id)
        if admin is not None:
            return await self.note(update, lambda tx: request(tx, admin))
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


def _cannot_tell(update: Update, request: Request) -> str:
    if not update.callback_query:
        request.reply("admins-unknown", Screen(request.chat_texts.html("refusal-admins-unknown")))
    return request.texts.plain("refusal-admins-unknown")


Handler = Callable[[BotContext, Update], Awaitable[None]]


async def answer_tap(query: CallbackQuery, toast: str, link: str | None = None) -> None:
    try:
        await query.answer(None if link else toasts.fitted(toast) or None, url=link)
    except TelegramError as error:
        log.info("Could not answer a tap: %s", error)
