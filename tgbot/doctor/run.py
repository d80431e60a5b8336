"""Checks the token, database, webhook and Mini App, then runs the probes if a chat is given."""

import asyncio
import os
from urllib.parse import urlsplit

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from tgbot.chat.transport import Transport
from tgbot.doctor.check import Check
from tgbot.doctor.mini_app import check_app
from tgbot.doctor.probe_session import CannotTry, Operator, ProbeSession
from tgbot.doctor.probes import Probes
from tgbot.runtime.environment import Settings
from tgbot.store import status
from tgbot.store.errors import StoreError


async def examine(
    settings: Settings, operator: Operator, chat_id: int | None = None, topic: int | None = None
) -> bool:
    """True if all is well."""
    transport = Transport()
    try:
        bot = _bot(settings, transport)
        token = await _check_token(bot)
        bot = bot if token.ok else None
        found = {
            "token": token,
            "database": await asyncio.to_thread(_check_database, settings),
            "webhook": await _check_webhook(bot, settings),
            **await check_app(bot, settings),
        }
        for name, check in found.items():
            operator.tell(f"{'ok' if check.ok else 'FAILED':6}  {name}: {check.detail}")
        all_ok = all(check.ok for check in found.values())
        if bot and chat_id is not None:
            all_ok &= await _run_probes(ProbeSession(bot, chat_id, topic, operator), operator)
        return all_ok
    finally:
        await transport.shutdown()


async def _check_token(bot: Bot | None) -> Check:
    if bot is None:
        return Check(False, "TELEGRAM_BOT_TOKEN is not set")
    try:
        await bot.initialize()
    except InvalidToken:
        return Check(False, "Telegram rejected it. Check it with @BotFather")
    except TelegramError as error:
        return Check(False, f"cannot reach Telegram: {error}")
    return Check(True, f"@{bot.username}")


def _check_database(settings: Settings) -> Check:
    try:
        return Check(True, status.describe(settings.database_url))
    except StoreError as error:
        return Check(False, str(error))


async def _check_webhook(bot: Bot | None, settings: Settings) -> Check:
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


async def _run_probes(session: ProbeSession, operator: Operator) -> bool:
    probes, finished = Probes(session, operator), True
    try:
        await probes.run()
    except (CannotTry, TelegramError) as error:
        operator.tell(f"FAILED  trial: {error}")
        finished = False
    for title, lines in (("Found", probes.findings), ("What to do", probes.advice)):
        if lines:
            operator.tell("\n  ".join([f"\n{title}:", *lines]))
    return finished


def _bot(settings: Settings, transport: Transport) -> Bot | None:
    if not (token := settings.token.get_secret_value().strip() if settings.token else ""):
        return None
    os.environ.setdefault("PTB_TIMEDELTA", "true")  # or a 429 prints a deprecation warning
    root = str(settings.api_url).rstrip("/")
    return Bot(token, f"{root}/bot", request=transport, get_updates_request=transport)
