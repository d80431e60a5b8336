"""The board, which the whole group sees."""

from markupsafe import Markup

from engine.state import Seat
from engine.view import View
from tgbot.chat.callback_data import GameAction
from tgbot.chat.screens import buttons, countdown
from tgbot.chat.screens.screen import Screen, lines, paragraphs
from tgbot.games import recent
from tgbot.games.table import Table
from tgbot.phrases import cards
from tgbot.phrases.events import tell_changes, tell_events
from tgbot.phrases.rules import preset_name
from tgbot.texts import Texts

_MOST_TOLD = 25  # events, which covers a lap of the fullest table


def board(texts: Texts, table: Table, seen: View, now: int) -> Screen:
    just_dealt = seen.turns < len(seen.seated) and not table.paused
    text = paragraphs(
        lines(_title(texts, table), state_of_play(texts, table, seen, now)),
        texts.html("board-dealt") if just_dealt else None,
        # The board may have been posted below the mention.
        texts.html("board-waiting", name=table.at(seen.turn or 0).name) if table.notice else None,
        texts.html("board-paused") if table.paused else None,
    )
    keyboard = [
        buttons.open_table(texts, table),
        buttons.row(texts, table, GameAction.HAND, GameAction.UNO, GameAction.MORE),
        buttons.row(texts, table, GameAction.NUDGE, GameAction.JOIN, GameAction.PRIVATE),
    ]
    return Screen(text, keyboard, silent=seen.turns > 0)


def in_app(texts: Texts, table: Table) -> Screen:
    """It tells nothing of the play, so that it needs no edits."""
    title = texts.html("board-title", rules=preset_name(texts, table.preset))
    keyboard = [
        buttons.open_table(texts, table),
        buttons.row(texts, table, GameAction.HAND, GameAction.JOIN),
    ]
    text = lines(f"{table.emblem} " + title, texts.html("board-in-app"))
    return Screen(text, keyboard, silent=True)


def state_of_play(texts: Texts, table: Table, seen: View, now: int) -> Markup:
    assert seen.turn is not None
    out = ", ".join(table.at(seat).name for seat in seen.places)
    return paragraphs(
        lines(top_line(texts, seen), countdown.round_clock(texts, table, now)),
        lines(
            *(_seat_line(texts, table, seen, seat) for seat in seen.seated),
            texts.html("board-out", names=out) if out else None,
            knocked_out(texts, table, seen),
            countdown.turn_clock(texts, table, seen, now),
        ),
        lines(*tell_events(texts, table, recent.since_move(table.recent, seen.turn)[-_MOST_TOLD:])),
        comings_and_goings(texts, table, seen),
    )


def comings_and_goings(texts: Texts, table: Table, seen: View) -> Markup:
    dealt_in = {table.seats[seat] for seat in seen.dealt_in}
    late = ", ".join(player.name for player in table.present if player.id not in dealt_in)
    latecomers = texts.html("board-latecomers", names=late) if late else None
    return lines(*tell_changes(texts, table), latecomers)


def top_line(texts: Texts, seen: View) -> Markup:
    arrow = "↻" if seen.direction == 1 else "↺"
    top = texts.html("top-card", card=cards.top_card(texts, seen), direction=arrow)
    if not seen.rules.box.other_side:
        return top
    return top + " · " + texts.html("side-dark" if seen.flipped else "side-light")


def knocked_out(texts: Texts, table: Table, seen: View) -> Markup | None:
    names = ", ".join(table.at(seat).name for seat in seen.knocked_out)
    return texts.html("board-knocked-out", names=names) if names else None


def count_of_limit(seen: View, seat: Seat) -> str:
    """18/25, where a big hand is knocked out."""
    warning = "⚠️ " if seen.near_mercy(seat) else ""
    return f"{warning}{seen.counts[seat]}/{seen.rules.box.mercy}"


def said_uno(seen: View, seat: Seat) -> bool:
    return seen.counts[seat] == 1 and seen.exposed != seat


def _title(texts: Texts, table: Table) -> Markup:
    rules = preset_name(texts, table.preset)
    if table.is_match:
        title = texts.html("board-title-match", rules=rules, round=table.round_number)
    else:
        title = texts.html("board-title", rules=rules)
    return f"{table.emblem} " + title


def _seat_line(texts: Texts, table: Table, seen: View, seat: Seat) -> Markup:
    player, moving = table.at(seat), seat == seen.turn
    key = "board-mover" if moving else "board-seat"
    held = texts.plain("cards-held", count=seen.counts[seat])
    if seen.rules.box.mercy:
        held = texts.plain("cards-held-of", share=count_of_limit(seen, seat))
    notes = [
        texts.html(key, name=player.name, held=held),
        texts.html("board-uno") if said_uno(seen, seat) else None,
        texts.html("board-owes", count=seen.owed) if moving and seen.owed else None,
        texts.html("board-owes-color") if moving and seen.owes_color else None,
        texts.html("board-names-color") if moving and seen.awaiting else None,
        texts.html("board-stand-in" if table.stand_in else "board-away") if player.away else None,
        f"🤝 {table.at((seat + 2) % len(table.seats)).name}" if seen.rules.partners else None,
        texts.html("board-next") if seat == _next_seat(seen) else None,
    ]
    return Markup(" · ").join(filter(None, notes))


def _next_seat(seen: View) -> Seat | None:
    if seen.turn is None or len(seen.seated) == 2:
        return None
    return seen.seated[(seen.seated.index(seen.turn) + seen.direction) % len(seen.seated)]
