"""The tables that this worker's pages have open. After each commit, every page gets its view."""

import asyncio
import logging
from collections import Counter
from dataclasses import dataclass, field

from tgbot.clock import Clock
from tgbot.games import presence, service
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Phase
from tgbot.miniapp.viewer import Viewer
from tgbot.miniapp.views.table import TableViews
from tgbot.store.database import Store, StoreError, Topic, Tx
from tgbot.tasks import BackgroundTasks

log = logging.getLogger(__name__)

MOST_VIEWERS = 100  # of one table on one worker, after which only its players get in
_AT_ONCE = 10  # games in one transaction, so that a tap never waits long behind it
_STEPS_FOR_A_BACKLOG = 5
_TOLD_ON_OPENING = 3  # events
_PLAYER_IDS, _REACTIONS = 1 << 24, 1 << 8


@dataclass
class _OpenTable:
    viewers: set[Viewer] = field(default_factory=set)
    game: Game | None = None  # as it was last shown


class OpenTables:
    def __init__(self, store: Store, tasks: BackgroundTasks, clock: Clock) -> None:
        self._store, self._tasks, self._clock = store, tasks, clock
        self._tables: dict[int, _OpenTable] = {}
        # By table, how many commits have been announced and not yet shown.
        self._unshown: Counter[int] = Counter()
        self._reading: asyncio.Task[None] | None = None
        self._renewing = False
        store.subscribe(Topic.GAME, self._changed)
        store.subscribe(Topic.REACTION, self._reacted)

    def has_room(self, table_id: int) -> bool:
        return table_id not in self._tables or len(self._tables[table_id].viewers) < MOST_VIEWERS

    def add(self, viewer: Viewer, table_id: int) -> None:
        table = self._tables.setdefault(table_id, _OpenTable())
        viewer.table_id, viewer.sheet, viewer.shown, viewer.told = table_id, None, None, None
        table.viewers.add(viewer)
        self._changed(table_id)

    def remove(self, viewer: Viewer) -> None:
        if (table_id := viewer.table_id) is not None:
            viewer.table_id = None
            self._tables[table_id].viewers.remove(viewer)
            if not self._tables[table_id].viewers:
                del self._tables[table_id]

    def game(self, viewer: Viewer) -> Game | None:
        return None if viewer.table_id is None else self._tables[viewer.table_id].game

    def looking_at(self, table_id: int) -> set[int]:
        """The user ids of those who have it in view."""
        table = self._tables.get(table_id)
        return {viewer.user.id for viewer in table.viewers if viewer.visible} if table else set()

    def wholly_in_app(self) -> set[int]:
        games = (table.game for table in self._tables.values())
        return {game.table.id for game in games if game and game.table.everyone_in_app}

    def show_saved(self, game: Game) -> None:
        """For a game that the caller has just committed, which then need not be read again."""
        self._unshown[game.table.id] -= 1
        self._show(game)

    def show_again(self, viewer: Viewer) -> None:
        if game := self.game(viewer):
            self._send(viewer, game, TableViews(viewer.texts, game.table, game.seen_by(None)))

    async def react(self, table_id: int, player_id: int, reaction: int) -> None:
        """A reaction is not stored. It travels as one number, so that every worker hears it."""
        number = (table_id * _PLAYER_IDS + player_id) * _REACTIONS + reaction
        await self._store.run(Tx.announce, Topic.REACTION, number)

    async def keep_up(self) -> None:
        """Renew the leases of the players who are looking. Call it several times a second."""
        if self._renewing:
            return
        self._renewing, now = True, self._clock()
        try:
            due = [each for each, table in self._tables.items() if _needs_renewing(table, now)]
            # A backlog goes in larger steps, or the last leases would run out while they wait.
            step = max(_AT_ONCE, len(due) // _STEPS_FOR_A_BACKLOG)
            for start in range(0, len(due), step):
                looking = {each: self.looking_at(each) for each in due[start : start + step]}
                await self._store.run(_renew, looking)
        except StoreError as error:
            log.debug("Cannot use the database: %s", error)  # the sweep reports it
        finally:
            self._renewing = False

    def read_all_again(self) -> None:
        """Announcements may have been missed."""
        for table_id in self._tables:
            self._changed(table_id)

    def _changed(self, table_id: int) -> None:
        if table_id in self._tables:
            self._unshown[table_id] += 1
            self._reading = self._reading or self._tasks.start(self._read_and_show())

    async def _read_and_show(self) -> None:
        try:
            while ids := list(+self._unshown)[:_AT_ONCE]:
                for table_id in ids:
                    del self._unshown[table_id]
                await self._show_latest(ids)
            self._unshown.clear()
        finally:
            self._reading = None

    async def _show_latest(self, ids: list[int]) -> None:
        try:
            games = await self._store.run(lambda tx: [GAMES.peek(tx, each) for each in ids])
        except StoreError:
            games = [None] * len(ids)
        for table_id, game in zip(ids, games, strict=True):
            if game:
                self._show(game)
            elif table := self._tables.get(table_id):
                for viewer in table.viewers:  # each reconnects, and learns what is wrong
                    viewer.connection.close()

    def _show(self, game: Game) -> None:
        if not (table := self._tables.get(game.table.id)):
            return
        table.game, public = game, game.seen_by(None)
        by_language = {viewer.texts.language: viewer.texts for viewer in table.viewers}
        views = {code: TableViews(texts, game.table, public) for code, texts in by_language.items()}
        for viewer in table.viewers:
            try:
                self._send(viewer, game, views[viewer.texts.language])
            except Exception:
                log.exception("Could not show table %d", game.table.id)

    def _send(self, viewer: Viewer, game: Game, views: TableViews) -> None:
        """Nothing goes out unless what this viewer may see has changed."""
        table, user_id = game.table, viewer.user.id
        view = views.for_viewer(user_id, game.seen_by(user_id), viewer.sheet)
        told, viewer.told = viewer.told, (table.deal_count, table.event_count)
        if view == viewer.shown and told == viewer.told:
            return
        if told is None:
            untold = _TOLD_ON_OPENING
        else:
            untold = table.event_count - (told[1] if told[0] == table.deal_count else 0)
        viewer.shown = view
        viewer.connection.send(
            "table", view=view, events=views.latest(untold), first=told is None, now=self._clock()
        )

    def _reacted(self, number: int) -> None:
        rest, reaction = divmod(number, _REACTIONS)
        table_id, player_id = divmod(rest, _PLAYER_IDS)
        for viewer in table.viewers if (table := self._tables.get(table_id)) else ():
            viewer.connection.send("reaction", player=player_id, reaction=reaction)


def _renew(tx: Tx, looking: dict[int, set[int]]) -> None:
    for table_id in sorted(looking):  # the order in which games must be locked
        service.stay_in_app(tx, table_id, looking[table_id])


def _needs_renewing(open_table: _OpenTable, now: int) -> bool:
    if not open_table.game or (table := open_table.game.table).phase is Phase.CLOSED:
        return False
    return any(
        viewer.visible
        and presence.needs_renewing(table, viewer.user.id, now)
        and table.player(viewer.user.id)
        for viewer in open_table.viewers
    )
