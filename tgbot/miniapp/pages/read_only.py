"""What the pages of statistics and of replays have in common."""

from abc import abstractmethod

from tgbot.games.game import Game
from tgbot.games.service import peek_seated_at
from tgbot.games.table import Pace
from tgbot.miniapp import messages
from tgbot.miniapp.pages.base import Page


class ReadOnlyPage(Page):
    """It is sent once for each choice that is made on it, and is not kept up to date."""

    async def open(self, choices: messages.Choices) -> None:
        self._choices = choices
        await self.show(choices)

    async def show_again(self) -> None:
        await self.show(self._choices)

    async def respond(self, message: messages.Message) -> None:
        """The app hides the chat, so it must itself tell of a turn whose clock is running."""
        if isinstance(message, messages.Visible):  # which the page says every few seconds
            viewer = self.viewer
            seated = await self.context.store.run(peek_seated_at, viewer.user.id)
            waiting = (game.table.id for game in seated if _waits_for(game, viewer.user.id))
            viewer.connection.send("turn", key=next(map(self.links.key, waiting), None))

    @abstractmethod
    async def show(self, choices: messages.Choices) -> None: ...


def _waits_for(game: Game, user_id: int) -> bool:
    seen, table = game.seen_by(user_id), game.table
    return bool(seen and seen.choices and not table.paused and table.pace < Pace.RELAXED)
