"""The page of a score sheet for real cards."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import tzinfo

from tgbot import members
from tgbot.app_links import Place
from tgbot.clock import MINUTE
from tgbot.miniapp import messages, pad_commands, people
from tgbot.miniapp.launch import User
from tgbot.miniapp.pages.base import Page
from tgbot.miniapp.views.scorepad import sheet
from tgbot.miniapp.views.scorepad.grid import Grid
from tgbot.people import preferences
from tgbot.people.actions import Actor, Refusal, Toast
from tgbot.scorepads.edit import has_right
from tgbot.scorepads.model import ScorePad
from tgbot.scorepads.stage import Stage
from tgbot.store import pads
from tgbot.store.database import Tx

_CHECKED_FOR = 10 * MINUTE
_ROUNDS_FOR_A_TOKEN = 1000  # of a sheet that is opened


@dataclass(frozen=True, slots=True)
class _Known:
    """What is stored of a viewer and of the pad's chat."""

    language: str
    zone: tzinfo
    by_total: bool


@dataclass(eq=False)
class ScorePadPage(Page):
    _choices: messages.Choices = field(default_factory=dict)
    _known: _Known | None = None  # None until they have been let in
    _admin: bool = False
    _checked_at: int = 0  # that they may see it
    _shown: messages.Json | None = None

    async def open(self, choices: messages.Choices) -> None:
        viewer, open_pads = self.viewer, self.context.pads
        self._require_rested()
        await open_pads.add(viewer, self.id, self._show)
        pad = open_pads.latest(self.id)
        if not pad or pad.stage is Stage.PREVIEW:
            raise Refusal("no-such-sheet")
        cost = len(pad.sheet.rounds) // _ROUNDS_FOR_A_TOKEN
        self.context.large_sheet_limit.charge(viewer.user.id, self.context.clock(), cost)
        await self._require_access(pad)
        known = await self.context.arrivals.run(_look_up, viewer.user, pad)
        if pad.chat_id < 0 and not has_right(pad, viewer.actor(admin=False)):
            with suppress(Refusal):  # they can still look
                self._admin = await self._ask_telegram(members.is_admin, pad.chat_id)
        viewer.use_language(known.language)
        self._choices, self._known = choices, known
        self._show_latest()

    async def show_again(self) -> None:
        if pad := self.context.pads.latest(self.id):
            self._known = await self.context.store.run(_look_up, self.viewer.user, pad)
            self.viewer.use_language(self._known.language)
            self._show_latest()

    async def respond(self, message: messages.Message) -> None:
        if isinstance(message, messages.Choose):
            self._choices = message.choices
            self._show_latest()

    async def leave(self) -> None:
        self.context.pads.remove(self.viewer, self.id)

    async def act(self, act: messages.Act) -> Toast:
        context, user = self.context, self.viewer.user

        def work(tx: Tx, actor: Actor) -> pad_commands.Outcome:
            try:
                return pad_commands.on_pad(tx, user, actor, self.id, act)
            finally:
                context.large_sheet_limit.charge(user.id, tx.now, tx.large_reads)

        if not (self._known and (pad := context.pads.latest(self.id))):
            raise Refusal("members-only")
        if act.key not in (None, self.links.key(self.id, Place.SHEET)):
            raise Refusal("sheet-moved-on")
        self._require_rested()
        await self._require_access(pad)
        try:
            result, refusal = await self.as_actor(lambda actor: context.store.run(work, actor))
        except Refusal as turned_down:
            if turned_down.reason != "old-button":  # whose usual words speak of a table
                raise
            raise Refusal("sheet-moved-on") from None
        if result:
            context.pads.show_saved(result.state)
        if refusal:
            raise refusal
        return result.toast if result else Toast()

    def _require_rested(self) -> None:
        if not self.context.large_sheet_limit.room(self.viewer.user.id, self.context.clock()):
            raise Refusal("too-fast")

    async def _require_access(self, pad: ScorePad) -> None:
        user_id, self._checked_at = self.viewer.user.id, self.context.clock()
        if not pad.chat_id:  # it holds the scores of a table for friends
            if not await self.context.arrivals.run(pads.has_member, pad.id, user_id):
                raise Refusal("members-only")
            return
        try:
            await self.require_member(pad.chat_id)
        except Refusal as refusal:
            # Its own people play on when Telegram cannot be asked.
            is_theirs = user_id == pad.starter or pad.sheet.seat_of(user_id)
            if refusal.reason == "members-only" or not is_theirs:
                raise

    async def _check_again(self, pad: ScorePad) -> None:
        """They may have left the group. The page then reconnects, and is told why."""
        try:
            await self._require_access(pad)
        except Refusal as refusal:
            if refusal.reason == "members-only":
                self._known = None
                self.viewer.connection.close()

    def _show_latest(self) -> None:
        if shown := self.context.pads.grid(self.id):
            self._show(shown)

    def _show(self, grid: Grid) -> None:
        if not (known := self._known):
            return
        viewer, pad = self.viewer, grid.pad
        if self.context.clock() - self._checked_at > _CHECKED_FOR:
            self._checked_at = self.context.clock()
            self.context.tasks.start(self._check_again(pad))
        reader = sheet.Reader(viewer.actor(self._admin), known.zone, known.by_total, self._choices)
        if (view := sheet.view(viewer.texts, grid, reader)) != self._shown:
            now, is_first = self.context.clock(), self._shown is None
            self._shown, key = view, self.links.key(pad.id, Place.SHEET)
            viewer.show("sheet", key, view | {"now": now, "connected": is_first})


def _look_up(tx: Tx, user: User, pad: ScorePad) -> _Known:
    language = people.language_for(tx, user, pad.chat_id)
    by_total = preferences.enters_totals(tx, pad.chat_id, user.id) is not False
    return _Known(language, preferences.zone_of(tx, pad.chat_id), by_total)
