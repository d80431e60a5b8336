"""The last few things that happened in the round."""

from markupsafe import Markup

from engine.cards import read_cards
from engine.events import Event, Happened
from tgbot.screens import cards
from tgbot.table.table import Table
from tgbot.words import Words


def told(words: Words, table: Table, events: list[Event]) -> list[Markup]:
    return [_tell(words, table, event) for event in events]


def _tell(words: Words, table: Table, event: Event) -> Markup:
    played = read_cards(event.cards)
    if len(played) == 1 and not played[0].color:
        shown = cards.spelt_out(words, played[0], event.color, event.number)
    else:
        shown = ", ".join(cards.short(words, card) for card in played)
    removed = event.what is Happened.LEFT and table.at(event.seat).removed
    return words.html(
        "event-removed" if removed else f"event-{event.what}",
        name=table.at(event.seat).name,
        other="" if event.other is None else table.at(event.other).name,
        count=event.count,
        cards=shown,
        color=cards.color_name(words, event.color) if event.color else "",
    )
