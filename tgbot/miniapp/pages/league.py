"""The page of a chat's league. In a private chat it also has that person's record and replays."""

import asyncio

from tgbot.app_links import Place
from tgbot.games import replays
from tgbot.league.figures import Record
from tgbot.league.model import Selection, Tab
from tgbot.miniapp import messages, people
from tgbot.miniapp.pages.read_only import ReadOnlyPage
from tgbot.miniapp.views.league import REPLAYS_A_PAGE, LeagueViews, replays_view
from tgbot.people import preferences


class LeaguePage(ReadOnlyPage):
    async def show(self, choices: messages.Choices) -> None:
        viewer, store = self.viewer, self.context.store
        chat_id = await store.run(preferences.current_id, self.id)
        await self.require_member(chat_id)
        viewer.use_language(await store.run(people.language_for, viewer.user, chat_id))
        if choices.get("tab") == Tab.REPLAYS:
            before = messages.number(choices, "before")
            found = await store.run(replays.latest, viewer.user.id, REPLAYS_A_PAGE + 1, before)
            view = replays_view(viewer.texts, viewer.user.id, found)
        else:
            view = await self._figures(chat_id, choices)
        viewer.show("league", self.links.key(self.id, Place.LEAGUE), view)

    async def _figures(self, chat_id: int, choices: messages.Choices) -> messages.Json:
        user_id, selection = self.viewer.user.id, Selection.read(choices)
        tab = Tab.read(choices.get("tab"))
        league, found = await self.context.leagues.look_up(user_id, chat_id, selection, tab)
        views = LeagueViews(self.viewer.texts, league, selection, user_id)
        if isinstance(found, Record):
            return await asyncio.to_thread(views.own_record, found)
        return await asyncio.to_thread(views.of_chat, found, messages.number(choices, "player"))
