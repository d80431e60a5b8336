"""Reading a chat's league in short steps, so that no other chat waits for a long history."""

import asyncio
from threading import Thread
from weakref import WeakValueDictionary, finalize

from scorekeeper.league.games import Entrant, PastGame, identify
from scorekeeper.league.ratings import Ratings
from tgbot.clock import SECOND, Clock
from tgbot.league.figures import Figures, Record, may_be_record, work_out
from tgbot.league.model import League, Selection, Tab
from tgbot.people import preferences
from tgbot.people.actions import Refusal
from tgbot.people.names import ROBOT
from tgbot.rate_limit import TokenBucket
from tgbot.scorepads import storage
from tgbot.scorepads.model import Listing
from tgbot.store import pads
from tgbot.store.database import Store, Tx
from tgbot.tasks import BackgroundTasks

_GAMES_A_TOKEN = 500
_RATED_AT_ONCE = 50  # games
_LONG_HISTORY = 2000  # games


class Leagues:
    """Nothing is kept between readings, so each has every correction, deletion and /forgetme."""

    def __init__(self, store: Store, tasks: BackgroundTasks, clock: Clock) -> None:
        self._store, self._tasks, self._clock = store, tasks, clock
        self._allowance = TokenBucket(400, SECOND // 4)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._not_begun: dict[int, asyncio.Task[League | Exception]] = {}
        self._long: WeakValueDictionary[int, League] = WeakValueDictionary()

    def holds_long_history(self) -> bool:
        """While it does, a full garbage collection would hold every chat for too long."""
        return bool(self._long)

    async def of_chat(self, chat_id: int) -> League:
        """A chat has one reading at a time, and all who come meanwhile share the next."""
        if chat_id not in self._not_begun:
            self._not_begun[chat_id] = self._tasks.start(self._take_turn(chat_id))
        if isinstance(league := await asyncio.shield(self._not_begun[chat_id]), Exception):
            raise league
        return league

    async def look_up(
        self, user_id: int, chat_id: int, selection: Selection, tab: Tab | None
    ) -> tuple[League, Figures | Record]:
        """Raises Refusal if they have been asking for long histories too often."""
        if not self._allowance.room(user_id, self._clock()):
            raise Refusal("too-fast")
        leagues = [await self.of_chat(chat_id)]
        if may_be_record(chat_id, tab):
            groups = await self._store.run(preferences.groups_of, user_id)
            for group, has_left in sorted(groups.items()):
                league = await self.of_chat(group)
                leagues.append(league.played_by(user_id) if has_left else league)
        tokens = sum(1 + len(league.games) // _GAMES_A_TOKEN for league in leagues)
        self._allowance.charge(user_id, self._clock(), tokens)
        return leagues[0], await asyncio.to_thread(work_out, leagues, selection, self._clock(), tab)

    async def _take_turn(self, chat_id: int) -> League | Exception:
        """An error is returned, because it is for those who wait to deal with."""
        async with self._locks.setdefault(chat_id, asyncio.Lock()):
            del self._not_begun[chat_id]
            try:
                return await self._read(chat_id)
            except Exception as error:
                return error

    async def _read(self, chat_id: int) -> League:
        league, ids = await self._store.run(_begin, chat_id)
        if len(ids) > _LONG_HISTORY:
            self._long[id(league)] = league
            finalize(league, Thread(target=_free, args=[league.games]).start).atexit = False
        for start in range(0, len(ids), storage.LISTINGS_AT_ONCE):
            some = ids[start : start + storage.LISTINGS_AT_ONCE]
            league.games.extend(await self._store.run(_games, chat_id, some))
        await asyncio.to_thread(_put_in_order, league.games)
        # openskill lets go of the GIL and takes it straight back, for each rating's random id.
        # In one long run, that can keep other threads from ever getting it.
        ratings = Ratings()
        for start in range(0, len(league.games), _RATED_AT_ONCE):
            await asyncio.to_thread(ratings.add, league.games[start : start + _RATED_AT_ONCE])
        return league


def _begin(tx: Tx, chat_id: int) -> tuple[League, list[int]]:
    zone = preferences.zone_of(tx, chat_id)
    with preferences.chat(tx, chat_id) as chat:
        return League(chat_id, chat.title, zone, []), pads.ids_in(tx, chat_id)


def _games(tx: Tx, chat_id: int, ids: list[int]) -> list[PastGame]:
    return [_game(chat_id, each) for each in storage.listings_of(tx, ids) if not each.deleted]


def _game(chat_id: int, listing: Listing) -> PastGame:
    dealt = listing.played_in_chat
    entrants = [
        Entrant(player, computer=dealt and not player.member and player.name.startswith(ROBOT))
        for player in listing.summary.players
        if player.rounds
    ]
    return PastGame(
        id=listing.id,
        played_at=listing.played_at or listing.started_at,
        entrants=entrants,
        over=listing.summary.over,
        real_cards=not dealt,
        with_friends=dealt and chat_id > 0,
        imported=listing.imported and not listing.played_at,
    )


def _put_in_order(games: list[PastGame]) -> None:
    games.sort(key=lambda game: (game.played_at, game.id))
    identify(games)


def _free(games: list[PastGame]) -> None:
    """Freeing 20,000 games in one step would stop every other thread for 50 ms or more."""
    while games:
        games.pop()
