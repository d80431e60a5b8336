"""How long things take at a table."""

from tgbot.clock import DAY, HOUR, MINUTE, SECOND
from tgbot.games.table import Pace, Phase, Table, Timer
from tgbot.people.preferences import Mentions

PROMPT_OVERDUE = MINUTE
AWAY_TURN = 5 * SECOND
AFTER_DRAW = 10 * SECOND  # the least time left to decide on a drawn card
HEAD_START = 2 * SECOND
DOUBLE_TAP = 700
RACE = 4 * SECOND
WARNING = 30 * SECOND
_MENTION = {Mentions.AT_ONCE: 0, Mentions.SOON: 8 * SECOND}

_REMINDER_LEAD = {
    Pace.FAST: 8 * SECOND,
    Pace.BRISK: 12 * SECOND,
    Pace.STEADY: 20 * SECOND,
    Pace.RELAXED: 2 * HOUR,
}


def turn_length(table: Table, away: bool) -> int:
    return AWAY_TURN if away else table.pace * SECOND


def until_reminder(table: Table) -> int | None:
    lead = _REMINDER_LEAD.get(table.pace)
    return None if lead is None else table.pace * SECOND - lead


def until_mention(table: Table) -> int | None:
    """None if the reminder comes first, or if the player is alone or told when the turn begins."""
    wait, reminder = _MENTION.get(table.mentions), until_reminder(table)
    if table.solo or table.pace is Pace.RELAXED or wait is None or reminder is None:
        return None
    return wait if wait < reminder else None


def idle_for(table: Table, now: int) -> int:
    return now - (table.timers[Timer.IDLE] - idle_limit(table))


def after_long_pause(table: Table, now: int) -> bool:
    """People may have gone off to do something else."""
    return now - table.waiting_since >= (DAY if table.pace is Pace.RELAXED else 5 * MINUTE)


def roll_call(table: Table) -> int:
    """How long those who are here must wait for the others."""
    return table.pace * SECOND if table.pace is Pace.RELAXED else 30 * SECOND


def idle_limit(table: Table) -> int:
    if table.solo:
        return 7 * DAY
    relaxed = table.pace is Pace.RELAXED
    if table.phase is Phase.LOBBY:
        return DAY if relaxed else 30 * MINUTE
    return 7 * DAY if relaxed else 3 * HOUR


def after(table: Table, now: int, length: int) -> int:
    """Quiet hours do not count."""
    return table.quiet.after(now, length) if table.quiet else now + length


def is_quiet(table: Table, now: int) -> bool:
    return after(table, now, 0) > now
