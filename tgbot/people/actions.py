"""Who is acting, and what they are told."""

from dataclasses import dataclass, field

from engine.cards import Card
from tgbot.games.table import Page
from tgbot.texts import DEFAULT_LANGUAGE


@dataclass(frozen=True, slots=True)
class Actor:
    id: int
    first_name: str
    last_name: str = ""
    admin: bool | None = None  # None until Telegram has been asked
    language: str = DEFAULT_LANGUAGE
    wants_messages: bool = False  # reminders, in private too

    @property
    def anonymous(self) -> bool:
        return self.id == 0


@dataclass(frozen=True, slots=True)
class Toast:
    """The toast for a tap: a text's key, and its values."""

    key: str | None = None
    values: dict[str, str | int | Card] = field(default_factory=dict)
    open: Page | None = None  # open the panel afresh, on this page


class Refusal(Exception):
    """The tap or command is turned down, for a reason that has a text `refusal-<reason>`."""

    def __init__(self, reason: str, **values: str | int | Card) -> None:
        super().__init__(reason)
        self.answer = Toast(f"refusal-{reason}", values)


class NeedsAdminCheck(Exception):
    """Roll back, ask Telegram, and try again: a transaction never waits on the network."""

    def __init__(self, chat_id: int) -> None:
        super().__init__(chat_id)
        self.chat_id = chat_id
