"""Deadlines in words. Phones may not tick, so each carries a figure that is right when drawn."""

from markupsafe import Markup

from engine.view import View
from tgbot.clock import HOUR, MINUTE, SECOND, minutes_and_seconds
from tgbot.games import durations
from tgbot.games.table import Pace, Table, Timer
from tgbot.texts import Texts


def countdown(texts: Texts, deadline: int, now: int) -> Markup:
    left = max(deadline - now, 0)
    if left >= 90 * MINUTE:
        fallback = texts.html("in-hours", count=round(left / HOUR))
    elif left >= 90 * SECOND:
        fallback = texts.html("in-minutes", count=round(left / MINUTE))
    else:
        fallback = texts.html("in-seconds", count=round(left / SECOND))
    if not texts.apps_agree:  # the app would word it in its own language
        return fallback
    return Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(deadline // SECOND, fallback)


def turn_clock(
    texts: Texts, table: Table, seen: View, now: int, lasting: bool = True
) -> Markup | None:
    """A `lasting` message is read long after it is drawn, so it has no figure that cannot tick."""
    if table.paused or table.racing or seen.turn is None:
        return None
    if Timer.COMPUTER in table.timers:
        return texts.html("computer-thinking")
    if table.pace is Pace.UNTIMED:
        return None
    # A clock that has not started yet starts when this is sent.
    length = durations.turn_length(table, table.at(seen.turn).away)
    if lasting and not texts.apps_agree:
        key = "turn-hours" if length >= HOUR else "turn-seconds"
        return texts.html(key, count=length // (HOUR if length >= HOUR else SECOND))
    deadline = table.ends_at(Timer.TURN, now) or durations.after(table, now, length)
    return texts.html("turn-clock", when=countdown(texts, deadline, now))


def round_clock(texts: Texts, table: Table, now: int) -> Markup | None:
    if (ends := table.ends_at(Timer.ROUND, now)) is None:
        return None
    left = minutes_and_seconds(ends - now)
    return texts.html("round-clock-stopped" if table.paused else "round-clock", left=left)
