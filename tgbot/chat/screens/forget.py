"""The question that /forgetme asks."""

from tgbot.chat.callback_data import CallbackData, SettingsAction
from tgbot.chat.screens.screen import Button, Screen, paragraphs
from tgbot.people.actions import Actor
from tgbot.people.names import short_name
from tgbot.texts import Texts

WORDING = 1  # a button from format 1 has 0, and its question did not warn of what is deleted


def ask_to_forget(texts: Texts, asker: Actor, private: bool) -> Screen:
    who = short_name(asker.first_name) or "?"
    question = texts.html("ask-forget" if private else "ask-forget-in-group", who=who)
    cancel = CallbackData(SettingsAction.CANCEL_FORGET, asker.id, WORDING)
    forget = CallbackData(SettingsAction.FORGET, asker.id, WORDING)
    row = [
        Button(texts.plain("button-cancel"), str(cancel)),
        Button(texts.plain("button-forget"), str(forget), style="danger"),
    ]
    return Screen(paragraphs(question, texts.html("forget-explained")), [row])
