"""Short-lived messages. They are new ones, because an edit notifies nobody."""

from engine.view import View
from tgbot.chat.callback_data import GameAction
from tgbot.chat.screens import buttons, countdown
from tgbot.chat.screens.game.board import top_line
from tgbot.chat.screens.screen import Button, Screen, lines, mention
from tgbot.games.table import Notice, Table, Timer
from tgbot.texts import Texts


def to_mover(texts: Texts, table: Table, seen: View, notice: Notice, now: int) -> Screen:
    assert seen.turn is not None
    player = table.at(seen.turn)
    name = mention(player.user_id or 0, player.name)
    text = lines(
        texts.html(f"notice-{notice}", name=name, by=table.name_of(table.nudged_by)),
        top_line(texts, seen),
        countdown.turn_clock(texts, table, seen, now),
    )
    return Screen(text, [buttons.row(texts, table, GameAction.HAND)])


def in_private(texts: Texts, table: Table, seen: View, notice: Notice, now: int) -> Screen:
    link = Button(texts.plain("button-hand"), url=buttons.hand_link(texts, table.id))
    return Screen(to_mover(texts, table, seen, notice, now).text, [[link]])


def warning(texts: Texts, table: Table, now: int) -> Screen:
    when = countdown.countdown(texts, table.ends_at(Timer.ROUND, now) or now, now)
    return Screen(texts.html("notice-warning", when=when))


def question(texts: Texts, table: Table) -> Screen:
    asked, keep = table.question, buttons.row(texts, table, GameAction.KEEP)
    assert asked
    if asked.about == "end":
        return Screen(texts.html("ask-end"), [buttons.row(texts, table, GameAction.END) + keep])
    player = table.player(asked.user_id)
    who = mention(asked.user_id, player.name) if player else None
    if asked.about == "mix":
        complaint = texts.html(f"refusal-{asked.complaint}") if asked.complaint else None
        return Screen(
            lines(who, complaint, texts.html("ask-mix")), asks_for=texts.plain("ask-hint")
        )
    leave = buttons.tap(table, GameAction.LEAVE, texts.plain("button-leave"), str(asked.user_id))
    return Screen(lines(who, texts.html("ask-leave")), [[leave, *keep]])
