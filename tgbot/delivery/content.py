"""A screen as the parameters of a send or an edit."""

from typing import Any

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.constants import ParseMode

from tgbot.screens.screen import Screen

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)  # a player's name may look like a link


def content(screen: Screen) -> dict[str, Any]:
    keyboard = [
        [
            InlineKeyboardButton(each.label, each.url, callback_data=each.data, style=each.style)
            for each in row
        ]
        for row in screen.keyboard
        if row
    ]
    return {
        "text": str(screen.text),
        "parse_mode": ParseMode.HTML,
        "link_preview_options": _NO_PREVIEW,
        "reply_markup": InlineKeyboardMarkup(keyboard) if keyboard else None,
    }
