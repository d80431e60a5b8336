"""Which handler gets which update, and the command menu."""

import asyncio
import logging
import re
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from telegram import (
    BotCommandScopeAllGroupChats,
    BotCommandScopeDefault,
    MenuButtonWebApp,
    Update,
    WebAppInfo,
    ext,
)
from telegram.error import TelegramError
from telegram.ext import filters

from tgbot.chat.callback_data import ScoreAction, SettingsAction
from tgbot.chat.display.keypad import DONE
from tgbot.chat.handlers import (
    commands,
    edits,
    forget,
    game_buttons,
    membership,
    score_buttons,
    score_commands,
    score_text,
    settings,
    sheet_import,
    stats,
)
from tgbot.chat.handlers.context import BotContext, Handler, Request
from tgbot.chat.handlers.double_taps import DoubleTaps
from tgbot.chat.handlers.throttle import Throttle
from tgbot.chat.incoming.dispatcher import App
from tgbot.people.actions import Toast
from tgbot.texts import DEFAULT_LANGUAGE, languages

log = logging.getLogger(__name__)

COMMANDS: dict[str, Callable[[Request, str], None]] = {
    "start": commands.start,
    "help": commands.show_help,
    "rules": commands.show_rules,
    "uno": commands.uno,
    "friends": commands.friends,
    "leave": commands.leave,
    "end": commands.end,
    # These three are what other UNO bots have taught people to type.
    "new": commands.uno,
    "join": commands.join,
    "kill": commands.end,
    "cancel": lambda request, _: _cancel(request),
    "settings": settings.command,
    "forgetme": forget.ask_to_forget,
    **{name: partial(score_commands.command, name) for name in score_commands.COMMANDS},
}
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?[\s:]*(.*)", re.DOTALL)

# A page changes nothing, and Done has a check of its own.
_SAFE_TO_TAP_TWICE = re.compile(rf"{ScoreAction.MENU}:|{ScoreAction.KEY}:.*:{DONE}/")

_EVERYWHERE = ("uno", "score", "round", "history", "stats", "import", "rules", "settings", "help")
GROUP_MENU = (*_EVERYWHERE, "leave", "end")
PRIVATE_MENU = (*_EVERYWHERE, "friends", "leave", "end", "forgetme")


def add_routes(app: App, context: BotContext) -> None:
    throttle, double_taps = Throttle(context.clock), DoubleTaps()

    def to(handler: Handler) -> Callable[[Update, Any], Coroutine[Any, Any, None]]:
        async def call(update: Update, _: object) -> None:
            await throttle.guard(handler, context, update)

        return call

    async def on_score_button(context: BotContext, update: Update) -> None:
        query = update.callback_query
        assert query
        if double_taps.is_second_half(query) and not _SAFE_TO_TAP_TWICE.match(query.data or ""):
            await context.refuse(update, "just-appeared")
        else:
            await context.on_button(update, score_buttons.respond)

    new = filters.UpdateType.MESSAGE  # editing a command must not run it again
    group, private = new & filters.ChatType.GROUPS, new & filters.ChatType.PRIVATE
    app.add_handlers(
        [
            ext.CallbackQueryHandler(to(forget.forget), pattern=f"{SettingsAction.FORGET}:"),
            ext.CallbackQueryHandler(to(forget.cancel), pattern=f"{SettingsAction.CANCEL_FORGET}:"),
            ext.CallbackQueryHandler(to(_buttons(settings.respond)), pattern="o-"),
            ext.CallbackQueryHandler(to(stats.on_update), pattern=f"{ScoreAction.STATS}:"),
            ext.CallbackQueryHandler(to(on_score_button), pattern="s-"),
            ext.CallbackQueryHandler(to(_buttons(game_buttons.respond))),
            ext.CommandHandler("stats", to(stats.on_update), new),
            ext.CommandHandler(COMMANDS, to(_on_command), new),
            ext.MessageHandler(new & filters.Document.ALL, to(sheet_import.on_document)),
            ext.MessageHandler(private & filters.COMMAND, to(_on_unknown_command)),
            ext.MessageHandler(new & filters.TEXT & ~filters.COMMAND, to(score_text.on_text)),
            ext.MessageHandler(group & filters.StatusUpdate.ALL, to(membership.service_message)),
            ext.MessageHandler(filters.StatusUpdate.WRITE_ACCESS_ALLOWED, to(membership.may_write)),
            ext.MessageHandler(group, to(membership.talk)),
            ext.MessageHandler(filters.UpdateType.EDITED_MESSAGE & filters.TEXT, to(_on_edit)),
            ext.ChatMemberHandler(to(membership.bot_status_changed)),
            ext.TypeHandler(Update, to(BotContext.ignore)),
        ]
    )


def _buttons(respond: Callable[[Request], str]) -> Handler:
    return lambda context, update: context.on_button(update, respond)


async def _on_command(context: BotContext, update: Update) -> None:
    found = _COMMAND.fullmatch(update.message.text or "") if update.message else None
    assert found
    respond, text = COMMANDS[found[1].lower()], found[3].strip()
    await context.on_message(update, lambda request: respond(request, text))


async def _on_edit(context: BotContext, update: Update) -> None:
    text = (update.edited_message and update.edited_message.text) or ""
    if not (found := _COMMAND.fullmatch(text)):
        await edits.on_edit(context, update, None, text)
    elif (found[2] or context.bot.username).lower() == context.bot.username.lower():
        await edits.on_edit(context, update, found[1].lower(), found[3].strip())
    else:
        await context.ignore(update)


def _cancel(request: Request) -> None:
    cancelled = [score_commands.cancel(request), commands.cancel(request)]
    request.say(Toast("toast-cancelled" if any(cancelled) else "toast-nothing-to-cancel"))


async def _on_unknown_command(context: BotContext, update: Update) -> None:
    await context.on_message(update, commands.show_hand_or_welcome)


async def set_menu(context: BotContext) -> None:
    menus = {BotCommandScopeDefault(): PRIVATE_MENU, BotCommandScopeAllGroupChats(): GROUP_MENU}
    calls = (
        context.bot.set_my_commands(
            [(name, texts.plain(f"command-{name}")) for name in names],
            scope,
            None if texts.language == DEFAULT_LANGUAGE else texts.language,
        )
        for scope, names in menus.items()
        for texts in map(context.texts.for_language, languages())
    )
    try:
        await asyncio.gather(*calls)
        await _set_menu_button(context)
    except TelegramError as error:
        log.warning("Could not set the command menu: %s", error)


async def _set_menu_button(context: BotContext) -> None:
    """Telegram keeps it after the app is turned off. One that the operator set is left alone."""
    bot, label = context.bot, context.texts.plain("button-menu")  # one label for all languages
    if links := context.texts.links:
        await bot.set_chat_menu_button(menu_button=MenuButtonWebApp(label, WebAppInfo(links.url)))
    elif (
        isinstance(old := await bot.get_chat_menu_button(), MenuButtonWebApp) and old.text == label
    ):
        await bot.set_chat_menu_button()
