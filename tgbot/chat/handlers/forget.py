"""/forgetme."""

from telegram import Update

from tgbot.chat.callback_data import SettingsAction, read_callback_data
from tgbot.chat.handlers.context import BotContext, Request, begin_request
from tgbot.chat.incoming.dispatcher import restart_time_limit
from tgbot.chat.screens import forget as screens
from tgbot.chat.screens.screen import Screen, lines
from tgbot.maintenance.forget import Forgetting
from tgbot.store import updates
from tgbot.store.database import Tx


def ask_to_forget(request: Request, _: str) -> None:
    request.reply("forget", screens.ask_to_forget(request.chat_texts, request.actor.id))


async def forget(context: BotContext, update: Update) -> None:
    """Only the last transaction claims the update, so after a crash the work is taken up again."""
    query = update.callback_query
    assert query
    button = read_callback_data(query.data or "", SettingsAction)
    if not (button and query.message and button.target in (0, query.from_user.id)):
        await context.refuse(update, "not-for-you" if button else "old-button")
        return

    def step(tx: Tx, job: Forgetting | None) -> Forgetting | None:
        if not updates.is_waiting(tx, update.update_id):
            return None  # another worker has finished it
        if job:
            return job.step(tx)
        request = begin_request(context, tx, update, None)
        return Forgetting(request.actor.id, request.chat_texts.plain("former-player"))

    def finish(request: Request) -> str:
        texts = request.chat_texts
        held_back = Forgetting(request.actor.id, texts.plain("former-player")).finish(request.tx)
        proviso = texts.html("forgotten-but-set-aside") if held_back else None
        screen = Screen(lines(texts.html("forgotten"), proviso))
        request.reply("forget", screen, request.tapped.message_id)
        return ""

    job = None
    while job := await context.store.run(step, job):
        restart_time_limit()
    await context.on_button(update, finish)
