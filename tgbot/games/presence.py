"""Who has the table in view in the Mini App. For them the page is the prompt, and not the chat.

Being in the app is a lease that the worker with the socket renews. If that worker dies, the lease
runs out like any other deadline, and the chat takes over.
"""

from collections.abc import Iterable

from tgbot.clock import SECOND
from tgbot.games import timers
from tgbot.games.game import Game, Happening
from tgbot.games.table import Table, Timer
from tgbot.people.preferences import Mentions

LEASE = 12 * SECOND  # less than the shortest turn
GRACE = 2 * SECOND  # time to reload the page without a word in the chat


def arrive(table: Table, user_id: int, now: int) -> None:
    table.in_app[user_id] = now + LEASE


def renew(table: Table, user_ids: Iterable[int], now: int) -> None:
    """A lease that has ended is not renewed, as its player may have gone back to the chat."""
    for user_id in table.in_app.keys() & user_ids:
        arrive(table, user_id, now)


def needs_renewing(table: Table, user_id: int, now: int) -> bool:
    until = table.in_app.get(user_id)
    return until is not None and not LEASE // 2 < until - now <= LEASE


def look_away(table: Table, user_id: int, now: int) -> None:
    if user_id in table.in_app:
        table.in_app[user_id] = now + GRACE


def end_leases(game: Game, now: int) -> None:
    table = game.table
    for user_id in [user_id for user_id, until in table.in_app.items() if until <= now]:
        del table.in_app[user_id]
        game.note(Happening.LEFT_APP, user_id)
        if timers.hold(game, user_id, now) and table.mentions is not Mentions.LATE:
            timers.tell_of_turn(game, now)


def start_clocks(game: Game, now: int) -> None:
    """A page shows a prompt as soon as it is saved, so its clock has nothing to wait for."""
    table = game.table
    if Timer.RACE_SHOWN in table.timers:
        shown = table.everyone_in_app
    else:
        shown = Timer.PROMPT in table.timers and game.mover.user_id in table.in_app
    if shown:
        timers.start_after_prompt(game, now)
