"""The parameters that each method takes, and the limits that need no chat to check."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, ValidationError, field_validator

from . import markup
from .chats import Button, Keyboard, MenuButton, Prompt
from .files import Document
from .refusals import bad_request
from .wire import Json

TEXT_LIMIT, CAPTION_LIMIT = 4096, 1024
ROW_LIMIT, KEYBOARD_LIMIT = 8, 100
CALLBACK_DATA_BYTES = 64
# Telegram's test server takes plain HTTP too. Here that is kept to this machine.
WEB_APP_URL = re.compile(
    r"(https://[^\s/?#]+|http://(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?)([/?#]\S*)?", re.I
)


class Params(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @classmethod
    def decode(cls, form: Mapping[str, str]) -> Json:
        """In a form, strings go as they are and everything else goes as JSON."""
        decoded: Json = dict(form)
        for name, value in form.items():
            field = cls.model_fields.get(name)
            if not field or field.annotation not in (str, str | None):
                with suppress(ValueError):
                    decoded[name] = json.loads(value)
        return decoded

    @classmethod
    def check(cls, params: Json) -> Self:
        try:
            return cls.model_validate(params)
        except ValidationError as invalid:
            error = invalid.errors()[0]
        name = ".".join(map(str, error["loc"]))
        if error["type"] == "missing":
            raise bad_request(f"{name} is empty")
        if error["type"] == "extra_forbidden":
            raise bad_request(f"unknown parameter {name}")
        raise bad_request(f"invalid {name}: {error['msg']}")


class WebAppInfo(Params):
    url: str

    def address(self, owner: str) -> str:
        if not WEB_APP_URL.fullmatch(self.url):
            raise bad_request(
                f"{owner} Web App URL '{self.url}' is invalid: Only HTTPS links are allowed"
            )
        return self.url


class InlineButton(Params):
    text: str = Field(min_length=1)
    callback_data: str | None = None
    url: str | None = None
    web_app: WebAppInfo | None = None
    style: Literal["danger", "success", "primary"] | None = None

    def button(self) -> Button:
        if sum(map(bool, (self.callback_data, self.url, self.web_app))) != 1:
            raise bad_request("can't parse inline keyboard button: it needs exactly one action")
        if self.callback_data and len(self.callback_data.encode()) > CALLBACK_DATA_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
        if self.url and not re.fullmatch(r"(https?|tg)://\S+", self.url):
            raise bad_request("BUTTON_URL_INVALID")
        web_app = self.web_app.address("inline keyboard button") if self.web_app else None
        return Button(self.text, self.callback_data, self.url, self.style, web_app)


class InlineKeyboard(Params):
    inline_keyboard: list[list[InlineButton]]


class ForceReply(Params):
    force_reply: Literal[True]
    selective: bool = False
    input_field_placeholder: str | None = Field(default=None, min_length=1, max_length=64)


class LinkPreviewOptions(Params):
    is_disabled: bool = False


class Content(Params):
    """What every way of sending and editing has in common."""

    chat_id: int
    parse_mode: Literal["HTML"] | None = None
    reply_markup: InlineKeyboard | ForceReply | None = None

    @field_validator("reply_markup", mode="before")
    @classmethod
    def _choose_markup(cls, given: Any) -> Any:
        """Left to itself, the union would blame a faulty ForceReply for not being a keyboard."""
        if not isinstance(given, dict):
            return given
        return (ForceReply if "force_reply" in given else InlineKeyboard).model_validate(given)

    def formatted(self, source: str) -> markup.Formatted:
        return markup.parse(source) if self.parse_mode else markup.plain(source)

    def prompt(self) -> Prompt | None:
        if not isinstance(self.reply_markup, ForceReply):
            return None
        return Prompt(self.reply_markup.selective, self.reply_markup.input_field_placeholder)

    def keyboard(self) -> Keyboard:
        if not isinstance(self.reply_markup, InlineKeyboard):
            return []
        rows = self.reply_markup.inline_keyboard
        if sum(map(len, rows)) > KEYBOARD_LIMIT or any(len(row) > ROW_LIMIT for row in rows):
            raise bad_request("reply markup is too long")
        return [[each.button() for each in row] for row in rows if row]


class Text(Content):
    text: str = ""
    link_preview_options: LinkPreviewOptions | None = None

    def content(self) -> markup.Formatted:
        content = self.formatted(self.text)
        if not content.text:
            raise bad_request("message text is empty")
        if len(content.text) > TEXT_LIMIT:
            raise bad_request("message is too long")
        return content


class Captioned(Content):
    caption: str = ""

    def content(self) -> markup.Formatted:
        content = self.formatted(self.caption)
        if len(content.text) > CAPTION_LIMIT:
            raise bad_request("message caption is too long")
        return content


class Ephemeral(Params):
    receiver_user_id: int | None = None
    callback_query_id: str | None = None


class Send(Params):
    message_thread_id: int | None = None
    disable_notification: bool = False
    ephemeral_message_parameters: Ephemeral | None = None


class SendMessage(Text, Send):
    pass


class SendPhoto(Captioned, Send):
    photo: InstanceOf[Document]


class SendDocument(Captioned, Send):
    document: InstanceOf[Document]


class GetFile(Params):
    file_id: str


class MessageAddress(Params):
    chat_id: int
    message_id: int


class EphemeralAddress(Params):
    chat_id: int
    receiver_user_id: int
    ephemeral_message_id: int


class EditMessageText(Text, MessageAddress):
    pass


class RemoveReplyMarkup(MessageAddress):
    """editMessageReplyMarkup with no keyboard, which is the only way that the bot calls it."""


class EditEphemeralMessageText(Text, EphemeralAddress):
    pass


class AnswerCallbackQuery(Params):
    callback_query_id: str
    text: str | None = None
    show_alert: bool = False
    url: str | None = None


class ChatAddress(Params):
    chat_id: int


class GetChatMember(ChatAddress):
    user_id: int


class GetUpdates(Params):
    offset: int = Field(default=0, ge=0)
    limit: int = Field(default=100, ge=1, le=100)
    timeout: float = Field(default=0, ge=0)
    allowed_updates: list[str] | None = None


class SetWebhook(Params):
    url: str
    secret_token: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_-]{1,256}$")
    allowed_updates: list[str] | None = None


class DeleteWebhook(Params):
    drop_pending_updates: bool = False


class PlainMenu(Params):
    type: Literal["commands", "default"]

    def button(self) -> MenuButton:
        return self.type


class WebAppMenu(Params):
    type: Literal["web_app"]
    text: str = Field(min_length=1)
    web_app: WebAppInfo

    def button(self) -> MenuButton:
        return Button(self.text, web_app=self.web_app.address("menu button"))


class GetChatMenuButton(Params):
    chat_id: int | None = None


class SetChatMenuButton(GetChatMenuButton):
    menu_button: PlainMenu | WebAppMenu = Field(PlainMenu(type="default"), discriminator="type")


class Command(Params):
    command: str = Field(pattern=r"^[a-z0-9_]{1,32}$")
    description: str = Field(min_length=1, max_length=256)


class Scope(Params):
    type: Literal["default", "all_private_chats", "all_group_chats", "all_chat_administrators"]


class SetMyCommands(Params):
    commands: list[Command] = Field(max_length=100)
    scope: Scope = Scope(type="default")
    language_code: str = Field(default="", pattern=r"^([a-z]{2})?$")
