"""Changing a setting, and carrying it to the games that are under way."""

from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from scorekeeper.normalise import fold
from tgbot.chat.callback_data import SettingsAction
from tgbot.chat.display import panels
from tgbot.games import lobby, service
from tgbot.games.storage import GAMES
from tgbot.games.table import Place
from tgbot.people import preferences
from tgbot.people.actions import Actor, Refusal
from tgbot.store import slots
from tgbot.store.database import Tx
from tgbot.texts import languages

_HOURS = [str(hour) for hour in range(24)]
_ALSO_KNOWN_AS = {"hanoi": "Asia/Ho_Chi_Minh", "bali": "Asia/Makassar", "delhi": "Asia/Kolkata"}


def choose_for_group(tx: Tx, chat_id: int, option: SettingsAction, value: str) -> None:
    with preferences.chat(tx, chat_id) as chat:
        match option, value.split("-"):
            case SettingsAction.LANGUAGE, _ if value in languages():
                chat.language = value
                slots.redraw_chat(tx, chat_id)
            case SettingsAction.STAND_IN, _:
                chat.stand_in = value == "1"
            case SettingsAction.ZONE, _:
                chat.time_zone = find_zone(value)
            case SettingsAction.QUIET, [start, end] if (
                start in _HOURS and end in _HOURS and start != end
            ):
                chat.quiet = int(start), int(end)
            case SettingsAction.QUIET, ["off"]:
                chat.quiet = None
            case SettingsAction.ZONES | SettingsAction.SHOW, _:
                return
            case _:
                raise Refusal("old-button")
    for game in GAMES.open_in(tx, chat_id):
        lobby.follow_settings(game, chat)
        game.redraw()
        service.save(tx, game)


def choose_for_oneself(tx: Tx, actor: Actor, option: SettingsAction, value: str) -> None:
    with preferences.person(tx, actor.id) as person:
        match option:
            case SettingsAction.LANGUAGE if value in languages():
                person.language = value
            case SettingsAction.HAND:
                person.private_hand = value == "1"
            case SettingsAction.MESSAGES:
                person.private_reminders = value == "1"
            case _:
                raise Refusal("old-button")
    actor = replace(
        actor, language=person.language or actor.language, wants_messages=person.wants_messages
    )
    with preferences.chat(tx, actor.id) as chat:
        chat.language = actor.language
    slots.redraw_chat(tx, actor.id)
    for chat_id in preferences.chats_of(tx, person):
        for game in GAMES.open_in(tx, chat_id):
            panels.meet(game, actor)
            if option is SettingsAction.HAND and person.private_hand and game.player(actor.id):
                panels.open_panel(game, actor, Place.PRIVATE, tx.now)
            service.save(tx, game)


def find_zone(text: str) -> str:
    """By its name, such as Asia/Jakarta, or by its city."""
    if zone := _zones().get(_key(text)):
        return zone
    raise Refusal("unknown-zone", place=text.strip()[:40])


@cache
def _zones() -> dict[str, str]:
    # Etc/GMT+7 is seven hours behind, which nobody who types GMT+7 means.
    names = sorted(name for name in available_timezones() if not name.startswith("Etc/"))
    cities = {_key(name.rpartition("/")[2]): name for name in names}
    return _ALSO_KNOWN_AS | cities | {_key(name): name for name in names}


def _key(text: str) -> str:
    return fold(text).replace("_", "").replace(" ", "")
