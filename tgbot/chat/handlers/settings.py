"""/settings and /forgetme."""

from dataclasses import replace

from telegram import Update

from tgbot.chat.callback_data import SettingsAction, read_callback_data
from tgbot.chat.display.game import Page, Place
from tgbot.chat.handlers import open_panel
from tgbot.chat.handlers.context import BotContext, Request, begin_request
from tgbot.chat.incoming.dispatcher import restart_time_limit
from tgbot.chat.outgoing import game_display
from tgbot.chat.screens import settings as screens
from tgbot.chat.screens.screen import Screen, lines
from tgbot.games import service
from tgbot.games.storage import GAMES
from tgbot.maintenance.forget import Forgetting
from tgbot.people import preferences
from tgbot.people.actions import Refusal
from tgbot.people.time_zones import find_zone
from tgbot.store import games, slots, updates
from tgbot.store.database import Tx
from tgbot.texts import languages

_HOURS = {str(hour) for hour in range(24)}


def show(
    request: Request, message_id: int | None = None, page: SettingsAction | None = None
) -> None:
    tx, chat_id = request.tx, request.where.chat_id
    with preferences.chat(tx, chat_id) as chat:
        texts = request.texts.for_language(chat.language or request.texts.language)
    if request.private:
        with preferences.person(tx, chat_id) as person:
            screen = screens.personal(texts, person)
    elif page is SettingsAction.ZONES:
        screen = screens.zones(texts, chat)
    else:
        screen = screens.group(texts, chat, tx.now)
    request.reply("settings", screen, message_id)


def command(request: Request, place: str) -> None:
    if place and not request.private:
        _choose_for_group(request, SettingsAction.ZONE, place)
    show(request)


def ask_to_forget(request: Request, _: str) -> None:
    request.reply("forget", screens.ask_to_forget(request.chat_texts, request.actor.id))


def respond(request: Request) -> str:
    button = request.button(SettingsAction)
    if request.private:
        _choose_for_oneself(request, button.action, button.detail)
    elif button.action not in (SettingsAction.SHOW, SettingsAction.ZONES):
        _choose_for_group(request, button.action, button.detail)
    show(request, request.tapped.message_id, button.action)
    return ""


def _choose_for_group(request: Request, action: SettingsAction, value: str) -> None:
    tx, chat_id = request.tx, request.where.chat_id
    with preferences.chat(tx, chat_id) as chat:
        match action, value.split("-"):
            case SettingsAction.LANGUAGE, _ if value in languages():
                chat.language = value
                slots.redraw_chat(tx, chat_id)
            case SettingsAction.STAND_IN, _:
                chat.stand_in = value == "1"
            case SettingsAction.ZONE, _:
                chat.time_zone = find_zone(value)
            case SettingsAction.QUIET, [start, end] if {start, end} <= _HOURS and start != end:
                chat.quiet = int(start), int(end)
            case SettingsAction.QUIET, ["off"]:
                chat.quiet = None
            case _:
                raise Refusal("old-button")
    service.follow_settings(tx, chat_id)


def _choose_for_oneself(request: Request, action: SettingsAction, value: str) -> None:
    tx, user_id = request.tx, request.actor.id
    with preferences.person(tx, user_id) as person:
        match action:
            case SettingsAction.LANGUAGE if value in languages():
                person.language = value
            case SettingsAction.HAND:
                person.private_hand = value == "1"
            case SettingsAction.MESSAGES:
                person.private_reminders = value == "1"
            case _:
                raise Refusal("old-button")
    actor = replace(request.actor, language=person.language or request.actor.language)
    with preferences.chat(tx, user_id) as chat:
        chat.language = actor.language
    slots.redraw_chat(tx, user_id)
    for game_id in games.joined_by(tx, user_id, only_open=True):
        if game := GAMES.get(tx, game_id):
            with game_display.editing(tx, game) as display:
                display.set_language(game.table, user_id, actor.language)
            if action is SettingsAction.HAND and person.private_hand and game.table.player(user_id):
                open_panel.show(tx, game, actor, Place.PRIVATE, Page.HAND)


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
