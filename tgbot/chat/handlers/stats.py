"""/stats and its buttons. The figures are worked out before the update's own transaction."""

from collections.abc import Callable
from itertools import product

from telegram import Update

from scorekeeper.normalise import fold
from tgbot.chat.callback_data import ScoreAction, read_callback_data
from tgbot.chat.handlers.context import BotContext, Request
from tgbot.chat.screens import stats as screens
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.stats import Asked
from tgbot.league.figures import Record
from tgbot.league.model import Period, Selection, Tab
from tgbot.people.actions import Refusal
from tgbot.texts import Texts, languages


async def on_update(context: BotContext, update: Update) -> None:
    def reply(request: Request) -> None:
        request.reply("stats", draw(request.chat_texts))

    def turn_page(request: Request) -> str:
        request.reply("archive", draw(request.chat_texts), request.tapped.message_id)
        return ""

    try:
        draw = await _prepare(context, update, _asked(context.texts, update))
    except Refusal as refusal:
        return await context.refuse(update, refusal.reason)
    if update.callback_query:
        return await context.on_button(update, turn_page)
    return await context.on_message(update, reply)


def _asked(texts: Texts, update: Update) -> Asked:
    if not (query := update.callback_query):
        _, _, typed = ((update.message and update.message.text) or "").partition(" ")
        return Asked(selection=Selection(_period_called(texts, fold(typed))))
    if query.message and (button := read_callback_data(query.data or "", ScoreAction)):
        return Asked.read(button.detail)
    raise Refusal("old-button")


def _period_called(texts: Texts, name: str) -> Period:
    """In any language, as in `/stats tonight`."""
    for period, language in product((Period.TONIGHT, Period.MONTH), languages()):
        words = texts.for_language(language).plain(f"stats-words-{period}")
        if name in map(fold, words.split(", ")):
            return period
    return Period.ALL_TIME


async def _prepare(context: BotContext, update: Update, asked: Asked) -> Callable[[Texts], Screen]:
    assert update.effective_chat
    chat_id, user = update.effective_chat.id, update.effective_user
    user_id = user.id if user else 0
    here, found = await context.leagues.look_up(user_id, chat_id, asked.selection, asked.tab)
    if isinstance(found, Record):
        asked = asked._replace(tab=Tab.RECORD)
        return lambda texts: screens.record(texts, here, found, asked)
    if asked.tab is Tab.RIVALS:
        return lambda texts: screens.rivals(texts, here, found, asked, user_id)
    asked = asked._replace(tab=Tab.LEADERBOARD)
    return lambda texts: screens.leaderboard(texts, here, found, asked)
