"""What every handler needs, and the one way to make an update take effect."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from telegram import Bot, CallbackQuery, ChatMember, MaybeInaccessibleMessage, Message, Update, User
from telegram.error import TelegramError

from tgbot.answers import Actor, AskIfAdmin
from tgbot.delivery.budget import Budget
from tgbot.delivery.courier import Courier
from tgbot.delivery.errands import Errands
from tgbot.screens import toasts
from tgbot.slots import Address
from tgbot.store import updates
from tgbot.store.database import Store, Tx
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
    new_seed: Callable[[], str]

    async def handle(self, update: Update, work: Callable[[Tx], T]) -> T | None:
        """Do the work and mark the update handled, both or neither. None if it was already."""
        return await self.store.run(
            lambda tx: work(tx) if updates.claim(tx, update.update_id) else None
        )

    async def handle_as(
        self, update: Update, actor: Actor, work: Callable[[Tx, Actor], T]
    ) -> T | None:
        """As `handle`, asking Telegram who is an admin only if the work needs to know."""
        try:
            return await self.handle(update, lambda tx: work(tx, actor))
        except AskIfAdmin as question:
            known = replace(actor, admin=await self._is_admin(question.chat_id, actor.id))
            return await self.handle(update, lambda tx: work(tx, known))

    async def _is_admin(self, chat_id: int, user_id: int) -> bool:
        with suppress(TelegramError):
            member = await self.bot.get_chat_member(chat_id, user_id, read_timeout=2)
            return member.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)
        return False


Handler = Callable[[Desk, Update], Awaitable[None]]


def actor_of(user: User) -> Actor:
    return Actor(user.id, user.first_name, user.last_name or "")


def address_of(message: MaybeInaccessibleMessage) -> Address:
    # A chain of replies has a thread id too, but is no topic.
    in_topic = isinstance(message, Message) and message.is_topic_message
    return Address(
        message.chat.id, getattr(message, "message_thread_id", None) if in_topic else None
    )


def sender_of(message: Message) -> Actor | None:
    """None for an anonymous admin or a channel, who all share one user id."""
    return actor_of(message.from_user) if message.from_user and not message.sender_chat else None


def author_of(message: Message, words: Words) -> Actor:
    """Whoever speaks as the group itself is one of its admins."""
    admin = message.sender_chat == message.chat
    return sender_of(message) or Actor(0, words.plain("an-admin"), admin=admin)


async def answer_tap(query: CallbackQuery, toast: str, link: str | None = None) -> None:
    try:
        await query.answer(None if link else toasts.fitted(toast) or None, url=link)
    except TelegramError as error:
        log.info("Could not answer a tap: %s", error)
