"""What every handler needs, and the one way to make an update take effect."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from telegram import Bot, CallbackQuery, ChatMember, Update
from telegram.error import TelegramError

from tgbot.chat.callback_data import Action, CallbackData, read_callback_data
from tgbot.chat.handlers.panel_limit import PanelOpenLimit
from tgbot.chat.handlers.request import Request, begin_request
from tgbot.chat.outgoing.flood_budget import FloodBudget
from tgbot.chat.outgoing.sender import Sender
from tgbot.chat.rate_limit import TokenBucket
from tgbot.chat.screens import toasts
from tgbot.chat.screens.screen import Screen
from tgbot.chat.tasks import BackgroundTasks
from tgbot.clock import SECOND, Clock
from tgbot.games.presets import GameSetup
from tgbot.people.actions import NeedsAdminCheck, Refusal
from tgbot.store import updates
from tgbot.store.database import Store, Tx
from tgbot.texts import Texts

log = logging.getLogger(__name__)

T = TypeVar("T")

_ANSWER_BY_SECONDS = 10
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
    panel_limit: PanelOpenLimit = field(default_factory=PanelOpenLimit)
    # A tap on a sheet of thousands of rounds holds up every chat for a moment.
    large_sheet_limit: TokenBucket = field(default_factory=lambda: TokenBucket(100, SECOND // 2))

    async def run_once(self, update: Update, work: Callable[[Tx], T]) -> T | None:
        """Do the work and mark the update handled, both or neither. None if it was already."""
        return await self.store.run(
            lambda tx: work(tx) if updates.claim(tx, update.update_id) else None
        )

    async def run_for_user(self, update: Update, work: Callable[[Request], T]) -> T | None:
        """As `run_once`, for someone who is using the bot."""

        def request(tx: Tx, admin: bool | None) -> T:
            try:
                return work(begin_request(tx, update, self.texts, admin))
            finally:
                if tx.large_reads and update.effective_user:
                    self.large_sheet_limit.charge(update.effective_user.id, tx.now, tx.large_reads)

        try:
            return await self.run_once(update, lambda tx: request(tx, None))
        except NeedsAdminCheck as question:
            assert update.effective_user
            admin = await self._is_admin(question.chat_id, update.effective_user.id)
        if admin is not None:
            return await self.run_once(update, lambda tx: request(tx, admin))
        toast = await self.run_for_user(update, partial(_cannot_tell, update))
        if toast and update.callback_query:
            await answer_tap(update.callback_query, toast)
        return None

    async def on_button(
        self,
        update: Update,
        actions: type[Action],
        respond: Callable[[Request, CallbackData[Action]], str],
    ) -> None:
        """Handle a tap, and answer it with the toast that `respond` returns, or its refusal."""
        query = update.callback_query
        assert query
        data = read_callback_data(query.data or "", actions)

        def work(request: Request) -> tuple[str, Request]:
            try:
                if data is None or query.message is None:
                    raise Refusal("old-button")
                return respond(request, data), request
            except Refusal as refusal:
                return toasts.said(request.texts, refusal.toast), request

        if answer := await self.run_for_user(update, work):
            # The chat's next update need not wait for this round trip.
            self.tasks.start(self._answer(query, *answer))

    async def _answer(self, query: CallbackQuery, toast: str, request: Request) -> None:
        link = request.link
        if request.before_answer:
            first = self.tasks.start(request.before_answer(query.id))
            await asyncio.wait([first], timeout=_ANSWER_BY_SECONDS)
            link = first.result() if first.done() and not first.exception() else None
        await answer_tap(query, toast, link)

    async def ignore(self, update: Update) -> None:
        await self.run_once(update, lambda tx: None)

    async def _is_admin(self, chat_id: int, user_id: int) -> bool | None:
        """None if Telegram does not say.

        The list may leave out anonymous admins, and the member is promised only to an admin bot.
        """
        if chat_id > 0:  # a private chat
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
