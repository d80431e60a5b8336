"""How the open sheet is scored, for /rules."""

from markupsafe import Markup

from engine.editions import Edition
from tgbot.chat.screens.screen import Screen, lines, paragraphs
from tgbot.phrases import sheet_scores, sheets
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts


def of_sheet(texts: Texts, pad: ScorePad) -> Screen:
    decks = pad.sheet.decks()
    sides = [texts.html(f"sheet-rules-{deck.name}") for deck in decks] if len(decks) > 1 else [None]
    return Screen(
        paragraphs(
            texts.html("sheet-rules", setup=sheets.setup(texts, pad)),
            lines(
                texts.html(f"method-{pad.sheet.method}-explained"), texts.html("sheet-rules-time")
            ),
            texts.html("sheet-rules-numbers"),
            *(lines(side, _values(texts, deck)) for side, deck in zip(sides, decks, strict=True)),
        )
    )


def _values(texts: Texts, deck: Edition) -> Markup:
    return lines(*(f"• {cards}: {value}" for cards, value in sheet_scores.card_values(texts, deck)))
