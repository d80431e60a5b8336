"""What everyone sees of a round in play."""

from engine.state import Seat
from engine.view import View
from tgbot.clock import SECOND
from tgbot.games import durations
from tgbot.games.table import Pace, Table, Timer
from tgbot.miniapp.messages import Json
from tgbot.phrases import cards
from tgbot.texts import Texts

_DISCARDS_SHOWN = 4


def view(texts: Texts, table: Table, seen: View) -> Json:
    assert seen.turn is not None and seen.seat is None
    turn_length = durations.turn_length(table, table.at(seen.turn).away)
    timed = table.pace is not Pace.UNTIMED and not (table.racing or table.paused)
    named = texts.plain(f"color-{seen.color}") if seen.color else seen.number
    top = cards.spoken(texts, seen.top)
    return {
        "seats": [_seat(texts, table, seen, seat) for seat in range(len(table.seats))],
        "turn": seen.turn,
        "direction": seen.direction,
        "discards": [card.code for card in seen.discards[-_DISCARDS_SHOWN:]],
        "played": len(seen.discards),
        "top": texts.plain(
            "app-top", card=top if seen.top.color or named is None else f"{top}, {named}"
        ),
        "color": seen.color,
        "number": seen.number,
        "owed": seen.owed,
        "owesColor": seen.owes_color,
        "flipped": seen.flipped,
        "mercy": seen.rules.box.mercy,
        "racer": seen.exposed if table.racing else None,
        "turnClock": _clock(table, Timer.TURN, turn_length) if timed else None,
        "roundClock": _clock(table, Timer.ROUND, table.rules.round_seconds * SECOND),
        "opening": None if seen.turns else _opening(texts, table),
    }


def _seat(texts: Texts, table: Table, seen: View, seat: Seat) -> Json:
    player, count = table.at(seat), seen.counts[seat]
    place = seen.places.index(seat) + 1 if seat in seen.places else None
    return {
        "player": player.id,
        "name": player.name,
        "count": count,
        "held": texts.plain("cards-held", count=count),
        "total": texts.plain("app-points", count=player.total) if player.total else None,
        "uno": count == 1 and seen.exposed != seat,
        "place": place,
        "knockedOut": seat in seen.knocked_out,
        "inDanger": seen.near_mercy(seat),
        "gone": seat not in seen.dealt_in,
        "away": player.away,
        "side": seat % 2 if seen.rules.partners else None,
    }


def _clock(table: Table, timer: Timer, length: int) -> Json | None:
    if timer in table.timers:
        return {"length": length, "endsAt": table.timers[timer]}
    if timer in table.stopped_clocks:
        return {"length": length, "left": table.stopped_clocks[timer]}
    return None


def _opening(texts: Texts, table: Table) -> Json:
    """Who dealt and, in a game's first round, the cards that decided it."""
    draws = table.dealer_draw.draws if table.dealer_draw and table.round_number == 1 else []
    return {
        "text": texts.plain("app-deals", name=table.name_of(table.dealer)),
        "dealer": table.dealer,
        "draws": [[{"player": player, "card": card} for player, card in draw] for draw in draws],
    }
