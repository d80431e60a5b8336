"""/settings: a group's, and a person's own."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tgbot.clock import SECOND
from tgbot.people.preferences import Chat, Person
from tgbot.screens.screen import Button, Row, Screen, in_rows, lines, paragraphs, ticked
from tgbot.taps import Option, Tap
from tgbot.words import Words, languages

_USUAL_QUIET = (22, 7)
_ZONES = (
    *("Asia/Jakarta", "Asia/Makassar", "Asia/Jayapura", "Asia/Ho_Chi_Minh", "Asia/Singapore"),
    *("Asia/Tokyo", "Australia/Sydney", "Asia/Kolkata", "Asia/Dubai", "Europe/Berlin"),
    *("Europe/London", "America/Sao_Paulo", "America/New_York", "America/Los_Angeles"),
)


def group(words: Words, chat: Chat, now: int) -> Screen:
    local = datetime.fromtimestamp(now / SECOND, ZoneInfo(chat.time_zone))
    start, end = chat.quiet or _USUAL_QUIET
    text = paragraphs(
        words.html("settings-group"),
        words.html("settings-stand-in-on" if chat.stand_in else "settings-stand-in-off"),
        lines(
            words.html("settings-zone", zone=_city(chat.time_zone), time=f"{local:%H:%M}"),
            words.html(
                "settings-quiet" if chat.quiet else "settings-no-quiet", start=start, end=end
            ),
        ),
    )
    quiet = "off" if chat.quiet else f"{start}-{end}"
    keyboard = [
        *_languages(words),
        [
            _choice(
                words.plain("button-stand-in"),
                Option.STAND_IN,
                int(not chat.stand_in),
                chat.stand_in,
            )
        ],
        [
            _choice(words.plain("button-zone"), Option.ZONES),
            _choice(words.plain("button-quiet"), Option.QUIET, quiet, bool(chat.quiet)),
        ],
    ]
    if chat.quiet:
        starts = [(hour % 24, end) for hour in (start - 1, start + 1)]
        ends = [(start, hour % 24) for hour in (end - 1, end + 1)]
        keyboard += [
            [
                _choice(
                    words.plain(key, start=new[0], end=new[1]), Option.QUIET, "{}-{}".format(*new)
                )
                for new in hours
                if new[0] != new[1]
            ]
            for key, hours in (("button-quiet-from", starts), ("button-quiet-until", ends))
        ]
    own = Button(words.plain("button-my-settings"), url=f"https://t.me/{words.bot}?start=settings")
    return Screen(text, [*keyboard, [own]])


def zones(words: Words, chat: Chat) -> Screen:
    cities = [_choice(_city(zone), Option.ZONE, zone, zone == chat.time_zone) for zone in _ZONES]
    back = _choice(words.plain("button-back"), Option.SHOW)
    return Screen(words.html("settings-zones"), [*in_rows(cities, 2), [back]])


def personal(words: Words, person: Person) -> Screen:
    def either(option: Option, chosen: bool) -> Row:
        return [
            _choice(words.plain(f"button-{option}-{value}"), option, value, value == chosen)
            for value in (0, 1)
        ]

    keyboard = [
        *_languages(words),
        either(Option.HAND, person.private_hand),
        either(Option.MESSAGES, person.private_reminders),
    ]
    return Screen(words.html("settings-personal"), keyboard)


def ask_to_forget(words: Words, user_id: int) -> Screen:
    button = Button(words.plain("button-forget"), str(Tap(Option.FORGET, user_id)), style="danger")
    return Screen(words.html("ask-forget"), [[button]])


def _languages(words: Words) -> list[Row]:
    names = [
        _choice(
            words.in_(code).plain("language-name"), Option.LANGUAGE, code, code == words.language
        )
        for code in languages()
    ]
    return in_rows(names, 2)


def _choice(label: str, option: Option, value: object = "", chosen: bool = False) -> Button:
    return Button(ticked(label, chosen), str(Tap(option, detail=str(value))))


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")
