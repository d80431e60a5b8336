"""The panel, which one person sees.

On their turn it repeats enough of the board to play from. Otherwise it holds only what concerns
them, so that other people's moves seldom change it.
"""

from markupsafe import Markup

from engine.view import View
from tgbot.screens import buttons, cards, menu, result, story, times
from tgbot.screens.board import said_uno, top_line
from tgbot.screens.screen import Button, Row, Screen, lines, paragraphs
from tgbot.screens.turn import offer, out_of_turn
from tgbot.table.table import Page, Panel, Phase, Table
from tgbot.taps import Verb
from tgbot.words import Words

LONGEST_PANEL = 1000  # editing an ephemeral message is reported to fail above 1,024 characters


def panel(
    words: Words, table: Table, seen: View | None, user_id: int, own: Panel, now: int
) -> Screen:
    if own.page is not Page.HAND or not table.player(user_id):
        # A menu stays put when the turn comes, so that no card appears under a finger.
        text, keyboard = menu.page(words, table, user_id, own)
        if seen and seen.choices:
            text = lines(words.html("panel-your-turn"), text)
    elif seen and seen.seat is not None:
        text, keyboard = _hand(words, table, seen, own, now)
    else:
        text, keyboard = _waiting(words, table)
    return Screen(text, buttons.numbered(keyboard, own.taps))


def placeholder(words: Words, table_id: int) -> Screen:
    """Harmless even if it is shown to all, and a way out if it is never filled in."""
    link = Button(words.plain("button-private"), url=buttons.hand_link(words, table_id))
    return Screen(words.html("panel-opening"), [[link]])


def _waiting(words: Words, table: Table) -> tuple[Markup, list[Row]]:
    more = buttons.row(words, table, Verb.MORE)
    if table.phase in (Phase.LOBBY, Phase.PLAYING) or not table.result:
        return words.html("panel-lobby" if table.phase is Phase.LOBBY else "panel-late"), [more]
    text = paragraphs(
        result.headline(words, table, table.result),
        result.standings(words, table, table.result),
        result.champions(words, table, table.result),
    )
    return text, [[*buttons.go_on(words, table), *more]]


def _hand(words: Words, table: Table, seen: View, own: Panel, now: int) -> tuple[Markup, list[Row]]:
    assert seen.seat is not None
    own_turn = seen.choices is not None and not table.racing
    turn = offer(words, table, seen, own.picked) if own_turn else out_of_turn(words, table, seen)
    held = cards.fanned(words, turn.held)
    label = "panel-cannot-go" if turn.held != seen.hand else "panel-your-cards"
    head, events = _status(words, table, seen, now), own.news
    if own_turn or table.solo:  # a solo game has no board
        clock = times.round_clock(words, table, now)
        head = lines(head, top_line(words, seen), _counts(words, table, seen), clock)
        events = table.recent
    hand = lines(words.html(label), *held) if held else None

    told = story.told(words, table, events)
    label = "" if own_turn or table.solo or not told else words.html("panel-news")
    while True:
        text = paragraphs(head, lines(label, *told), hand, lines(*turn.advice))
        # Stripping is slow, and counts no blank lines.
        if len(text) < LONGEST_PANEL or len(text.striptags()) < LONGEST_PANEL - 20 or not told:
            break
        del told[0]

    keyboard = [*turn.keyboard, [*turn.last_row, *buttons.row(words, table, Verb.UNO, Verb.MORE)]]
    if table.at(seen.seat).away or table.paused:
        keyboard.insert(0, [buttons.to_page(words, table, "button-back-again", Page.HAND)])
    return text, keyboard


def _status(words: Words, table: Table, seen: View, now: int) -> Markup:
    assert seen.turn is not None
    mover = table.at(seen.turn)
    if table.paused:
        return words.html("panel-paused")
    if seen.seat in seen.places:
        return words.html("panel-out", place=seen.places.index(seen.seat) + 1)
    if table.racing and seen.exposed is not None:
        key = "panel-say-uno" if seen.exposed == seen.seat else "panel-race"
        return words.html(key, name=table.at(seen.exposed).name)
    if seen.turn != seen.seat:
        return words.html("panel-their-turn" if table.solo else "panel-wait", name=mover.name)
    return lines(words.html("panel-your-turn"), times.turn_clock(words, table, seen, now))


def _counts(words: Words, table: Table, seen: View) -> str:
    def count(seat: int) -> str:
        name = words.plain("panel-you") if seat == seen.seat else table.at(seat).name
        uno = f" {words.plain('button-uno')}" if said_uno(seen, seat) else ""
        name = f"🤝 {name}" if seat == seen.partner else name
        return f"{'▶ ' if seat == seen.turn else ''}{name} {seen.counts[seat]}{uno}"

    return " · ".join(map(count, seen.seated))
