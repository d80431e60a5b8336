"""Which handler gets which update, and the command menu."""

from collections.abc import Callable, Coroutine
from typing import Any

from telegram import BotCommandScopeAllGroupChats, BotCommandScopeDefault, Update
from telegram.ext import (
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    MessageHandler,
    TypeHandler,
    filters,
)

from tgbot.delivery.clerk import App
from tgbot.handlers import commands, membership, pad_taps, scoring, taps, uploads
from tgbot.handlers.desk import Desk, Handler

GROUP_MENU = (
    "uno",
    "score",
    "round",
    "history",
    "stats",
    "import",
    "rules",
    "leave",
    "end",
    "help",
)
PRIVATE_MENU = ("score", "round", "history", "stats", "import", "rules", "help")


def add_routes(app: App, desk: Desk) -> None:
    def to(handler: Handler) -> Callable[[Update, Any], Coroutine[Any, Any, None]]:
        async def call(update: Update, _: object) -> None:
            await handler(desk, update)

        return call

    new = filters.UpdateType.MESSAGE  # editing a command must not run it again
    group, private = new & filters.ChatType.GROUPS, new & filters.ChatType.PRIVATE
    app.add_handlers(
        [
            CallbackQueryHandler(to(pad_taps.on_tap), pattern="s-"),
            CallbackQueryHandler(to(taps.on_tap)),
            CommandHandler("start", to(commands.start), new),
            CommandHandler("help", to(commands.help_), new),
            CommandHandler("rules", to(commands.show_rules), new),
            CommandHandler("uno", to(commands.uno), group),
            CommandHandler("leave", to(commands.leave), group),
            CommandHandler("end", to(commands.end), group),
            CommandHandler(scoring.COMMANDS, to(scoring.on_command), new),
            MessageHandler(new & filters.Document.ALL, to(uploads.on_document)),
            MessageHandler(private & filters.COMMAND, to(commands.groups_only)),
            MessageHandler(new & filters.TEXT & ~filters.COMMAND, to(scoring.on_text)),
            MessageHandler(group & filters.StatusUpdate.ALL, to(membership.service_message)),
            ChatMemberHandler(to(membership.bot_status_changed)),
            TypeHandler(Update, to(_ignore)),
        ]
    )


async def set_menu(desk: Desk) -> None:
    for scope, names in (
        (BotCommandScopeDefault(), PRIVATE_MENU),
        (BotCommandScopeAllGroupChats(), GROUP_MENU),
    ):
        menu = [(name, desk.words.plain(f"command-{name}")) for name in names]
        await desk.bot.set_my_commands(menu, scope)


async def _ignore(desk: Desk, update: Update) -> None:
    await desk.handle(update, lambda tx: None)
