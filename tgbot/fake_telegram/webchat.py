"""The chat page's server side: what one user sees, and what they can do about it."""

import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path

from aiohttp import web
from pydantic import Base64Bytes, BaseModel, Field

from . import files, themes
from .chats import Button, Chat, Message, User
from .params import CAPTION_LIMIT, TEXT_LIMIT
from .telegram import BOT, Telegram
from .wire import Json

PAGE = Path(__file__).parent / "page"
HISTORY = 100


class Actor(BaseModel):
    user: int


class InChat(Actor):
    chat: int


class Post(InChat):
    thread: int | None = None
    reply_to: int | None = None


class Say(Post):
    text: str = Field(min_length=1, max_length=TEXT_LIMIT)


class Upload(Post):
    name: str = Field(min_length=1)
    data: Base64Bytes
    caption: str = Field(default="", max_length=CAPTION_LIMIT)


class Tap(InChat):
    message: int
    button: Button


class Follow(Actor):
    url: str


class Launch(InChat):
    target: Button | str
    dark: bool = False


class WebChat:
    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram
        self._run = secrets.token_hex(8)  # By this an open page knows that the server restarted.

    def routes(self) -> list[web.AbstractRouteDef]:
        actions = {
            "view": self._view,
            "say": self._say,
            "upload": self._upload,
            "press": self._press,
            "answer": self._answer,
            "follow": self._follow,
            "launch": self._launch,
            "allow-writing": self._allow_writing,
            "add-bot": self._add_bot,
        }
        return [
            web.get("/", _index),
            web.get("/files/{id}", self._file),
            web.static("/page", PAGE),
            *(web.post(f"/api/{name}", _endpoint(action)) for name, action in actions.items()),
        ]

    async def _file(self, request: web.Request) -> web.Response:
        data = self._telegram.files.get(request.match_info["id"])
        if data is None:
            raise web.HTTPNotFound
        # As an attachment, an uploaded web page is saved rather than run.
        return web.Response(body=data, headers={"Content-Disposition": "attachment"})

    def _view(self, body: Json) -> Json:
        users = self._telegram.users
        me = users.get(body.get("user", 0)) or next(iter(users.values()), None)
        return {
            "run": self._run,
            "now": self._telegram.clock(),
            "bot": {"id": BOT.id, "name": BOT.name, "username": BOT.username},
            "users": [
                {"id": user.id, "name": user.name, "language": user.language}
                for user in users.values()
            ],
            "me": me.id if me else None,
            "language": me.language if me else "en",
            "chats": self._chats(me) if me else [],
        }

    def _say(self, body: Json) -> Json:
        say = Say.model_validate(body)
        chat = self._telegram.chats[say.chat]
        self._telegram.say(self._user(say), chat, say.text, say.thread, self._replied(say))
        return {}

    def _upload(self, body: Json) -> Json:
        file = Upload.model_validate(body)
        user, chat = self._user(file), self._telegram.chats[file.chat]
        self._telegram.upload(
            user, chat, file.name, file.data, file.thread, self._replied(file), file.caption
        )
        return {}

    def _press(self, body: Json) -> Json:
        tap = Tap.model_validate(body)
        message = self._telegram.chats[tap.chat].messages[tap.message]
        return {"press": self._telegram.press(self._user(tap), message, tap.button).id}

    def _answer(self, body: Json) -> Json:
        press = self._telegram.presses[str(body["press"])]
        return {name: getattr(press, name) for name in ("answered", "toast", "alert", "url")}

    def _follow(self, body: Json) -> Json:
        follow = Follow.model_validate(body)
        self._telegram.follow(self._user(follow), follow.url)
        return {}

    def _launch(self, body: Json) -> Json:
        launch = Launch.model_validate(body)
        user, chat = self._user(launch), self._telegram.chats[launch.chat]
        return {
            "url": self._telegram.launch(user, launch.target, chat, dark=launch.dark),
            "themes": {"light": themes.LIGHT, "dark": themes.DARK},
        }

    def _allow_writing(self, body: Json) -> Json:
        self._telegram.allow_writing(self._user(Actor.model_validate(body)))
        return {}

    def _add_bot(self, body: Json) -> Json:
        place = InChat.model_validate(body)
        self._telegram.add_bot(self._telegram.chats[place.chat], by=self._user(place))
        return {}

    def _user(self, actor: Actor) -> User:
        return self._telegram.users[actor.user]

    def _replied(self, post: Post) -> Message | None:
        """A reply to a message that has just been deleted goes out as an ordinary one."""
        message = self._telegram.chats[post.chat].messages.get(post.reply_to or 0)
        return message if message and message.visible_to(self._user(post)) else None

    def _chats(self, me: User) -> list[Json]:
        """Groups first, with each topic of a forum as a chat of its own."""
        chats = sorted(self._telegram.chats.values(), key=lambda chat: not chat.is_group)
        return [
            self._chat(me, chat, thread)
            for chat in chats
            if me in chat.members and not chat.migrated_to
            for thread in [None, *sorted(chat.topics)]
        ]

    def _chat(self, me: User, chat: Chat, thread: int | None) -> Json:
        title = chat.title if chat.is_group else BOT.name
        messages = self._telegram.seen_by(me, chat, thread)[-HISTORY:]
        app_button = None if chat.is_group else self._telegram.menu_button(me)
        return {
            "id": chat.id,
            "thread": thread,
            "kind": "group" if chat.is_group else "private",
            "title": f"{title} · topic {thread}" if thread else title,
            "members": [member.name for member in chat.members],
            "hasBot": chat.has_bot,
            "commands": self._menu(me, chat),
            "appButton": vars(app_button) if app_button else None,
            "messages": [_message(each, me) for each in messages],
            "prompt": _open_prompt(me, messages),
        }

    def _menu(self, me: User, chat: Chat) -> Json:
        """The narrowest scope wins, and within it the user's own language."""
        scopes = ["all_group_chats" if chat.is_group else "all_private_chats", "default"]
        if me in chat.admins:
            scopes.insert(0, "all_chat_administrators")
        for scope in scopes:
            for language in (me.language[:2], ""):
                if menu := self._telegram.commands.get((scope, language)):
                    return menu
        return {}


def _open_prompt(me: User, messages: list[Message]) -> int | None:
    """The latest ForceReply that is meant for this user, unless they have answered it."""
    latest = next((each for each in reversed(messages) if each.prompts(me)), None)
    if not latest or any(each.sender == me and each.reply_to is latest for each in messages):
        return None
    return latest.id


def _message(message: Message, me: User) -> Json:
    return {
        "id": message.id,
        "sender": {"id": message.sender.id, "name": message.sender.name},
        "ephemeral": message.receiver is not None,
        "sentAt": message.sent_at,
        "text": message.text,
        "entities": message.content.entities,
        "mentionsMe": me.id in message.notified,
        "keyboard": [[vars(button) for button in row] for row in message.keyboard],
        "summary": _summary(message),
        "quote": _quote(message.reply_to, me) if message.reply_to else None,
        "placeholder": message.prompt.placeholder if message.prompt else None,
        "photo": _photo(message.photo) if message.photo else None,
        "document": _document(message.document) if message.document else None,
    }


def _summary(message: Message) -> str:
    return message.text.partition("\n")[0] or (
        message.document.name if message.document else "Photo"
    )


def _quote(message: Message, me: User) -> Json:
    there = message.visible_to(me) and not message.deleted
    return {
        "name": message.sender.name,
        "summary": _summary(message) if there else "Deleted message",
    }


def _photo(data: bytes) -> Json:
    width, height = files.photo_size(data)
    return {"src": f"files/{files.file_id(data)}", "width": width, "height": height}


def _document(document: files.Document) -> Json:
    href = f"files/{files.file_id(document.data)}"
    return {"href": href, "name": document.name, "size": len(document.data)}


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(PAGE / "index.html")


def _endpoint(action: Callable[[Json], Json]) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def handle(request: web.Request) -> web.Response:
        # A browser will not let another site post this type, so only our page can act.
        if request.content_type != "application/json":
            raise web.HTTPUnsupportedMediaType
        try:
            return web.json_response(action(dict(await request.json())))
        except LookupError:
            raise web.HTTPNotFound(text="That is no longer there.") from None
        except (TypeError, ValueError) as error:
            raise web.HTTPBadRequest(text=str(error)) from None

    return handle
