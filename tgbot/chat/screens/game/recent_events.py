"""The last few things that happened in the round."""

from markupsafe import Markup

from engine.cards import read_cards
from engine.events import Event, EventKind
from tgbot.chat.screens import cards
from tgbot.games.table import Table
from tgbot.texts import Texts


def told(texts: Texts, table: Table, events: list[Event]) -> list[Markup]:
    return [_tell(texts, table, event) for event in events]


def _tell(texts: Texts, table: Table, event: Event) -> Markup:
    played = read_cards(event.cards)
    if len(played) == 1 and not played[0].color:
        shown = cards.spelt_out(texts, played[0], event.color, event.number)
    else:
        shown = ", ".join(cards.short(texts, card) for card in played)
    removed = event.what is EventKind.LEFT and table.at(event.seat).removed
    return texts.html(
        "event-removed" if removed else f"event-{event.what}",
        name=table.at(event.seat).name,
        other="" if event.other is None else table.at(event.other).name,
        count=event.count,
        cards=shown,
        color=cards.color_name(texts, event.color) if event.color else "",
    )
