"""/settings and /forgetme."""

from telegram import Update

from tgbot.chat.callback_data import SettingsAction, read_callback_data
from tgbot.chat.handlers.context import BotContext, answer_tap
from tgbot.chat.handlers.request import Request, begin_request
from tgbot.chat.incoming.dispatcher import restart_time_limit
from tgbot.chat.screens import settings as options
from tgbot.chat.screens import toasts
from tgbot.chat.screens.screen import Screen, lines
from tgbot.maintenance.forget import Forgetting
from tgbot.people import change_settings, preferences
from tgbot.people.actions import Refusal
from tgbot.store import updates
from tgbot.store.database import Tx


def show(
    request: Request, message_id: int | None = None, page: SettingsAction | None = None
) -> None:
    tx, chat_id = request.tx, request.where.chat_id
    with preferences.chat(tx, chat_id) as chat:
        texts = request.texts.for_language(chat.language or request.texts.language)
    if request.private:
        with preferences.person(tx, chat_id) as person:
            screen = options.personal(texts, person)
    elif page is SettingsAction.ZONES:
        screen = options.zones(texts, chat)
    else:
        screen = options.group(texts, chat, tx.now)
    request.reply("settings", screen, message_id)


async def settings(context: BotContext, update: Update) -> None:
    assert update.message
    _, _, place = (update.message.text or "").partition(" ")

    def work(request: Request) -> None:
        try:
            if place.strip() and not request.private:
                change_settings.choose_for_group(
                    request.tx, request.where.chat_id, SettingsAction.ZONE, place
                )
            show(request)
        except Refusal as refusal:
            request.reply("refusal", Screen(lines(toasts.said(request.chat_texts, refusal.toast))))

    await context.run_for_user(update, work)


async def forget_me(context: BotContext, update: Update) -> None:
    await context.run_for_user(
        update, lambda v: v.reply("forget", options.ask_to_forget(v.chat_texts, v.actor.id))
    )


async def on_tap(context: BotContext, update: Update) -> None:
    query = update.callback_query
    assert query
    tap, message = read_callback_data(query.data or "", SettingsAction), query.message

    def work(request: Request) -> str:
        tx = request.tx
        try:
            if tap is None or message is None:
                raise Refusal("old-button")
            if tap.action is SettingsAction.FORGET:
                raise Refusal("not-for-you")
            if request.private:
                change_settings.choose_for_oneself(tx, request.actor, tap.action, tap.detail)
            else:
                change_settings.choose_for_group(tx, request.where.chat_id, tap.action, tap.detail)
        except Refusal as refusal:
            return toasts.said(request.texts, refusal.toast)
        show(request, message.message_id, tap.action)
        return ""

    if (
        tap
        and message
        and tap.action is SettingsAction.FORGET
        and tap.target in (0, query.from_user.id)
    ):
        toast = await _forget(context, update, message.message_id)
    else:
        toast = await context.run_for_user(update, work)
    if toast is not None:
        context.tasks.start(answer_tap(query, toast))


async def _forget(context: BotContext, update: Update, message_id: int) -> str | None:
    """Only the last transaction claims the update, so after a crash the work is taken up again."""

    def step(tx: Tx, job: Forgetting | None) -> Forgetting | None:
        if not updates.is_waiting(tx, update.update_id):
            return None  # another worker has finished it
        if job:
            return job.step(tx)
        request = begin_request(tx, update, context.texts, None)
        return Forgetting(request.actor.id, request.chat_texts.plain("former-player"))

    def finish(request: Request) -> str:
        texts = request.chat_texts
        held_back = Forgetting(request.actor.id, texts.plain("former-player")).finish(request.tx)
        proviso = texts.html("forgotten-but-set-aside") if held_back else None
        request.reply("forget", Screen(lines(texts.html("forgotten"), proviso)), message_id)
        return ""

    job = None
    while job := await context.store.run(step, job):
        restart_time_limit()
    return await context.run_for_user(update, finish)
