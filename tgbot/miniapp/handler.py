"""Passes each message from a socket to the page that it has open."""

import logging

from tgbot.app_links import Place
from tgbot.miniapp import messages, people
from tgbot.miniapp.context import AppContext
from tgbot.miniapp.pages.base import Page
from tgbot.miniapp.pages.home import HomePage
from tgbot.miniapp.pages.league import LeaguePage
from tgbot.miniapp.pages.replay import ReplayPage
from tgbot.miniapp.pages.scorepad import ScorePadPage
from tgbot.miniapp.pages.table import TablePage
from tgbot.miniapp.viewer import Viewer
from tgbot.people.actions import Refusal, Toast
from tgbot.store.database import StoreError

log = logging.getLogger(__name__)

_PAGES: dict[Place, type[Page]] = {
    Place.TABLE: TablePage,
    Place.LEAGUE: LeaguePage,
    Place.REPLAY: ReplayPage,
    Place.SHEET: ScorePadPage,
}


class Handler:
    """One for each socket. Its messages are handled one at a time, in order."""

    def __init__(self, context: AppContext, viewer: Viewer) -> None:
        self._context, self._viewer = context, viewer
        self._home = HomePage(context, viewer, self._open)
        self._page: Page = self._home

    async def handle(self, message: messages.Message) -> None:
        """Raises StoreError, and then the message is not answered."""
        outcome: Toast | Refusal
        try:
            outcome = await self._respond(message)
        except Refusal as refusal:
            outcome = refusal
        except StoreError:
            raise
        except Exception:
            log.exception("A message from the app failed")
            outcome = Refusal("failed")
        self._viewer.answer(message, outcome)

    async def leave(self) -> None:
        page, self._page = self._page, self._home
        await page.leave()

    async def _respond(self, message: messages.Message) -> Toast:
        viewer = self._viewer
        if isinstance(message, messages.Open | messages.Visible):
            viewer.visible = message.visible
        match message:
            case messages.Act():
                return await self._page.act(message)
            case messages.Open():
                await self._open(message.key, message.choices)
            case messages.ChooseLanguage():
                await self._context.store.run(people.choose_language, viewer.user, message.language)
                await self._page.show_again()
            case messages.Ping():
                viewer.connection.send("pong")
            case _:
                await self._page.respond(message)
        return Toast()

    async def _open(self, key: str, choices: messages.Choices | None = None) -> None:
        await self.leave()
        if not key:
            return await self._home.open({})
        try:
            if not (found := self._home.links.read(key)):
                raise Refusal("bad-link")
            place, its_id = found
            self._page = _PAGES[place](self._context, self._viewer, self._open, its_id)
            await self._page.open(choices or {})
        except Refusal:
            await self._open("")
            raise
