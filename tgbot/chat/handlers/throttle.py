"""Turning away one person's flood of taps, messages or files before it reaches a handler."""

from telegram import Message, Update

from tgbot.chat.handlers.context import BotContext, Handler
from tgbot.chat.handlers.score_text import is_for_the_bot
from tgbot.clock import MINUTE, SECOND, Clock
from tgbot.rate_limit import TokenBucket
from tgbot.store.database import StoreError


class Throttle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._taps = TokenBucket(60, SECOND // 10)
        self._messages = TokenBucket(30, SECOND)
        self._files = TokenBucket(5, 20 * SECOND)
        self._warnings = TokenBucket(1, MINUTE)  # unlike a toast, each costs the chat a send
        self._retrying: set[int] = set()  # admitted once; an outage must not use up an allowance

    async def guard(self, handler: Handler, context: BotContext, update: Update) -> None:
        if update.update_id not in self._retrying and not self._admits(context, update):
            await self._refuse(context, update)
            return
        self._retrying.discard(update.update_id)
        try:
            await handler(context, update)
        except StoreError:
            self._retrying.add(update.update_id)
            raise

    def _admits(self, context: BotContext, update: Update) -> bool:
        now, user = self._clock(), update.effective_user
        rested = user is None or context.large_sheet_limit.room(user.id, now) > 0
        if query := update.callback_query:
            return rested and self._taps.take(query.from_user.id, now)
        message = update.message or update.edited_message
        if not message or not _asks_for_work(context, message):
            return True
        # By when it was written, so that what piled up during downtime is no flood.
        written = int((message.edit_date or message.date).timestamp()) * SECOND
        bucket = self._files if message.document else self._messages
        return rested and bucket.take(_sender(message), written)

    async def _refuse(self, context: BotContext, update: Update) -> None:
        if update.callback_query:
            await context.refuse(update, "too-fast")
        elif update.message and self._warnings.take(_sender(update.message), self._clock()):
            await context.refuse(update, "too-many")
        else:
            await context.ignore(update)


def _asks_for_work(context: BotContext, message: Message) -> bool:
    """Neither Telegram's own announcements nor the talk that an admin bot overhears."""
    if message.text and message.text.startswith("/"):
        return True
    return bool(message.text or message.document) and is_for_the_bot(context, message)


def _sender(message: Message) -> int:
    # Anonymous admins of every group share one user id.
    return (message.sender_chat or message.from_user or message.chat).id
