"""The fake Telegram: the Bot API on one side, people in chats on the other.

    telegram = Telegram()
    sari = telegram.add_user("Sari")
    async with serve(telegram) as url:
        ...  # Point a bot at f"{url}/bot", and a browser at url.
        telegram.say(sari, telegram.private(sari), "/start")

It refuses what Telegram refuses. It also refuses parameters that it does not know, which
Telegram would ignore: a misspelt one can turn a private message into a public one.
"""

from .chats import Button, Chat, Message, Press, User
from .files import Document
from .quirks import Quirks
from .server import serve
from .telegram import Call, Telegram

__all__ = [
    "Button",
    "Call",
    "Chat",
    "Document",
    "Message",
    "Press",
    "Quirks",
    "Telegram",
    "User",
    "serve",
]
