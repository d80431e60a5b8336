"""Short-lived messages. They are new ones, because an edit notifies nobody."""

from engine.view import View
from tgbot.screens import buttons, times
from tgbot.screens.board import top_line
from tgbot.screens.screen import Button, Screen, lines, mention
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


def in_private(words: Words, table: Table, seen: View, now: int) -> Screen:
    link = Button(words.plain("button-hand"), url=buttons.hand_link(words, table.id))
    return Screen(to_mover(words, table, seen, now).text, [[link]])


def warning(words: Words, table: Table, now: int) -> Screen:
    when = times.countdown(words, table.ends_at(Timer.ROUND, now) or now, now)
    return Screen(words.html("notice-warning", when=when))


def question(words: Words, table: Table) -> Screen:
    asked, keep = table.question, buttons.row(words, table, Verb.KEEP)
    assert asked
    if asked.about == "end":
        return Screen(words.html("ask-end"), [buttons.row(words, table, Verb.END) + keep])
    player = table.player(asked.user_id)
    who = mention(player.id, player.name) if player else None
    if asked.about == "mix":
        complaint = words.html(f"refusal-{asked.complaint}") if asked.complaint else None
        return Screen(
            lines(who, complaint, words.html("ask-mix")), asks_for=words.plain("ask-hint")
        )
    leave = buttons.tap(table, Verb.LEAVE, words.plain("button-leave"), str(asked.user_id))
    return Screen(lines(who, words.html("ask-leave")), [[leave, *keep]])
