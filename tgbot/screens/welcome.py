"""What a newcomer reads."""

from tgbot.screens import buttons
from tgbot.screens.screen import Button, Screen
from tgbot.taps import Tap, Verb
from tgbot.words import Words


def greeting(words: Words) -> Screen:
    """It has a button, because privacy mode may hide a bare command from the bot."""
    return Screen(words.html("greeting"), [[buttons.play(words), buttons.keep_score(words)]])


def in_private(words: Words, key: str = "welcome") -> Screen:
    solo = Button(words.plain("button-solo"), str(Tap(Verb.SOLO)), style="success")
    add = Button(
        words.plain("button-add-to-group"), url=f"https://t.me/{words.bot}?startgroup=play"
    )
    return Screen(words.html(key), [[solo], [add], [buttons.keep_score(words)]])


def how_to_play(words: Words, private: bool) -> Screen:
    return (
        in_private(words, "help")
        if private
        else Screen(words.html("help"), greeting(words).keyboard)
    )
