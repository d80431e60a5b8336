"""A slot is a message that the bot keeps up to date.

Its row holds the revision that is wanted and the one that was sent. The message is drawn only
when it can be sent, so five quick moves cost one edit.
"""

from dataclasses import dataclass
from enum import IntEnum


class Urgency(IntEnum):
    PROMPT = 0  # a clock starts once Telegram has accepted it
    TAPPED = 1  # someone is waiting to see what their tap did
    NOTICE = 2
    BOARD = 3
    REPLY = 4
    BACKGROUND = 5


CATCHING_UP = (Urgency.BOARD, Urgency.BACKGROUND)  # nobody is held up by these


class Lifecycle(IntEnum):
    LIVE = 0
    LAST = 1  # draw it once more, then leave it in the chat
    LEAVE = 2
    DELETE = 3


@dataclass(frozen=True, slots=True)
class Address:
    chat_id: int
    thread_id: int | None = None
    receiver_id: int | None = None  # makes it an ephemeral message


@dataclass(frozen=True, slots=True)
class Slot:
    id: int
    kind: str  # of its owner
    owner: int
    name: str
    chat_id: int
    thread_id: int | None
    receiver_id: int | None
    message_id: int | None
    posted_at: int | None
    wanted: int
    sent: int | None
    stale_at: int | None
    urgency: int
    fate: int
    keep: bool
    digest: str | None  # of what the message shows
    content: str | None  # a reply has no owner to draw it

    @property
    def address(self) -> Address:
        return Address(self.chat_id, self.thread_id, self.receiver_id)
