"""Cards in texts. A colour never stands alone: its name goes with it."""

from collections.abc import Iterable
from itertools import groupby

from engine.cards import Card, Color, Naming, in_order
from engine.view import View
from tgbot.texts import Texts

_DOTS = dict(zip(Color, "🔴🟡🟢🔵🌸💠🟠🟣", strict=True))


def color_name(texts: Texts, color: Color) -> str:
    return f"{_DOTS[color]} {texts.plain(f'color-{color}')}"


def name(texts: Texts, card: Card) -> str:
    """🟢 Green 7"""
    return f"{_suit(texts, card)} {face_name(texts, card)}"


def spoken(texts: Texts, card: Card) -> str:
    """Green 7"""
    color = texts.plain(f"color-{card.color}") if card.color else ""
    return f"{color} {face_name(texts, card)}".strip()


def spelt_out(texts: Texts, card: Card, color: Color | None, number: int | None) -> str:
    """A wild card goes with what it named."""
    if not card.color and (color or number is not None):
        return f"{name(texts, card)} → {color_name(texts, color) if color else number}"
    return name(texts, card)


def top_card(texts: Texts, seen: View) -> str:
    return spelt_out(texts, seen.top, seen.color, seen.number)


def fanned(texts: Texts, cards: Iterable[Card]) -> list[str]:
    """A group for each colour: 🔴 Red 2, 2, Skip"""
    suits = groupby(in_order(cards), key=lambda card: _suit(texts, card))
    return [f"{suit} {', '.join(face_name(texts, card) for card in same)}" for suit, same in suits]


def in_short(cards: Iterable[Card]) -> str:
    """Where there is no room for words: 🔴2 2 S 🌈W"""
    suits = groupby(in_order(cards), key=lambda card: card.color)
    return " ".join(
        (_DOTS[color] if color else "🌈") + " ".join(card.code[bool(color) :] for card in same)
        for color, same in suits
    )


def _suit(texts: Texts, card: Card) -> str:
    if card.color:
        return color_name(texts, card.color)
    return "⬜" if card.names is Naming.NUMBER else "🌈"


def face_name(texts: Texts, card: Card) -> str:
    """A face has the scorekeeper's name for it, unless the table needs a shorter one."""
    if card.face.lstrip("+").isdigit():
        return card.face
    key = card.face.replace("+", "-")
    return texts.plain(f"face-{key}" if texts.has(f"face-{key}") else f"card-{key}")
