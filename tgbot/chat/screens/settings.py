"""/settings: a group's, and a person's own."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tgbot.chat.callback_data import CallbackData, SettingsAction
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import (
    Button,
    Row,
    Screen,
    fitted_rows,
    in_rows,
    lines,
    paragraphs,
    ticked,
)
from tgbot.clock import SECOND
from tgbot.people.preferences import Chat, Mentions, Person
from tgbot.people.time_zones import zone_name
from tgbot.texts import Texts, languages

_USUAL_QUIET = (22, 7)
_ZONES = (
    *("Asia/Jakarta", "Asia/Makassar", "Asia/Jayapura", "Asia/Ho_Chi_Minh", "Asia/Singapore"),
    *("Asia/Tokyo", "Australia/Sydney", "Asia/Kolkata", "Asia/Dubai", "Europe/Berlin"),
    *("Europe/London", "America/Sao_Paulo", "America/New_York", "America/Los_Angeles"),
)


def tables(texts: Texts, chat: Chat, in_group: bool, now: int) -> Screen:
    """A group's settings, or those of the tables that someone hosts for friends."""
    local = datetime.fromtimestamp(now / SECOND, ZoneInfo(chat.time_zone))
    start, end = chat.quiet or _USUAL_QUIET
    quiet = texts.html(
        "settings-quiet" if chat.quiet else "settings-no-quiet", start=start, end=end
    )
    text = paragraphs(
        texts.html("settings-group" if in_group else "settings-friends"),
        texts.html(f"settings-mentions-{chat.mentions}"),
        texts.html("settings-stand-in-on" if chat.stand_in else "settings-stand-in-off"),
        lines(
            texts.html("settings-zone", zone=zone_name(chat.time_zone), time=f"{local:%H:%M}"),
            quiet,
        ),
    )
    stand_in, hours = texts.plain("button-stand-in"), "off" if chat.quiet else f"{start}-{end}"
    mentions = [
        _choice(
            texts.plain(f"button-mentions-{each}"),
            SettingsAction.MENTIONS,
            each,
            each is chat.mentions,
        )
        for each in Mentions
    ]
    keyboard = [
        *(in_rows(_languages(texts, texts.language), 2) if in_group else []),
        *fitted_rows(mentions),
        [_choice(stand_in, SettingsAction.STAND_IN, int(not chat.stand_in), chat.stand_in)],
        [
            _choice(texts.plain("button-zone"), SettingsAction.ZONES),
            _choice(texts.plain("button-quiet"), SettingsAction.QUIET, hours, bool(chat.quiet)),
        ],
    ]
    if chat.quiet:
        keyboard.append(_hours(texts, "from", [(start - 1, end), (start + 1, end)]))
        keyboard.append(_hours(texts, "until", [(start, end - 1), (start, end + 1)]))
    if not in_group:
        return Screen(text, keyboard)
    keyboard.append([buttons.tell_me(texts, wanted=True), buttons.tell_me(texts, wanted=False)])
    own = Button(texts.plain("button-my-settings"), url=f"https://t.me/{texts.bot}?start=settings")
    return Screen(text, [*keyboard, [own]])


def _hours(texts: Texts, which: str, spans: list[tuple[int, int]]) -> Row:
    row = []
    for start, end in ((start % 24, end % 24) for start, end in spans if (start - end) % 24):
        label = texts.plain(f"button-quiet-{which}", start=start, end=end)
        row.append(_choice(label, SettingsAction.QUIET, f"{start}-{end}"))
    return row


def zones(texts: Texts, chat: Chat) -> Screen:
    cities = [
        _choice(zone_name(zone), SettingsAction.ZONE, zone, zone == chat.time_zone)
        for zone in _ZONES
    ]
    back = _choice(texts.plain("button-back"), SettingsAction.TABLES)
    return Screen(texts.html("settings-zones"), [*in_rows(cities, 2), [back]])


def personal(texts: Texts, person: Person) -> Screen:
    def either(option: SettingsAction, chosen: bool) -> Row:
        return [
            _choice(texts.plain(f"button-{option}-{value}"), option, value, value == chosen)
            for value in (0, 1)
        ]

    automatic = texts.plain("button-language-automatic")
    follow = _choice(automatic, SettingsAction.LANGUAGE, "", person.language is None)
    keyboard = [
        *in_rows([follow, *_languages(texts, person.language)], 2),
        *fitted_rows(either(SettingsAction.HAND, person.private_hand)),
        *fitted_rows(either(SettingsAction.MESSAGES, person.private_reminders)),
        [_choice(texts.plain("button-friends-settings"), SettingsAction.TABLES)],
    ]
    return Screen(texts.html("settings-personal"), keyboard)


def _languages(texts: Texts, chosen: str | None) -> list[Button]:
    names = {code: texts.for_language(code).plain("language-name") for code in languages()}
    return [_choice(names[code], SettingsAction.LANGUAGE, code, code == chosen) for code in names]


def _choice(label: str, option: SettingsAction, value: object = "", chosen: bool = False) -> Button:
    return Button(ticked(label, chosen), str(CallbackData(option, detail=str(value))))
