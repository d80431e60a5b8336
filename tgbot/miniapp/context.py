"""What every page of the app needs."""

from dataclasses import dataclass, field

from telegram import Bot

from tgbot.clock import SECOND, Clock
from tgbot.games.presets import GameSetup
from tgbot.league.loading import Leagues
from tgbot.miniapp.open_pads import OpenPads
from tgbot.miniapp.open_tables import OpenTables
from tgbot.miniapp.reactions import Reactions
from tgbot.rate_limit import TokenBucket
from tgbot.store.share import Share
from tgbot.tasks import BackgroundTasks


@dataclass(frozen=True)
class AppContext:
    bot: Bot
    store: Share
    arrivals: Share  # and departures. After a restart, every page arrives at once.
    tables: OpenTables
    pads: OpenPads
    reactions: Reactions
    setup: GameSetup
    leagues: Leagues
    tasks: BackgroundTasks
    clock: Clock
    reaction_limit: TokenBucket = field(default_factory=lambda: TokenBucket(3, 3 * SECOND))
    replay_limit: TokenBucket = field(default_factory=lambda: TokenBucket(30, SECOND))
    # These cost more than a move: a call to Telegram, or a whole round played again.
    slow_work: TokenBucket = field(default_factory=lambda: TokenBucket(10, 2 * SECOND))
    # A command on a sheet of thousands of rounds costs a token for each 100 kB.
    large_sheet_limit: TokenBucket = field(default_factory=lambda: TokenBucket(150, SECOND // 2))
