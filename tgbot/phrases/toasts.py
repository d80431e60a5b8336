"""The line that answers a command."""

from engine.cards import Card
from tgbot.people.actions import Toast
from tgbot.phrases import cards
from tgbot.texts import Texts


def said(texts: Texts, toast: Toast) -> str:
    if toast.key is None:
        return ""
    values = {
        name: cards.name(texts, value) if isinstance(value, Card) else value
        for name, value in toast.values.items()
    }
    return texts.plain(toast.key, **values)
