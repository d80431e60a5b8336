"""The doctor's round: the checks, then the trial if a chat is given."""

import asyncio
import os

from telegram import Bot
from telegram.error import TelegramError

from tgbot.chat.transport import Transport
from tgbot.doctor import checks
from tgbot.doctor.probe_session import CannotTry, Operator, ProbeSession
from tgbot.doctor.probes import Probes
from tgbot.runtime.environment import Settings


async def examine(
    settings: Settings, operator: Operator, chat_id: int | None = None, topic: int | None = None
) -> bool:
    """True if all is well."""
    transport = Transport()
    try:
        bot = _bot(settings, transport)
        token = await checks.token(bot)
        bot = bot if token.ok else None
        found = {
            "token": token,
            "database": await asyncio.to_thread(checks.database, settings),
            "webhook": await checks.webhook(bot, settings),
        }
        for name, check in found.items():
            operator.tell(f"{'ok' if check.ok else 'FAILED':6}  {name}: {check.detail}")
        well = all(check.ok for check in found.values())
        if bot and chat_id is not None:
            well &= await _try_out(ProbeSession(bot, chat_id, topic, operator), operator)
        return well
    finally:
        await transport.shutdown()


async def _try_out(session: ProbeSession, operator: Operator) -> bool:
    trial, finished = Probes(session, operator), True
    try:
        await trial.run()
    except (CannotTry, TelegramError) as error:
        operator.tell(f"FAILED  trial: {error}")
        finished = False
    for title, told in (("Found", trial.findings), ("What to do", trial.advice)):
        if told:
            operator.tell("\n  ".join([f"\n{title}:", *told]))
    return finished


def _bot(settings: Settings, transport: Transport) -> Bot | None:
    if not (token := settings.token.get_secret_value().strip() if settings.token else ""):
        return None
    os.environ.setdefault("PTB_TIMEDELTA", "true")  # or a 429 prints a deprecation warning
    root = str(settings.api_url).rstrip("/")
    return Bot(token, f"{root}/bot", request=transport, get_updates_request=transport)
