"""What exists in Telegram: users, chats, messages and presses of their buttons."""

from dataclasses import dataclass, field
from typing import Literal

from .files import Document
from .flood import Budget
from .markup import Formatted

BotStatus = Literal["left", "kicked", "member", "restricted", "administrator"]


@dataclass(frozen=True)
class User:
    id: int
    name: str
    language: str = "en"
    username: str | None = None
    is_bot: bool = False
    last_name: str | None = None


@dataclass(frozen=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None  # The address of the Mini App that it opens.


Keyboard = list[list[Button]]
MenuButton = Button | Literal["commands", "default"]


@dataclass(frozen=True)
class Prompt:
    """A ForceReply."""

    selective: bool = False
    placeholder: str | None = None


@dataclass(eq=False, repr=False)
class Chat:
    id: int
    type: Literal["private", "group", "supergroup"]
    title: str
    members: list[User]
    admins: list[User] = field(default_factory=list)  # The first is the owner.
    forum: bool = False
    # In a private chat, "left" means never started and "kicked" means blocked.
    bot_status: BotStatus = "left"
    last_bot_to_post: User | None = None
    topics: set[int] = field(default_factory=set)
    closed_topics: set[int | None] = field(default_factory=set)
    migrated_to: "Chat | None" = None
    messages: "dict[int, Message]" = field(default_factory=dict)
    budget: Budget = field(default_factory=Budget)
    last_message_id: int = 0

    @property
    def is_group(self) -> bool:
        return self.type != "private"

    @property
    def has_bot(self) -> bool:
        return self.bot_status not in ("left", "kicked")

    def status_of(self, user: User) -> str:
        if user in self.admins:
            return "creator" if user == self.admins[0] else "administrator"
        return "member" if user in self.members else "left"

    def next_message_id(self) -> int:
        self.last_message_id += 1
        return self.last_message_id

    def __repr__(self) -> str:
        return f"<{self.type} {self.id} {self.title!r}>"


@dataclass(eq=False, repr=False)
class Message:
    id: int  # For an ephemeral this is its ephemeral_message_id.
    chat: Chat
    sender: User
    content: Formatted  # With a photo or a document, this is the caption.
    sent_at: float
    thread: int | None = None
    keyboard: Keyboard = field(default_factory=list)
    receiver: User | None = None
    reply_to: "Message | None" = None
    anonymous: bool = False
    delivered: bool = True
    lost_edit: tuple[Formatted, Keyboard] | None = None  # Telegram has it, and the app does not.
    edited_at: float | None = None
    photo: bytes | None = None
    document: Document | None = None
    prompt: Prompt | None = None
    notified: list[int] = field(init=False)  # A mention that an edit adds notifies nobody.

    def __post_init__(self) -> None:
        self.notified = self.mentions

    @property
    def file(self) -> bytes | None:
        return self.document.data if self.document else self.photo

    @property
    def force_reply(self) -> bool:
        return self.prompt is not None

    @property
    def from_bot(self) -> bool:
        return self.sender.is_bot

    @property
    def html(self) -> str:
        return self.content.html

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def mentions(self) -> list[int]:
        return [entity["user"]["id"] for entity in self.content.entities if "user" in entity]

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def deleted(self) -> bool:
        return self.id not in self.chat.messages

    def button(self, label: str) -> Button:
        for button in self.buttons:
            if button.text == label:
                return button
        raise LookupError(f"No button {label!r} on {self!r}")

    def visible_to(self, user: User) -> bool:
        return self.delivered and self.receiver in (None, user)

    def prompts(self, user: User) -> bool:
        """Whether this user's app opens a reply to the message by itself."""
        if not self.prompt:
            return False
        return not (self.prompt.selective and self.chat.is_group) or user.id in self.mentions

    def __repr__(self) -> str:
        audience = f" to {self.receiver.name}" if self.receiver else ""
        labels = [button.text for button in self.buttons]
        return f"<message {self.id} from {self.sender.name}{audience}: {self.text!r} {labels}>"


@dataclass(eq=False)
class Press:
    """A callback query. The text of its answer is a toast or an alert, never both."""

    id: str
    user: User
    message: Message
    at: float
    ephemerals_sent: int = 0
    answered: bool = False
    toast: str | None = None
    alert: str | None = None
    url: str | None = None
