"""A screen as the parameters of a send or an edit."""

from typing import Any

from telegram import ForceReply, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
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
    markup: ForceReply | InlineKeyboardMarkup | None = None
    if screen.asks_for:
        # Only those mentioned are put into reply mode.
        selective = "tg://user" in screen.text
        markup = ForceReply(selective=selective, input_field_placeholder=screen.asks_for[:64])
    elif keyboard:
        markup = InlineKeyboardMarkup(keyboard)
    common = {"parse_mode": ParseMode.HTML, "reply_markup": markup}
    if screen.attachment:
        return common | {"caption": str(screen.text), "filename": screen.attachment.name}
    return common | {"text": str(screen.text), "link_preview_options": _NO_PREVIEW}
