"""One call to Telegram for one slot, and what its answer means."""

import asyncio
import logging
import re
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto

from markupsafe import Markup
from telegram import Bot, Message
from telegram import error as errors

from tgbot.chat.outgoing import ephemeral
from tgbot.chat.screens.screen import Screen, content
from tgbot.clock import SECOND, Clock
from tgbot.store.slot import Lifecycle, Slot
from tgbot.store.thread import call_for_future

log = logging.getLogger(__name__)

NO_BUTTONS = Screen(Markup())  # it takes a message's buttons away, and leaves its text

_MAKING_SECONDS = 60
_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
_SHUT_OUT = re.compile(
    "not enough rights|have no write access|need administrator rights|chat not found"
    "|message thread not found|topic_(closed|deleted)"
    # The server passes these on as it gets them, but with 400 in place of 403.
    "|chat_\\w*forbidden|chat_restricted|chat_admin_required|channel_private"
    "|user_banned_in_channel|user_is_blocked"
)


@dataclass(frozen=True, slots=True)
class Call:
    slot: Slot
    screen: Screen | None  # None deletes the message
    drawn_at: int
    prompt: int | None = None


class CallStatus(Enum):
    DELIVERED = auto()
    FLOODED = auto()
    NETWORK = auto()
    UNANSWERED = auto()  # it may have taken effect
    MESSAGE_GONE = auto()
    UNDELETABLE = auto()
    SHUT_OUT = auto()  # blocked, kicked, muted, or the topic is closed
    MIGRATED = auto()
    REFUSED = auto()


@dataclass(frozen=True, slots=True)
class CallResult:
    status: CallStatus
    message_id: int | None = None
    wait: int = 0
    new_chat_id: int = 0
    took: int = 0  # for a call that worked, and had no file to make and upload


async def perform(bot: Bot, call: Call, clock: Clock) -> CallResult:
    started, timed = clock(), call.screen and not call.screen.attachment
    try:
        message_id = await _call(bot, call.slot, call.screen)
        return CallResult(CallStatus.DELIVERED, message_id, took=clock() - started if timed else 0)
    except errors.TelegramError as error:
        result = result_for(error, call.slot.message_id)
        if result.status is CallStatus.REFUSED and call.slot.fate != Lifecycle.DELETE:
            log.warning("Telegram refused %s in %d: %s", call.slot.name, call.slot.chat_id, error)
        return result
    except Exception:
        log.exception("Could not make %s for %d", call.slot.name, call.slot.chat_id)
        return CallResult(CallStatus.REFUSED)


def result_for(error: errors.TelegramError, message_id: int | None = None) -> CallResult:
    said = error.message.lower()
    if isinstance(error, errors.RetryAfter):
        return CallResult(CallStatus.FLOODED, wait=flood_wait(error))
    if isinstance(error, errors.TimedOut):
        return CallResult(CallStatus.UNANSWERED)
    if isinstance(error, errors.ChatMigrated):
        return CallResult(CallStatus.MIGRATED, new_chat_id=error.new_chat_id)
    if "message is not modified" in said:
        return CallResult(CallStatus.DELIVERED, message_id)
    if any(phrase in said for phrase in _GONE):
        return CallResult(CallStatus.MESSAGE_GONE)
    if "message can't be deleted" in said:
        return CallResult(CallStatus.UNDELETABLE)
    if isinstance(error, errors.Forbidden) or _SHUT_OUT.search(said):
        return CallResult(CallStatus.SHUT_OUT)
    # For a method that it does not know, python-telegram-bot calls a 401 "not found".
    revoked = "unauthorized" in str(error.__cause__).lower()
    refused = isinstance(error, errors.BadRequest | errors.EndPointNotFound) and not revoked
    return CallResult(CallStatus.REFUSED if refused else CallStatus.NETWORK)


def flood_wait(error: errors.RetryAfter) -> int:
    after = error.retry_after
    seconds = after.total_seconds() if isinstance(after, timedelta) else after
    return int(seconds + 1) * SECOND  # it can be a second short


def is_network_failure(error: Exception) -> bool:
    return isinstance(error, errors.NetworkError) and not isinstance(error, errors.BadRequest)


async def _call(bot: Bot, slot: Slot, screen: Screen | None) -> int:
    if slot.message_id is None:
        assert screen and slot.receiver_id is None, "a panel's content must never be sent publicly"
        return (await _send(bot, slot, screen)).message_id
    if slot.receiver_id and screen:
        await ephemeral.edit(bot, slot.address, slot.message_id, screen)
    elif slot.receiver_id:
        await ephemeral.delete(bot, slot.address, slot.message_id)
    elif screen is NO_BUTTONS:
        await bot.edit_message_reply_markup(slot.chat_id, slot.message_id)
    elif screen:
        # Not `edit_message_text`, which would parse the message that comes back.
        where = {"chat_id": slot.chat_id, "message_id": slot.message_id}
        await bot.do_api_request("editMessageText", where | content(screen))
    else:
        await bot.delete_message(slot.chat_id, slot.message_id)
    return slot.message_id


async def _send(bot: Bot, slot: Slot, screen: Screen) -> Message:
    where = content(screen)
    where["message_thread_id"], where["disable_notification"] = (
        slot.thread_id,
        screen.silent or None,
    )
    if not (attachment := screen.attachment):
        return await bot.send_message(slot.chat_id, **where)
    async with asyncio.timeout(_MAKING_SECONDS):
        data = await asyncio.to_thread(call_for_future, attachment.make)
    send = bot.send_photo if attachment.name.endswith(".png") else bot.send_document
    return await send(slot.chat_id, data, **where)
