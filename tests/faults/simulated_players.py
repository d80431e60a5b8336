"""People who play and keep score in real time, and note down everything that they did.

Nobody repeats an entry or a move, so one that the bot loses stalls them or is missed in the end.
The exception is the move after the first colour, which the bot may refuse as a double tap.
"""

import asyncio
import re
from contextlib import suppress
from random import Random

from tests.player import choose
from tests.process import until
from tests.rig import labels
from tgbot.chat.callback_data import GameAction, read_callback_data

PATIENCE = 300  # seconds: on a busy machine, many short lives in a row may get little done
NEW_BUTTON = 0.8  # seconds: a quicker tap on one would be taken for half of a double tap
NAMES = ("Sari", "Budi", "Minh")
KEYS = {f"🃏{number}": number for number in range(1, 10)} | {"Skip": 20, "Wild": 50}


class Evening:
    def __init__(self):
        self.ending = False  # everyone finishes what they have begun
        self.awake = asyncio.Event()
        self.awake.set()

    async def think(self, seconds):
        await asyncio.sleep(0.04 if self.ending else seconds)
        await self.awake.wait()


def move_on(rig, title):
    """Point the rig at a new group of new people."""
    rig.users = [rig.telegram.add_user(name) for name in NAMES]
    rig.sari, rig.budi, rig.minh = rig.users
    rig.group = rig.telegram.add_group(title, rig.users, admins=[rig.admin])


class Party:
    def __init__(self, rig, seed):
        self.telegram, self.group, self.users = rig.telegram, rig.group, rig.users
        self.luck = Random(seed)

    def messages(self):
        seen = self.telegram.seen_by(self.users[0], self.group)
        return [message for message in seen if message.from_bot and not message.receiver]


class Players(Party):
    def __init__(self, rig, seed):
        super().__init__(rig, seed)
        self._panels = [rig.panel(user) for user in self.users]
        self.moves = []
        self._answered = set()
        self._moved_on = set()  # tokens
        self._may_be_refused = None  # a panel and its button

    @property
    def panels(self):
        """Whoever deals gets a new one. A kill can leave a placeholder that is never filled."""
        for seat, user in enumerate(self.users):
            for message in self.telegram.seen_by(user, self.group):
                if message.receiver and "Opening your hand" not in message.text:
                    self._panels[seat] = message
        return self._panels

    async def run(self, evening):
        while True:
            await evening.think(self.luck.uniform(0.1, 0.6))
            if self._may_be_refused:
                await self._tap_again(*self._may_be_refused)
            for seat, panel in zip("ABC", self.panels, strict=True):
                if "Your turn" in panel.text:
                    self._move(seat, panel)
                elif "down to one" in panel.text and self._is_new("race", panel):
                    self._press(panel, "UNO!")
            first = self.panels[0]
            if "Rematch" in labels(first) and first.button("Rematch") not in self._answered:
                if evening.ending:
                    return
                self._answered.add(first.button("Rematch"))
                self._press(first, "Rematch")

    def _move(self, seat, panel):
        if not self._is_new("turn", panel):
            return
        label = choose(panel, self.luck)
        tap = read_callback_data(panel.button(label).data, GameAction)
        if tap.token in self._moved_on:
            return  # a new panel can offer a turn that they have just taken on the old one
        self._may_be_refused = None
        if "Two cards left" in panel.text:
            self._press(panel, "UNO!")
        self._press(panel, label)
        if tap.action is GameAction.MOVE:
            if self.moves and self.moves[-1].startswith(f"{seat} color"):
                self._may_be_refused = panel, panel.button(label)
            self._moved_on.add(tap.token)
            self.moves.append(f"{seat} {tap.detail}")

    async def _tap_again(self, panel, button):
        """A kill can lose the toast that tells of a refusal, so they do not wait for one."""
        await asyncio.sleep(NEW_BUTTON)
        self.telegram.press(panel.receiver, panel, button)

    def _is_new(self, what, panel):
        sight = (what, panel.id, panel.text if what == "race" else tuple(panel.buttons))
        new = sight not in self._answered
        self._answered.add(sight)
        return new

    def _press(self, panel, label):
        self.telegram.press(panel.receiver, panel, label)


class Scorers(Party):
    """Sari goes out every time, so that her total is the sum of everything entered."""

    def __init__(self, rig, seed):
        super().__init__(rig, seed)
        self.rounds = []  # the points that Budi and Minh were left with

    def total(self):
        return sum(map(sum, self.rounds))


class Typists(Scorers):
    async def run(self, evening):
        while not evening.ending:
            await evening.think(self.luck.uniform(1, 5))
            self.type_round()

    def type_round(self):
        budi, minh = self.luck.sample(range(1, 100), 2)
        self.rounds.append([budi, minh])
        text = f"/round@{self.telegram.username} Sari out; Budi {budi}; Minh {minh}"
        self.telegram.say(self.users[0], self.group, text)


class KeypadTappers(Scorers):
    async def run(self, evening):
        while not evening.ending:
            await self._tap_round(evening)

    async def _tap_round(self, evening):
        sari, number = self.users[0], len(self.rounds) + 1
        sheet = await until(lambda: self._showing(f"Round {number}:", "Sari"), PATIENCE)
        await asyncio.sleep(NEW_BUTTON)
        self.telegram.press(sari, sheet, "Sari")
        keypad = await asyncio.wait_for(self._open_keypad(number), PATIENCE)
        hands = [self.luck.sample([*KEYS, *KEYS], self.luck.randint(4, 20)) for _ in range(2)]
        await asyncio.sleep(NEW_BUTTON)
        for hand in hands:
            for key in hand:
                await evening.think(self.luck.uniform(0.1, 0.5))
                self.telegram.press(sari, keypad, key)
            await asyncio.sleep(NEW_BUTTON)  # Done is a new button for each hand
            self.telegram.press(sari, keypad, "Done")
        self.rounds.append([sum(KEYS[key] for key in hand) for hand in hands])

    async def _open_keypad(self, number):
        """A kill can lose a keypad as it opens. Sari then taps a name, which enters nothing."""
        while True:
            with suppress(TimeoutError):
                return await until(lambda: self._keypad(number), 5)
            if sheet := self._showing(f"Round {number}", "✏️ Budi"):
                self.telegram.press(self.users[0], sheet, "✏️ Budi")

    def _keypad(self, number):
        """It is an ordinary message if the tap was answered too late for an ephemeral one."""
        seen = reversed(self.telegram.seen_by(self.users[0], self.group))
        title = re.compile(rf"\b[Rr]ound {number}\b")
        return next((m for m in seen if title.search(m.text) and "Done" in labels(m)), None)

    def _showing(self, text, label):
        return next((m for m in self.messages() if text in m.text and label in labels(m)), None)
