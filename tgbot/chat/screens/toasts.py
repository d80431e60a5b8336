"""The line that answers a tap."""

from engine.view import View
from tgbot.games.table import Table
from tgbot.phrases import cards
from tgbot.texts import Texts

LONGEST_TOAST = 200


def hand(texts: Texts, seen: View) -> str:
    return "\n".join(cards.fanned(texts, seen.hand))


def standing(texts: Texts, table: Table, seen: View) -> str:
    assert seen.turn is not None
    key = "toast-your-turn" if seen.turn == seen.seat else "toast-their-turn"
    return texts.plain(key, name=table.at(seen.turn).name, card=cards.top_card(texts, seen))


def fitted(text: str) -> str:
    """Counted in UTF-16 units, the stricter reading of Telegram's limit."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * LONGEST_TOAST:
        return text
    return units[: 2 * (LONGEST_TOAST - 1)].decode("utf-16-le", "ignore") + "…"
