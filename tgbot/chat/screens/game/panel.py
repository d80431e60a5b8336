"""The panel, which one person sees.

On their turn it repeats enough of the board to play from. Otherwise it holds only what concerns
them, so that other people's moves seldom change it. At a table with no group, it is also the
lobby and the board.
"""

from collections.abc import Iterator

from markupsafe import Markup

from engine.view import View
from tgbot.chat.callback_data import GameAction
from tgbot.chat.display.game import Page, Panel, Place
from tgbot.chat.screens import buttons, countdown
from tgbot.chat.screens.game import board, lobby, menu, result, roll_call
from tgbot.chat.screens.game.board import said_uno, top_line
from tgbot.chat.screens.game.turn_keyboard import offer, out_of_turn
from tgbot.chat.screens.screen import Button, Row, Screen, lines, paragraphs
from tgbot.games import recent
from tgbot.games.table import Notice, Table
from tgbot.phrases import cards, results
from tgbot.phrases.events import tell_events
from tgbot.phrases.names import heading
from tgbot.texts import Texts

LONGEST_PANEL = 1000  # editing an ephemeral message is reported to fail above 1,024 characters
_LONGEST_IN_PRIVATE = 3000
_FITS_ON_A_PHONE = 4  # events


def panel(
    texts: Texts,
    table: Table,
    seen: View | None,
    user_id: int,
    own: Panel,
    below_result: bool,
    busy: bool,
    now: int,
) -> Screen:
    if own.page is not Page.HAND or not table.player(user_id):
        # A menu stays put when the turn comes, so that no card appears under a finger.
        text, keyboard = menu.page(texts, table, user_id, own)
        if seen and seen.choices:
            clock = countdown.turn_clock(texts, table, seen, now)
            text = lines(texts.html("panel-your-turn"), clock, text)
    elif seen and seen.seat is not None:
        text, keyboard = _hand(texts, table, seen, own, now)
    elif seen:
        text, keyboard = _latecomer(texts, table, seen, now)
    elif table.after_round:
        text, keyboard = _after_round(texts, table, below_result)
    elif table.in_group:
        text, keyboard = _in_lobby(texts, table, user_id)
    else:
        text, keyboard = lobby.in_private(texts, table, user_id, busy)
    where = heading(texts, table) if own.place is Place.PRIVATE else None
    if where and own.page is Page.HAND and (to_app := buttons.open_table(texts, table, True)):
        keyboard = [to_app, *keyboard]
    return Screen(lines(where, text), buttons.numbered(keyboard, own.resends))


def placeholder(texts: Texts, table_id: int) -> Screen:
    """Harmless even if it is shown to all, and a way out if it is never filled in."""
    link = Button(texts.plain("button-private"), url=buttons.hand_link(texts, table_id))
    return Screen(texts.html("panel-opening"), [[link]])


def _in_lobby(texts: Texts, table: Table, user_id: int) -> tuple[Markup, list[Row]]:
    if not table.is_host(user_id):
        return texts.html("panel-lobby"), [buttons.row(texts, table, GameAction.MORE)]
    start = buttons.row(texts, table, GameAction.START)
    others = buttons.row(texts, table, GameAction.SETUP, GameAction.MORE)
    return texts.html("panel-lobby-host"), [start, others]


def _latecomer(texts: Texts, table: Table, seen: View, now: int) -> tuple[Markup, list[Row]]:
    play = None if table.in_group else board.state_of_play(texts, table, seen, now)
    keyboard = [*_resume(texts, table, away=False), buttons.row(texts, table, GameAction.MORE)]
    paused = texts.html("panel-paused") if table.paused else None
    return paragraphs(lines(texts.html("panel-late"), paused), play), keyboard


def _after_round(texts: Texts, table: Table, below_result: bool) -> tuple[Markup, list[Row]]:
    more = buttons.row(texts, table, GameAction.MORE)
    if table.call:
        asked = roll_call.who_is_here(texts, table)
        return paragraphs(asked, result.since(texts, table)), [
            *roll_call.answers(texts, table),
            more,
        ]
    if not below_result:
        told = result.in_short(texts, table)
    elif table.result and table.result.walkover:  # it may have come about after the result
        told = lines(results.champions(texts, table))
    else:
        told = texts.html(f"panel-{table.phase}")
    return paragraphs(told, result.since(texts, table)), [buttons.go_on(texts, table), more]


def _hand(texts: Texts, table: Table, seen: View, own: Panel, now: int) -> tuple[Markup, list[Row]]:
    assert seen.seat is not None
    own_turn, player = seen.choices is not None and not table.racing, table.at(seen.seat)
    turn = offer(texts, table, seen, own.pick) if own_turn else out_of_turn(texts, table, seen)
    held = cards.fanned(texts, turn.held)
    label = "panel-cannot-go" if turn.held != seen.hand else "panel-your-cards"
    hand = lines(texts.html(label), *held) if held else None
    if hand and seen.rules.box.mercy and table.in_group and not own_turn:
        hand = lines(
            hand, texts.plain("cards-held-of", share=board.count_of_limit(seen, seen.seat))
        )
    away = texts.html("panel-stand-in" if table.stand_in else "panel-away") if player.away else None
    head, events = lines(_status(texts, table, seen, now), away), player.news
    play = None
    if own_turn or not table.in_group:  # only a group has a board
        clock = countdown.round_clock(texts, table, now)
        out = board.knocked_out(texts, table, seen)
        play = lines(top_line(texts, seen), _counts(texts, table, seen), out, clock)
        events = recent.since_move(table.recent, seen.seat)
    seating = None if table.in_group else board.comings_and_goings(texts, table, seen)

    news = None if play else texts.html("panel-news")
    again = heading(texts, table) if own.place is Place.PRIVATE else None

    def with_parts(told: list[Markup], backs: Markup | None) -> Markup:
        log = paragraphs(lines(news if told else None, *told), seating)
        if len(told) > _FITS_ON_A_PHONE:  # what they need to move must stay near the buttons
            top = paragraphs(log, lines(again, head, play))
        else:
            top = paragraphs(head, log, play)
        return paragraphs(top, backs, hand, lines(*turn.advice))

    longest = LONGEST_PANEL if own.place is Place.GROUP else _LONGEST_IN_PRIVATE
    for parts in _ever_shorter(tell_events(texts, table, events), _backs(texts, table, seen)):
        if _fits(text := with_parts(*parts), longest):
            break

    # The row never changes its shape, so that UNO! stays put and Draw comes under no finger.
    first = turn.last_row or [buttons.tap(table, GameAction.WAIT, "⏳")]
    last_row = [*first, *buttons.row(texts, table, GameAction.UNO, GameAction.MORE)]
    return text, [*_resume(texts, table, player.away), *turn.keyboard, last_row]


def _ever_shorter(
    told: list[Markup], backs: list[Markup | None]
) -> Iterator[tuple[list[Markup], Markup | None]]:
    """The oldest events go first, then the backs' names, the other events, and the backs."""
    for count in range(len(told), min(len(told), _FITS_ON_A_PHONE) - 1, -1):
        yield told[len(told) - count :], backs[0]
    for count in range(min(len(told), _FITS_ON_A_PHONE), -1, -1):
        yield told[len(told) - count :], backs[1]
    for fewer in backs[2:]:
        yield [], fewer


def _fits(text: Markup, longest: int) -> bool:
    """Counted in UTF-16 units. Stripping the tags is slow, and counts no blank lines."""

    def units(written: str) -> int:
        return len(written.encode("utf-16-le")) // 2

    return units(text) < longest or units(text.striptags()) < longest - 20


def _backs(texts: Texts, table: Table, seen: View) -> list[Markup | None]:
    """What the player sees of two-sided cards: in words, in notation, and then ever less of it."""
    if not seen.backs or seen.seat is None:
        return [None, None]
    count = len(seen.backs)
    next_first = [(seen.seat + step * seen.direction) % count for step in range(1, count)]
    shown = [(texts.plain("panel-pile"), (seen.pile_back,))] if seen.pile_back else []
    piles = [*shown, *((table.at(s).name, seen.backs[s]) for s in next_first if seen.backs[s])]
    in_words = [f"{name}: {' · '.join(cards.fanned(texts, backs))}" for name, backs in piles]
    in_short = [f"{name}: {cards.in_short(backs)}" for name, backs in piles]
    cut_off = ([*in_short[:kept], "…"] for kept in range(len(in_short) - 1, -1, -1))
    set_apart = Markup("<blockquote>{}</blockquote>")  # or they are taken for real hands
    versions = (in_words, in_short, *cut_off)
    return [set_apart.format(lines(texts.html("panel-backs"), *each)) for each in versions]


def _resume(texts: Texts, table: Table, away: bool) -> list[Row]:
    back = buttons.to_page(texts, table, "button-back-again", Page.HAND)
    return [[back]] if away or table.paused else []


def _status(texts: Texts, table: Table, seen: View, now: int) -> Markup:
    assert seen.turn is not None
    mover, clock = table.at(seen.turn), countdown.turn_clock(texts, table, seen, now)
    if table.paused:
        return texts.html("panel-paused")
    if seen.seat in seen.knocked_out:
        cost = texts.html("advice-knocked-out", points=seen.rules.box.knockout)
        return lines(texts.html("panel-knocked-out", count=seen.rules.box.mercy), cost)
    if seen.seat in seen.places:
        return texts.html("panel-out", place=seen.places.index(seen.seat) + 1)
    if table.racing and seen.exposed is not None:
        key = "panel-say-uno" if seen.exposed == seen.seat else "panel-race"
        return texts.html(key, name=table.at(seen.exposed).name)
    if seen.turn != seen.seat and table.in_group:
        return texts.html("panel-wait")
    if seen.turn != seen.seat:
        return lines(texts.html("panel-their-turn", name=mover.name), clock)
    nudged = table.notice is Notice.NUDGE
    nudge = texts.html("panel-nudged", by=table.name_of(table.nudged_by)) if nudged else None
    return lines(texts.html("panel-your-turn"), nudge, clock)


def _counts(texts: Texts, table: Table, seen: View) -> str:
    def count(seat: int) -> str:
        name = texts.plain("panel-you") if seat == seen.seat else table.at(seat).name
        uno = f" {texts.plain('button-uno')}" if said_uno(seen, seat) else ""
        name = f"💤 {name}" if table.at(seat).away else name
        name = f"🤝 {name}" if seat == seen.partner else name
        held = board.count_of_limit(seen, seat) if seen.rules.box.mercy else seen.counts[seat]
        return f"{'▶ ' if seat == seen.turn else ''}{name} {held}{uno}"

    in_order = seen.seated[:: seen.direction]
    start = in_order.index(seen.turn) if seen.turn in in_order else 0
    return " → ".join(map(count, in_order[start:] + in_order[:start]))
