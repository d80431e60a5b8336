"""Playing in private chats: alone against computers, or with friends by a link."""

import re

from tests.rig import Rig, labels
from tgbot.games import service, storage


class PrivateTables:
    def __init__(self, rig):
        self.rig = rig

    @property
    def now(self):
        return self.rig.now

    def chat(self, user):
        seen = self.rig.telegram.seen_by(user, self.rig.telegram.private(user))
        return [message for message in seen if message.from_bot]

    def last(self, user):
        return self.chat(user)[-1]

    async def say(self, user, text):
        await self.rig.say(user, text, self.rig.telegram.private(user))
        return self.last(user)

    async def tap(self, user, *wanted, flush=True):
        """Tap each label on the newest message that has it."""
        for label in wanted:
            having = [message for message in self.chat(user) if label in labels(message)]
            assert having, f"no {label!r} in {self.chat(user)}"
            press = await self.rig.press(user, having[-1], label, flush)
        return press

    async def open(self, host, *guests):
        """Returns the link."""
        await self.say(host, "/start")
        await self.tap(host, "Play with friends")
        link = re.search(r"https://t\.me/\S+", self.last(host).text)[0]
        for guest in guests:
            await self.follow(guest, link)
        return link

    async def follow(self, user, link):
        self.rig.telegram.follow(user, link)
        await self.rig.flush()
        return self.last(user)

    async def deal(self, hands, **how):
        """A match for friends, which Sari hosts. She is to move."""
        link = await self.open(*self.rig.users[: hands.count("|") + 1])
        await self.tap(self.rig.sari, "Start")
        await self.rig.wait(6)  # for the budget to recover
        await self.stack(hands, **how)
        return link

    async def deal_solo(self, hands, **how):
        await self.say(self.rig.sari, "/start")
        await self.tap(self.rig.sari, "Play against the computer")
        await self.rig.wait(20)
        await self.stack(hands, **how)

    stack = Rig.stack

    async def change(self, edit):
        """Edit the one game that Sari is in."""

        def work(tx):
            (game,) = service.seated_at(tx, self.rig.sari.id)
            edit(game)
            storage.save(tx, game)

        await self.rig.store.run(work)
        await self.rig.flush()

    async def games(self, user):
        return await self.rig.store.run(service.seated_at, user.id)
