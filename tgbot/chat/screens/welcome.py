"""What a newcomer reads."""

from tgbot.app_links import Place
from tgbot.chat.callback_data import GameAction
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Button, Row, Screen, in_rows, paragraphs
from tgbot.games.table import Table
from tgbot.phrases.names import table_name
from tgbot.texts import Texts

_TO_THE_APP = {
    Place.TABLE: ("welcome-to-app", "button-open-table"),
    Place.SHEET: ("welcome-to-sheet", "button-open-sheet"),
    Place.LEAGUE: ("stats-to-app", "button-charts"),
}


def greeting(texts: Texts) -> Screen:
    """It has a button, because privacy mode may hide a bare command from the bot."""
    return Screen(texts.html("greeting"), [[buttons.play(texts), buttons.keep_score(texts)]])


def in_private(texts: Texts, key: str = "welcome") -> Screen:
    return Screen(texts.html(key), _ways_to_play(texts))


def back_again(texts: Texts, tables: list[Table]) -> Screen:
    """For someone who has a seat. A button for each table opens it in this chat."""
    theirs = [[buttons.tap(table, GameAction.HAND, table_name(texts, table))] for table in tables]
    return Screen(texts.html("welcome-back", count=len(tables)), [*theirs, *_ways_to_play(texts)])


def _ways_to_play(texts: Texts) -> list[Row]:
    add = Button(
        texts.plain("button-add-to-group"), url=f"https://t.me/{texts.bot}?startgroup=play"
    )
    play = [buttons.against_computer(texts), buttons.with_friends(texts)]
    return in_rows([*play, add, buttons.keep_score(texts)], 1)


def how_to_play(texts: Texts, private: bool) -> Screen:
    if private:
        return Screen(
            paragraphs(texts.html("help-private"), texts.html("help")), _ways_to_play(texts)
        )
    return Screen(texts.html("help"), greeting(texts).keyboard)


def to_the_app(texts: Texts, place: Place, its_id: int, **values: str) -> Screen:
    """Where a group's button leads if the bot has no main app. Anyone may have followed it."""
    assert texts.links
    text, label = _TO_THE_APP[place]
    button = Button(texts.plain(label), web_app=texts.links.page(its_id, place), style="primary")
    return Screen(texts.html(text, **values), [[button]])
