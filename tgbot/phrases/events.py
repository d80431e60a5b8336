"""What has happened at a table, in words."""

from itertools import pairwise

from markupsafe import Markup

from engine.cards import read_cards
from engine.events import Event, EventKind
from tgbot.games.table import Change, Phase, Table
from tgbot.phrases import cards
from tgbot.texts import Texts


def tell_events(
    texts: Texts, table: Table, events: list[Event], seats: list[int] | None = None
) -> list[Markup]:
    """`seats` are those of an earlier round, if the events are."""
    return tell_by_names(texts, [table.name_of(each) for each in seats or table.seats], events)


def tell_by_names(texts: Texts, names: list[str], events: list[Event]) -> list[Markup]:
    told: list[Markup] = []
    for before, event in pairwise([None, *events]):
        assert event
        if (
            before
            and before.what is EventKind.TIMED_OUT
            and event.what is EventKind.DREW
            and event.count
        ):
            told[-1] = texts.html("event-timed-out-and-drew", name=names[event.seat])
        else:
            told.append(_tell(texts, names, event))
    return told


def tell_changes(texts: Texts, table: Table) -> list[Markup]:
    """During a round, the events and the list of latecomers already tell of the rest."""
    shown = (Change.HOST, Change.ABSENT) if table.phase is Phase.PLAYING else tuple(Change)
    changes = [change for change in table.changes if change.what in shown]
    return [texts.html(f"seating-{change.what}", name=change.name) for change in changes]


def _tell(texts: Texts, names: list[str], event: Event) -> Markup:
    played = read_cards(event.cards)
    shown = ", ".join(cards.spelt_out(texts, card, event.color, event.number) for card in played)
    if event.what in (EventKind.DISCARDED, EventKind.TURNED_UP):  # there may be two dozen
        shown = " · ".join(cards.fanned(texts, played))
    return texts.html(
        f"event-{event.what}",
        name=names[event.seat],
        other="" if event.other is None else names[event.other],
        count=event.count,
        cards=shown,
        color=cards.color_name(texts, event.color) if event.color else "",
    )
