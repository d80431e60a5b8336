"""A screen as the parameters of a send or an edit.

They are plain JSON values, as python-telegram-bot's keyboard objects cost more than the rest of
a call.
"""

from typing import Any

from tgbot.chat.screens.screen import Button, Screen

_NO_PREVIEW = {"is_disabled": True}  # a player's name may look like a link


def content(screen: Screen) -> dict[str, Any]:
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


def _button(button: Button) -> dict[str, str]:
    parts = {
        "text": button.label,
        "callback_data": button.data,
        "url": button.url,
        "style": button.style,
    }
    return {name: value for name, value in parts.items() if value is not None}
