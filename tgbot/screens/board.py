"""The board, which the whole group sees."""

from markupsafe import Markup

from engine.state import Seat
from engine.view import View
from tgbot.screens import buttons, cards, story, times
from tgbot.screens.rules import preset_name
from tgbot.screens.screen import Screen, lines, paragraphs
from tgbot.table.table import Table
from tgbot.taps import Verb
from tgbot.words import Words

_SIDES = ("🔶", "⬛")  # of partners: told apart by shape, and like no card


def board(words: Words, table: Table, seen: View, now: int) -> Screen:
    late = [player.name for player in table.present if not _dealt_in(table, seen, player.id)]
    text = paragraphs(
        lines(
            _title(words, table),
            top_line(words, seen),
            times.round_clock(words, table, now),
        ),
        lines(
            *(_seat_line(words, table, seen, seat) for seat in seen.seated),
            words.html("board-out", names=", ".join(table.at(s).name for s in seen.places))
            if seen.places
            else None,
            times.turn_clock(words, table, seen, now),
        ),
        lines(*story.told(words, table, table.recent)),
        words.html("board-latecomers", names=", ".join(late)) if late else None,
        words.html("board-paused") if table.paused else None,
    )
    keyboard = [
        buttons.row(words, table, Verb.HAND, Verb.UNO, Verb.MORE),
        buttons.row(words, table, Verb.NUDGE, Verb.JOIN, Verb.PRIVATE),
    ]
    return Screen(text, keyboard)


def top_line(words: Words, seen: View) -> Markup:
    arrow = "↻" if seen.direction == 1 else "↺"
    return words.html("top-card", card=cards.top_card(words, seen), direction=arrow)


def said_uno(seen: View, seat: Seat) -> bool:
    return seen.counts[seat] == 1 and seen.exposed != seat


def _title(words: Words, table: Table) -> Markup:
    rules = preset_name(words, table.preset)
    if table.is_match:
        return words.html("board-title-match", rules=rules, round=table.round_number)
    return words.html("board-title", rules=rules)


def _seat_line(words: Words, table: Table, seen: View, seat: Seat) -> Markup:
    player, moving = table.at(seat), seat == seen.turn
    key = "board-mover" if moving else "board-seat"
    notes = [
        words.html(key, name=player.name, count=seen.counts[seat]),
        words.html("board-uno") if said_uno(seen, seat) else None,
        words.html("board-owes", count=seen.owed) if moving and seen.owed else None,
        words.html("board-stand-in" if table.stand_in else "board-away") if player.away else None,
        _SIDES[seat % 2] if seen.rules.partners else None,
        words.html("board-next") if seat == _next_seat(seen) else None,
    ]
    return Markup(" · ").join(filter(None, notes))


def _next_seat(seen: View) -> Seat | None:
    if seen.turn is None or len(seen.seated) == 2:
        return None
    return seen.seated[(seen.seated.index(seen.turn) + seen.direction) % len(seen.seated)]


def _dealt_in(table: Table, seen: View, user_id: int) -> bool:
    return any(table.seats[seat] == user_id for seat in seen.seated + seen.places)
