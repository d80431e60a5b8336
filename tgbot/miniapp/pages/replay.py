"""The page that replays the rounds which someone has finished at one table."""

import asyncio

from tgbot.app_links import Place
from tgbot.games import replays
from tgbot.miniapp import messages, people
from tgbot.miniapp.pages.read_only import ReadOnlyPage
from tgbot.miniapp.views import replay


class ReplayPage(ReadOnlyPage):
    async def show(self, choices: messages.Choices) -> None:
        def work_out() -> messages.Json:
            played = replays.replay(document, len(past.seats))
            return replay.view(viewer.texts, past, played, deals)

        viewer, store = self.viewer, self.context.store
        self.allow(self.context.replay_limit)
        deal = messages.number(choices, "deal")
        past, document, deals = await store.run(replays.find, viewer.user.id, self.id, deal)
        viewer.use_language(await store.run(people.language_for, viewer.user, past.chat_id))
        key = self.links.key(self.id, Place.REPLAY)
        viewer.show("replay", key, await asyncio.to_thread(work_out))
