"""How long things take at a table."""

from tgbot.clock import DAY, HOUR, MINUTE, SECOND
from tgbot.games.table import Pace, Phase, Table

PROMPT_OVERDUE = MINUTE
AWAY_TURN = 5 * SECOND
AFTER_DRAW = 10 * SECOND  # the least time left to decide on a drawn card
HEAD_START = 2 * SECOND
RACE = 4 * SECOND
WARNING = 30 * SECOND

REMINDER_LEAD = {
    Pace.FAST: 8 * SECOND,
    Pace.BRISK: 12 * SECOND,
    Pace.STEADY: 20 * SECOND,
    Pace.RELAXED: 2 * HOUR,
}


def turn_length(table: Table, away: bool) -> int:
    return AWAY_TURN if away else table.pace * SECOND


def idle_limit(table: Table) -> int:
    relaxed = table.pace is Pace.RELAXED
    if table.phase is Phase.LOBBY:
        return DAY if relaxed else 30 * MINUTE
    return 7 * DAY if relaxed else 3 * HOUR


def after(table: Table, now: int, length: int) -> int:
    """Quiet hours do not count."""
    return table.quiet.after(now, length) if table.quiet else now + length


def is_quiet(table: Table, now: int) -> bool:
    return after(table, now, 0) > now
