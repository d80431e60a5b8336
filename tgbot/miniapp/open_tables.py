"""The tables that this worker's pages have open. After each commit, every page gets its view."""

import asyncio
import logging
from collections import Counter
from dataclasses import dataclass, field

from tgbot.clock import Clock
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Table
from tgbot.miniapp.viewer import Viewer
from tgbot.miniapp.views.table import TableViews
from tgbot.store.database import Store, StoreError, Topic
from tgbot.tasks import BackgroundTasks

log = logging.getLogger(__name__)

MOST_VIEWERS = 100  # of one table on one worker, after which only its players get in
_AT_ONCE = 10  # games in one transaction, so that a tap never waits long behind it
_SENT_ON_OPENING = 3  # events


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
        store.subscribe(Topic.GAME, self._changed)

    def has_room(self, table_id: int) -> bool:
        return table_id not in self._tables or len(self._tables[table_id].viewers) < MOST_VIEWERS

    def add(self, viewer: Viewer, table_id: int) -> None:
        table = self._tables.setdefault(table_id, _OpenTable())
        viewer.table_id, viewer.sheet, viewer.shown, viewer.events_sent = table_id, None, None, None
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
        return {viewer.user.id for viewer in self.viewers(table_id) if viewer.visible}

    def viewers(self, table_id: int) -> set[Viewer]:
        return table.viewers if (table := self._tables.get(table_id)) else set()

    def last_shown(self) -> list[Table]:
        return [each.game.table for each in self._tables.values() if each.game]

    def wholly_in_app(self) -> set[int]:
        return {table.id for table in self.last_shown() if table.everyone_in_app}

    def show_saved(self, game: Game) -> None:
        """For a game that the caller has just committed, which then need not be read again."""
        self._unshown[game.table.id] -= 1
        self._show(game)

    def show_again(self, viewer: Viewer) -> None:
        if game := self.game(viewer):
            self._send(viewer, game, TableViews(viewer.texts, game.table, game.seen_by(None)))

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
            else:
                for viewer in self.viewers(table_id):  # each reconnects, and learns what is wrong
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
        sent, viewer.events_sent = viewer.events_sent, (table.deal_count, table.event_count)
        if view == viewer.shown and sent == viewer.events_sent:
            return
        if sent is None:
            unsent = _SENT_ON_OPENING
        else:
            unsent = table.event_count - (sent[1] if sent[0] == table.deal_count else 0)
        viewer.shown = view
        viewer.connection.send(
            "table", view=view, events=views.latest(unsent), first=sent is None, now=self._clock()
        )
