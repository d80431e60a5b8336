"""/forgetme."""

from contextlib import suppress

from telegram import Update
from telegram.error import TelegramError

from tgbot.chat.callback_data import SettingsAction, read_callback_data
from tgbot.chat.handlers.context import BotContext, Request
from tgbot.chat.incoming.dispatcher import restart_time_limit
from tgbot.chat.screens import forget as screens
from tgbot.chat.screens.screen import Screen, lines
from tgbot.maintenance.forget import Forgetting, unlist
from tgbot.people.actions import Refusal
from tgbot.people.preferences import groups_of
from tgbot.store import preferences as stored_preferences
from tgbot.store import updates
from tgbot.store.database import Tx
from tgbot.texts import app_language


def ask_to_forget(request: Request, _: str) -> None:
    if request.actor.anonymous:
        raise Refusal("forget-anonymous")
    question = screens.ask_to_forget(request.chat_texts, request.actor, request.private)
    request.reply(f"forget:{request.actor.id}", question)


async def cancel(context: BotContext, update: Update) -> None:
    if not (user_id := await _asker(context, update)):
        return

    def withdraw(request: Request) -> str:
        screen = Screen(request.chat_texts.html("not-forgotten"))
        request.reply("forget", screen, request.tapped.message_id)
        return ""

    if await context.store.run(stored_preferences.is_known, user_id):
        await context.on_button(update, withdraw)
        return
    # They have been forgotten already, and handling the tap as usual would store their id again.
    await context.ignore(update)
    query = update.callback_query
    assert query
    language = app_language(query.from_user.language_code)
    with suppress(TelegramError):
        await query.answer(context.texts.for_language(language).plain("refusal-old-button"))


async def forget(context: BotContext, update: Update) -> None:
    """Only the last transaction claims the update, so after a crash the work is taken up again."""
    if not (user_id := await _asker(context, update)):
        return

    def step(tx: Tx, job: Forgetting) -> Forgetting | None:
        # Another worker may have finished it.
        return job.step(tx) if updates.is_waiting(tx, update.update_id) else None

    def finish(request: Request) -> str:
        texts = request.chat_texts
        held_back = Forgetting(user_id).finish(request.tx)
        proviso = texts.html("forgotten-but-set-aside") if held_back else None
        screen = Screen(lines(texts.html("forgotten"), proviso))
        request.reply("forget", screen, request.tapped.message_id)
        return ""

    def unlist_namesake(tx: Tx, pad_id: int, name: str) -> None:
        if updates.is_waiting(tx, update.update_id):
            unlist(tx, user_id, pad_id, name)

    # This comes first, while their claims still show which names count for them.
    for group in await context.store.run(groups_of, user_id):
        for namesake in (await context.leagues.of_chat(group)).namesakes(user_id):
            await context.store.run(unlist_namesake, *namesake)
            restart_time_limit()
    job = Forgetting(user_id)
    while rest := await context.store.run(step, job):
        job = rest
        restart_time_limit()
    await context.on_button(update, finish)


async def _asker(context: BotContext, update: Update) -> int | None:
    """The id of whoever tapped, if the question is theirs. Any other tap is refused."""
    query = update.callback_query
    assert query
    button = read_callback_data(query.data or "", SettingsAction)
    if button and button.token != screens.WORDING:
        button = None
    if button and query.message and button.target == query.from_user.id:
        return button.target
    await context.refuse(update, "not-for-you" if button else "old-button")
    return None
