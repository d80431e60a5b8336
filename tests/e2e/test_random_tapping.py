"""Five people tap, type, dawdle and restart the bot at random. UNOTABLE_MONKEYS=N runs more."""

import os
import re
from dataclasses import replace
from random import Random

import pytest

from engine.options import SWITCHES
from engine.rules import Rules, Scoring, Stacking
from tests.player import choose, to_move
from tests.rig import labels
from tgbot.games.table import Phase, Timer
from tgbot.store.models import SlotRow

SEEDS = int(os.environ.get("UNOTABLE_MONKEYS", "5"))
STEPS = 70
QUIRKS = [
    {},
    {"ephemerals": "refused"},
    {"ephemerals_share_budget": True},
    {"ephemeral_edit_seconds": 40},
    {"ephemerals": "ignored"},
]
COMMANDS = ["/uno", "/uno", "/uno", "/leave", "/end", "/rules", "/help", "/start"]
COMMANDS += ["/settings", "/settings", "/forgetme"]
TURN_TIMERS = {Timer.PROMPT, Timer.TURN, Timer.RACE_SHOWN, Timer.RACE, Timer.COMPUTER}
OF_A_HAND = re.compile(r"Your cards:|Can.{1,6}t go now|You drew")


class Monkey:
    def __init__(self, rig, seed):
        self.rig, self.luck = rig, Random(seed)
        self.people = [*rig.users, rig.admin] if rig.group.is_group else [rig.sari]
        self.remembered = []  # buttons as a lagging phone may still show them

    async def step(self):
        weights = {
            self.get_on: 40,
            self.tap_visible: 22,
            self.tap_stale: 8,
            self.tap_together: 6,
            self.type_command: 5,
            self.dawdle: 12,
            self.mishap: 3,
            self.restart: 1,
        }
        await self.luck.choices(list(weights), list(weights.values()))[0]()
        await self.rig.wait(self.luck.choice([0, 0, 0.5, 2]))

    async def get_on(self):
        """Do the sensible thing, or no game would get far."""
        rig, game = self.rig, await self.rig.game()
        user, panel = to_move(rig, self.people)
        if not game:
            rig.telegram.say(self.anyone(), rig.group, f"/uno@{rig.telegram.username}")
        elif game.table.phase is not Phase.PLAYING:
            await self.tap_public(self.anyone(), "Join", "Start", "Next round", "Rematch")
        elif panel and user.id == game.mover.user_id:
            await self.tap((user, panel, panel.button(choose(panel, self.luck))))
        elif game.mover.computer:
            await rig.wait(3)
        else:
            await self.tap_public(rig.telegram.users[game.mover.user_id], "My hand")

    async def tap_public(self, user, *wanted):
        if found := [each for each in self.visible(user) if each[2].text in wanted]:
            await self.tap(self.luck.choice(found))

    async def tap_visible(self):
        await self.tap(*self.some(self.visible(self.anyone()), 1))

    async def tap_stale(self):
        await self.tap(*self.some(self.remembered[-200:], 1))

    async def tap_together(self):
        taps = self.some(self.visible(self.anyone()) + self.visible(self.anyone()), 2)
        await self.tap(*taps, *taps[:1])

    async def type_command(self):
        telegram, user = self.rig.telegram, self.anyone()
        chat = self.rig.group if self.luck.random() < 0.8 else telegram.private(user)
        telegram.say(user, chat, f"{self.luck.choice(COMMANDS)}@{telegram.username}")

    async def dawdle(self):
        await self.rig.wait(self.luck.choice([3, 3, 8, 20, 70, 130]))

    async def mishap(self):
        rig, user = self.rig, self.anyone()
        match self.luck.randrange(4):
            case 0:
                rig.telegram.block_bot(user)
            case 1 if user is not rig.admin and rig.group.is_group:
                rig.telegram.leave(user, rig.group)
                rig.telegram.join(user, rig.group)
            case 2 if rig.group.is_group and rig.public():
                rig.telegram.delete(rig.public()[-1])
            case 3:
                rig.telegram.fail("editMessageText", 429, "Too Many Requests", retry_after=5)

    async def restart(self):
        await self.rig.restart(down_for=self.luck.choice([0, 30, 3600]))

    async def tap(self, *taps):
        presses = [self.rig.telegram.press(*each) for each in taps]
        await self.rig.settle()
        for press in presses:
            await self.rig.until_answered(press)
            if press.url and self.luck.random() < 0.8:
                self.rig.telegram.follow(press.user, press.url)

    def visible(self, user):
        telegram = self.rig.telegram
        seen = telegram.seen_by(user, self.rig.group)
        seen += telegram.seen_by(user, telegram.private(user))
        recent = [message for message in seen if message.buttons][-5:]
        found = [(user, each, button) for each in recent for button in each.buttons if button.data]
        self.remembered += self.some(found, 3)
        return found

    def anyone(self):
        return self.luck.choice(self.people)

    def some(self, things, count):
        return self.luck.sample(things, min(count, len(things)))


def check_not_stuck(game):
    if game:
        assert game.table.timers, "nothing will ever happen"
        if game.table.phase is Phase.PLAYING and not game.table.paused:
            assert TURN_TIMERS & game.table.timers.keys(), "the turn will never end"


def random_rules(luck):
    toggles = [switch for switch in SWITCHES if isinstance(getattr(Rules(), switch), bool)]
    rules = Rules(
        **{switch: luck.random() < 0.5 for switch in toggles},
        stacking=luck.choice(list(Stacking)),
        scoring=luck.choice(list(Scoring)),
        hand_size=luck.choice([2, 3, 7]),
        blanks=luck.choice([0, 4]),
        reverse_fours=luck.choice([0, 2]),
        round_seconds=luck.choice([0, 0, 120]),
        target=luck.choice([0, 100]),
    )
    return replace(rules, play_on=rules.play_on and not rules.partners)


async def set_the_table(rig, seed):
    """Of every four seeds, one has a preset, two have computers in a group, and one is solo."""
    if seed % 4 == 0:
        await rig.lobby(3, ["✓ Classic", "Indonesia", "Vietnam"][seed % 3])
        await rig.tap(rig.sari, "Start")
        return
    if seed % 4 == 3:
        rig.group = rig.telegram.private(rig.sari)
        await rig.say(rig.sari, "/uno")
        lobby = rig.telegram.seen_by(rig.sari, rig.group)[-1]
        await rig.press(rig.sari, lobby, "Add computer")
    else:
        await rig.lobby(2, "Add computer", "Add computer", *["Hard"] * (seed % 2))
        lobby = rig.public_with("Start")
    await rig.change(lambda game: setattr(game.table, "preset_rules", random_rules(Random(seed))))
    await rig.press(rig.sari, lobby, "Start")


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_random_tapping(rig, seed):
    """The rig itself fails on logged errors, endless sending and card buttons in the group."""
    vars(rig.telegram.quirks).update(QUIRKS[seed % len(QUIRKS)])
    group = rig.group
    await set_the_table(rig, seed)
    monkey = Monkey(rig, seed)
    for number in range(STEPS):
        await monkey.step()
        game = await rig.game()
        check_not_stuck(game)
        playing = game and game.table.phase is Phase.PLAYING and not game.table.solo
        if playing and number % 25 == 24:
            await rig.flush()
            assert sum("Nudge" in labels(message) for message in rig.public()) <= 1

    for _ in range(16):  # everyone walks off; a relaxed table takes days to pause, then a week
        await rig.wait(24 * 3600)
    await rig.flush()
    assert await rig.game() is None
    rig.group = group
    left_over = SlotRow.select().where(SlotRow.kind != "pad").dicts()  # a sheet stays open
    assert not await rig.store.run(lambda tx: list(left_over.execute(tx.db)))
    assert not [text for text in rig.public_history() if OF_A_HAND.search(text)]
    for message in rig.public():
        assert not message.mentions
        assert not {"My hand", "Start", "Next round", "Keep playing"} & set(labels(message))
