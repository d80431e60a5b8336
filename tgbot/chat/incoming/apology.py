"""Telling someone that their update was parked. It reads raw JSON, as parsing may be what fails."""

import logging
from contextlib import suppress

from telegram import Bot
from telegram.error import TelegramError

from tgbot.chat.outgoing import messages
from tgbot.chat.screens.screen import Screen
from tgbot.people import preferences
from tgbot.people.names import short_name
from tgbot.store import updates
from tgbot.store.database import Store
from tgbot.store.slot import Address
from tgbot.store.updates import RawUpdate
from tgbot.texts import Texts, app_language

log = logging.getLogger(__name__)


async def send(bot: Bot, store: Store, texts: Texts, raw: RawUpdate) -> None:
    """A tap gets a toast, or a message if it is too old for one."""
    try:
        tap = raw.get("callback_query")
        message = tap.get("message", {}) if tap else raw.get("message", {})
        sender = (tap or message).get("from")
        if not sender or not (tap or _is_for(bot, message)):
            return
        language = await store.run(preferences.language_in, updates.chat_of(raw), sender["id"])
        texts = texts.for_language(language or app_language(sender.get("language_code")))
        if tap:
            with suppress(TelegramError):
                await bot.answer_callback_query(tap["id"], texts.plain("refusal-failed"))
                return
        topic = message.get("message_thread_id") if message.get("is_topic_message") else None
        text = texts.html("refusal-set-aside", name=short_name(sender["first_name"]) or "?")
        where = Address(updates.chat_of(raw), topic)
        await store.run(messages.reply, where, f"set-aside:{sender['id']}", Screen(text))
    except Exception as error:  # the update may be malformed in any way
        log.warning("Could not tell the sender of update %d: %r", raw["update_id"], error)


def _is_for(bot: Bot, message: RawUpdate) -> bool:
    """A bot that is an admin also hears a group's own talk."""
    replied_to = message.get("reply_to_message", {}).get("from", {}).get("id")
    text = message.get("text") or message.get("caption") or ""
    return bool(message["chat"]["id"] > 0 or replied_to == bot.id or text.startswith("/"))
