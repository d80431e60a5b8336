"""Texts for the page, which sets them as text and so gets no markup."""

from functools import cache, lru_cache

from markupsafe import Markup

from engine.cards import Card, Color, Naming, all_faces
from engine.editions import editions
from tgbot.miniapp.messages import REACTIONS, Json
from tgbot.people.actions import Toast
from tgbot.phrases import cards
from tgbot.phrases.rules import about_card
from tgbot.phrases.toasts import said
from tgbot.texts import Texts, keys_starting, languages

# The page shows these things happening.
_PLAIN_TO_SEE = {
    f"toast-{key}" for key in ("dealt", "chosen", "joined", "drew", "uno", "caught", "draw-next")
}


@lru_cache(maxsize=4096)
def as_text(text: Markup | None) -> str:
    return text.striptags() if text else ""


def toast_text(texts: Texts, toast: Toast) -> str:
    """A text that speaks of the chat's buttons has a twin whose key starts with `app-`."""
    if toast.key in _PLAIN_TO_SEE:
        return ""
    twin = f"app-{toast.key}"
    return said(texts, Toast(twin, toast.values) if texts.has(twin) else toast)


@cache
def for_page(language: str, bot: str) -> Json:
    """What the page needs in order to draw cards and its own controls."""
    texts = Texts(language, bot)
    words = {key.removeprefix("page-"): texts.plain(key) for key in keys_starting("page-")}
    return {
        "language": language,
        "words": words | {color: texts.plain(f"color-{color}") for color in Color},
        "deck": {card.code: face(texts, card) for card in all_faces() if _is_sold(card)},
        "about": {
            card.face: " ".join(map(as_text, about_card(texts, card))).replace(" †", "")
            for card in all_faces()
        },
        "reactions": [
            {"emoji": emoji, "name": texts.plain(f"reaction-{name}")}
            for name, emoji in REACTIONS.items()
        ],
        "languages": {code: Texts(code, bot).plain("language-name") for code in languages()},
    }


def _is_sold(card: Card) -> bool:
    return any(
        card.face in e.faces and card.color in (None, *e.colors) for e in editions().values()
    )


def face(texts: Texts, card: Card) -> Json:
    features = {
        "color": card.color,
        "draws": card.draws,
        "skips": card.skips,
        "reverses": card.reverses,
        "skipsAll": card.skips_all,
        "sheds": card.sheds,
        "flips": card.flips,
        "swaps": card.swaps,
        "shuffles": card.shuffles,
        "hunts": card.hunts,
        "namesColor": card.names is Naming.COLOR,
        "wild": not card.color and card.names is not Naming.NUMBER,
    }
    has = {feature: value for feature, value in features.items() if value}
    return {"name": cards.spoken(texts, card), "face": card.face, "number": card.number, **has}
