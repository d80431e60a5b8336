"""Asking people to come: to a new lobby, or to say that they are here after a long pause."""

from markupsafe import Markup

from tgbot.chat.callback_data import GameAction
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Row, Screen, lines, mention
from tgbot.games.dealing import not_here
from tgbot.games.table import Table, Timer
from tgbot.texts import Texts


def call(texts: Texts, table: Table, user_ids: list[int]) -> Screen:
    """A group's message, which mentions these people."""
    assert table.call
    names = Markup(", ").join(mention(each, table.call.people[each]) for each in user_ids)
    if table.after_round:
        return Screen(lines(names, who_is_here(texts, table)), answers(texts, table))
    stop = [] if table.deal_count else [buttons.tell_me(texts, wanted=False)]
    keyboard = [[*buttons.row(texts, table, GameAction.JOIN), *stop]]
    return Screen(texts.html("call-to-lobby", names=names), keyboard)


def who_is_here(texts: Texts, table: Table) -> Markup:
    missing = not_here(table)
    return lines(
        texts.html("roll-call"),
        *(
            texts.html("roll-call-missing" if p in missing else "roll-call-here", name=p.name)
            for p in table.people
        ),
    )


def answers(texts: Texts, table: Table) -> list[Row]:
    if table.is_short or not not_here(table):
        return [buttons.go_on(texts, table)]
    here = buttons.tap(table, GameAction.NEXT, texts.plain("button-here"))
    waited = Timer.ROLL_CALL not in table.timers
    return [buttons.row(texts, table, GameAction.WITHOUT) * waited, [here]]
