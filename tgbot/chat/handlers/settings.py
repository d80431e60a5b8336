"""/settings."""

from dataclasses import replace

from tgbot.chat.callback_data import SettingsAction
from tgbot.chat.display.game import Page, Place
from tgbot.chat.handlers import open_panel
from tgbot.chat.handlers.context import Request
from tgbot.chat.outgoing import game_display
from tgbot.chat.screens import settings as screens
from tgbot.games import service
from tgbot.games.storage import GAMES
from tgbot.people import preferences
from tgbot.people.actions import Refusal
from tgbot.people.time_zones import find_zone
from tgbot.store import games, slots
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
