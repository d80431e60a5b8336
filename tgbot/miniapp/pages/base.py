"""What all pages have in common."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from tgbot import members
from tgbot.app_links import AppLinks
from tgbot.clock import MINUTE
from tgbot.miniapp import messages
from tgbot.miniapp.context import AppContext
from tgbot.miniapp.viewer import Viewer
from tgbot.people.actions import Actor, NeedsAdminCheck, Refusal, Toast
from tgbot.people.preferences import seen_in
from tgbot.rate_limit import TokenBucket

T = TypeVar("T")

_TELEGRAM_SECONDS = 3  # the page takes 4 seconds of silence for a lost connection


@dataclass(eq=False)
class Page(ABC):
    """It lasts from when a socket opens a key until it opens another."""

    context: AppContext
    viewer: Viewer
    go: Callable[[str], Awaitable[None]]  # to the page of another key
    id: int = 0  # the one in its key

    @abstractmethod
    async def open(self, choices: messages.Choices) -> None:
        """Send the first view. After a Refusal the viewer is sent home."""

    @abstractmethod
    async def show_again(self) -> None:
        """The viewer has chosen another language."""

    async def act(self, act: messages.Act) -> Toast:
        raise Refusal("not-understood")

    async def respond(self, message: messages.Message) -> None:
        """For any other message. One that was meant for another page is ignored."""
        return

    async def leave(self) -> None:
        """Stop sending views."""
        return

    @property
    def links(self) -> AppLinks:
        assert self.viewer.texts.links
        return self.viewer.texts.links

    def allow(self, limit: TokenBucket) -> None:
        if not limit.take(self.viewer.user.id, self.context.clock()):
            raise Refusal("too-fast")

    async def as_actor(self, work: Callable[[Actor], Awaitable[T]]) -> T:
        """If the work must know whether they are an admin, it runs again with the answer."""
        try:
            return await work(self.viewer.actor(admin=None))
        except NeedsAdminCheck as question:
            admin = await self._ask_telegram(members.is_admin, question.chat_id)
        return await work(self.viewer.actor(admin))

    async def is_outsider(self, chat_id: int) -> bool:
        """A link can be forwarded out of its chat."""
        if chat_id > 0:
            return chat_id != self.viewer.user.id
        return await self._ask_telegram(members.is_outsider, chat_id, keep=False)

    async def require_member(self, chat_id: int) -> None:
        """If Telegram will not say who is in a group, they must have used the bot there."""
        if chat_id > 0 or await self.context.arrivals.run(seen_in, self.viewer.user.id, chat_id):
            outsider = await self.is_outsider(chat_id)
        else:
            outsider = await self._ask_telegram(members.may_be_outsider, chat_id, keep=False)
        if outsider:
            raise Refusal("members-only")

    async def _ask_telegram(
        self, question: members.Question, chat_id: int, keep: bool | None = None
    ) -> bool:
        """The answer is kept for a minute. With `keep`, only that answer is."""
        viewer, now = self.viewer, self.context.clock()
        asked_about, asked_at, answer = viewer.answers.get(question, (0, 0, False))
        if asked_about == chat_id and 0 <= now - asked_at < MINUTE:
            return answer
        self.allow(self.context.slow_work)
        with suppress(TimeoutError):
            async with asyncio.timeout(_TELEGRAM_SECONDS):
                said = await question(self.context.bot, chat_id, viewer.user.id)
            if said is not None:
                if keep in (None, said):
                    viewer.answers[question] = chat_id, now, said
                return said
        raise Refusal("telegram-silent")
