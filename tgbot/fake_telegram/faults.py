"""Refusals, delays and outages that a test arranges for the bot's calls."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from .chats import Chat
from .refusals import Refusal
from .updates import Updates


@dataclass
class Fault:
    """Something that a test has arranged to go wrong with the bot's next calls."""

    method: str | None  # None stands for any but getUpdates.
    chat_id: int | None  # None stands for any chat.
    times: int
    effect: Refusal | float  # A number is a delay, in seconds.

    def hits(self, method: str, chat_id: object) -> bool:
        named = self.method == method or (self.method is None and method != "getUpdates")
        return named and self.chat_id in (None, chat_id)


class FaultInjector:
    def __init__(self, updates: Updates, sleep: Callable[[float], Awaitable[None]]) -> None:
        self.updates, self.sleep = updates, sleep
        self.faults: list[Fault] = []
        self.edits_to_lose = 0  # Ephemeral edits that will succeed but never be shown.
        self._down = False

    def fail(
        self,
        method: str | None,
        status: int,
        description: str,
        times: int = 1,
        chat: Chat | None = None,
        **parameters: Any,
    ) -> None:
        """Refuse the next calls of a method. None stands for any but getUpdates."""
        refusal = Refusal(status, description, **parameters)
        self.faults.append(Fault(method, chat.id if chat else None, times, refusal))
        if method == "getUpdates":
            self.updates.end_poll()

    def delay(
        self, method: str | None, seconds: float, times: int = 1, chat: Chat | None = None
    ) -> None:
        """Hold the next calls back. Each then takes effect, even if the bot has hung up."""
        self.faults.append(Fault(method, chat.id if chat else None, times, seconds))

    @property
    def down(self) -> bool:
        return self._down

    @down.setter
    def down(self, down: bool) -> None:
        self._down = down
        if down:
            self.updates.end_poll()

    async def apply_fault(self, method: str, chat_id: object = None) -> None:
        """Fail or wait, if that was arranged for this call."""
        if self.down:
            raise Refusal(502, "Bad Gateway")
        fault = next((each for each in self.faults if each.hits(method, chat_id)), None)
        if fault is None:
            return
        fault.times -= 1
        if not fault.times:
            self.faults.remove(fault)
        if isinstance(fault.effect, Refusal):
            raise fault.effect
        await self.sleep(fault.effect)
