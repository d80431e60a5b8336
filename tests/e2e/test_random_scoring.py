"""A family taps, types and restarts the scorekeeper at random. UNOTABLE_MONKEYS=N runs more."""

import os
import re
from dataclasses import replace
from random import Random

import pytest

from scorekeeper.files import exporting
from scorekeeper.files.importing import read_file
from scorekeeper.standings import standings
from tests.family import CARDS, TOTAL
from tests.repeats import repeats
from tests.rig import labels
from tgbot.chat.callback_data import CallbackData, ScoreAction, read_callback_data
from tgbot.people.actions import Actor
from tgbot.scorepads import service, undo
from tgbot.scorepads.stage import Stage
from tgbot.scorepads.storage import PADS

SEEDS = int(os.environ.get("UNOTABLE_MONKEYS", repeats(4)))
STEPS = 90
SETTINGS = [
    ("Flip", "200"),
    ("Elimination", "200"),
    ("Vietnam",),
    ("No Mercy", "Lowest wins", "300"),
]
NAMES = ["Sari", "Budi", "Minh", "Grandma", "Bdi", "=1+1", "<b>", "Total", "42", "Lam", ""]
HANDS = [
    "out",
    "7",
    "5 skip",
    "150",
    "+1 wild",
    "+5",
    "9x +4",
    "sits out",
    "ko",
    "5+2",
    "-60",
    "2 skip",
]
NONSENSE = ["dark", "light", "time", "0", ";;", "🎉", "²", "9" * 400, "Sari " * 700, "\u202e1"]
DETAILS = [
    "",
    "0",
    "1",
    "2",
    "99",
    "-1",
    "time",
    "done",
    "dark",
    "+5",
    "1/1",
    "round/1",
    "value/x",
    "total",
    "cards",
    "others",
    "replace",
    "sat-out",
    "fix",
    "claim/2",
]
COMMANDS = [
    *("/undo", "/undo", "/redo", "/cancel", "/score", "/score Ann, Bob", "/history", "/stats"),
    *("/timer 10 s", "/round", "/draw", "/fix", "/fix 1"),
]
FILES = [b"Ann,Bob\n10,5\n20,5\n35,40\n50,41\n", b"A;B;C\n-4;0;-9\n", b"A,B\n1,x\n", b"{}"]
# A page asked for twice, and a chart or prompt too old to delete.
HARMLESS = re.compile("message is not modified|message can't be edited|no text in the message")
SLOW = {"Chart", "Excel"}
WAYS_ON = {
    *("Type the names", "Skip the draw", "Light side", "Leave it out", "One player"),
    *("Time ran out", "It's right, save it", "Keep playing"),
}


class Monkey:
    def __init__(self, rig, family, seed):
        self.rig, self.family, self.luck = rig, family, Random(seed)
        self.remembered = []  # buttons as a lagging phone may still show them
        self.typed = []

    async def step(self):
        weights = {
            self.play_a_round: 12,
            self.tap_a_hand: 12,
            self.undo_or_redo: 6,
            self.edit_a_message: 5,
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
        await self.type("/round " + "; ".join(map("{} {}".format, names, hands)), self.rig.sari)

    async def tap_a_hand(self):
        """Chance alone seldom gets as far as Done."""
        user, pick = self.anyone(), self.luck.choice
        if not self.family.keypad(user):
            await self.tap_one_of(user, lambda b: b.data.startswith(("s-out:", "s-pick:")))
        await self.tap_one_of(user, lambda b: b.text in (CARDS, TOTAL))
        await self.tap_one_of(user, lambda b: b.text in ("Light side", "Dark side"))
        for _ in range(pick([1, 2])):
            await self.tap_one_of(user, lambda b: re.fullmatch(r"s-k:.*:(\d|wild)", b.data))
        if pick([True, True, True, False]):
            await self.tap_one_of(user, lambda b: b.text in ("Done", "Use mine"))

    async def undo_or_redo(self):
        for _ in range(self.luck.randint(1, 3)):
            await self.tap_one_of(self.anyone(), lambda b: b.text in ("Undo", "Redo"))

    async def edit_a_message(self):
        if self.typed:
            message, hand = self.luck.choice(self.typed[-5:]), self.luck.choice(HANDS)
            self.rig.telegram.edit(message, f"{message.text.rpartition(' ')[0]} {hand}".strip())
            await self.rig.flush()

    async def tap_one_of(self, user, suits):
        for message in reversed(self.family.messages(user)):
            if buttons := list(filter(suits, scoring_buttons(message))):
                await self.rig.press(user, message, self.luck.choice(buttons))
                return

    async def tap_visible(self):
        user = self.anyone()
        if showing := list(filter(scoring_buttons, self.family.messages(user))):
            message = self.luck.choice(showing[-3:])
            buttons = scoring_buttons(message)
            self.remembered += [(message, each) for each in self.luck.choices(buttons, k=2)]
            await self.tap(message, self.luck.choice(buttons), user)

    async def tap_stale(self):
        if self.remembered:
            await self.tap(*self.luck.choice(self.remembered[-40:]))

    async def tap_forged(self):
        if self.remembered and (pad := await self.pad()):
            message, button = self.remembered[-1]
            user = message.receiver or self.anyone()
            action = self.luck.choice([*ScoreAction, *[ScoreAction.KEY] * 5])
            token = user.id if action is ScoreAction.KEY else pad.step
            tap = CallbackData(action, pad.id, token, self.luck.choice(DETAILS))
            await self.tap(message, replace(button, data=str(tap)), user)

    async def type_hands(self):
        pick = self.luck.choice
        parts = [f"{pick(NAMES)} {pick(HANDS)}" for _ in range(self.luck.randint(1, 3))]
        text = pick([pick(["; ", ", ", " ", "\n"]).join(parts), pick(NONSENSE), pick(NAMES[:-1])])
        if command := pick(["", "", "/round ", "/fix 1 ", "/fix 2 "]):
            await self.type(command + text, self.anyone())
        else:
            await self.type(text, self.anyone(), reply_to=self.last_public())

    async def type(self, text, user, **how):
        self.typed.append(await self.family.say(text, user, **how))

    def last_public(self):
        return [message for message in self.family.messages() if not message.receiver][-1]

    async def type_command(self):
        await self.family.say(self.luck.choice(COMMANDS), self.anyone())

    async def upload(self):
        await self.family.upload("old.csv", self.luck.choice(FILES))

    async def dawdle(self):
        await self.rig.wait(self.luck.choice([5, 70, 1000, 3 * 24 * 3600]))

    async def tap(self, message, button, user=None):
        if not message.deleted:
            user = message.receiver or user or self.anyone()
            await self.rig.press(user, message, button, flush=self.luck.random() < 0.7)

    async def pad(self):
        return await self.rig.store.run(PADS.open_at, self.family.chat.id, self.rig.thread)

    def anyone(self):
        others = [self.rig.budi, self.rig.minh, self.rig.admin] if self.family.chat.is_group else []
        return self.luck.choice([self.rig.sari, self.rig.sari, *others])


def scoring_buttons(message):
    ours = [each for each in message.buttons if read_callback_data(each.data or "", ScoreAction)]
    return [each for each in ours if each.text not in SLOW]


def check_not_stuck(family, pad):
    offered = {label for message in family.messages() for label in labels(message)}
    assert offered & WAYS_ON or any(label.startswith("✏️") for label in offered)
    if pad.stage is Stage.ROUNDS:
        assert ("Keep playing" in offered) == bool(pad.standings.winners)
        assert pad.standings.winners or not (pad.sheet.ended and pad.sheet.rounds)


def check_exports(sheet):
    totals = [line.total for line in standings(sheet).lines]
    for write in (exporting.as_csv, exporting.as_json) if sheet.rounds and totals[1:] else ():
        again = read_file(write(sheet, exporting.Labels())).sheet
        assert [line.total for line in standings(again).lines] == totals


def check_undo_and_redo(tx, pad_id):
    def give(command, times):
        states = [service.load(tx, pad_id)]
        states += [service.execute(tx, keeper, pad_id, command).state for _ in range(times)]
        return [(each.sheet, each.new_round.round, each.stage) for each in states]

    pad = service.load(tx, pad_id)
    keeper = Actor(pad.starter, "Keeper")
    back = give(undo.Undo(), len(pad.undo))
    forth = give(undo.Redo(), len(pad.undo))
    assert forth == back[::-1]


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
    if family.chat.is_group:
        await family.claim(rig.budi)
    for number in range(STEPS):
        await monkey.step()
        if number % 5 == 4:
            await rig.flush()
            if pad := await monkey.pad():
                check_not_stuck(family, pad)
                check_exports(pad.sheet)
        if number % 30 == 29 and pad:
            await rig.store.run(check_undo_and_redo, pad.id)
            await rig.flush()
    assert not [call for call in rig.refusals() if not HARMLESS.search(call.description)]
