"""A family at a real table, with the bot keeping score."""

import re

from tests.rig import labels

NAMES = "Sari, Budi, Minh, Grandma"
CARDS, TOTAL = "🃏 Tap each card", "🔢 Enter the total"


class Family:
    def __init__(self, rig):
        self.rig, self.telegram = rig, rig.telegram
        self.chat = rig.group

    async def start(self, *settings, names=NAMES, draw=False):
        if self.chat.is_group and not self.chat.has_bot:
            self.telegram.add_bot(self.chat, by=self.rig.admin)
            await self.rig.flush()
        await self.say(f"/score {names}")
        if settings:
            await self.tap("Settings", *settings, "Close")
        if not draw and "Skip the draw" in labels(self.sheet):
            await self.tap("Skip the draw")

    def messages(self, user=None):
        seen = self.telegram.seen_by(user or self.rig.sari, self.chat, self.rig.thread)
        return [message for message in seen if message.from_bot]

    @property
    def last(self):
        return self.messages()[-1]

    @property
    def sheet(self):
        return [m for m in self.messages() if re.search("^📝 (Score|Round)", m.text, re.M)][-1]

    def keypad(self, user=None):
        user = user or self.rig.sari
        own = [m for m in self.messages(user) if f"{user.name}'s keypad" in m.text]
        return own[-1] if own else None

    def totals(self):
        found = re.findall(r"^\d+\. (.+?) (-?\d+)(?: |$)", self.sheet.text, re.M)
        return {name: int(total) for name, total in found}

    async def say(self, text, by=None, **how):
        return await self.rig.say(by or self.rig.sari, text, self.chat, **how)

    async def reply(self, text, by=None):
        assert self.last.force_reply, self.last
        await self.say(text, by, reply_to=self.last)

    async def tap(self, *buttons, by=None, flush=True):
        for label in buttons:
            showing = [message for message in self.messages(by) if label in labels(message)]
            assert showing, f"no {label!r} in {self.messages(by)}"
            press = await self.rig.press(by or self.rig.sari, showing[-1], label, flush)
        return press

    async def claim(self, user, seat=None):
        await self.tap("More…", "Claim my seat", seat or user.name, "That's me", by=user)

    async def upload(self, name, data):
        await self.say("/import")
        self.telegram.upload(
            self.rig.sari, self.chat, name, data, self.rig.thread, reply_to=self.last
        )
        await self.rig.flush()
