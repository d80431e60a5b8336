"""Short-lived messages. They are new ones, because an edit notifies nobody."""

from engine.view import View
from tgbot.chat.callback_data import GameAction
from tgbot.chat.screens import buttons, countdown
from tgbot.chat.screens.game.board import top_line
from tgbot.chat.screens.screen import Button, Screen, fitted_rows, lines, mention
from tgbot.games import durations
from tgbot.games.table import Notice, Pace, Table, Timer
from tgbot.phrases.names import heading, table_name
from tgbot.texts import Texts


def to_mover(texts: Texts, table: Table, seen: View, notice: Notice, now: int) -> Screen:
    assert seen.turn is not None
    player = table.at(seen.turn)
    name = mention(player.user_id or 0, player.name)
    told_before = table.pace is Pace.RELAXED or durations.until_mention(table) is not None
    first = notice is Notice.REMINDER and not told_before
    text = lines(
        texts.html(
            "notice-first-reminder" if first else f"notice-{notice}",
            name=name,
            by=table.name_of(table.nudged_by),
        ),
        top_line(texts, seen),
        countdown.turn_clock(texts, table, seen, now, lasting=False),
    )
    return Screen(
        text, [buttons.row(texts, table, GameAction.HAND) + buttons.open_table(texts, table)]
    )


def in_private(texts: Texts, table: Table, seen: View, notice: Notice, now: int) -> Screen:
    link = Button(texts.plain("button-hand"), url=buttons.hand_link(texts, table.id))
    told = to_mover(texts, table, seen, notice, now)
    keyboard = [[link, *buttons.open_table(texts, table, private=True)]]
    return Screen(lines(heading(texts, table), told.text), keyboard)


def warning(texts: Texts, table: Table, private: bool, now: int) -> Screen:
    when = countdown.countdown(texts, table.ends_at(Timer.ROUND, now) or now, now)
    where = heading(texts, table) if private else None
    return Screen(lines(where, texts.html("notice-warning", when=when)))


def question(texts: Texts, table: Table, asker: int, private: bool) -> Screen:
    asked, player = table.questions[asker], table.player(asker)
    who = mention(asker, player.name) if player else None
    text = lines(
        heading(texts, table) if private else who,
        texts.html(f"refusal-{asked.complaint}") if asked.complaint else None,
        texts.html(f"ask-{asked.about}", name=asked.mix),
    )
    if asked.about == "mix":
        return Screen(lines(text, texts.html("ask-cancel")), asks_for=texts.plain("ask-hint"))
    no = texts.plain("button-keep-mix" if asked.mix else "button-keep")
    action = GameAction(asked.about)
    answers = [
        buttons.tap(table, GameAction.KEEP, no, str(asker)),
        buttons.tap(table, action, texts.plain(f"button-{action}"), str(asker)),
    ]
    return Screen(text, fitted_rows(answers))


def which_table(texts: Texts, tables: list[Table], action: GameAction) -> Screen:
    choices = [[buttons.tap(table, action, table_name(texts, table))] for table in tables]
    return Screen(texts.html(f"which-table-{action}"), choices)
