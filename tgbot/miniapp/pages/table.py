"""The page of a table that the bot deals at."""

import asyncio

from tgbot.games import round_log, service
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Table
from tgbot.miniapp import commands, messages, people
from tgbot.miniapp.launch import User
from tgbot.miniapp.pages.base import Page
from tgbot.miniapp.views import match
from tgbot.miniapp.views.table import event_views
from tgbot.people.actions import Actor, Refusal, Result, Toast
from tgbot.scorepads.storage import PADS
from tgbot.store import games
from tgbot.store.database import Tx


class TablePage(Page):
    async def open(self, choices: messages.Choices) -> None:
        viewer, tables = self.viewer, self.context.tables
        table, language = await self.context.arrivals.run(
            _arrive, viewer.user, self.id, viewer.visible
        )
        if not table:
            raise Refusal("closed")
        if not (table.player(viewer.user.id) or tables.has_room(table.id)):
            raise Refusal("too-many-watching")
        viewer.use_language(language)
        tables.add(viewer, table.id)

    async def show_again(self) -> None:
        viewer, context = self.viewer, self.context
        if game := context.tables.game(viewer):
            chat_id = game.table.venue.chat_id
            viewer.use_language(await context.store.run(people.language_for, viewer.user, chat_id))
            viewer.events_sent = None
            context.tables.show_again(viewer)

    async def leave(self) -> None:
        if self.viewer.table_id is not None:
            self.context.tables.remove(self.viewer)
            await self._look_away()

    async def act(self, act: messages.Act) -> Toast:
        context, user = self.context, self.viewer.user

        async def carry_out(actor: Actor) -> Result[Game] | None:
            looking = context.tables.looking_at(self.id)
            return await context.store.run(
                commands.at_table, user, actor, self.id, act, context.setup, looking
            )

        if act.command == "join":
            await self._require_member()
        if not (result := await self.as_actor(carry_out)):
            return Toast()
        context.tables.show_saved(result.state)
        return result.toast

    async def respond(self, message: messages.Message) -> None:
        match message:
            case messages.Visible(visible=True):
                await self.context.arrivals.run(service.enter_app, self.id, self.viewer.user.id)
            case messages.Visible():
                await self._look_away()
            case messages.Show():
                self.viewer.sheet = message.sheet
                self.context.tables.show_again(self.viewer)
            case messages.React():
                await self._react(message.reaction)
            case messages.ReadLog():
                await self._send_log()
            case messages.ReadMatch():
                # A long history takes seconds to read, and Rematch must not wait for that.
                self.allow(self.context.slow_work)
                self.context.tasks.start(self._send_match())

    async def _look_away(self) -> None:
        """Their lease is cut short, unless they have the table in view on another device."""
        if (user_id := self.viewer.user.id) not in self.context.tables.looking_at(self.id):
            await self.context.arrivals.run(service.leave_app, self.id, user_id)

    async def _require_member(self) -> None:
        """The chat could never take over for someone who is not in the group."""
        game = await self.context.store.run(GAMES.peek, self.id)
        if not (game and game.table.in_group) or game.table.player(self.viewer.user.id):
            return
        if await self.is_outsider(game.table.venue.chat_id):
            raise Refusal("not-in-group")

    async def _react(self, reaction: int) -> None:
        game = self.context.tables.game(self.viewer)
        if not (game and (player := game.table.player(self.viewer.user.id))):
            raise Refusal("not-playing")
        self.allow(self.context.reaction_limit)
        await self.context.reactions.send(self.id, player.id, reaction)

    async def _send_log(self) -> None:
        def read(tx: Tx) -> tuple[Game | None, list[str]]:
            # The game is locked, so that the moves belong to this state of it.
            return GAMES.get(tx, self.id), games.moves_since_deal(tx, self.id)

        def tell(game: Game, moves: list[str]) -> list[messages.Json]:
            return event_views(self.viewer.texts, game.table, round_log.events_so_far(game, moves))

        self.allow(self.context.slow_work)
        game, moves = await self.context.store.run(read)
        if game and game.round:
            events = await asyncio.to_thread(tell, game, moves)  # a long round takes 50 ms
            self.viewer.connection.send("log", deal=game.table.deal_count, events=events)

    async def _send_match(self) -> None:
        """Anyone who has the link may watch, but a group's ratings are for its players."""
        viewer, context = self.viewer, self.context
        if not ((game := context.tables.game(viewer)) and game.sheet_id):
            return
        if not (pad := await context.store.run(PADS.peek, game.sheet_id)):
            return
        past = None
        if game.table.in_group and pad.sheet.seat_of(viewer.user.id):
            past = (await context.leagues.of_chat(pad.chat_id)).game(pad.id)
        blocks = match.blocks(viewer.texts, pad, past)
        if viewer.table_id == self.id:
            viewer.connection.send("match", deal=game.table.deal_count, blocks=blocks)


def _arrive(tx: Tx, user: User, table_id: int, visible: bool) -> tuple[Table | None, str]:
    """One transaction, as every page does this at once after a restart."""
    game = service.enter_app(tx, table_id, user.id) if visible else GAMES.peek(tx, table_id)
    table = game.table if game else None
    return table, people.language_for(tx, user, table.venue.chat_id if table else 0)
