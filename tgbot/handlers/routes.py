"""Which handler gets which update, and the command menu."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from telegram import BotCommandScopeAllGroupChats, BotCommandScopeDefault, Update
from telegram.error import TelegramError
from telegram.ext import (
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    MessageHandler,
    TypeHandler,
    filters,
)

from tgbot.delivery.clerk import App
from tgbot.handlers import commands, membership, options, pad_taps, scoring, taps, uploads
from tgbot.handlers.desk import Desk, Handler
from tgbot.handlers.throttle import Throttle
from tgbot.words import DEFAULT_LANGUAGE, languages

log = logging.getLogger(__name__)

_EVERYWHERE = ("uno", "score", "round", "history", "stats", "import", "rules", "settings", "help")
GROUP_MENU = (*_EVERYWHERE, "leave", "end")
PRIVATE_MENU = (*_EVERYWHERE, "end", "forgetme")


def add_routes(app: App, desk: Desk) -> None:
    throttle = Throttle(desk.clock)

    def to(handler: Handler) -> Callable[[Update, Any], Coroutine[Any, Any, None]]:
        async def call(update: Update, _: object) -> None:
            await throttle.guard(handler, desk, update)

        return call

    new = filters.UpdateType.MESSAGE  # editing a command must not run it again
    group, private = new & filters.ChatType.GROUPS, new & filters.ChatType.PRIVATE
    app.add_handlers(
        [
            CallbackQueryHandler(to(pad_taps.on_tap), pattern="s-"),
            CallbackQueryHandler(to(options.on_tap), pattern="o-"),
            CallbackQueryHandler(to(taps.on_tap)),
            CommandHandler("start", to(commands.start), new),
            CommandHandler("help", to(commands.help_), new),
            CommandHandler("rules", to(commands.show_rules), new),
            CommandHandler("uno", to(commands.uno), new),
            CommandHandler("leave", to(commands.leave), new),
            CommandHandler("end", to(commands.end), new),
            CommandHandler("settings", to(options.settings), new),
            CommandHandler("forgetme", to(options.forget_me), new),
            CommandHandler(scoring.COMMANDS, to(scoring.on_command), new),
            MessageHandler(new & filters.Document.ALL, to(uploads.on_document)),
            MessageHandler(private & filters.COMMAND, to(commands.unknown)),
            MessageHandler(new & filters.TEXT & ~filters.COMMAND, to(scoring.on_text)),
            MessageHandler(group & filters.StatusUpdate.ALL, to(membership.service_message)),
            ChatMemberHandler(to(membership.bot_status_changed)),
            TypeHandler(Update, to(Desk.ignore)),
        ]
    )


async def set_menu(desk: Desk) -> None:
    menus = {BotCommandScopeDefault(): PRIVATE_MENU, BotCommandScopeAllGroupChats(): GROUP_MENU}
    calls = (
        desk.bot.set_my_commands(
            [(name, desk.words.in_(language).plain(f"command-{name}")) for name in names],
            scope,
            None if language == DEFAULT_LANGUAGE else language,
        )
        for scope, names in menus.items()
        for language in languages()
    )
    try:
        await asyncio.gather(*calls)
    except TelegramError as error:
        log.warning("Could not set the command menu: %s", error)
