"""/settings."""

from tgbot.chat.callback_data import SettingsAction
from tgbot.chat.display.game import Page, Place
from tgbot.chat.handlers import open_panel
from tgbot.chat.handlers.context import Request
from tgbot.chat.screens import settings as screens
from tgbot.games import service
from tgbot.people import preferences
from tgbot.people.actions import Refusal, expect
from tgbot.people.names import distinct_name
from tgbot.people.preferences import Mentions
from tgbot.people.time_zones import find_zone
from tgbot.store import locks, slots
from tgbot.store.models import Kind
from tgbot.texts import languages

_HOURS = {str(hour) for hour in range(24)}
_PERSONAL = (SettingsAction.LANGUAGE, SettingsAction.HAND, SettingsAction.MESSAGES)
_PAGES = (SettingsAction.SHOW, SettingsAction.TABLES, SettingsAction.ZONES)
MOST_TOLD = 20  # people in one group


def show(
    request: Request, message_id: int | None = None, page: SettingsAction | None = None
) -> None:
    tx, chat_id = request.tx, request.where.chat_id
    with preferences.chat(tx, chat_id) as chat:
        texts = request.texts.for_language(chat.language or request.texts.language)
    if page is SettingsAction.ZONES:
        screen = screens.zones(texts, chat)
    elif request.private and page in (None, *_PERSONAL):
        with preferences.person(tx, chat_id) as person:
            screen = screens.personal(texts, person)
    else:
        screen = screens.tables(texts, chat, not request.private, tx.now)
    request.reply("settings", screen, message_id)


def command(request: Request, place: str) -> None:
    if place:
        _choose_for_tables(request, SettingsAction.ZONE, place)
    show(request, page=SettingsAction.TABLES if place else None)


def respond(request: Request) -> str:
    button = request.button(SettingsAction)
    if button.action is SettingsAction.TELL_ME:
        return _tell_of_tables(request, wanted=button.detail == "1")
    if request.private and button.action in _PERSONAL:
        _choose_for_oneself(request, button.action, button.detail)
    elif button.action not in _PAGES:
        _choose_for_tables(request, button.action, button.detail)
    show(request, request.tapped.message_id, button.action)
    return ""


def _tell_of_tables(request: Request, wanted: bool) -> str:
    actor = request.actor
    expect(not request.private)
    with preferences.chat(request.tx, request.where.chat_id) as chat:
        chat.to_tell.pop(actor.id, None)
        if wanted and len(chat.to_tell) >= MOST_TOLD:
            raise Refusal("too-many-to-tell", most=MOST_TOLD)
        if wanted:
            chat.to_tell[actor.id] = distinct_name(actor.first_name, actor.last_name, ())
    return request.texts.plain("toast-will-tell" if wanted else "toast-will-not-tell")


def _choose_for_tables(request: Request, action: SettingsAction, value: str) -> None:
    tx, chat_id = request.tx, request.where.chat_id
    locks.lock_games_of(tx, chat_id)
    with preferences.chat(tx, chat_id) as chat:
        match action, value.split("-"):
            case SettingsAction.LANGUAGE, _ if value in languages():
                chat.language = value
                slots.redraw_chat(tx, chat_id)
                slots.redraw(tx, Kind.GAME, slots.owners_in(tx, Kind.GAME, chat_id))
            case SettingsAction.MENTIONS, _ if value in tuple(Mentions):
                chat.mentions = Mentions(value)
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
    locks.lock_games_of(tx, user_id)
    with preferences.person(tx, user_id) as person:
        match action:
            case SettingsAction.LANGUAGE if value in ("", *languages()):
                person.language = value or None
            case SettingsAction.HAND:
                person.private_hand = value == "1"
            case SettingsAction.MESSAGES:
                person.private_reminders = value == "1"
            case _:
                raise Refusal("old-button")
    app = person.app_language if person.app_language in languages() else None
    with preferences.chat(tx, user_id) as chat:
        chat.language = person.language or app or chat.language
    slots.redraw_chat(tx, user_id)
    for game in service.seated_at(tx, user_id):
        if action is SettingsAction.HAND and person.private_hand and game.table.in_group:
            open_panel.show(tx, game, request.actor, Place.PRIVATE, Page.HAND)
        elif action is SettingsAction.LANGUAGE:
            slots.redraw(tx, Kind.GAME, [game.table.id], f"panel:{user_id}:")
