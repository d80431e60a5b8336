"""Telegram from the bot's side: the methods of the Bot API, and when each is refused."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any

from . import files, params, webhook, wire
from .chats import Chat, Keyboard, Message, Press, User
from .flood import LONGEST_HOLD_SECONDS, FloodWait
from .refusals import Refusal, bad_request, forbidden
from .telegram import BOT, START_LINK, Call, Telegram
from .wire import Json

PRESS_SECONDS = 15
DELETE_SECONDS = 48 * 3600
TOAST_LIMIT = 200
EPHEMERAL_EDIT_LIMIT = 1024  # Documented as 4096, but reported to fail above a caption's length.

TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly "
    "the same as a current content and reply markup of the message"
)


class BotApi:
    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram
        self._downloads: dict[str, bytes] = {}  # By the paths that getFile has given out.
        self._methods: dict[str, tuple[type[params.Params], Callable[[Any], Any]]] = {
            "getMe": (params.Params, self._get_me),
            "getUpdates": (params.GetUpdates, self._get_updates),
            "setWebhook": (params.SetWebhook, self._set_webhook),
            "getWebhookInfo": (params.Params, lambda _: telegram.webhook.info()),
            "deleteWebhook": (params.DeleteWebhook, self._delete_webhook),
            "setMyCommands": (params.SetMyCommands, self._set_my_commands),
            "setChatMenuButton": (params.SetChatMenuButton, self._set_chat_menu_button),
            "getChatMenuButton": (params.GetChatMenuButton, self._get_chat_menu_button),
            "getChatMember": (params.GetChatMember, self._get_chat_member),
            "getChatAdministrators": (params.ChatAddress, self._get_chat_administrators),
            "sendMessage": (params.SendMessage, self._send_message),
            "sendPhoto": (params.SendPhoto, self._send_photo),
            "sendDocument": (params.SendDocument, self._send_document),
            "getFile": (params.GetFile, self._get_file),
            "editMessageText": (params.EditMessageText, self._edit_message),
            "editMessageReplyMarkup": (params.RemoveReplyMarkup, self._remove_keyboard),
            "deleteMessage": (params.MessageAddress, self._delete_message),
            "editEphemeralMessageText": (params.EditEphemeralMessageText, self._edit_ephemeral),
            "deleteEphemeralMessage": (params.EphemeralAddress, self._delete_ephemeral),
            "answerCallbackQuery": (params.AnswerCallbackQuery, self._answer_callback_query),
        }

    def decode(self, method: str, form: Mapping[str, str]) -> Json:
        model = self._methods[method][0] if method in self._methods else params.Params
        return model.decode(form)

    async def call(self, token: str, method: str, given: Json) -> Any:
        """Give a method's result or raise its `Refusal`, and keep a record of either."""
        waited = 0
        await self._network_delay()
        try:
            await self._telegram.apply_fault(method, given.get("chat_id"))
            while True:
                try:
                    result = await self._dispatch(token, method, given)
                    break
                except FloodWait as flood:
                    if waited + flood.seconds > LONGEST_HOLD_SECONDS:
                        raise
                    waited += flood.seconds
                    await self._telegram.sleep(flood.seconds)
            self._record(method, given, 200, None, waited)
            return result
        except Refusal as refusal:
            self._record(method, given, refusal.status, refusal.description, waited)
            raise
        finally:
            await self._network_delay()

    async def download(self, token: str, path: str) -> bytes:
        """Give a file, unless a failure was arranged for the method "download"."""
        await self._telegram.apply_fault("download")
        if token != self._telegram.token or path not in self._downloads:
            raise Refusal(404, "Not Found")
        return self._downloads[path]

    async def _network_delay(self) -> None:
        if seconds := self._telegram.quirks.round_trip / 2:
            await self._telegram.sleep(seconds)

    async def _dispatch(self, token: str, method: str, given: Json) -> Any:
        if token != self._telegram.token:
            raise Refusal(401, "Unauthorized")
        old_server = self._telegram.quirks.ephemerals == "ignored"
        if method not in self._methods or (old_server and "Ephemeral" in method):
            raise Refusal(404, "Not Found")
        model, handler = self._methods[method]
        result = handler(model.check(given))
        return await result if inspect.isawaitable(result) else result

    def _record(
        self, method: str, given: Json, status: int, description: str | None, waited: int
    ) -> None:
        if method != "getUpdates":
            call = Call(method, given, self._telegram.clock(), status, description, waited)
            self._telegram.calls.append(call)

    # The methods

    def _get_me(self, _: params.Params) -> Json:
        return wire.user(BOT) | {
            "can_join_groups": True,
            "can_read_all_group_messages": False,
            "has_main_web_app": bool(self._telegram.main_app_url),
        }

    async def _get_updates(self, request: params.GetUpdates) -> list[Json]:
        if self._telegram.webhook.url:
            raise Refusal(409, webhook.ACTIVE)
        updates = self._telegram.updates
        if request.allowed_updates is not None:
            updates.allowed = request.allowed_updates
        updates.confirm(request.offset)
        floor = updates.least_timeout(request.offset) if self._telegram.quirks.poll_floor else 0
        await updates.wait(max(request.timeout, floor))
        await self._telegram.apply_fault("getUpdates")  # An outage also cuts a poll under way.
        return updates.pending()[: request.limit]

    async def _set_webhook(self, request: params.SetWebhook) -> bool:
        await self._telegram.webhook.set(request.url, request.secret_token)
        if request.allowed_updates is not None:
            self._telegram.updates.allowed = request.allowed_updates
        return True

    async def _delete_webhook(self, request: params.DeleteWebhook) -> bool:
        await self._telegram.webhook.delete()
        if request.drop_pending_updates:
            self._telegram.updates.clear()
        return True

    def _set_my_commands(self, request: params.SetMyCommands) -> bool:
        menu = {each.command: each.description for each in request.commands}
        self._telegram.commands[request.scope.type, request.language_code] = menu
        return True

    def _set_chat_menu_button(self, request: params.SetChatMenuButton) -> bool:
        self._check_menu_chat(request.chat_id)
        self._telegram.menu_buttons[request.chat_id] = request.menu_button.button()
        return True

    def _get_chat_menu_button(self, request: params.GetChatMenuButton) -> Json:
        self._check_menu_chat(request.chat_id)
        menu = self._telegram.menu_buttons.get(request.chat_id, "default")
        # A chat falls back on the bot's own button, and that falls back on the commands.
        if menu == "default" and request.chat_id is None:
            menu = "commands"
        return wire.menu_button(menu)

    def _get_chat_member(self, request: params.GetChatMember) -> Json:
        chat = self._chat(request.chat_id)
        if request.user_id == BOT.id:
            return wire.member(BOT, chat.bot_status)
        if chat.bot_status != "administrator" and not self._telegram.quirks.members_visible:
            raise bad_request("CHAT_ADMIN_REQUIRED")
        user = self._telegram.users.get(request.user_id)
        if not user:
            raise bad_request("user not found")
        return wire.member(user, chat.status_of(user))

    def _get_chat_administrators(self, request: params.ChatAddress) -> list[Json]:
        chat = self._chat(request.chat_id)
        if not chat.is_group:
            raise bad_request("there are no administrators in the private chat")
        return [wire.member(user, chat.status_of(user)) for user in chat.admins]

    def _send_message(self, request: params.SendMessage) -> Json:
        return wire.message(self._send(request))

    def _send_photo(self, request: params.SendPhoto) -> Json:
        files.check_photo(request.photo.data)
        message = self._send(request)
        message.photo = request.photo.data
        self._telegram.keep_file(message.photo)
        return wire.message(message)

    def _send_document(self, request: params.SendDocument) -> Json:
        files.check_upload(request.document.data)
        message = self._send(request)
        message.document = request.document
        self._telegram.keep_file(message.document.data)
        return wire.message(message)

    def _get_file(self, request: params.GetFile) -> Json:
        data = self._telegram.files.get(request.file_id)
        if data is None:
            raise bad_request("invalid file_id")
        if len(data) > files.DOWNLOAD_LIMIT:
            raise bad_request("file is too big")
        path = f"documents/{request.file_id}"
        self._downloads[path] = data
        return wire.file(data) | {"file_path": path}

    def _edit_message(self, request: params.EditMessageText) -> Json:
        message = self._find(request, to="edit")
        if message.sender != BOT:
            raise bad_request("message can't be edited")
        self._rewrite(message, request)
        return wire.message(message)

    def _remove_keyboard(self, request: params.RemoveReplyMarkup) -> Json:
        message = self._find(request, to="edit")
        if message.sender != BOT or message.force_reply:
            raise bad_request("message can't be edited")
        if not message.keyboard:
            raise bad_request(NOT_MODIFIED)
        self._spend(message.chat, ephemeral=False)
        message.keyboard, message.edited_at = [], self._telegram.clock()
        return wire.message(message)

    def _edit_ephemeral(self, request: params.EditEphemeralMessageText) -> bool:
        message = self._find(request, to="edit")
        editable_for = self._telegram.quirks.ephemeral_edit_seconds
        if editable_for is not None and self._since(message.sent_at) >= editable_for:
            raise bad_request("message can't be edited")
        if len(request.content().text) > EPHEMERAL_EDIT_LIMIT:
            raise bad_request("MEDIA_CAPTION_TOO_LONG")
        self._rewrite(message, request)
        return True

    def _delete_message(self, request: params.MessageAddress) -> bool:
        message = self._find(request, to="delete")
        chat = message.chat
        entitled = message.sender == BOT or not chat.is_group or chat.bot_status == "administrator"
        if not entitled or self._since(message.sent_at) >= DELETE_SECONDS:
            raise bad_request("message can't be deleted")
        self._telegram.delete(message)
        return True

    def _delete_ephemeral(self, request: params.EphemeralAddress) -> bool:
        self._telegram.delete(self._find(request, to="delete"))
        return True

    def _answer_callback_query(self, request: params.AnswerCallbackQuery) -> bool:
        press = self._recent_press(request.callback_query_id)
        if press.answered:
            raise bad_request(TOO_OLD)
        if request.text and len(request.text) > TOAST_LIMIT:
            raise bad_request("MESSAGE_TOO_LONG")
        if request.url and not START_LINK.fullmatch(request.url):
            raise bad_request("URL_INVALID")
        if request.show_alert:
            press.alert = request.text or None
        else:
            press.toast = request.text or None
        press.url, press.answered = request.url, True
        return True

    # The rules that they share

    def _chat(self, chat_id: int) -> Chat:
        chat = self._telegram.chats.get(chat_id)
        if not chat:
            raise bad_request("chat not found")
        if chat.migrated_to:
            raise bad_request(
                "group chat was upgraded to a supergroup chat",
                migrate_to_chat_id=chat.migrated_to.id,
            )
        match chat.is_group, chat.bot_status:
            case False, "left":
                raise forbidden("bot can't initiate conversation with a user")
            case False, "kicked":
                raise forbidden("bot was blocked by the user")
            case True, "left":
                raise forbidden(f"bot is not a member of the {chat.type} chat")
            case True, "kicked":
                raise forbidden(f"bot was kicked from the {chat.type} chat")
        return chat

    def _find(self, address: params.MessageAddress | params.EphemeralAddress, to: str) -> Message:
        """Find a message. The ephemeral methods find only ephemerals, and the others never do."""
        messages = self._chat(address.chat_id).messages
        if isinstance(address, params.EphemeralAddress):
            message = messages.get(address.ephemeral_message_id)
            if message and message.receiver and message.receiver.id == address.receiver_user_id:
                return message
        elif (message := messages.get(address.message_id)) and not message.receiver:
            return message
        raw = self._telegram.quirks.raw_errors
        raise bad_request("MESSAGE_ID_INVALID" if raw else f"message to {to} not found")

    def _audience(
        self, chat: Chat, ephemeral: params.Ephemeral | None
    ) -> tuple[User | None, Press | None]:
        """Who alone sees a new message, if anyone, and the press that allows it."""
        quirks = self._telegram.quirks
        # In these three cases Telegram posts the message publicly, and reports no error.
        if not ephemeral or ephemeral == params.Ephemeral() or quirks.ephemerals == "ignored":
            return None, None
        if quirks.ephemerals == "refused" or not chat.is_group:
            raise bad_request("ephemeral messages are not available in the chat")

        press, receiver_id = None, ephemeral.receiver_user_id
        if ephemeral.callback_query_id:
            press = self._recent_press(ephemeral.callback_query_id)
            if (
                press.message.chat is not chat
                or (quirks.answer_closes_window and press.answered)
                or (quirks.one_send_per_press and press.ephemerals_sent)
            ):
                raise bad_request(TOO_OLD)
            if receiver_id not in (None, press.user.id):
                raise bad_request("USER_ID_INVALID")
            receiver_id = press.user.id
        elif chat.bot_status != "administrator":
            raise bad_request("BOT_NOT_ADMIN")

        for member in chat.members:
            if member.id == receiver_id:
                return member, press
        raise bad_request("USER_NOT_PARTICIPANT")

    def _send(
        self, request: params.SendMessage | params.SendPhoto | params.SendDocument
    ) -> Message:
        chat = self._chat(request.chat_id)
        self._check_may_post(chat, request.message_thread_id)
        content, keyboard = request.content(), _keyboard(request, chat)
        receiver, press = self._audience(chat, request.ephemeral_message_parameters)
        self._spend(chat, ephemeral=receiver is not None)

        message = self._telegram.post(chat, BOT, content, request.message_thread_id)
        message.keyboard, message.receiver = keyboard, receiver
        message.prompt = request.prompt()
        if receiver:
            message.delivered = self._telegram.quirks.ephemerals != "undelivered"
        else:
            chat.last_bot_to_post = BOT
        if press:
            press.ephemerals_sent += 1
        return message

    def _rewrite(self, message: Message, request: params.Text) -> None:
        if message.force_reply:
            raise bad_request("message can't be edited")
        if message.file:
            raise bad_request("there is no text in the message to edit")
        if request.prompt():
            raise bad_request("inline keyboard expected")
        content, keyboard = request.content(), _keyboard(request, message.chat)
        if (content, keyboard) == (message.lost_edit or (message.content, message.keyboard)):
            raise bad_request(NOT_MODIFIED)
        self._spend(message.chat, ephemeral=message.receiver is not None)
        if message.receiver and self._telegram.edits_to_lose:
            self._telegram.edits_to_lose -= 1
            message.lost_edit = content, keyboard
            return
        message.content, message.keyboard, message.lost_edit = content, keyboard, None
        message.edited_at = self._telegram.clock()

    def _spend(self, chat: Chat, *, ephemeral: bool) -> None:
        """Charge the flood budget. It is the last check, since refused calls are free."""
        quirks = self._telegram.quirks
        if quirks.flood_limits and (quirks.ephemerals_share_budget or not ephemeral):
            chat.budget.spend(self._telegram.clock(), group=chat.is_group)

    def _recent_press(self, press_id: str) -> Press:
        press = self._telegram.presses.get(press_id)
        if not press or self._since(press.at) > PRESS_SECONDS:
            raise bad_request(TOO_OLD)
        return press

    def _since(self, moment: float) -> float:
        return self._telegram.clock() - moment

    def _check_menu_chat(self, chat_id: int | None) -> None:
        if chat_id is not None and chat_id not in self._telegram.users:
            raise bad_request("user not found" if chat_id > 0 else "invalid chat_id specified")

    def _check_may_post(self, chat: Chat, thread: int | None) -> None:
        if chat.bot_status == "restricted" and self._telegram.quirks.raw_errors:
            raise bad_request("CHAT_WRITE_FORBIDDEN")
        if chat.bot_status == "restricted":
            raise bad_request("not enough rights to send text messages to the chat")
        if thread is not None and thread not in chat.topics:
            raise bad_request("message thread not found")
        if thread in chat.closed_topics:
            raise bad_request("TOPIC_CLOSED")


def _keyboard(request: params.Content, chat: Chat) -> Keyboard:
    keyboard = request.keyboard()
    if chat.is_group and any(button.web_app for row in keyboard for button in row):
        raise bad_request("BUTTON_TYPE_INVALID")
    return keyboard
