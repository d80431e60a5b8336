"""A message's text and buttons."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from markupsafe import Markup

from tgbot.league.model import League

Style = Literal["primary", "success", "danger"]

_ROOM_FOR_LABEL = {2: 14, 3: 9}  # characters, by the number of buttons in the row


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: Style | None = None
    web_app: str | None = None


Row = Sequence[Button]


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str  # a .png is shown as a photo
    make: Callable[[], bytes]  # slow, so it is called off the event loop
    # The end of its caption. The chat's league is slow to read, so that waits until it is sent.
    about_league: Callable[[League], Markup] | None = None


@dataclass(frozen=True, slots=True)
class Screen:
    text: Markup
    keyboard: Sequence[Row] = ()
    asks_for: str | None = None  # a hint for the input box, which makes this ask for a reply
    attachment: Attachment | None = None
    silent: bool = False  # posting it makes no phone ring

    def digest(self) -> str:
        rows = [
            [(each.label, each.data or each.url or each.web_app) for each in row]
            for row in self.keyboard
        ]
        shown = f"{self.text}{rows}"
        return hashlib.blake2b(shown.encode(), digest_size=12).hexdigest()

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def from_json(text: str) -> "Screen":
        saved = json.loads(text)
        keyboard = [[Button(**button) for button in row] for row in saved["keyboard"]]
        return Screen(Markup(saved["text"]), keyboard, asks_for=saved["asks_for"])


def lines(*parts: str | None) -> Markup:
    """Join what is there. Anything that is not `Markup` is escaped."""
    return Markup("\n").join(filter(None, parts))


def paragraphs(*parts: str | None) -> Markup:
    return Markup("\n\n").join(filter(None, parts))


def mention(user_id: int, name: str) -> Markup:
    return Markup('<a href="tg://user?id={}">{}</a>').format(user_id, name)


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label


def in_rows(buttons: Iterable[Button], width: int) -> list[Row]:
    row = list(buttons)
    return [row[start : start + width] for start in range(0, len(row), width)]


def fitted_rows(buttons: Iterable[Button]) -> list[Row]:
    """As many to a row as a narrow phone can show without cutting a label."""
    rows: list[list[Button]] = []
    for button in buttons:
        row = [*rows[-1], button] if rows else []
        if row and max(len(each.label) for each in row) <= _ROOM_FOR_LABEL.get(len(row), 0):
            rows[-1] = row
        else:
            rows.append([button])
    return list(rows)


_NO_PREVIEW = {"is_disabled": True}  # a player's name may look like a link


def content(screen: Screen) -> dict[str, Any]:
    """The parameters of a send or an edit, as plain JSON: the library's objects are costly."""
    markup: dict[str, Any] | None = None
    if screen.asks_for:
        markup = {
            "force_reply": True,
            "selective": '<a href="tg://user' in screen.text,  # only for those mentioned
            "input_field_placeholder": screen.asks_for[:64],
        }
    elif keyboard := [list(map(_button, row)) for row in screen.keyboard if row]:
        markup = {"inline_keyboard": keyboard}
    common = {"parse_mode": "HTML", "reply_markup": markup}
    if screen.attachment:
        return common | {"caption": str(screen.text), "filename": screen.attachment.name}
    return common | {"text": str(screen.text), "link_preview_options": _NO_PREVIEW}


def _button(button: Button) -> dict[str, object]:
    parts = {
        "text": button.label,
        "callback_data": button.data,
        "url": button.url,
        "style": button.style,
        "web_app": button.web_app and {"url": button.web_app},
    }
    return {name: value for name, value in parts.items() if value is not None}
