"""Telegram from its users' side: who is there, what they do, and what the bot hears of it."""

import asyncio
import re
import secrets
import time
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from itertools import count
from typing import Any

from . import files, launches, markup, wire
from .chats import BotStatus, Button, Chat, MenuButton, Message, Press, User
from .faults import FaultInjector
from .files import Document
from .quirks import Quirks
from .updates import Updates
from .webhook import Webhook
from .wire import Json

BOT = User(7_000_000_001, "UNO Table", username="unotable_bot", is_bot=True)
OTHER_BOT = User(7_000_000_002, "Another bot", username="another_bot", is_bot=True)
START_LINK = re.compile(
    rf"(?:https://)?t\.me/{BOT.username}\?start=(?P<payload>[A-Za-z0-9_-]{{1,64}})"
)


@dataclass(frozen=True)
class Call:
    method: str
    params: Json
    at: float
    status: int
    description: str | None = None
    flood_wait: int = 0  # The seconds for which the server held it back.


class Telegram(FaultInjector):
    def __init__(
        self,
        clock: Callable[[], float] = time.time,
        quirks: Quirks | None = None,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        super().__init__(Updates(clock), sleep)
        self.clock = clock
        self.quirks = quirks or Quirks()
        self.token = f"{BOT.id}:{secrets.token_urlsafe(26)}"
        self.username = str(BOT.username)
        self.calls: list[Call] = []
        # (scope type, language code or "") -> {command: description}
        self.commands: dict[tuple[str, str], dict[str, str]] = {}
        self.main_app_url: str | None = None  # BotFather's Main Mini App setting.
        self.menu_buttons: dict[int | None, MenuButton] = {}  # By chat id; None is the default.
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.presses: dict[str, Press] = {}
        self.files: dict[str, bytes] = {}
        self.webhook = Webhook(self.updates, clock)
        self._serial = count(1)

    # Who is there

    def add_user(self, name: str, language: str = "en", last_name: str | None = None) -> User:
        # Real ids have outgrown 32 bits, so these have too.
        user = User(5_000_000_000 + next(self._serial), name, language, last_name=last_name)
        self.users[user.id] = user
        self.chats[user.id] = Chat(user.id, "private", name, [user])
        return user

    def add_group(
        self,
        title: str,
        members: Iterable[User],
        admins: Iterable[User] = (),
        forum: bool = False,
        supergroup: bool = True,
    ) -> Chat:
        if forum and not supergroup:
            raise ValueError("Only a supergroup can be a forum")
        admins = list(admins)
        chat = Chat(
            id=(-1_002_000_000_000 if supergroup else -4_000_000_000) - next(self._serial),
            type="supergroup" if supergroup else "group",
            title=title,
            members=list(dict.fromkeys([*members, *admins])),
            admins=admins,
            forum=forum,
        )
        self.chats[chat.id] = chat
        return chat

    def private(self, user: User) -> Chat:
        return self.chats[user.id]

    def join(self, user: User, chat: Chat) -> None:
        chat.members.append(user)
        self._announce(chat, user, new_chat_members=[wire.user(user)])

    def leave(self, user: User, chat: Chat) -> None:
        chat.members.remove(user)
        if user in chat.admins:
            chat.admins.remove(user)
        self._announce(chat, user, left_chat_member=wire.user(user))

    def migrate(self, chat: Chat) -> Chat:
        """Upgrade a basic group to a supergroup, which has a new id and none of the messages."""
        if chat.type != "group":
            raise ValueError("Only a basic group can migrate; add it with supergroup=False")
        chat.migrated_to = new = self.add_group(chat.title, chat.members, chat.admins)
        new.bot_status = chat.bot_status
        self._announce(chat, _owner(chat), migrate_to_chat_id=new.id)
        self._announce(new, _owner(chat), migrate_from_chat_id=chat.id)
        return new

    def close_topic(self, chat: Chat, thread: int | None, closed: bool = True) -> None:
        if closed:
            chat.closed_topics.add(thread)
        else:
            chat.closed_topics.discard(thread)
        event = "forum_topic_closed" if closed else "forum_topic_reopened"
        self._announce(chat, _owner(chat), **wire.topic(thread), **{event: {}})

    # What they let the bot do

    def add_bot(self, chat: Chat, by: User, admin: bool = False) -> None:
        """Add the bot to a group, or change its rank if it is there."""
        arrives = not chat.has_bot
        self._set_bot_status(chat, by, "administrator" if admin else "member")
        if arrives:
            self._announce(chat, by, new_chat_members=[wire.user(BOT)])

    def kick_bot(self, chat: Chat, by: User) -> None:
        self._set_bot_status(chat, by, "kicked")

    def mute_bot(self, chat: Chat, muted: bool = True) -> None:
        self._set_bot_status(chat, _owner(chat), "restricted" if muted else "member")

    def block_bot(self, user: User) -> None:
        self._set_bot_status(self.private(user), user, "kicked")

    def allow_writing(self, user: User) -> None:
        """Grant a Mini App's request that the bot may message this user."""
        chat = self.private(user)
        if not chat.has_bot:
            self._admit_bot(user)
            self._announce(chat, user, write_access_allowed={"from_request": True})

    # What they do

    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        thread: int | None = None,
        reply_to: Message | None = None,
        anonymous: bool = False,
    ) -> Message:
        """Post a message. In a forum, the first one with a new `thread` opens that topic."""
        message = self._write(user, chat, text, thread, reply_to)
        message.anonymous = anonymous
        self._tell_bot("message", message)
        return message

    def upload(
        self,
        user: User,
        chat: Chat,
        name: str,
        data: bytes,
        thread: int | None = None,
        reply_to: Message | None = None,
        caption: str | None = None,
    ) -> Message:
        """Send a file as a document."""
        if not data:
            raise ValueError("Telegram's apps do not send empty files")
        message = self._write(user, chat, caption or "", thread, reply_to)
        message.document = Document(name, data)
        self.keep_file(data)
        self._tell_bot("message", message)
        return message

    def edit(self, message: Message, text: str) -> None:
        message.content, message.edited_at = markup.plain(text), self.clock()
        self._tell_bot("edited_message", message)

    def delete(self, message: Message) -> None:
        """Remove a message. Bots are never told."""
        del message.chat.messages[message.id]

    def follow(self, user: User, url: str) -> Message:
        link = START_LINK.fullmatch(url)
        if not link:
            raise ValueError(f"{url!r} is not a start link of @{self.username}")
        return self.say(user, self.private(user), f"/start {link['payload']}")

    def press(self, user: User, message: Message, button: Button | str) -> Press:
        """Press a button. A `Button` need not be on the message: a client may lag, or lie."""
        if not message.visible_to(user):
            raise ValueError(f"{user.name} cannot see {message!r}")
        if isinstance(button, str):
            button = message.button(button)
        if button.data is None:
            raise ValueError(f"{button.text!r} is a link; open it with follow() or launch()")
        press = Press(str(secrets.randbits(63)), user, message, self.clock())
        self.presses[press.id] = press
        if message.chat.has_bot or not message.chat.is_group:
            self.updates.emit("callback_query", wire.callback_query(press, button.data))
        return press

    def other_bot_posts(self, chat: Chat) -> None:
        """Have another bot post last. Commands that name no bot then go to it, not to ours."""
        chat.last_bot_to_post = OTHER_BOT

    def seen_by(self, user: User, chat: Chat, thread: int | None = None) -> list[Message]:
        if not chat.is_group and user not in chat.members:
            return []
        messages = list(chat.messages.values())
        return [each for each in messages if each.thread == thread and each.visible_to(user)]

    def post(
        self, chat: Chat, sender: User, content: markup.Formatted, thread: int | None
    ) -> Message:
        """Put a message in a chat, with no checks and no update."""
        message = Message(chat.next_message_id(), chat, sender, content, self.clock(), thread)
        chat.messages[message.id] = message
        return message

    def push(self, update: Json) -> None:
        self.updates.push(update)

    def keep_file(self, data: bytes) -> None:
        self.files[files.file_id(data)] = data

    # How they open a Mini App

    def menu_button(self, user: User) -> Button | None:
        """The button beside this user's input box, if it opens a Mini App."""
        menu = self.menu_buttons.get(user.id, "default")
        if menu == "default":
            menu = self.menu_buttons.get(None, "default")
        return menu if isinstance(menu, Button) else None

    def init_data(
        self, user: User, start_param: str | None = None, chat: Chat | None = None
    ) -> str:
        """Sign a launch: from a link if `start_param` or `chat` is given, else from a button."""
        private = self.private(user)
        if start_param is None and chat is None:
            source = launches.button_fields()
        else:
            source = launches.link_fields(chat or private, start_param)
        who = launches.user_field(user, may_write=private.has_bot)
        fields = {"user": who, **source, "auth_date": str(int(self.clock()))}
        return launches.sign(fields, self.token)

    def launch(
        self,
        user: User,
        button_or_link: Button | str,
        chat: Chat | None = None,
        *,
        dark: bool = False,
    ) -> str:
        """The address that a client loads for a `web_app` button or a `startapp` link."""
        link = button_or_link
        if isinstance(link, Button):
            if link.web_app:
                return launches.address(link.web_app, self.init_data(user), None, dark)
            if not link.url:
                raise ValueError(f"{link.text!r} opens no Mini App")
            link = link.url
        start_param = launches.start_param(link, self.username)
        if not self.main_app_url:
            raise ValueError(f"@{self.username} has no Main Mini App")
        init_data = self.init_data(user, start_param, chat)
        return launches.address(self.main_app_url, init_data, start_param, dark)

    def _write(
        self, user: User, chat: Chat, text: str, thread: int | None, reply_to: Message | None
    ) -> Message:
        if user not in chat.members:
            raise ValueError(f"{user.name} is not in {chat!r}")
        if thread is None and reply_to:
            thread = reply_to.thread
        if thread is not None:
            if not chat.forum or thread <= 1:
                raise ValueError(f"{chat!r} can have no topic {thread}; General is None")
            chat.topics.add(thread)
        if not chat.is_group:
            self._admit_bot(user)
        message = self.post(chat, user, markup.plain(text), thread)
        message.reply_to = reply_to
        return message

    def _admit_bot(self, user: User) -> None:
        """Let the bot write in private. It hears of the change only if it was blocked."""
        chat = self.private(user)
        if chat.bot_status == "kicked":
            self._set_bot_status(chat, user, "member")
        chat.bot_status = "member"

    def _tell_bot(self, kind: str, message: Message) -> None:
        if _bot_hears(message):
            self.updates.emit(kind, wire.message(message))

    def _set_bot_status(self, chat: Chat, by: User, status: BotStatus) -> None:
        change = {
            "chat": wire.chat(chat),
            "from": wire.user(by),
            "date": int(self.clock()),
            "old_chat_member": wire.member(BOT, chat.bot_status),
            "new_chat_member": wire.member(BOT, status),
        }
        chat.bot_status = status
        self.updates.emit("my_chat_member", change)

    def _announce(self, chat: Chat, by: User, **event: Any) -> None:
        if chat.has_bot:
            self.updates.emit("message", wire.service_message(chat, by, self.clock(), event))


def _owner(chat: Chat) -> User:
    return (chat.admins or chat.members)[0]


def _bot_hears(message: Message) -> bool:
    """Whether a bot in privacy mode, which is the default, receives this message."""
    chat = message.chat
    if not chat.has_bot:
        return False
    if not chat.is_group or chat.bot_status == "administrator":
        return True
    if message.reply_to and message.reply_to.sender == BOT:
        return True
    command = markup.COMMAND.match(message.text)
    if not command or message.document:
        return False
    if command["bot"]:
        return command["bot"].lower() == BOT.username
    return chat.last_bot_to_post == BOT
