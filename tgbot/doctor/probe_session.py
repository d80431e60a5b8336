"""The calls that the probes make: posting a button, reading its taps and cleaning up."""

import secrets
import warnings
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, Conflict, EndPointNotFound, RetryAfter, TelegramError

from tgbot.chat.outgoing.calls import result_for
from tgbot.clock import SECOND

Json = dict[str, Any]

LISTEN_SECONDS = 3  # a running bot polls again within this
_TAP_SECONDS = 120
_SPARE_BOT = "or use the token of a spare bot, as Telegram treats all bots alike"


class Operator(Protocol):
    def tell(self, text: str) -> None: ...

    def ask(self, question: str) -> bool: ...

    async def wait(self, seconds: float) -> None: ...


class CannotTry(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Tap:
    id: str
    user_id: int


class ProbeSession:
    def __init__(self, bot: Bot, chat_id: int, topic: int | None, operator: Operator) -> None:
        self._bot, self._operator = bot, operator
        self.chat_id, self.topic = chat_id, topic
        self._data = f"doctor:{secrets.token_hex(4)}"
        self.keyboard = InlineKeyboardMarkup([[InlineKeyboardButton("Tap me", None, self._data)]])
        self._taken: dict[str, Tap] = {}
        self._public: list[Json] = []
        self._ephemeral: list[Json] = []
        warnings.filterwarnings("ignore", "Please use 'Bot.")  # it would drop ephemeral fields

    async def require_quiet(self) -> None:
        if (await self._bot.get_webhook_info()).url:
            raise CannotTry(f"a webhook takes this bot's updates. Remove it, {_SPARE_BOT}")
        if await self._peek(LISTEN_SECONDS):
            raise CannotTry(f"updates are waiting. Run the bot to handle them, {_SPARE_BOT}")

    async def status(self) -> str:
        return (await self._bot.get_chat_member(self.chat_id, self._bot.id)).status

    async def post(self, text: str) -> Json:
        await self._send(text, chat_id=self.chat_id, reply_markup=self.keyboard)
        return self._public[-1]

    async def next_tap(self) -> Tap:
        """Wait for a tap by whoever tapped first, since every question is about their screen."""
        self._operator.tell('Tap "Tap me" on the doctor\'s first message in the group.')
        for _ in range(_TAP_SECONDS):
            await self._operator.wait(1)
            for tap in filter(None, map(self._own_tap, await self._peek())):
                first = next(iter(self._taken.values()), tap)
                if tap.id not in self._taken and tap.user_id == first.user_id:
                    self._taken[tap.id] = tap
                    return tap
        raise CannotTry("no tap came in two minutes")

    async def answer(self, tap: Tap) -> None:
        with suppress(TelegramError):
            await self._bot.answer_callback_query(tap.id)

    async def send_ephemeral(
        self, tap: Tap, text: str, addressed: bool = True, **more: bool
    ) -> Json:
        """Send an ephemeral message, and return its address."""
        receiver = {"receiver_user_id": tap.user_id}
        parameters = {"callback_query_id": tap.id, **(receiver if addressed else {}), **more}
        where = {"chat_id": self.chat_id} if addressed else {}
        sent = await self._send(text, ephemeral_message_parameters=parameters, **where)
        if sent["message_id"] or "ephemeral_message_id" not in sent:
            raise BadRequest("this server posted it for all to see")
        address = {"chat_id": self.chat_id, "ephemeral_message_id": sent["ephemeral_message_id"]}
        self._ephemeral.append(address | receiver)
        return self._ephemeral[-1]

    async def edit(self, address: Json, text: str, **more: Any) -> None:
        method = "editMessageText" if "message_id" in address else "editEphemeralMessageText"
        await self._bot.do_api_request(method, address | {"text": text, **more})

    async def delete(self, address: Json) -> None:
        method = "deleteMessage" if "message_id" in address else "deleteEphemeralMessage"
        await self._bot.do_api_request(method, address)

    async def meets_limit(self, address: Json, edits: int, pace: float) -> bool:
        """Edit a message again and again. True if that brings a 429."""
        try:
            for number in range(1, edits + 1):
                await self.edit(address, f"Edit {number}.")
                await self._operator.wait(pace)
        except RetryAfter:
            return True
        return False

    async def is_flooded_by(self, call: Awaitable[object]) -> bool:
        """Whether the call gets a 429. If it does, wait as long as Telegram asks."""
        try:
            await call
        except RetryAfter as error:
            seconds = result_for(error).wait / SECOND
            self._operator.tell(f"Telegram asks for a pause of {seconds:.0f} seconds.")
            await self._operator.wait(seconds)
            return True
        return False

    async def clear_up(self) -> None:
        for address in (*self._ephemeral, *self._public):
            with suppress(TelegramError):
                await self.delete(address)
        # Confirming an update confirms all before it, so stop at the first that is not ours.
        with suppress(TelegramError, CannotTry):
            offset = None
            for update in await self._peek() if self._taken else ():
                if not self._own_tap(update):
                    break
                offset = update["update_id"] + 1
            if offset:
                await self._bot.do_api_request("getUpdates", {"offset": offset, "limit": 1})

    async def _send(self, text: str, **more: Any) -> Json:
        parameters = {"text": text, "message_thread_id": self.topic, **more}
        sent: Json = await self._bot.do_api_request("sendMessage", parameters)
        if sent["message_id"]:
            self._public.append({"chat_id": self.chat_id, "message_id": sent["message_id"]})
        return sent

    async def _peek(self, seconds: int = 0) -> list[Json]:
        """Read the waiting updates without confirming them, so that the bot still gets them."""
        try:
            found = await self._bot.do_api_request("getUpdates", {"timeout": seconds})
        except Conflict:
            raise CannotTry(f"the bot is running. Stop it, {_SPARE_BOT}") from None
        return list(found)

    def _own_tap(self, update: Json) -> Tap | None:
        query = update.get("callback_query", {})
        return Tap(query["id"], query["from"]["id"]) if query.get("data") == self._data else None


async def refusal(call: Awaitable[object]) -> str | None:
    """Why Telegram refused the call, or None. Other errors prove nothing, so they are raised."""
    try:
        await call
    except (BadRequest, EndPointNotFound) as error:
        return error.message
    return None
