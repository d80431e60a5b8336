"""How the open sheet is scored, for /rules."""

from itertools import groupby

from markupsafe import Markup

from engine.editions import KNOCKOUT, Edition
from tgbot.chat.screens.scorepad import widgets
from tgbot.chat.screens.screen import Screen, lines, paragraphs
from tgbot.scorepads.model import ScorePad
from tgbot.texts import Texts


def of_sheet(texts: Texts, pad: ScorePad) -> Screen:
    decks = pad.sheet.decks()
    sides = [texts.html(f"sheet-rules-{deck.name}") for deck in decks] if len(decks) > 1 else [None]
    return Screen(
        paragraphs(
            texts.html("sheet-rules", setup=widgets.setup(texts, pad)),
            lines(
                texts.html(f"method-{pad.sheet.method}-explained"), texts.html("sheet-rules-time")
            ),
            texts.html("sheet-rules-numbers"),
            *(lines(side, _values(texts, deck)) for side, deck in zip(sides, decks, strict=True)),
        )
    )


def _values(texts: Texts, deck: Edition) -> Markup:
    points = {key: face.points for key, face in deck.faces.items() if face.points != face.number}
    points |= {KNOCKOUT: deck.knockout} if deck.knockout else {}
    by_value = groupby(sorted(points, key=points.__getitem__), key=points.__getitem__)
    return lines(*(f"• {widgets.cards(texts, list(keys))}: {value}" for value, keys in by_value))
