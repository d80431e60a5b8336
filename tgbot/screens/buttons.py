"""Buttons and links that several screens share."""

from collections.abc import Sequence
from dataclasses import replace

from tgbot.screens.screen import Button, Row, Style
from tgbot.table.table import Page, Phase, Table
from tgbot.taps import AGELESS, FOR_ONE_TURN, PadVerb, Tap, Verb, read_tap
from tgbot.words import Words

_NEED_A_GROUP = {Verb.JOIN, Verb.PRIVATE, Verb.GROUP}
_STYLES: dict[Verb, Style] = {
    Verb.HAND: "primary",
    Verb.START: "success",
    Verb.NEXT: "success",
    Verb.REMATCH: "success",
    Verb.END: "danger",
}


def tap(table: Table, verb: Verb, label: str, detail: str = "") -> Button:
    token = 0 if verb in AGELESS else table.token if verb in FOR_ONE_TURN else table.deals
    return Button(label, str(Tap(verb, table.id, token, detail)), style=_STYLES.get(verb))


def row(words: Words, table: Table, *verbs: Verb) -> list[Button]:
    """Buttons with their usual labels. Those that this table has no use for are left out."""
    needless = ({Verb.UNO} if table.rules.auto_uno else set()) | (
        _NEED_A_GROUP if table.solo else set()
    )
    shown = [verb for verb in verbs if verb not in needless]
    return [tap(table, verb, words.plain(f"button-{verb}")) for verb in shown]


def numbered(keyboard: Sequence[Row], number: int) -> list[Row]:
    """Hide a number in the buttons that need no token, as Telegram refuses an identical edit."""

    def with_number(button: Button) -> Button:
        carried = read_tap(button.data or "", Verb)
        if carried and carried.verb in AGELESS:
            return replace(button, data=str(replace(carried, token=number)))
        return button

    return [list(map(with_number, each)) for each in keyboard]


def to_page(words: Words, table: Table, key: str, page: Page) -> Button:
    return tap(table, Verb.PAGE, words.plain(key), page)


def play(words: Words) -> Button:
    return Button(words.plain("button-play"), str(Tap(Verb.PLAY)), style="success")


def keep_score(words: Words) -> Button:
    return Button(words.plain("button-keep-score"), str(Tap(PadVerb.NEW)))


def go_on(words: Words, table: Table) -> Row:
    """What follows a round's end."""
    return row(words, table, Verb.NEXT if table.phase is Phase.BETWEEN_ROUNDS else Verb.REMATCH)


def hand_link(words: Words, table_id: int) -> str:
    return f"https://t.me/{words.bot}?start=hand_{table_id}"
