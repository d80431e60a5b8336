"""Users, chats and messages as the Bot API spells them."""

import mimetypes
from typing import Any

from . import files
from .chats import Button, Chat, MenuButton, Message, Press, User

Json = dict[str, Any]

ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)

_SHARED_RIGHTS = ("can_change_info", "can_invite_users", "can_pin_messages", "can_manage_topics")
_ADMIN_RIGHTS = (
    *_SHARED_RIGHTS,
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
)
_MEMBER_RIGHTS = (
    *_SHARED_RIGHTS,
    "can_send_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_photos",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_edit_tag",
    "can_react_to_messages",
)
_STATUS_FIELDS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, "can_be_edited": False}
    | dict.fromkeys(_ADMIN_RIGHTS, True),
    "restricted": {"is_member": True, "until_date": 0} | dict.fromkeys(_MEMBER_RIGHTS, False),
    "kicked": {"until_date": 0},
}


def user(user: User) -> Json:
    return _present(
        id=user.id,
        is_bot=user.is_bot,
        first_name=user.name,
        last_name=user.last_name,
        username=user.username,
        language_code=None if user.is_bot else user.language,
    )


def chat(chat: Chat) -> Json:
    if not chat.is_group:
        return {"id": chat.id, "type": chat.type, "first_name": chat.title}
    return _present(id=chat.id, type=chat.type, title=chat.title, is_forum=chat.forum or None)


def member(who: User, status: str) -> Json:
    return {"user": user(who), "status": status} | _STATUS_FIELDS.get(status, {})


def button(button: Button) -> Json:
    return _present(
        text=button.text,
        callback_data=button.data,
        url=button.url,
        web_app={"url": button.web_app} if button.web_app else None,
        style=button.style,
    )


def menu_button(menu: MenuButton) -> Json:
    return {"type": "web_app"} | button(menu) if isinstance(menu, Button) else {"type": menu}


def message(message: Message) -> Json:
    body = _without_reply(message)
    if message.reply_to:
        body["reply_to_message"] = _without_reply(message.reply_to)
        if message.chat.type == "supergroup" and not message.chat.forum:
            # A chain of replies has a thread id too, though it is no topic.
            body["message_thread_id"] = _start_of_chain(message).id
    elif message.thread:
        # Whatever is said in a topic counts as a reply to the message that opened it.
        body["reply_to_message"] = {
            "message_id": message.thread,
            "date": body["date"],
            "chat": body["chat"],
            "forum_topic_created": {"name": f"Topic {message.thread}", "icon_color": 0x6FB9F0},
        }
    return body


def service_message(where: Chat, by: User, now: float, event: Json) -> Json:
    header = {"message_id": where.next_message_id(), "date": int(now)}
    return header | {"chat": chat(where), "from": user(by)} | event


def callback_query(press: Press, data: str) -> Json:
    pressed = message(press.message)
    if press.message.deleted and not press.message.receiver:
        pressed = {"message_id": press.message.id, "chat": pressed["chat"], "date": 0}
    return {
        "id": press.id,
        "from": user(press.user),
        "message": pressed,
        "chat_instance": str(press.message.chat.id),
        "data": data,
    }


def file(data: bytes) -> Json:
    file_id = files.file_id(data)
    return {"file_id": file_id, "file_unique_id": file_id[:16], "file_size": len(data)}


def topic(thread: int | None) -> Json:
    return {"message_thread_id": thread, "is_topic_message": True} if thread else {}


def _without_reply(message: Message) -> Json:
    rows = [[button(each) for each in row] for row in message.keyboard]
    body = topic(message.thread) | _present(
        message_id=message.id,
        date=int(message.sent_at),
        edit_date=None if message.edited_at is None else int(message.edited_at),
        chat=chat(message.chat),
        sender_chat=chat(message.chat) if message.anonymous else None,
        reply_markup={"inline_keyboard": rows} if rows else None,
    )
    body |= _content(message)
    body["from"] = user(ANONYMOUS_ADMIN if message.anonymous else message.sender)
    if message.receiver:
        body.update(
            message_id=0, ephemeral_message_id=message.id, receiver_user=user(message.receiver)
        )
    return body


def _content(message: Message) -> Json:
    entities = message.content.entities or None
    caption = _present(caption=message.text or None, caption_entities=entities)
    if message.photo:
        width, height = files.photo_size(message.photo)
        return caption | {"photo": [file(message.photo) | {"width": width, "height": height}]}
    if document := message.document:
        named = _present(file_name=document.name, mime_type=mimetypes.guess_type(document.name)[0])
        return caption | {"document": file(document.data) | named}
    return _present(text=message.text, entities=entities)


def _start_of_chain(message: Message) -> Message:
    while message.reply_to:
        message = message.reply_to
    return message


def _present(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
