"""The line that answers a tap."""

from engine.cards import Card
from engine.view import View
from tgbot.answers import Answer
from tgbot.screens import cards
from tgbot.table.table import Table
from tgbot.words import Words

LONGEST_TOAST = 200


def said(words: Words, answer: Answer) -> str:
    if answer.key is None:
        return ""
    values = {
        name: cards.short(words, value) if isinstance(value, Card) else value
        for name, value in answer.values.items()
    }
    return words.plain(answer.key, **values)


def hand(words: Words, seen: View) -> str:
    return "\n".join(cards.fanned(words, seen.hand))


def standing(words: Words, table: Table, seen: View) -> str:
    assert seen.turn is not None
    key = "toast-your-turn" if seen.turn == seen.seat else "toast-their-turn"
    return words.plain(key, name=table.at(seen.turn).name, card=cards.top_card(words, seen))


def fitted(text: str) -> str:
    """Counted in UTF-16 units, the stricter reading of Telegram's limit."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * LONGEST_TOAST:
        return text
    return units[: 2 * (LONGEST_TOAST - 1)].decode("utf-16-le", "ignore") + "…"
