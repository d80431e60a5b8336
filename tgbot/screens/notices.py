"""Short-lived messages. They are new ones, because an edit notifies nobody."""

from engine.view import View
from tgbot.screens import buttons, times
from tgbot.screens.board import top_line
from tgbot.screens.screen import Screen, lines, mention
from tgbot.table.table import Table, Timer
from tgbot.taps import Verb
from tgbot.words import Words


def to_mover(words: Words, table: Table, seen: View, now: int) -> Screen:
    assert seen.turn is not None
    player = table.at(seen.turn)
    text = lines(
        words.html(
            f"notice-{table.notice}", name=mention(player.id, player.name), by=table.nudged_by or ""
        ),
        top_line(words, seen),
        times.turn_clock(words, table, seen, now),
    )
    return Screen(text, [buttons.row(words, table, Verb.HAND)])


def warning(words: Words, table: Table, now: int) -> Screen:
    when = times.countdown(words, table.timers[Timer.ROUND], now)
    return Screen(words.html("notice-warning", when=when))


def question(words: Words, table: Table) -> Screen:
    keep = buttons.row(words, table, Verb.KEEP)
    if not (leaver := table.player(table.leaver or 0)):
        return Screen(words.html("ask-end"), [buttons.row(words, table, Verb.END) + keep])
    leave = buttons.tap(table, Verb.LEAVE, words.plain("button-leave"), str(leaver.id))
    return Screen(lines(mention(leaver.id, leaver.name), words.html("ask-leave")), [[leave, *keep]])
