"""/settings and /forgetme."""

from telegram import Update

from tgbot.answers import Refusal
from tgbot.handlers.desk import Desk, answer_tap
from tgbot.handlers.visit import Visit
from tgbot.people import choices, forgetting
from tgbot.screens import options, toasts
from tgbot.screens.screen import Screen, lines
from tgbot.store import preferences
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
        tx, user_id = visit.tx, visit.actor.id
        try:
            if tap is None or message is None:
                raise Refusal("old-button")
            if tap.verb is Option.FORGET:
                if tap.target not in (0, user_id):
                    raise Refusal("not-for-you")
                visit.reply(
                    "forget", Screen(visit.chat_words.html("forgotten")), message.message_id
                )
                forgetting.forget(tx, user_id, visit.chat_words.plain("former-player"))
                return ""
            if visit.private:
                choices.choose_for_oneself(tx, visit.actor, tap.verb, tap.detail)
            else:
                choices.choose_for_group(tx, visit.where.chat_id, tap.verb, tap.detail)
        except Refusal as refusal:
            return toasts.said(visit.words, refusal.answer)
        show(visit, message.message_id, tap.verb)
        return ""

    if (toast := await desk.handle(update, work)) is not None:
        desk.errands.start(answer_tap(query, toast))
