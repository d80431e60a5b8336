"""The real bot over HTTP against the fake Telegram, on a clock that the test moves."""

import asyncio
import json
import re
import time
from contextlib import AsyncExitStack, suppress
from itertools import count

from peewee import fn
from telegram.error import TelegramError

from engine.cards import read_card, read_cards
from engine.state import Awaiting, State
from tests.slow_calls import SlowCalls
from tgbot.chat.handlers.double_taps import DOUBLE_TAP, TOGETHER
from tgbot.fake_telegram import Quirks, Telegram, serve
from tgbot.games import storage as game_storage
from tgbot.games import timers
from tgbot.games.storage import GAMES
from tgbot.runtime.app import assemble
from tgbot.runtime.environment import Settings
from tgbot.store import timestamps
from tgbot.store.models import GameRow
from tgbot.store.prepared import Prepared

START = 1_800_000_000_000
PILE = "g1 g2 g3 g4 g5 g6 g7 g8 g9 y1 y2 y3 y4 y5 y6 y7 y8 y9"
CARD_LABEL = re.compile(r"^(🔴|🟡|🟢|🔵) \w+ |^🌈|^⬜")
_FIRST_DUE = Prepared(lambda _: GameRow.select(fn.MIN(GameRow.due_at)))


class Rig:
    def __init__(self, database):
        self.now = START
        self._behind = 0  # Telegram's clock, in milliseconds
        self.database = database
        self._in_real_time, self._slow = False, SlowCalls(lambda: self.now)
        self.telegram = telegram = Telegram(
            lambda: time.time() if self._in_real_time else (self.now + self._behind) / 1000,
            Quirks(poll_floor=False),
            self._slow.sleep,
        )
        self.users = [telegram.add_user(name) for name in ("Sari", "Budi", "Minh", "Grandma")]
        self.sari, self.budi, self.minh, self.grandma = self.users
        self.admin = telegram.add_user("Ayah")
        self.group = telegram.add_group("Family", self.users, admins=[self.admin])
        self.thread = None
        self.overrides = {}
        self._seeds = count()
        self._tapped_at = {}
        self._server, self._bot = AsyncExitStack(), AsyncExitStack()

    async def __aenter__(self):
        self.url = await self._server.enter_async_context(serve(self.telegram))
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()
        await self._server.aclose()

    # The bot

    async def start(self):
        settings = Settings.only(self.telegram.token, self.url, self.database)
        self.service = await self._bot.enter_async_context(
            assemble(
                settings.model_copy(update=self.overrides),
                lambda: self.now,
                lambda: f"seed-{next(self._seeds)}",
            )
        )
        self.store = self.service.context.store
        if not self.store.shared:  # only a power cut could show that commits skip the disk
            db = self.store.backend.db
            await self.store._thread.call(lambda: db.pragma("synchronous", "off"))
        self._slow.watch(self.service.context.bot.request, self.store)
        await self.settle()

    async def stop(self):
        await self._bot.aclose()

    async def turn_app_on(self, main=True):
        """With `main`, BotFather has been told the app's address."""
        local = Settings.only(self.telegram.token, self.url, self.database).with_local_app()
        self.overrides |= {"app_url": local.app_url, "app_port": local.app_port}
        self.app_url = str(local.app_url)
        self.telegram.main_app_url = self.app_url if main else None
        await self.restart()

    async def key(self):
        """The key of the group's table."""
        return self.service.context.texts.links.key((await self.table()).id)

    async def go_real_time(self):
        """Stop the rig's bot, so that real processes can take over."""
        await self.stop()
        self._in_real_time = self.telegram.quirks.poll_floor = True
        self.telegram.sleep = asyncio.sleep

    async def restart(self, down_for=0):
        await self.stop()
        self.now += int(down_for * 1000)
        await self.start()

    def step_back(self, seconds):
        """Set the bot's clock back, and not Telegram's."""
        self.now -= seconds * 1000
        self._behind += seconds * 1000

    async def settle(self):
        """Do all that can be done without time passing."""
        await self._settle(poll=True)

    async def _settle(self, poll):
        context = self.service.context
        self._slow.release_due()
        if poll or not self._nothing_to_poll():
            with suppress(TelegramError):
                await self.service.inbox.poll(0)
        while True:
            await self._slow.until_idle(context.tasks)
            due = context.sender.next_due()
            if due is None or due > self.now:
                return
            context.sender.deliver_due()

    def _nothing_to_poll(self):
        """Whether a poll is sure to succeed at once and come back empty."""
        telegram = self.telegram
        trouble = telegram.down or telegram.faults or telegram.quirks.round_trip
        hooked = telegram.webhook.url or self.overrides.get("webhook_url")
        accepted = self.service.inbox.online and telegram.token == self.service.context.bot.token
        return accepted and not (trouble or hooked or telegram.updates.pending())

    async def wait(self, seconds):
        """Let time pass, stopping at each deadline and each send."""
        await self._wait(seconds, poll=True)

    async def _wait(self, seconds, poll):
        end = self.now + int(seconds * 1000)
        await self._settle(poll)
        while self.now < end:
            online = self.service.inbox.online
            deadline = await self.store.run(_next_deadline) if online else None
            stops = [end, deadline, self._next_call()]
            self.now = max(self.now + 1, min(stop for stop in stops if stop is not None))
            if online:  # the sweeps that we jump over would have kept the heartbeat going
                await self.store.run(timestamps.put, timestamps.Timestamp.HEARTBEAT, self.now)
            await self.service.fire_deadlines()
            await self._settle(poll=False)

    async def flush(self):
        """Wait until everything wanted has been sent."""
        await self.settle()
        for _ in range(100):
            if (due := self._next_call()) is None:
                return
            await self._wait((due - self.now + 1) / 1000, poll=False)
        raise AssertionError("the sender never rests")

    def _next_call(self):
        times = (self.service.context.sender.next_due(), self._slow.next_due())
        return min((at for at in times if at is not None), default=None)

    async def game(self):
        return await self.store.run(GAMES.open_at, self.group.id, self.thread)

    async def table(self):
        return (await self.game()).table

    async def totals(self):
        table = await self.table()
        return {table.name_of(player): total for player, total in table.totals.items()}

    # What people do

    async def say(self, user, text, chat=None, **how):
        chat = chat or self.group
        if chat.is_group:
            text = re.sub(r"^/\w+(?![\w@])", rf"\g<0>@{self.telegram.username}", text)
            how.setdefault("thread", self.thread)
        message = self.telegram.say(user, chat, text, **how)
        await self.flush()
        return message

    async def press(self, user, message, button, flush=True, hasty=False):
        """Unless it is `hasty`, a tap is never timed like the second half of a double tap."""
        since = self.now - self._tapped_at.get(user, 0)
        if TOGETHER <= since < DOUBLE_TAP and not hasty and _is_for_a_sheet(message):
            await self.wait((DOUBLE_TAP - since + 1) / 1000)
        self._tapped_at[user] = self.now
        press = self.telegram.press(user, message, button)
        await self.until_answered(press)
        if press.url:
            self.telegram.follow(user, press.url)
        await (self.flush() if flush else self.settle())
        return press

    async def until_answered(self, press):
        """No time passes, unless Telegram is holding a call back."""
        await self.settle()
        while not press.answered and (due := self._slow.next_due()):
            await self.wait((due - self.now + 1) / 1000)
        assert press.answered, press

    async def tap(self, user, label, flush=True):
        """Tap a button of the newest public message that has it."""
        return await self.press(user, self.public_with(label), label, flush)

    async def play(self, user, *labels, flush=True):
        """Tap buttons on one's own panel."""
        for label in labels:
            press = await self.press(user, self.panel(user), label, flush)
        return press

    # What they see

    def public(self):
        seen = self.telegram.seen_by(self.admin, self.group, self.thread)
        return [message for message in seen if message.from_bot and not message.receiver]

    def public_with(self, label):
        found = [message for message in self.public() if label in labels(message)]
        assert found, f"no {label!r} in {self.public()}"
        return found[-1]

    @property
    def board(self):
        return self.public_with("Nudge")

    def panel(self, user):
        own = [m for m in self.telegram.seen_by(user, self.group, self.thread) if m.receiver]
        private = self.telegram.seen_by(user, self.telegram.private(user))
        own += [message for message in private if any(button.data for button in message.buttons)]
        return max(own, key=lambda m: (m.edited_at or m.sent_at, m.id), default=None)

    def mentioning(self, user):
        return [message for message in self.public() if user.id in message.mentions]

    def refusals(self):
        return [call for call in self.telegram.calls if call.status != 200]

    def public_history(self):
        """Everything that was ever put where the whole group could read it."""
        methods = ("sendMessage", "editMessageText")
        calls = [call for call in self.telegram.calls if call.method in methods]
        return [
            json.dumps(call.params, ensure_ascii=False)
            for call in calls
            if int(call.params.get("chat_id", -1)) < 0
        ]

    # Setting the scene

    async def lobby(self, players=3, *choices):
        if not self.group.has_bot:
            self.telegram.add_bot(self.group, by=self.admin)
            await self.flush()
        await self.say(self.sari, "/uno")
        for user in self.users[1:players]:
            await self.tap(user, "Join")
        await self.choose(self.sari, *choices)

    async def choose(self, host, *choices):
        """Tap each choice in the lobby, or wherever it is in the settings."""
        for choice in choices:
            if choice in ("Add computer", "Start"):
                await self.tap(host, choice)
                continue
            await self.open_settings(host)
            if choice not in labels(self.panel(host)):
                await self.play(host, "Rule set")
                (label,) = (each for each in labels(self.panel(host)) if choice in each)
                await self.play(host, label, "‹ Back")
            else:
                await self.play(host, choice)
            if choice != "House rules":
                await self.play(host, "Done")

    async def open_settings(self, host):
        if (panel := self.panel(host)) and "Settings" in labels(panel):
            await self.play(host, "Settings")
        else:
            await self.tap(host, "Settings")

    async def deal(self, hands, *choices, top="r5", pile=PILE):
        """Start a game by its buttons, then stack the deck. Sari is to move."""
        await self.lobby(hands.count("|") + 1, *choices)
        await self.tap(self.sari, "Start")
        await self.wait(10)  # for the budget to recover
        await self.stack(hands, top, pile)

    async def stack(self, hands, top="r5", pile=PILE):
        def rearrange(game):
            held, card = tuple(map(read_cards, hands.split("|"))), read_card(top)
            state = State(
                game.table.rules, None, held, game.state.seated, read_cards(pile), (card,), 0
            )
            awaiting = None if card.color else Awaiting.THEN_PLAY
            game.round, game.table.recent = state._replace(color=card.color, awaiting=awaiting), []
            game.table.turn_token += 1
            for player in game.table.players:
                player.timeouts = 0
            timers.start_round_clock(game, self.now)
            timers.begin_turn(game, self.now)

        await self.change(rearrange)

    async def change(self, edit):
        def work(tx):
            game = GAMES.open_at(tx, self.group.id, self.thread)
            edit(game)
            game_storage.save(tx, game)

        await self.store.run(work)
        await self.flush()

    async def counts(self):
        return [len(hand) for hand in (await self.game()).state.hands]


def labels(message):
    return [button.text for button in message.buttons]


def _is_for_a_sheet(message):
    return any((button.data or "").startswith("s-") for button in message.buttons)


def _next_deadline(tx):
    return _FIRST_DUE.rows(tx)[0][0]
