"""/settings: a group's, and a person's own."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tgbot.chat.callback_data import CallbackData, SettingsAction
from tgbot.chat.screens.screen import Button, Row, Screen, in_rows, lines, paragraphs, ticked
from tgbot.clock import SECOND
from tgbot.people.preferences import Chat, Person
from tgbot.texts import Texts, languages

_USUAL_QUIET = (22, 7)
_ZONES = (
    *("Asia/Jakarta", "Asia/Makassar", "Asia/Jayapura", "Asia/Ho_Chi_Minh", "Asia/Singapore"),
    *("Asia/Tokyo", "Australia/Sydney", "Asia/Kolkata", "Asia/Dubai", "Europe/Berlin"),
    *("Europe/London", "America/Sao_Paulo", "America/New_York", "America/Los_Angeles"),
)


def group(texts: Texts, chat: Chat, now: int) -> Screen:
    local = datetime.fromtimestamp(now / SECOND, ZoneInfo(chat.time_zone))
    start, end = chat.quiet or _USUAL_QUIET
    text = paragraphs(
        texts.html("settings-group"),
        texts.html("settings-stand-in-on" if chat.stand_in else "settings-stand-in-off"),
        lines(
            texts.html("settings-zone", zone=_city(chat.time_zone), time=f"{local:%H:%M}"),
            texts.html(
                "settings-quiet" if chat.quiet else "settings-no-quiet", start=start, end=end
            ),
        ),
    )
    quiet = "off" if chat.quiet else f"{start}-{end}"
    keyboard = [
        *_languages(texts),
        [
            _choice(
                texts.plain("button-stand-in"),
                SettingsAction.STAND_IN,
                int(not chat.stand_in),
                chat.stand_in,
            )
        ],
        [
            _choice(texts.plain("button-zone"), SettingsAction.ZONES),
            _choice(texts.plain("button-quiet"), SettingsAction.QUIET, quiet, bool(chat.quiet)),
        ],
    ]
    if chat.quiet:
        starts = [(hour % 24, end) for hour in (start - 1, start + 1)]
        ends = [(start, hour % 24) for hour in (end - 1, end + 1)]
        keyboard += [
            [
                _choice(
                    texts.plain(key, start=new[0], end=new[1]),
                    SettingsAction.QUIET,
                    "{}-{}".format(*new),
                )
                for new in hours
                if new[0] != new[1]
            ]
            for key, hours in (("button-quiet-from", starts), ("button-quiet-until", ends))
        ]
    own = Button(texts.plain("button-my-settings"), url=f"https://t.me/{texts.bot}?start=settings")
    return Screen(text, [*keyboard, [own]])


def zones(texts: Texts, chat: Chat) -> Screen:
    cities = [
        _choice(_city(zone), SettingsAction.ZONE, zone, zone == chat.time_zone) for zone in _ZONES
    ]
    back = _choice(texts.plain("button-back"), SettingsAction.SHOW)
    return Screen(texts.html("settings-zones"), [*in_rows(cities, 2), [back]])


def personal(texts: Texts, person: Person) -> Screen:
    def either(option: SettingsAction, chosen: bool) -> Row:
        return [
            _choice(texts.plain(f"button-{option}-{value}"), option, value, value == chosen)
            for value in (0, 1)
        ]

    keyboard = [
        *_languages(texts),
        either(SettingsAction.HAND, person.private_hand),
        either(SettingsAction.MESSAGES, person.private_reminders),
    ]
    return Screen(texts.html("settings-personal"), keyboard)


def ask_to_forget(texts: Texts, user_id: int) -> Screen:
    button = Button(
        texts.plain("button-forget"),
        str(CallbackData(SettingsAction.FORGET, user_id)),
        style="danger",
    )
    return Screen(texts.html("ask-forget"), [[button]])


def _languages(texts: Texts) -> list[Row]:
    names = [
        _choice(
            texts.for_language(code).plain("language-name"),
            SettingsAction.LANGUAGE,
            code,
            code == texts.language,
        )
        for code in languages()
    ]
    return in_rows(names, 2)


def _choice(label: str, option: SettingsAction, value: object = "", chosen: bool = False) -> Button:
    return Button(ticked(label, chosen), str(CallbackData(option, detail=str(value))))


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")
