"""Opening an ephemeral message, which takes a call to Telegram after the tap's transaction."""

import logging

from telegram.error import TelegramError

from tgbot.chat.handlers.context import BotContext
from tgbot.chat.outgoing import ephemeral
from tgbot.chat.outgoing.calls import CallResult, CallStatus, result_for
from tgbot.chat.screens.screen import Screen
from tgbot.clock import DAY
from tgbot.store import timestamps
from tgbot.store.database import Tx
from tgbot.store.slot import Address
from tgbot.store.timestamps import Timestamp

log = logging.getLogger(__name__)


def can_be_sent(tx: Tx) -> bool:
    return timestamps.get(tx, Timestamp.NO_EPHEMERALS_UNTIL) <= tx.now


async def send(context: BotContext, to: Address, query_id: str, screen: Screen) -> CallResult:
    context.sender.count_other_call()
    started = context.clock()
    try:
        ephemeral_id = await ephemeral.send(context.bot, to, query_id, screen)
        return CallResult(CallStatus.DELIVERED, ephemeral_id, took=context.clock() - started)
    except ephemeral.WentPublic:
        log.warning("This Bot API server has no ephemeral messages; hands will open in private")
        await context.store.run(timestamps.put, Timestamp.NO_EPHEMERALS_UNTIL, started + DAY)
        return CallResult(CallStatus.REFUSED)
    except TelegramError as error:
        log.info("Could not open a panel in %d: %s", to.chat_id, error)
        return result_for(error)


def count_against_limits(tx: Tx, context: BotContext, to: Address, result: CallResult) -> None:
    if result.status in (CallStatus.DELIVERED, CallStatus.FLOODED):
        context.budget.spend(to.chat_id, ephemeral=True, now=tx.now)
    context.sender.recorder.heed_flooding(tx, to.chat_id, [result])
