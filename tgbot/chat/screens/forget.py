"""The question that /forgetme asks."""

from tgbot.chat.callback_data import CallbackData, SettingsAction
from tgbot.chat.screens.screen import Button, Screen
from tgbot.texts import Texts


def ask_to_forget(texts: Texts, user_id: int) -> Screen:
    data = CallbackData(SettingsAction.FORGET, user_id)
    button = Button(texts.plain("button-forget"), str(data), style="danger")
    return Screen(texts.html("ask-forget"), [[button]])
