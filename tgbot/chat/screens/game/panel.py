"""The panel, which one person sees.

On their turn it repeats enough of the board to play from. Otherwise it holds only what concerns
them, so that other people's moves seldom change it.
"""

from markupsafe import Markup

from engine.view import View
from tgbot.chat.callback_data import GameAction
from tgbot.chat.display.game import Page, Panel
from tgbot.chat.screens import buttons, cards, countdown
from tgbot.chat.screens.game import menu, result
from tgbot.chat.screens.game.board import said_uno, tell_events, top_line
from tgbot.chat.screens.game.turn_keyboard import offer, out_of_turn
from tgbot.chat.screens.screen import Button, Row, Screen, lines, paragraphs
from tgbot.games.table import Phase, Table
from tgbot.texts import Texts

LONGEST_PANEL = 1000  # editing an ephemeral message is reported to fail above 1,024 characters


def panel(
    texts: Texts, table: Table, seen: View | None, user_id: int, own: Panel, now: int
) -> Screen:
    if own.page is not Page.HAND or not table.player(user_id):
        # A menu stays put when the turn comes, so that no card appears under a finger.
        text, keyboard = menu.page(texts, table, user_id, own)
        if seen and seen.choices:
            text = lines(texts.html("panel-your-turn"), text)
    elif seen and seen.seat is not None:
        text, keyboard = _hand(texts, table, seen, own, now)
    else:
        text, keyboard = _waiting(texts, table)
    return Screen(text, buttons.numbered(keyboard, own.resends))


def placeholder(texts: Texts, table_id: int) -> Screen:
    """Harmless even if it is shown to all, and a way out if it is never filled in."""
    link = Button(texts.plain("button-private"), url=buttons.hand_link(texts, table_id))
    return Screen(texts.html("panel-opening"), [[link]])


def _waiting(texts: Texts, table: Table) -> tuple[Markup, list[Row]]:
    more = buttons.row(texts, table, GameAction.MORE)
    if table.phase in (Phase.LOBBY, Phase.PLAYING) or not table.result:
        return texts.html("panel-lobby" if table.phase is Phase.LOBBY else "panel-late"), [more]
    text = paragraphs(
        result.headline(texts, table, table.result),
        result.standings(texts, table, table.result),
        result.champions(texts, table, table.result),
    )
    return text, [[*buttons.go_on(texts, table), *more]]


def _hand(texts: Texts, table: Table, seen: View, own: Panel, now: int) -> tuple[Markup, list[Row]]:
    assert seen.seat is not None
    own_turn = seen.choices is not None and not table.racing
    turn = offer(texts, table, seen, own.pick) if own_turn else out_of_turn(texts, table, seen)
    held = cards.fanned(texts, turn.held)
    label = "panel-cannot-go" if turn.held != seen.hand else "panel-your-cards"
    head, events = _status(texts, table, seen, now), table.at(seen.seat).news
    if own_turn or not table.in_group:  # only a group has a board
        clock = countdown.round_clock(texts, table, now)
        head = lines(head, top_line(texts, seen), _counts(texts, table, seen), clock)
        events = table.recent
    hand = lines(texts.html(label), *held) if held else None

    told = tell_events(texts, table, events)
    label = "" if own_turn or not table.in_group or not told else texts.html("panel-news")
    while True:
        text = paragraphs(head, lines(label, *told), hand, lines(*turn.advice))
        # Stripping is slow, and counts no blank lines.
        if len(text) < LONGEST_PANEL or len(text.striptags()) < LONGEST_PANEL - 20 or not told:
            break
        del told[0]

    keyboard = [
        *turn.keyboard,
        [*turn.last_row, *buttons.row(texts, table, GameAction.UNO, GameAction.MORE)],
    ]
    if table.at(seen.seat).away or table.paused:
        keyboard.insert(0, [buttons.to_page(texts, table, "button-back-again", Page.HAND)])
    return text, keyboard


def _status(texts: Texts, table: Table, seen: View, now: int) -> Markup:
    assert seen.turn is not None
    mover = table.at(seen.turn)
    if table.paused:
        return texts.html("panel-paused")
    if seen.seat in seen.places:
        return texts.html("panel-out", place=seen.places.index(seen.seat) + 1)
    if table.racing and seen.exposed is not None:
        key = "panel-say-uno" if seen.exposed == seen.seat else "panel-race"
        return texts.html(key, name=table.at(seen.exposed).name)
    if seen.turn != seen.seat:
        return texts.html("panel-wait" if table.in_group else "panel-their-turn", name=mover.name)
    return lines(texts.html("panel-your-turn"), countdown.turn_clock(texts, table, seen, now))


def _counts(texts: Texts, table: Table, seen: View) -> str:
    def count(seat: int) -> str:
        name = texts.plain("panel-you") if seat == seen.seat else table.at(seat).name
        uno = f" {texts.plain('button-uno')}" if said_uno(seen, seat) else ""
        name = f"🤝 {name}" if seat == seen.partner else name
        return f"{'▶ ' if seat == seen.turn else ''}{name} {seen.counts[seat]}{uno}"

    return " · ".join(map(count, seen.seated))
