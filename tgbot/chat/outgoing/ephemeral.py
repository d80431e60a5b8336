"""Ephemeral messages, which python-telegram-bot does not know yet.

A server that does not know them either posts them publicly. So a send carries only a
placeholder, its result is checked, and cards travel in edits, which have no public form.
"""

from contextlib import suppress
from typing import Any

from telegram import Bot, MaybeInaccessibleMessage
from telegram.error import TelegramError

from tgbot.chat.screens.screen import Screen, content
from tgbot.store.slot import Address


class WentPublic(Exception):
    """The server ignored the ephemeral parameters."""


def id_of(message: MaybeInaccessibleMessage) -> int | None:
    found = message.api_kwargs.get("ephemeral_message_id") if message.message_id == 0 else None
    return found if isinstance(found, int) else None


async def send(bot: Bot, to: Address, query_id: str, placeholder: Screen) -> int:
    """Answer a tap with a message that only its sender sees, and return the message's id."""
    parameters = {"receiver_user_id": to.receiver_id, "callback_query_id": query_id}
    message = await bot.send_message(
        to.chat_id,
        message_thread_id=to.thread_id,
        api_kwargs={"ephemeral_message_parameters": parameters},
        **content(placeholder),
    )
    ephemeral_id = id_of(message)
    if (
        ephemeral_id is None
        or message.api_kwargs.get("receiver_user", {}).get("id") != to.receiver_id
    ):
        with suppress(TelegramError):
            await bot.delete_message(to.chat_id, message.message_id)
        raise WentPublic
    return ephemeral_id


async def edit(bot: Bot, at: Address, ephemeral_id: int, screen: Screen) -> None:
    await bot.do_api_request("editEphemeralMessageText", _where(at, ephemeral_id) | content(screen))


async def delete(bot: Bot, at: Address, ephemeral_id: int) -> None:
    await bot.do_api_request("deleteEphemeralMessage", _where(at, ephemeral_id))


def _where(at: Address, ephemeral_id: int) -> dict[str, Any]:
    return {
        "chat_id": at.chat_id,
        "receiver_user_id": at.receiver_id,
        "ephemeral_message_id": ephemeral_id,
    }
