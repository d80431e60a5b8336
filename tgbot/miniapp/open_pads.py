"""The score pads that this worker's pages have open. After each commit, every page is shown."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from tgbot.miniapp.viewer import Viewer
from tgbot.miniapp.views.scorepad.grid import Grid
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.storage import PADS, decode
from tgbot.store import documents, pads
from tgbot.store.database import Store, StoreError, Topic
from tgbot.store.share import Share
from tgbot.tasks import BackgroundTasks

log = logging.getLogger(__name__)


@dataclass
class _OpenPad:
    viewers: dict[Viewer, Callable[[Grid], None]] = field(default_factory=dict)
    grid: Grid | None = None  # as it was last shown
    unshown: int = 0  # commits that have been announced
    reading: bool = False


class OpenPads:
    def __init__(self, store: Store, tasks: BackgroundTasks) -> None:
        self._store, self._tasks = Share(store), tasks
        self._pads: dict[int, _OpenPad] = {}
        store.subscribe(Topic.PAD, self._changed)

    async def add(self, viewer: Viewer, pad_id: int, show: Callable[[Grid], None]) -> None:
        """Once it returns, `latest` has the pad if there is one."""
        opened = self._pads.setdefault(pad_id, _OpenPad())
        opened.viewers[viewer] = show
        if not opened.grid and (pad := await self._read(pad_id)):
            self._show(pad)

    def remove(self, viewer: Viewer, pad_id: int) -> None:
        if opened := self._pads.get(pad_id):
            opened.viewers.pop(viewer, None)
            if not opened.viewers:
                del self._pads[pad_id]

    def latest(self, pad_id: int) -> ScorePad | None:
        """It is shared between pages, so it must not be changed."""
        return grid.pad if (grid := self.grid(pad_id)) else None

    def grid(self, pad_id: int) -> Grid | None:
        return opened.grid if (opened := self._pads.get(pad_id)) else None

    def show_saved(self, pad: ScorePad) -> None:
        """For a pad that the caller has just committed, which then need not be read again."""
        if opened := self._pads.get(pad.id):
            opened.unshown = max(opened.unshown - 1, 0)
            self._show(pad)

    def read_all_again(self) -> None:
        """Announcements may have been missed."""
        for pad_id in self._pads:
            self._changed(pad_id)

    def _changed(self, pad_id: int) -> None:
        if opened := self._pads.get(pad_id):
            opened.unshown += 1
            if not opened.reading:
                opened.reading = True
                self._tasks.start(self._read_and_show(pad_id, opened))

    async def _read_and_show(self, pad_id: int, opened: _OpenPad) -> None:
        try:
            while opened.unshown:
                opened.unshown = 0
                try:
                    pad = await self._read(pad_id)
                except StoreError:
                    pad = None
                if pad:
                    self._show(pad)
                else:
                    for viewer in opened.viewers:  # each reconnects, and learns what is wrong
                        viewer.connection.close()
        finally:
            opened.reading = False

    async def _read(self, pad_id: int) -> ScorePad | None:
        """A long sheet is slow to decode and add up, so no transaction waits for that."""
        if not (row := await self._store.run(pads.row, pad_id)):
            return None
        try:
            return await asyncio.to_thread(documents.decoded, partial(decode, row))
        except documents.Unreadable:
            return await self._store.run(PADS.peek, pad_id)  # which sets it aside

    def _show(self, pad: ScorePad) -> None:
        opened = self._pads.get(pad.id)
        if not opened or (opened.grid and opened.grid.pad.revision > pad.revision):
            return
        opened.grid = grid = Grid(pad)
        for show in opened.viewers.values():
            try:
                show(grid)
            except Exception:
                log.exception("Could not show pad %d", pad.id)
