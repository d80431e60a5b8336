"""What a newcomer reads."""

from tgbot.chat.callback_data import CallbackData, GameAction
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Button, Screen
from tgbot.texts import Texts


def greeting(texts: Texts) -> Screen:
    """It has a button, because privacy mode may hide a bare command from the bot."""
    return Screen(texts.html("greeting"), [[buttons.play(texts), buttons.keep_score(texts)]])


def in_private(texts: Texts, key: str = "welcome") -> Screen:
    solo = Button(texts.plain("button-solo"), str(CallbackData(GameAction.SOLO)), style="success")
    add = Button(
        texts.plain("button-add-to-group"), url=f"https://t.me/{texts.bot}?startgroup=play"
    )
    return Screen(texts.html(key), [[solo], [add], [buttons.keep_score(texts)]])


def how_to_play(texts: Texts, private: bool) -> Screen:
    if private:
        return in_private(texts, "help")
    return Screen(texts.html("help"), greeting(texts).keyboard)
