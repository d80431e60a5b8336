"""The home page."""

from tgbot.app_links import Place
from tgbot.games import service
from tgbot.miniapp import commands, messages, pad_commands, people
from tgbot.miniapp.pages.base import Page
from tgbot.miniapp.views import home
from tgbot.people.actions import Toast
from tgbot.scorepads.unfinished import unfinished_for


class HomePage(Page):
    async def open(self, choices: messages.Choices) -> None:
        await self.show_again()

    async def show_again(self) -> None:
        viewer = self.viewer
        viewer.use_language(await self.context.arrivals.run(people.language_for, viewer.user))
        seated = await self.context.store.run(service.peek_seated_at, viewer.user.id)
        theirs = [(game.table, game.seen_by(viewer.user.id)) for game in seated]
        sheets = await self.context.store.run(unfinished_for, viewer.user.id)
        viewer.connection.send("home", view=home.view(viewer.texts, viewer.user, theirs, sheets))

    async def act(self, act: messages.Act) -> Toast:
        viewer, context = self.viewer, self.context
        if act.command == "keep-score":
            actor = viewer.actor(admin=False)
            pad = await context.store.run(pad_commands.new_pad, viewer.user, actor)
            await self.go(self.links.key(pad.id, Place.SHEET))
            return Toast()
        table = await context.store.run(
            commands.new_table, viewer.user, viewer.actor(admin=False), act.command, context.setup
        )
        await self.go(self.links.key(table.id))
        return Toast()

    async def respond(self, message: messages.Message) -> None:
        # The page says this now and then, to have its list brought up to date.
        if isinstance(message, messages.Visible):
            await self.show_again()
