"""What each message from a page does."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from typing import assert_never

from telegram import Bot

from tgbot import members
from tgbot.clock import MINUTE, SECOND, Clock
from tgbot.games import round_log, service
from tgbot.games.game import Game
from tgbot.games.presets import GameSetup
from tgbot.games.storage import GAMES
from tgbot.games.table import Table
from tgbot.miniapp import commands, messages, people
from tgbot.miniapp.launch import User
from tgbot.miniapp.open_tables import OpenTables
from tgbot.miniapp.reactions import Reactions
from tgbot.miniapp.viewer import Viewer
from tgbot.miniapp.views import home, words
from tgbot.miniapp.views.table import event_views
from tgbot.people.actions import NeedsAdminCheck, Refusal, Toast
from tgbot.rate_limit import TokenBucket
from tgbot.store import games
from tgbot.store.database import StoreError, Tx
from tgbot.store.share import Share

log = logging.getLogger(__name__)

_TELEGRAM_SECONDS = 3  # the page takes 4 seconds of silence for a lost connection


@dataclass(frozen=True)
class AppContext:
    bot: Bot
    store: Share
    arrivals: Share  # and departures. After a restart, every page arrives at once.
    tables: OpenTables
    reactions: Reactions
    setup: GameSetup
    clock: Clock
    reaction_limit: TokenBucket = field(default_factory=lambda: TokenBucket(3, 3 * SECOND))
    # These cost more than a move: a call to Telegram, or a whole round played again.
    slow_work: TokenBucket = field(default_factory=lambda: TokenBucket(10, 2 * SECOND))


class Handler:
    """One for each socket. Its messages are handled one at a time, in order."""

    def __init__(self, context: AppContext, viewer: Viewer) -> None:
        self._context, self._viewer = context, viewer
        self._store, self._arrivals, self._tables = context.store, context.arrivals, context.tables
        self._language = ""  # that of the words which the page has
        self._admin: tuple[int, int, bool] | None = None  # a chat, when asked, and the answer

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

    async def _respond(self, message: messages.Message) -> Toast:
        viewer = self._viewer
        match message:
            case messages.Act():
                return await self._carry_out(message)
            case messages.Open():
                await self._open(message.key, message.visible)
            case messages.Visible():
                await self._set_visible(message.visible)
            case messages.Show():
                viewer.sheet = message.sheet
                self._tables.show_again(viewer)
            case messages.React():
                await self._react(message.reaction)
            case messages.ChooseLanguage():
                await self._choose_language(message.language)
            case messages.ReadLog():
                await self._send_log()
            case messages.Ping():
                viewer.connection.send("pong")
            case _:
                assert_never(message)
        return Toast()

    async def leave_table(self) -> None:
        table_id = self._viewer.table_id
        self._tables.remove(self._viewer)
        if table_id is not None:
            await self._look_away(table_id)

    async def _open(self, key: str, visible: bool) -> None:
        viewer, links = self._viewer, self._viewer.texts.links
        assert links
        await self.leave_table()
        viewer.visible, table_id = visible, links.table_id(key)
        table, language = await self._arrivals.run(_arrive, viewer.user, table_id, visible)
        if table and (table.player(viewer.user.id) or self._tables.has_room(table.id)):
            self._use_language(language)
            self._tables.add(viewer, table.id)
            return
        await self._send_home()
        if key:
            raise Refusal("too-many-watching" if table else "closed" if table_id else "bad-link")

    async def _send_home(self) -> None:
        viewer = self._viewer
        self._use_language(await self._arrivals.run(people.language_for, viewer.user, None))
        seated = await self._store.run(service.peek_seated_at, viewer.user.id)
        theirs = [(game.table, game.seen_by(viewer.user.id)) for game in seated]
        viewer.connection.send("home", view=home.view(viewer.texts, viewer.user, theirs))

    def _use_language(self, language: str) -> None:
        viewer = self._viewer
        if language != self._language:
            self._language, viewer.texts = language, viewer.texts.for_language(language)
            viewer.connection.send("words", **words.for_page(language, viewer.texts.bot))

    async def _set_visible(self, visible: bool) -> None:
        """The home page says so now and then, to have its list brought up to date."""
        viewer = self._viewer
        viewer.visible = visible
        if viewer.table_id is None:
            await self._send_home()
        elif visible:
            await self._arrivals.run(service.enter_app, viewer.table_id, viewer.user.id)
        else:
            await self._look_away(viewer.table_id)

    async def _look_away(self, table_id: int) -> None:
        """Their lease is cut short, unless they have the table in view on another device."""
        if (user_id := self._viewer.user.id) not in self._tables.looking_at(table_id):
            await self._arrivals.run(service.leave_app, table_id, user_id)

    async def _carry_out(self, act: messages.Act) -> Toast:
        viewer, setup, links = self._viewer, self._context.setup, self._viewer.texts.links
        assert links
        if (table_id := viewer.table_id) is None:
            actor = viewer.actor(admin=False)
            table = await self._store.run(
                commands.new_table, viewer.user, actor, act.command, setup
            )
            await self._open(links.key(table.id), viewer.visible)
            return Toast()
        if act.command == "join":
            await self._require_member(table_id)
        admin = None
        while True:
            actor, looking = viewer.actor(admin), self._tables.looking_at(table_id)
            try:
                result = await self._store.run(
                    commands.at_table, viewer.user, actor, table_id, act, setup, looking
                )
                break
            except NeedsAdminCheck as question:
                admin = await self._is_admin(question.chat_id)
        if result:
            self._tables.show_saved(result.state)
        return result.toast if result else Toast()

    async def _require_member(self, table_id: int) -> None:
        """A link can be forwarded out of its group, where the chat could never take over."""
        table = await self._store.run(_table, table_id)
        if not (table and table.in_group) or table.player(self._viewer.user.id):
            return
        if await self._ask_telegram(members.is_outsider, table.venue.chat_id):
            raise Refusal("not-in-group")

    async def _is_admin(self, chat_id: int) -> bool:
        now, known = self._context.clock(), self._admin
        if not (known and known[0] == chat_id and 0 <= now - known[1] < MINUTE):
            known = self._admin = chat_id, now, await self._ask_telegram(members.is_admin, chat_id)
        return known[2]

    async def _ask_telegram(self, question: members.Question, chat_id: int) -> bool:
        self._allow(self._context.slow_work)
        with suppress(TimeoutError):
            async with asyncio.timeout(_TELEGRAM_SECONDS):
                answer = await question(self._context.bot, chat_id, self._viewer.user.id)
            if answer is not None:
                return answer
        raise Refusal("telegram-silent")

    async def _react(self, reaction: int) -> None:
        game = self._tables.game(self._viewer)
        if not (game and (player := game.table.player(self._viewer.user.id))):
            raise Refusal("not-playing")
        self._allow(self._context.reaction_limit)
        await self._context.reactions.send(game.table.id, player.id, reaction)

    async def _choose_language(self, language: str) -> None:
        viewer, game = self._viewer, self._tables.game(self._viewer)
        await self._store.run(people.choose_language, viewer.user, language)
        if game:
            self._use_language(await self._store.run(people.language_for, viewer.user, game.table))
            viewer.events_sent = None
            self._tables.show_again(viewer)
        elif viewer.table_id is None:
            await self._send_home()

    async def _send_log(self) -> None:
        def read(tx: Tx, table_id: int) -> tuple[Game | None, list[str]]:
            # The game is locked, so that the moves belong to this state of it.
            return GAMES.get(tx, table_id), games.moves_since_deal(tx, table_id)

        def tell(game: Game, moves: list[str]) -> list[messages.Json]:
            return event_views(viewer.texts, game.table, round_log.events_so_far(game, moves))

        viewer = self._viewer
        self._allow(self._context.slow_work)
        game, moves = await self._store.run(read, viewer.table_id or 0)
        if game and game.round:
            events = await asyncio.to_thread(tell, game, moves)  # a long round takes 50 ms
            viewer.connection.send("log", deal=game.table.deal_count, events=events)

    def _allow(self, limit: TokenBucket) -> None:
        if not limit.take(self._viewer.user.id, self._context.clock()):
            raise Refusal("too-fast")


def _arrive(tx: Tx, user: User, table_id: int | None, visible: bool) -> tuple[Table | None, str]:
    """One transaction, as every page does this at once after a restart."""
    game = None
    if table_id:
        game = service.enter_app(tx, table_id, user.id) if visible else GAMES.peek(tx, table_id)
    table = game.table if game else None
    return table, people.language_for(tx, user, table)


def _table(tx: Tx, table_id: int) -> Table | None:
    game = GAMES.peek(tx, table_id)
    return game.table if game else None
