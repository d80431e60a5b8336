"""People tap at random in a group, at tables for friends, and alone. UNOTABLE_MONKEYS=N runs more.

The rig itself fails on logged errors, endless sending and card buttons in the group.
"""

import json
import os
import re
from collections import Counter, defaultdict
from random import Random

import pytest

from engine.cards import Color, read_card
from tests.e2e.monkeys import (
    GOING_ON,
    MOVES,
    WAYS_BACK,
    Friends,
    Loner,
    Monkey,
    does,
    is_of,
    open_games,
    random_rules,
)
from tests.repeats import repeats
from tgbot.fake_telegram import markup
from tgbot.games import storage as game_storage
from tgbot.games.storage import GAMES
from tgbot.games.table import Phase, Timer
from tgbot.phrases import cards
from tgbot.store.models import SlotRow
from tgbot.texts import languages

SEEDS = int(os.environ.get("UNOTABLE_MONKEYS", repeats(5)))
STEPS = 50
QUIRKS = [
    {},
    {"ephemerals": "refused"},
    {"ephemerals_share_budget": True},
    {"ephemeral_edit_seconds": 40},
    {"ephemerals": "ignored"},
]
TURN_TIMERS = {Timer.PROMPT, Timer.TURN, Timer.RACE_SHOWN, Timer.RACE, Timer.COMPUTER}
ON_A_BUTTON = re.compile(r'"(?:pick:\d+:\d+:|\w+:\d+:\d+:play )([^ "!]+)')
OF_A_HAND = re.compile(r"Your cards:|Can.{1,6}t go now|You drew")


class Hands:
    """What each person held and when, to compare with the cards that they were shown."""

    def __init__(self, rig):
        self.rig, self.held = rig, defaultdict(lambda: defaultdict(list))
        self.texts = [rig.service.context.texts.for_language(each) for each in languages()]
        colors = {cards.color_name(texts, color) for texts in self.texts for color in Color}
        self.listing = re.compile(rf"^({'|'.join(colors)}|🌈|⬜) (.+)$", re.M)

    def note(self, game):
        for user_id in self.rig.telegram.users:
            seen = game.seen_by(user_id)
            self.held[user_id][game.table.id].append(
                (self.rig.now / 1000, seen.hand if seen else ())
            )

    def check(self):
        """Returns how many listings of cards it checked."""
        checked = 0
        for call in self.rig.telegram.calls:
            if shown := self._shown(call.params):
                checked += 1
                assert any(
                    shown <= Counter(cards.name(texts, card) for card in hand)
                    for hand in self._held(self._reader(call.params), call.at)
                    for texts in self.texts
                ), call
            for code in ON_A_BUTTON.findall(json.dumps(call.params.get("reply_markup"))):
                held = self._held(self._reader(call.params), call.at)
                assert any(read_card(code) in hand for hand in held), call
        return checked

    def _shown(self, params):
        text = params.get("text", "")
        text = markup.parse(text).text if params.get("parse_mode") else text
        found = self.listing.findall(text)
        return Counter(f"{suit} {face}" for suit, faces in found for face in faces.split(", "))

    def _reader(self, params):
        if query := params.get("callback_query_id"):
            return self.rig.telegram.presses[query].user.id
        return int(params.get("receiver_user_id") or params["chat_id"])

    def _held(self, user_id, at):
        for history in self.held[user_id].values():
            ends = [since for since, _ in history[1:]] + [at]
            for (since, hand), until in zip(history, ends, strict=True):
                if since <= at <= until:
                    yield hand


@pytest.fixture
def hands(rig, monkeypatch):
    hands, put = Hands(rig), game_storage.put
    monkeypatch.setattr(game_storage, "put", lambda tx, game: hands.note(game) or put(tx, game))
    return hands


def check_timers(table):
    assert table.timers, "nothing will ever happen"
    if table.phase is Phase.PLAYING and not table.paused:
        assert TURN_TIMERS & table.timers.keys(), "the turn will never end"


def check_panel(monkey, game, user):
    """At a table with no group, a person has one panel, and it lets them go on."""
    table = game.table
    panels = [
        message
        for message in monkey.seen(user)
        if any(is_of(each, table) and does(each, "more", "page") for each in message.buttons)
    ]
    assert len(panels) == 1, (user, panels)
    if table.phase is Phase.PLAYING:
        if not table.awaits_move or game.mover.user_id != user.id:
            return
        actions, token = MOVES, table.turn_token
    else:
        actions, token = GOING_ON, table.deal_count
    assert any(
        does(button, *WAYS_BACK) or (does(button, *actions) and f":{token}:" in button.data)
        for button in panels[0].buttons
    ), (user, panels)


async def check_screens(monkey):
    rig = monkey.rig
    await rig.flush()
    assert sum(any(does(each, "nudge") for each in m.buttons) for m in rig.public()) <= 1
    for game in await open_games(rig):
        for user in [] if game.table.in_group else monkey.people:
            if game.table.player(user.id) and user not in monkey.cut_off:
                check_panel(monkey, game, user)


async def run(monkey, hands):
    rig = monkey.rig
    for number in range(STEPS):
        await monkey.step()
        for game in await open_games(rig):
            check_timers(game.table)
        if number % 5 == 4:
            await check_screens(monkey)

    for _ in range(16):  # everyone walks off; a relaxed table takes days to pause, then a week
        await rig.wait(24 * 3600)
    await rig.flush()
    assert not await open_games(rig)
    left_over = SlotRow.select().where(SlotRow.kind != "pad").dicts()  # a sheet stays open
    assert not await rig.store.run(lambda tx: list(left_over.execute(tx.db)))
    assert hands.check()
    assert not [text for text in rig.public_history() if OF_A_HAND.search(text)]
    removals = tuple(texts.plain("note-removed") for texts in hands.texts)  # they are meant to stay
    for message in rig.public():
        assert not message.mentions or message.text.endswith(removals)
        assert not any(does(b, "hand", "start", "next", "keep") for b in message.buttons), message
    for user in monkey.people:
        for message in [] if user in monkey.cut_off else monkey.seen(user):
            assert message.receiver or not any(does(b, *MOVES, "more") for b in message.buttons)


async def start_by_random_rules(monkey, seed):
    def change(tx):
        game = GAMES.get(tx, table.id)
        game.table.preset_rules = random_rules(Random(seed))
        game.table.redraw()
        game_storage.save(tx, game)

    rig = monkey.rig
    table = (await open_games(rig))[0].table
    await rig.store.run(change)
    await rig.flush()
    if seed % 2:
        await monkey.change_settings(table)
    for _ in range(4):  # the settings may have been left some pages deep
        await monkey.find(monkey.host(table), table, "start")
        await rig.flush()
        if (await open_games(rig))[0].table.phase is not Phase.LOBBY:
            break


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_in_a_group(rig, hands, seed):
    """Of every three seeds, one has a preset and two have computers."""
    vars(rig.telegram.quirks).update(QUIRKS[seed % len(QUIRKS)])
    monkey = Monkey(rig, seed)
    if seed % 3 == 0:
        await rig.lobby(3, ["Classic", "Indonesia", "Vietnam"][seed // 3 % 3])
        await rig.tap(rig.sari, "Start")
    else:
        await rig.lobby(2, "Add computer", "Add computer", *["Hard"] * (seed % 2))
        await start_by_random_rules(monkey, seed)
    await run(monkey, hands)


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_with_friends(rig, hands, seed):
    """Two to four people, and computers in the other seats."""
    monkey, people = Friends(rig, seed), 2 + seed % 3
    chat = rig.telegram.private(rig.sari)
    await rig.say(rig.sari, "/start", chat)
    await rig.play(rig.sari, "Play with friends")
    link = re.search(r"https://\S+", rig.panel(rig.sari).text)[0]
    monkey.links.append(link)
    for user in rig.users[1:people]:
        rig.telegram.follow(user, link)
    await rig.flush()
    for _ in range(4 - people):
        await rig.play(rig.sari, "Add computer")
    await start_by_random_rules(monkey, seed)
    await run(monkey, hands)


@pytest.mark.parametrize("seed", range(max(SEEDS // 2, 1)))
async def test_alone(rig, hands, seed):
    monkey = Loner(rig, seed)
    await rig.say(rig.sari, "/uno", rig.telegram.private(rig.sari))
    await rig.play(rig.sari, "Add computer")
    await start_by_random_rules(monkey, seed)
    await run(monkey, hands)
