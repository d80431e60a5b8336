"""Buttons and links that several screens share."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote, urlencode

from tgbot.app_links import Place
from tgbot.chat.callback_data import (
    CallbackData,
    GameAction,
    ScoreAction,
    SettingsAction,
    read_callback_data,
)
from tgbot.chat.display.game import Page
from tgbot.chat.screens.screen import Button, Row, Style
from tgbot.games.commands import GameCommand
from tgbot.games.table import Phase, Table
from tgbot.texts import Texts

_STYLES: dict[GameAction, Style] = {
    GameAction.HAND: "primary",
    GameAction.START: "success",
    GameAction.NEXT: "success",
    GameAction.REMATCH: "success",
    GameAction.END: "danger",
    GameAction.REMOVE: "danger",
    GameAction.FORGET_MIX: "danger",
    GameAction.REPLACE_MIX: "danger",
}


def tap(table: Table, action: GameAction, label: str, detail: str = "") -> Button:
    command = action.command
    token = command.token(table) if command and issubclass(command, GameCommand) else None
    data = CallbackData(action, table.id, token or 0, detail)
    return Button(label, str(data), style=_STYLES.get(action))


def row(texts: Texts, table: Table, *actions: GameAction) -> list[Button]:
    """Buttons with their usual labels. Those that this table has no use for are left out."""
    needless = {GameAction.UNO} if table.rules.auto_uno else set()
    shown = [action for action in actions if action not in needless]
    return [tap(table, action, texts.plain(f"button-{action}")) for action in shown]


def numbered(keyboard: Sequence[Row], number: int) -> list[Row]:
    """Hide a number in the buttons that need no token, as Telegram refuses an identical edit."""

    def with_number(button: Button) -> Button:
        data = read_callback_data(button.data or "", GameAction)
        if data and not data.action.command:
            return replace(button, data=str(replace(data, token=number)))
        return button

    return [list(map(with_number, each)) for each in keyboard]


def to_page(texts: Texts, table: Table, key: str, page: Page) -> Button:
    return tap(table, GameAction.PAGE, texts.plain(key), page)


def confirm(texts: Texts, table: Table, back_to: Page, *risky: Button) -> list[Button]:
    """Whatever leads to a question stands on the left, so a double tap lands on Back."""
    return [to_page(texts, table, "button-back", back_to), *risky]


def tick(table: Table, label: str, choice: str) -> Button:
    return tap(table, GameAction.TICK, label, choice)


def tell_me(texts: Texts, wanted: bool) -> Button:
    data = CallbackData(SettingsAction.TELL_ME, detail=str(int(wanted)))
    return Button(texts.plain("button-tell-me" if wanted else "button-stop-telling"), str(data))


def invite(texts: Texts, table: Table) -> list[Button]:
    if not (table.for_friends and table.link_open):
        return []
    shared = {"url": join_link(texts, table.id), "text": texts.plain("invitation")}
    url = f"https://t.me/share/url?{urlencode(shared, quote_via=quote)}"
    return [Button(texts.plain("button-invite"), url=url, style="primary")]


def open_table(texts: Texts, table: Table, private: bool = False) -> list[Button]:
    return open_app(texts, texts.plain("button-open-table"), Place.TABLE, table.id, private)


def open_app(texts: Texts, label: str, place: Place, its_id: int, private: bool) -> list[Button]:
    """Empty if the Mini App is off."""
    if not (links := texts.links):
        return []
    # Telegram would refuse the whole message for a `web_app` button with a plain HTTP address.
    if private and not links.is_main and links.url.startswith("https:"):
        return [Button(label, web_app=links.page(its_id, place), style="primary")]
    return [Button(label, url=links.link(texts.bot, its_id, place), style="primary")]


def with_friends(texts: Texts) -> Button:
    return Button(texts.plain("button-friends"), str(CallbackData(GameAction.FRIENDS)))


def against_computer(texts: Texts) -> Button:
    return Button(texts.plain("button-solo"), str(CallbackData(GameAction.SOLO)), style="success")


def play(texts: Texts) -> Button:
    return Button(texts.plain("button-play"), str(CallbackData(GameAction.PLAY)), style="success")


def keep_score(texts: Texts) -> Button:
    return Button(texts.plain("button-keep-score"), str(CallbackData(ScoreAction.NEW)))


def go_on(texts: Texts, table: Table) -> Row:
    """What follows a round's end."""
    if table.phase is Phase.BETWEEN_ROUNDS:
        return row(texts, table, GameAction.FILL_SEAT if table.is_short else GameAction.NEXT)
    if table.phase is Phase.CLOSED:
        return row(texts, table, GameAction.REMATCH)
    first = GameAction.FILL_SEAT if table.is_short else GameAction.REMATCH
    return row(texts, table, first, GameAction.NEW_RULES)


def join_link(texts: Texts, table_id: int) -> str:
    return f"https://t.me/{texts.bot}?start=join_{table_id}"


def hand_link(texts: Texts, table_id: int) -> str:
    return f"https://t.me/{texts.bot}?start=hand_{table_id}"
