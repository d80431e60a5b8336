"""The board, which the whole group sees."""

from markupsafe import Markup

from engine.cards import read_cards
from engine.events import Event, EventKind
from engine.state import Seat
from engine.view import View
from tgbot.chat.callback_data import GameAction
from tgbot.chat.screens import buttons, cards, countdown
from tgbot.chat.screens.game.rules import preset_name
from tgbot.chat.screens.screen import Screen, lines, paragraphs
from tgbot.games.table import Table
from tgbot.texts import Texts

_SIDES = ("🔶", "⬛")  # of partners: told apart by shape, and like no card


def board(texts: Texts, table: Table, seen: View, now: int) -> Screen:
    dealt_in = {table.seats[seat] for seat in seen.seated + seen.places}
    late = [player.name for player in table.present if player.id not in dealt_in]
    out = ", ".join(table.at(seat).name for seat in seen.places)
    text = paragraphs(
        lines(
            _title(texts, table), top_line(texts, seen), countdown.round_clock(texts, table, now)
        ),
        lines(
            *(_seat_line(texts, table, seen, seat) for seat in seen.seated),
            texts.html("board-out", names=out) if out else None,
            countdown.turn_clock(texts, table, seen, now),
        ),
        lines(*tell_events(texts, table, table.recent)),
        texts.html("board-latecomers", names=", ".join(late)) if late else None,
        texts.html("board-paused") if table.paused else None,
    )
    keyboard = [
        buttons.row(texts, table, GameAction.HAND, GameAction.UNO, GameAction.MORE),
        buttons.row(texts, table, GameAction.NUDGE, GameAction.JOIN, GameAction.PRIVATE),
    ]
    return Screen(text, keyboard)


def top_line(texts: Texts, seen: View) -> Markup:
    arrow = "↻" if seen.direction == 1 else "↺"
    return texts.html("top-card", card=cards.top_card(texts, seen), direction=arrow)


def said_uno(seen: View, seat: Seat) -> bool:
    return seen.counts[seat] == 1 and seen.exposed != seat


def _title(texts: Texts, table: Table) -> Markup:
    rules = preset_name(texts, table.preset)
    if table.is_match:
        return texts.html("board-title-match", rules=rules, round=table.round_number)
    return texts.html("board-title", rules=rules)


def _seat_line(texts: Texts, table: Table, seen: View, seat: Seat) -> Markup:
    player, moving = table.at(seat), seat == seen.turn
    key = "board-mover" if moving else "board-seat"
    notes = [
        texts.html(key, name=player.name, count=seen.counts[seat]),
        texts.html("board-uno") if said_uno(seen, seat) else None,
        texts.html("board-owes", count=seen.owed) if moving and seen.owed else None,
        texts.html("board-stand-in" if table.stand_in else "board-away") if player.away else None,
        _SIDES[seat % 2] if seen.rules.partners else None,
        texts.html("board-next") if seat == _next_seat(seen) else None,
    ]
    return Markup(" · ").join(filter(None, notes))


def _next_seat(seen: View) -> Seat | None:
    if seen.turn is None or len(seen.seated) == 2:
        return None
    return seen.seated[(seen.seated.index(seen.turn) + seen.direction) % len(seen.seated)]


def tell_events(texts: Texts, table: Table, events: list[Event]) -> list[Markup]:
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
