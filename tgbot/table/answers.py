"""Who is acting on a table, and what they are told."""

from dataclasses import dataclass, field

from engine.cards import Card
from tgbot.table.table import Page, Player, Table


@dataclass(frozen=True, slots=True)
class Actor:
    id: int
    first_name: str
    last_name: str = ""
    admin: bool | None = None  # None until Telegram has been asked


@dataclass(frozen=True, slots=True)
class Answer:
    """The toast for a tap: a text's key, and its values."""

    key: str | None = None
    values: dict[str, str | int | Card] = field(default_factory=dict)
    open: Page | None = None  # open the panel afresh, on this page


class Refusal(Exception):
    """Raised before anything is changed."""

    def __init__(self, reason: str, **values: str | int | Card) -> None:
        super().__init__(reason)
        self.answer = Answer(f"refusal-{reason}", values)


class AskIfAdmin(Exception):
    """Roll back, ask Telegram, and try again: a transaction never waits on the network."""

    def __init__(self, chat_id: int) -> None:
        super().__init__(chat_id)
        self.chat_id = chat_id


def require_player(table: Table, actor: Actor) -> Player:
    if player := table.player(actor.id):
        return player
    raise Refusal("not-playing")


def require_host(table: Table, actor: Actor) -> None:
    """The host, or an admin of the group."""
    if actor.id == table.host or actor.admin:
        return
    if actor.admin is None:
        raise AskIfAdmin(table.chat_id)
    raise Refusal("host-only", name=table.host_name) if table.host else Refusal("join-first")
