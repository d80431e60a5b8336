"""What a test has arranged to go wrong with the bot's next calls."""

from dataclasses import dataclass

from .refusals import Refusal


@dataclass
class Fault:
    method: str | None  # None stands for any but getUpdates.
    chat_id: int | None  # None stands for any chat.
    times: int
    effect: Refusal | float  # A number is a delay, in seconds.

    def hits(self, method: str, chat_id: object) -> bool:
        named = self.method == method or (self.method is None and method != "getUpdates")
        return named and self.chat_id in (None, chat_id)


class Faults:
    def __init__(self) -> None:
        self._arranged: list[Fault] = []

    def add(self, fault: Fault) -> None:
        self._arranged.append(fault)

    def clear(self) -> None:
        self._arranged.clear()

    def take(self, method: str, chat_id: object) -> Refusal | float:
        """Use up the first fault that hits this call. With none, it is a delay of 0."""
        for fault in self._arranged:
            if fault.hits(method, chat_id):
                fault.times -= 1
                if not fault.times:
                    self._arranged.remove(fault)
                return fault.effect
        return 0
