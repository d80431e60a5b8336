"""Buttons and links that several screens share."""

from collections.abc import Sequence
from dataclasses import replace

from tgbot.chat.callback_data import CallbackData, GameAction, ScoreAction, read_callback_data
from tgbot.chat.display.game import Page
from tgbot.chat.screens.screen import Button, Row, Style
from tgbot.games.commands import GameCommand
from tgbot.games.table import Phase, Table
from tgbot.texts import Texts

_NEED_A_GROUP = {GameAction.JOIN, GameAction.PRIVATE, GameAction.GROUP}
_STYLES: dict[GameAction, Style] = {
    GameAction.HAND: "primary",
    GameAction.START: "success",
    GameAction.NEXT: "success",
    GameAction.REMATCH: "success",
    GameAction.END: "danger",
}


def tap(table: Table, action: GameAction, label: str, detail: str = "") -> Button:
    command = action.command
    token = command.token(table) if command and issubclass(command, GameCommand) else None
    data = CallbackData(action, table.id, token or 0, detail)
    return Button(label, str(data), style=_STYLES.get(action))


def row(texts: Texts, table: Table, *actions: GameAction) -> list[Button]:
    """Buttons with their usual labels. Those that this table has no use for are left out."""
    needless = {GameAction.UNO} if table.rules.auto_uno else set()
    needless |= set() if table.in_group else _NEED_A_GROUP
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


def play(texts: Texts) -> Button:
    return Button(texts.plain("button-play"), str(CallbackData(GameAction.PLAY)), style="success")


def keep_score(texts: Texts) -> Button:
    return Button(texts.plain("button-keep-score"), str(CallbackData(ScoreAction.NEW)))


def go_on(texts: Texts, table: Table) -> Row:
    """What follows a round's end."""
    between = table.phase is Phase.BETWEEN_ROUNDS
    return row(texts, table, GameAction.NEXT if between else GameAction.REMATCH)


def hand_link(texts: Texts, table_id: int) -> str:
    return f"https://t.me/{texts.bot}?start=hand_{table_id}"
