"""One update inside its transaction: who sent it, where, and in which language to answer."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from functools import cached_property

from telegram import MaybeInaccessibleMessage, Message, Update

from tgbot.chat.outgoing import messages
from tgbot.chat.screens import toasts
from tgbot.chat.screens.screen import Screen, lines
from tgbot.people import preferences
from tgbot.people.actions import Actor, Refusal, Venue, VenueKind
from tgbot.store import slots
from tgbot.store.database import Tx
from tgbot.store.slot import Address
from tgbot.texts import Texts, supported_language


@dataclass
class Request:
    tx: Tx
    where: Address
    actor: Actor
    texts: Texts  # in the actor's own language, for toasts
    tapped: MaybeInaccessibleMessage | None = None  # the message, if this is a tap on its button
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

    @cached_property
    def chat_texts(self) -> Texts:
        return self.texts.for_language(self.settle_language())

    def settle_language(self) -> str:
        """A chat starts in the language of whoever first uses the bot there."""
        with preferences.chat(self.tx, self.where.chat_id) as chat:
            if self.private or not chat.language:
                chat.language = self.texts.language
            return chat.language

    def reply(self, name: str, screen: Screen, message_id: int | None = None) -> None:
        """With a `message_id`, over the message tapped, unless a forged button is on a live one."""
        slot = slots.showing(self.tx, self.where.chat_id, message_id) if message_id else None
        if not message_id or (slot and slot.kind != slots.REPLY):
            message_id = None
        messages.reply(self.tx, self.where, name, screen, message_id)

    def refuse(self, refusal: Refusal) -> None:
        """For a typed command, which has no toast."""
        self.reply("refusal", Screen(lines(toasts.said(self.chat_texts, refusal.toast))))


def begin_request(tx: Tx, update: Update, texts: Texts, admin: bool | None) -> Request:
    user, message, query = update.effective_user, update.message, update.callback_query
    source = message or (query.message if query else None)
    chat = update.effective_chat
    where = _address_of(source) if source else Address(chat.id if chat else 0)
    if user is None or (message and message.sender_chat):
        # Anonymous admins and channels all share one user id.
        as_the_group = message is not None and message.sender_chat == message.chat
        request = Request(tx, where, Actor(0, "", admin=as_the_group), texts)
        request.actor = replace(request.actor, first_name=request.chat_texts.plain("an-admin"))
        return request

    with preferences.person(tx, user.id) as person:
        person.reachable |= where.chat_id == user.id
        if where.chat_id not in person.chats:
            person.chats.append(where.chat_id)
    language = person.language or supported_language(user.language_code)
    if language is None:
        # In private, go by the group that they last joined in with.
        groups = [chat_id for chat_id in person.chats if chat_id < 0] if where.chat_id > 0 else []
        with preferences.chat(tx, groups[-1] if groups else where.chat_id) as remembered:
            language = remembered.language or texts.language
    actor = Actor(user.id, user.first_name, user.last_name or "", admin, language)
    request = Request(
        tx, where, actor, texts.for_language(language), query.message if query else None
    )
    if not query or request.private:
        request.settle_language()  # before the sender draws anything there
    return request


def _address_of(message: MaybeInaccessibleMessage) -> Address:
    # A chain of replies has a thread id too, but is no topic.
    if isinstance(message, Message) and message.is_topic_message:
        return Address(message.chat.id, message.message_thread_id)
    return Address(message.chat.id)
