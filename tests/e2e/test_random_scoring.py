"""A family taps, types and restarts the scorekeeper at random. UNOTABLE_MONKEYS=N runs more."""

import os
import re
from dataclasses import replace
from random import Random

import pytest

from scorekeeper.files import exporting
from scorekeeper.files.importing import read_file
from scorekeeper.standings import standings
from tests.rig import labels
from tgbot.chat.callback_data import CallbackData, ScoreAction, read_callback_data
from tgbot.scorepads.stage import Stage
from tgbot.scorepads.storage import PADS

SEEDS = int(os.environ.get("UNOTABLE_MONKEYS", "4"))
STEPS = 90
SETTINGS = [
    ("Flip", "200"),
    ("Elimination", "200"),
    ("Vietnam",),
    ("No Mercy", "Lowest wins", "300"),
]
NAMES = ["Sari", "Budi", "Minh", "Grandma", "Bdi", "=1+1", "<b>", "Total", "42", "Lam", ""]
HANDS = ["out", "7", "5 skip", "150", "+1 wild", "+5", "9x +4", "sits out", "ko", "5+2", "-60"]
NONSENSE = ["dark", "light", "time", "0", ";;", "🎉", "²", "9" * 400, "Sari " * 700, "\u202e1"]
DETAILS = ["", "0", "1", "2", "99", "-1", "time", "done", "dark", "+5", "1/1", "round/1", "value/x"]
COMMANDS = ["/undo", "/undo", "/score", "/history", "/stats", "/timer 10 s", "/round", "/draw"]
FILES = [b"Ann,Bob\n10,5\n20,5\n35,40\n50,41\n", b"A;B;C\n-4;0;-9\n", b"A,B\n1,x\n", b"{}"]
# A page asked for twice, and a chart or prompt too old to delete.
HARMLESS = re.compile("message is not modified|message can't be edited")
SLOW = {"Chart", "Excel"}
WAYS_ON = {
    *("Type the names", "Skip the draw", "Light side", "Leave it out"),
    *("Time ran out", "Done", "Keep playing"),
}


class Monkey:
    def __init__(self, rig, family, seed):
        self.rig, self.family, self.luck = rig, family, Random(seed)
        self.remembered = []  # buttons as a lagging phone may still show them

    async def step(self):
        weights = {
            self.play_a_round: 12,
            self.tap_visible: 40,
            self.tap_stale: 8,
            self.tap_forged: 12,
            self.type_hands: 14,
            self.type_command: 8,
            self.upload: 1,
            self.dawdle: 3,
            self.rig.restart: 1,
        }
        await self.luck.choices(list(weights), list(weights.values()))[0]()

    async def play_a_round(self):
        if not (pad := await self.pad()) or not pad.sheet.seats:
            await self.family.say("/score Sari, Budi, Minh")
            return
        names = [pad.sheet.seat(seat).name for seat in pad.expected()]
        self.luck.shuffle(names)
        hands = ["out", *self.luck.choices(["7", "5 wild", "90", "sits out"], k=len(names))]
        await self.family.say("/round " + "; ".join(map("{} {}".format, names, hands)))

    async def tap_visible(self):
        if showing := [message for message in self.family.messages() if scoring_buttons(message)]:
            message = self.luck.choice(showing[-3:])
            buttons = scoring_buttons(message)
            self.remembered += [(message, each) for each in self.luck.choices(buttons, k=2)]
            await self.tap(message, self.luck.choice(buttons))

    async def tap_stale(self):
        if self.remembered:
            await self.tap(*self.luck.choice(self.remembered[-40:]))

    async def tap_forged(self):
        if self.remembered and (pad := await self.pad()):
            message, button = self.remembered[-1]
            tap = CallbackData(
                self.luck.choice(list(ScoreAction)), pad.id, pad.step, self.luck.choice(DETAILS)
            )
            await self.tap(message, replace(button, data=str(tap)))

    async def type_hands(self):
        pick = self.luck.choice
        parts = [f"{pick(NAMES)} {pick(HANDS)}" for _ in range(self.luck.randint(1, 3))]
        text = pick([pick(["; ", ", ", " ", "\n"]).join(parts), pick(NONSENSE), pick(NAMES[:-1])])
        if command := pick(["", "", "/round ", "/fix 1 ", "/fix 2 "]):
            await self.family.say(command + text, self.anyone())
        else:
            await self.family.say(text, self.anyone(), reply_to=self.family.last)

    async def type_command(self):
        await self.family.say(self.luck.choice(COMMANDS), self.anyone())

    async def upload(self):
        await self.family.upload("old.csv", self.luck.choice(FILES))

    async def dawdle(self):
        await self.rig.wait(self.luck.choice([5, 70, 1000, 3 * 24 * 3600]))

    async def tap(self, message, button):
        if not message.deleted:
            await self.rig.press(self.anyone(), message, button, flush=self.luck.random() < 0.7)

    async def pad(self):
        return await self.rig.store.run(PADS.open_at, self.family.chat.id, self.rig.thread)

    def anyone(self):
        others = [self.rig.budi, self.rig.admin] if self.family.chat.is_group else []
        return self.luck.choice([self.rig.sari, self.rig.sari, *others])


def scoring_buttons(message):
    ours = [each for each in message.buttons if read_callback_data(each.data or "", ScoreAction)]
    return [each for each in ours if each.text not in SLOW]


def check_not_stuck(family, pad):
    offered = {label for message in family.messages() for label in labels(message)}
    assert offered & WAYS_ON
    if pad.stage is Stage.ROUNDS and not pad.correction:
        assert ("Keep playing" in offered) == bool(pad.standings.winners)
        assert pad.standings.winners or not (pad.sheet.ended and pad.sheet.rounds)


def check_exports(sheet):
    totals = [line.total for line in standings(sheet).lines]
    for write in (exporting.as_csv, exporting.as_json) if sheet.rounds and totals[1:] else ():
        again = read_file(write(sheet, exporting.Labels())).sheet
        assert [line.total for line in standings(again).lines] == totals


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_random_scoring(rig, family, seed):
    """The rig itself fails on logged errors, unanswered taps and a sender that never rests."""
    if seed % 3 == 1:
        family.chat = rig.telegram.private(rig.sari)
    elif seed % 3 == 2:
        family.chat = rig.telegram.add_group("Forum", rig.users, [rig.admin], forum=True)
        rig.thread = 7
    monkey = Monkey(rig, family, seed)
    await family.start(*SETTINGS[seed % len(SETTINGS)], draw=seed % 2)
    for number in range(STEPS):
        await monkey.step()
        if number % 5 == 4:
            await rig.flush()
            if pad := await monkey.pad():
                check_not_stuck(family, pad)
                check_exports(pad.sheet)
    assert not [call for call in rig.refusals() if not HARMLESS.search(call.description)]
