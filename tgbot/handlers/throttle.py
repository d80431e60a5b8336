"""Turning away one person's flood of taps, messages or files before it reaches a handler."""

from telegram import Message, Update

from tgbot.clock import MINUTE, SECOND, Clock
from tgbot.delivery.allowance import Allowance
from tgbot.handlers.desk import Desk, Handler, answer_tap
from tgbot.handlers.scoring import is_for_the_bot
from tgbot.handlers.visit import Visit
from tgbot.names import short_name
from tgbot.screens.screen import Screen
from tgbot.store.database import StoreError


class Throttle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._taps = Allowance(60, SECOND // 10)
        self._messages = Allowance(30, SECOND)
        self._files = Allowance(5, 20 * SECOND)
        self._warnings = Allowance(1, MINUTE)  # unlike a toast, each costs the chat a send
        self._retrying: set[int] = set()  # admitted once; an outage must not use up an allowance

    async def guard(self, handler: Handler, desk: Desk, update: Update) -> None:
        if update.update_id not in self._retrying and not self._admits(desk, update):
            await self._refuse(desk, update)
            return
        self._retrying.discard(update.update_id)
        try:
            await handler(desk, update)
        except StoreError:
            self._retrying.add(update.update_id)
            raise

    def _admits(self, desk: Desk, update: Update) -> bool:
        now, user = self._clock(), update.effective_user
        rested = user is None or desk.bulk.room(user.id, now) > 0
        if query := update.callback_query:
            return rested and self._taps.take(query.from_user.id, now)
        message = update.message
        if not message or not _asks_for_work(desk, message):
            return True
        # By when it was written, so that what piled up during downtime is no flood.
        written = int(message.date.timestamp()) * SECOND
        allowance = self._files if message.document else self._messages
        return rested and allowance.take(_sender(message), written)

    async def _refuse(self, desk: Desk, update: Update) -> None:
        if query := update.callback_query:
            if toast := await desk.handle(update, lambda v: v.words.plain("refusal-too-fast")):
                desk.errands.start(answer_tap(query, toast))
        elif update.message and self._warnings.take(_sender(update.message), self._clock()):
            await desk.handle(update, _warn)
        else:
            await desk.ignore(update)


def _warn(visit: Visit) -> None:
    name = short_name(visit.actor.first_name) or "?"
    visit.reply("too-many", Screen(visit.chat_words.html("refusal-too-many", name=name)))


def _asks_for_work(desk: Desk, message: Message) -> bool:
    """Neither Telegram's own announcements nor the talk that an admin bot overhears."""
    if message.text and message.text.startswith("/"):
        return True
    return bool(message.text or message.document) and is_for_the_bot(desk, message)


def _sender(message: Message) -> int:
    # Anonymous admins of every group share one user id.
    return (message.sender_chat or message.from_user or message.chat).id
