"""/settings and /forgetme."""

from telegram import Update

from tgbot.answers import Refusal
from tgbot.delivery.clerk import restart_time_limit
from tgbot.handlers.desk import Desk, answer_tap
from tgbot.handlers.visit import Visit, begin_visit
from tgbot.people import choices
from tgbot.people.forgetting import Forgetting
from tgbot.screens import options, toasts
from tgbot.screens.screen import Screen, lines
from tgbot.store import preferences, updates
from tgbot.store.database import Tx
from tgbot.taps import Option, read_tap


def show(visit: Visit, message_id: int | None = None, page: Option | None = None) -> None:
    tx, chat_id = visit.tx, visit.where.chat_id
    with preferences.chat(tx, chat_id) as chat:
        words = visit.words.in_(chat.language or visit.words.language)
    if visit.private:
        with preferences.person(tx, chat_id) as person:
            screen = options.personal(words, person)
    elif page is Option.ZONES:
        screen = options.zones(words, chat)
    else:
        screen = options.group(words, chat, tx.now)
    visit.reply("settings", screen, message_id)


async def settings(desk: Desk, update: Update) -> None:
    assert update.message
    _, _, place = (update.message.text or "").partition(" ")

    def work(visit: Visit) -> None:
        try:
            if place.strip() and not visit.private:
                choices.choose_for_group(visit.tx, visit.where.chat_id, Option.ZONE, place)
            show(visit)
        except Refusal as refusal:
            visit.reply("refusal", Screen(lines(toasts.said(visit.chat_words, refusal.answer))))

    await desk.handle(update, work)


async def forget_me(desk: Desk, update: Update) -> None:
    await desk.handle(
        update, lambda v: v.reply("forget", options.ask_to_forget(v.chat_words, v.actor.id))
    )


async def on_tap(desk: Desk, update: Update) -> None:
    query = update.callback_query
    assert query
    tap, message = read_tap(query.data or "", Option), query.message

    def work(visit: Visit) -> str:
        tx = visit.tx
        try:
            if tap is None or message is None:
                raise Refusal("old-button")
            if tap.verb is Option.FORGET:
                raise Refusal("not-for-you")
            if visit.private:
                choices.choose_for_oneself(tx, visit.actor, tap.verb, tap.detail)
            else:
                choices.choose_for_group(tx, visit.where.chat_id, tap.verb, tap.detail)
        except Refusal as refusal:
            return toasts.said(visit.words, refusal.answer)
        show(visit, message.message_id, tap.verb)
        return ""

    if tap and message and tap.verb is Option.FORGET and tap.target in (0, query.from_user.id):
        toast = await _forget(desk, update, message.message_id)
    else:
        toast = await desk.handle(update, work)
    if toast is not None:
        desk.errands.start(answer_tap(query, toast))


async def _forget(desk: Desk, update: Update, message_id: int) -> str | None:
    """Only the last transaction claims the update, so after a crash the work is taken up again."""

    def step(tx: Tx, job: Forgetting | None) -> Forgetting | None:
        if not updates.is_waiting(tx, update.update_id):
            return None  # another worker has finished it
        if job:
            return job.step(tx)
        visit = begin_visit(tx, update, desk.words, None)
        return Forgetting(visit.actor.id, visit.chat_words.plain("former-player"))

    def finish(visit: Visit) -> str:
        words = visit.chat_words
        held_back = Forgetting(visit.actor.id, words.plain("former-player")).finish(visit.tx)
        proviso = words.html("forgotten-but-set-aside") if held_back else None
        visit.reply("forget", Screen(lines(words.html("forgotten"), proviso)), message_id)
        return ""

    job = None
    while job := await desk.store.run(step, job):
        restart_time_limit()
    return await desk.handle(update, finish)
