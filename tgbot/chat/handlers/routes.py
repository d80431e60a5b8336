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

from tgbot.chat.handlers import (
    commands,
    game_buttons,
    membership,
    score_buttons,
    score_commands,
    settings,
    sheet_import,
)
from tgbot.chat.handlers.context import BotContext, Handler
from tgbot.chat.handlers.throttle import Throttle
from tgbot.chat.incoming.dispatcher import App
from tgbot.texts import DEFAULT_LANGUAGE, languages

log = logging.getLogger(__name__)

_EVERYWHERE = ("uno", "score", "round", "history", "stats", "import", "rules", "settings", "help")
GROUP_MENU = (*_EVERYWHERE, "leave", "end")
PRIVATE_MENU = (*_EVERYWHERE, "end", "forgetme")


def add_routes(app: App, context: BotContext) -> None:
    throttle = Throttle(context.clock)

    def to(handler: Handler) -> Callable[[Update, Any], Coroutine[Any, Any, None]]:
        async def call(update: Update, _: object) -> None:
            await throttle.guard(handler, context, update)

        return call

    new = filters.UpdateType.MESSAGE  # editing a command must not run it again
    group, private = new & filters.ChatType.GROUPS, new & filters.ChatType.PRIVATE
    app.add_handlers(
        [
            CallbackQueryHandler(to(score_buttons.on_tap), pattern="s-"),
            CallbackQueryHandler(to(settings.on_button), pattern="o-"),
            CallbackQueryHandler(to(game_buttons.on_button)),
            CommandHandler("start", to(commands.start), new),
            CommandHandler("help", to(commands.help_), new),
            CommandHandler("rules", to(commands.show_rules), new),
            CommandHandler("uno", to(commands.uno), new),
            CommandHandler("leave", to(commands.leave), new),
            CommandHandler("end", to(commands.end), new),
            CommandHandler("settings", to(settings.settings), new),
            CommandHandler("forgetme", to(settings.forget_me), new),
            CommandHandler(score_commands.COMMANDS, to(score_commands.on_command), new),
            MessageHandler(new & filters.Document.ALL, to(sheet_import.on_document)),
            MessageHandler(private & filters.COMMAND, to(commands.unknown)),
            MessageHandler(new & filters.TEXT & ~filters.COMMAND, to(score_commands.on_text)),
            MessageHandler(group & filters.StatusUpdate.ALL, to(membership.service_message)),
            ChatMemberHandler(to(membership.bot_status_changed)),
            TypeHandler(Update, to(BotContext.ignore)),
        ]
    )


async def set_menu(context: BotContext) -> None:
    menus = {BotCommandScopeDefault(): PRIVATE_MENU, BotCommandScopeAllGroupChats(): GROUP_MENU}
    calls = (
        context.bot.set_my_commands(
            [
                (name, context.texts.for_language(language).plain(f"command-{name}"))
                for name in names
            ],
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
