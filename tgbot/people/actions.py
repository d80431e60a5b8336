"""What games and score pads have in common: an actor gives a command, and gets a result."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

from pydantic import BaseModel

from engine.cards import Card
from tgbot.texts import DEFAULT_LANGUAGE

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Actor:
    id: int
    first_name: str
    last_name: str = ""
    admin: bool | None = False  # with None, a command that must know raises NeedsAdminCheck
    language: str = DEFAULT_LANGUAGE
    in_app: bool = False

    @property
    def anonymous(self) -> bool:
        return self.id == 0


class VenueKind(StrEnum):
    GROUP = "group"
    PRIVATE = "private"  # one person's own chat with the bot
    NO_CHAT = "no-chat"  # the players share no chat


@dataclass(frozen=True, slots=True)
class Venue:
    """Where a game is played or a score is kept."""

    kind: VenueKind
    chat_id: int = 0
    thread_id: int | None = None


class Command(BaseModel):
    """Something that an actor asks for. Its fields are typed, and checked when it is made."""


@dataclass(frozen=True, slots=True)
class Toast:
    """A line for the actor: the key of a text, and the values to put in it."""

    key: str | None = None
    values: dict[str, str | int | Card] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Result(Generic[T]):
    state: T  # the game or pad as it was saved
    toast: Toast


class Refusal(Exception):
    """A command is turned down, and nothing is saved. The text `refusal-<reason>` says why."""

    def __init__(self, reason: str, **values: str | int | Card) -> None:
        super().__init__(reason)
        self.reason = reason
        self.toast = Toast(f"refusal-{reason}", values)


@dataclass
class NeedsAdminCheck(Exception):
    """Roll back, ask Telegram, and try again: a transaction never waits on the network."""

    chat_id: int


def expect(still_true: object) -> None:
    """Refuse a command that was meant for a game or pad that has changed since."""
    if not still_true:
        raise Refusal("old-button")
