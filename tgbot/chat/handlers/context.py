"""What every handler needs, and the one way to make an update take effect."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NoReturn, TypeVar

from telegram import Bot, CallbackQuery, MaybeInaccessibleMessage, Message, Update
from telegram.error import TelegramError

from tgbot import members
from tgbot.chat.callback_data import Action, CallbackData, read_callback_data
from tgbot.chat.outgoing import messages
from tgbot.chat.outgoing.flood_budget import FloodBudget
from tgbot.chat.outgoing.sender import Sender
from tgbot.chat.screens import toasts
from tgbot.chat.screens.screen import Screen, lines
from tgbot.clock import SECOND, Clock
from tgbot.games import service
from tgbot.games.presets import GameSetup
from tgbot.league.loading import Leagues
from tgbot.people import preferences
from tgbot.people.actions import Actor, NeedsAdminCheck, Refusal, Toast, Venue, VenueKind
from tgbot.people.names import short_name
from tgbot.phrases.toasts import said
from tgbot.rate_limit import TokenBucket
from tgbot.store import slots, updates
from tgbot.store.database import Store, Tx
from tgbot.store.slot import Address
from tgbot.tasks import BackgroundTasks
from tgbot.texts import Texts, app_language, languages

log = logging.getLogger(__name__)

T = TypeVar("T")

_ANSWER_BY_SECONDS = 10
_LONGEST_TITLE = 24


@dataclass(frozen=True)
class BotContext:
    bot: Bot
    store: Store
    sender: Sender
    budget: FloodBudget
    tasks: BackgroundTasks
    texts: Texts
    setup: GameSetup
    leagues: Leagues
    clock: Clock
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
                return work(begin_request(self, tx, update, admin))
            finally:
                if tx.large_reads and update.effective_user:
                    self.large_sheet_limit.charge(update.effective_user.id, tx.now, tx.large_reads)

        try:
            return await self.run_once(update, lambda tx: request(tx, None))
        except NeedsAdminCheck as question:
            assert update.effective_user
            admin = await members.is_admin(self.bot, question.chat_id, update.effective_user.id)
        if admin is not None:
            return await self.run_once(update, lambda tx: request(tx, admin))
        await self.refuse(update, "admins-unknown")
        return None

    async def refuse(self, update: Update, reason: str) -> None:
        def turn_down(request: Request) -> NoReturn:
            raise Refusal(reason, name=short_name(request.actor.first_name) or "?")

        if update.callback_query:
            await self.on_button(update, turn_down)
        else:
            await self.on_message(update, turn_down)

    async def on_message(self, update: Update, respond: Callable[[Request], None]) -> None:
        """Handle a typed message. It has no toast, so a refusal is sent as a reply."""

        def work(request: Request) -> None:
            try:
                respond(request)
            except Refusal as refusal:
                request.say(refusal.toast)

        await self.run_for_user(update, work)

    async def on_button(self, update: Update, respond: Callable[[Request], str]) -> None:
        """Handle a tap, and answer it with the toast that `respond` returns, or its refusal."""
        query = update.callback_query
        assert query

        def work(request: Request) -> tuple[str, Request]:
            try:
                return respond(request), request
            except Refusal as refusal:
                return said(request.texts, refusal.toast), request

        if answer := await self.run_for_user(update, work):
            # The chat's next update need not wait for this round trip.
            self.tasks.start(self._answer(query, *answer))

    async def _answer(self, query: CallbackQuery, toast: str, request: Request) -> None:
        link = request.link
        if request.before_answer:
            first = self.tasks.start(request.before_answer(query.id))
            await asyncio.wait([first], timeout=_ANSWER_BY_SECONDS)
            link = first.result() if first.done() and not first.exception() else None
        try:
            await query.answer(None if link else toasts.fitted(toast) or None, url=link)
        except TelegramError as error:
            log.info("Could not answer a tap: %s", error)

    async def ignore(self, update: Update) -> None:
        await self.run_once(update, lambda tx: None)


Handler = Callable[[BotContext, Update], Awaitable[None]]


@dataclass
class Request:
    """One update inside its transaction: who sent it, where, and in which language to answer."""

    context: BotContext
    tx: Tx
    where: Address
    actor: Actor
    texts: Texts  # in the actor's own language, for toasts
    query: CallbackQuery | None = None  # if this is a tap
    message_id: int = 0  # if it is a message
    link: str | None = None  # to answer the tap with, in place of a toast
    # Run after the commit with the tap's id. It may return such a link.
    before_answer: Callable[[str], Coroutine[object, object, str | None]] | None = None

    @property
    def private(self) -> bool:
        return self.where.chat_id > 0

    @property
    def venue(self) -> Venue:
        kind = VenueKind.PRIVATE if self.private else VenueKind.GROUP
        return Venue(kind, self.where.chat_id, self.where.thread_id)

    @property
    def tapped(self) -> MaybeInaccessibleMessage:
        if not (self.query and self.query.message):
            raise Refusal("old-button")
        return self.query.message

    def button(self, actions: type[Action]) -> CallbackData[Action]:
        data = read_callback_data(self.query.data or "", actions) if self.query else None
        if not (data and self.tapped):
            raise Refusal("old-button")
        return data

    @cached_property
    def chat_texts(self) -> Texts:
        return self.texts.for_language(self.settle_language())

    def settle_language(self) -> str:
        """A chat starts in the language of whoever first uses the bot there."""
        with preferences.chat(self.tx, self.where.chat_id) as chat:
            if self.private or not chat.language:
                chat.language = self.texts.language
            return chat.language

    def say(self, toast: Toast) -> None:
        """Send it as a message, because there is no tap to answer or the words should last."""
        self.reply(f"said:{self.actor.id}", Screen(lines(said(self.chat_texts, toast))))

    def reply_in_parts(
        self, name: str, screens: list[Screen], message_id: int | None = None
    ) -> None:
        self.reply(name, screens[0], message_id)
        for part, screen in enumerate(screens[1:], 2):
            self.reply(f"{name}-{part}", screen)

    def reply(self, name: str, screen: Screen, message_id: int | None = None) -> None:
        """With a `message_id`, over the message tapped, unless a forged button is on a live one."""
        slot = slots.showing(self.tx, self.where.chat_id, message_id) if message_id else None
        if not message_id or (slot and slot.kind != slots.REPLY):
            message_id = None
        messages.reply(self.tx, self.where, name, screen, message_id)


def begin_request(context: BotContext, tx: Tx, update: Update, admin: bool | None) -> Request:
    user, message, query = update.effective_user, _typed(update), update.callback_query
    source = message or (query.message if query else None)
    chat, texts = update.effective_chat, context.texts
    where = address_of(source) if source else Address(chat.id if chat else 0)
    if user is None or (message and message.sender_chat):
        # Anonymous admins and channels all share one user id.
        as_the_group = message is not None and message.sender_chat == message.chat
        request = Request(context, tx, where, Actor(0, "", admin=as_the_group), texts)
        request.message_id = message.message_id if message else 0
        request.actor = replace(request.actor, first_name=request.chat_texts.plain("an-admin"))
        return request

    app = app_language(user.language_code)
    with preferences.person(tx, user.id) as person:
        person.reachable |= where.chat_id == user.id
        person.app_language = app or person.app_language
        if where.chat_id not in person.chats:
            person.chats.append(where.chat_id)
        person.by_link_only.discard(where.chat_id)
        person.left.discard(where.chat_id)
    # A group's language comes before that of the app, and in private it comes after.
    in_order = [app if app in languages() else None]
    if where.chat_id < 0:
        in_order.insert(0, _note_group(tx, where.chat_id, chat.title if chat else None, app))
    elif not in_order[0]:
        groups = [chat_id for chat_id in person.chats if chat_id < 0]
        with preferences.chat(tx, groups[-1] if groups else where.chat_id) as remembered:
            in_order.append(remembered.language)
    language = next(filter(None, [person.language, *in_order]), texts.language)
    actor = Actor(user.id, user.first_name, user.last_name or "", admin, language)
    request = Request(context, tx, where, actor, texts.for_language(language), query)
    request.message_id = message.message_id if message else 0
    if not query or request.private:
        request.settle_language()  # before the sender draws anything there
    return request


def _typed(update: Update) -> Message | None:
    return update.message or update.edited_message


def _note_group(tx: Tx, chat_id: int, title: str | None, app: str) -> str | None:
    """Keep up with a group's name and its members' apps. Returns its language."""
    with preferences.chat(tx, chat_id) as group:
        old_title, group.title = group.title, short_name(title or group.title, _LONGEST_TITLE)
        group.app_languages.add(app)
    if group.title != old_title:
        service.follow_settings(tx, chat_id)
    return group.language


def address_of(message: MaybeInaccessibleMessage) -> Address:
    # A chain of replies has a thread id too, but is no topic.
    if isinstance(message, Message) and message.is_topic_message:
        return Address(message.chat.id, message.message_thread_id)
    return Address(message.chat.id)
