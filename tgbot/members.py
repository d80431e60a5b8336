"""Asking Telegram who is in a group, and who its admins are."""

import asyncio
import re
from collections.abc import Awaitable, Callable

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import BadRequest, TelegramError

Question = Callable[[Bot, int, int], Awaitable[bool | None]]  # about a chat and a user

_NEVER_JOINED = re.compile("(user|member) not found|(user|participant)_id_invalid", re.IGNORECASE)
_ANSWER_SECONDS = 9  # the chat's other updates wait for the answer
_ADMIN_STATUSES = (ChatMember.ADMINISTRATOR, ChatMember.OWNER)


async def is_admin(bot: Bot, chat_id: int, user_id: int) -> bool | None:
    """None if Telegram does not say.

    The list may leave out anonymous admins, and the member is promised only to an admin bot.
    """
    if chat_id > 0:  # a private chat
        return False
    admins, member = await asyncio.gather(
        bot.get_chat_administrators(chat_id, read_timeout=_ANSWER_SECONDS),
        bot.get_chat_member(chat_id, user_id, read_timeout=_ANSWER_SECONDS),
        return_exceptions=True,
    )
    if isinstance(member, ChatMember) and member.status in _ADMIN_STATUSES:
        return True
    if isinstance(admins, tuple):
        return any(admin.user.id == user_id for admin in admins)
    return False if isinstance(member, ChatMember) else None


async def is_outsider(bot: Bot, chat_id: int, user_id: int) -> bool | None:
    """None if Telegram does not say. False if it will not, as it need tell only an admin bot."""
    return await _is_outsider(bot, chat_id, user_id, if_refused=False)


async def may_be_outsider(bot: Bot, chat_id: int, user_id: int) -> bool | None:
    """As `is_outsider`, but True if Telegram will not say."""
    return await _is_outsider(bot, chat_id, user_id, if_refused=True)


async def _is_outsider(bot: Bot, chat_id: int, user_id: int, if_refused: bool) -> bool | None:
    try:
        member = await bot.get_chat_member(chat_id, user_id, read_timeout=_ANSWER_SECONDS)
    except BadRequest as error:
        return if_refused or bool(_NEVER_JOINED.search(error.message))
    except TelegramError:
        return None
    if isinstance(member, ChatMemberRestricted):
        return not member.is_member
    return member.status in (ChatMember.LEFT, ChatMember.BANNED)
