"""Whether the token, the database and the webhook are in order. Nothing is changed."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from tgbot.runtime.environment import Settings
from tgbot.store import status
from tgbot.store.errors import StoreError


@dataclass(frozen=True, slots=True)
class Check:
    ok: bool
    detail: str


async def token(bot: Bot | None) -> Check:
    if bot is None:
        return Check(False, "TELEGRAM_BOT_TOKEN is not set")
    try:
        await bot.initialize()
    except InvalidToken:
        return Check(False, "Telegram rejected it. Check it with @BotFather")
    except TelegramError as error:
        return Check(False, f"cannot reach Telegram: {error}")
    return Check(True, f"@{bot.username}")


def database(settings: Settings) -> Check:
    try:
        return Check(True, status.describe(settings.database_url))
    except StoreError as error:
        return Check(False, str(error))


async def webhook(bot: Bot | None, settings: Settings) -> Check:
    if bot is None:
        return Check(False, "not checked, as that needs a working token")
    try:
        info = await bot.get_webhook_info()
    except TelegramError as error:
        return Check(False, f"cannot ask Telegram: {error}")
    waiting = f"updates waiting: {info.pending_update_count}"
    if not info.url:
        why = "`unotable run` will set it" if settings.webhook_url else "the bot polls"
        return Check(True, f"none; {why}; {waiting}")
    host = urlsplit(info.url).hostname  # the rest of a webhook's address is often a secret
    if info.url != str(settings.webhook_url):
        return Check(False, f"one at {host} is not UNOTABLE_WEBHOOK_URL; `unotable run` drops it")
    if info.last_error_message and info.pending_update_count:
        return Check(False, f"at {host}, and failing: {info.last_error_message}; {waiting}")
    return Check(True, f"at {host}; {waiting}")
