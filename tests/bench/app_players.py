"""Players in the Mini App, on real sockets. They check that each tap has its effect."""

import asyncio
import json
import secrets
import time
from dataclasses import dataclass, field
from random import Random

import aiohttp

from tests.pages import any_move

BETWEEN_MOVES, JITTER = 4, 0.5  # seconds
GIVE_UP_AFTER = 10  # seconds


@dataclass
class Tally:
    taps: int = 0  # those that were carried out, as are the next three
    moves: int = 0
    unos: int = 0
    deals: int = 0
    refused: int = 0
    unanswered: int = 0
    dropped: int = 0
    lags: list[float] = field(default_factory=list)  # from a tap to each other player's socket


class Player:
    def __init__(self, socket, tally):
        self.socket, self._tally = socket, tally
        self.view, self.shown_at, self._answer = None, 0, None
        self._heard = asyncio.Event()

    @property
    def tokens(self):
        """Every move and every deal changes them."""
        return {"turn": self.view["turn"], "deal": self.view["deal"]}

    async def read(self):
        async for received in self.socket:
            if received.type is not aiohttp.WSMsgType.TEXT:
                break
            now, message = time.monotonic(), json.loads(received.data)
            if message["type"] == "table":
                before, self.view = self.view and self.tokens, message["view"]
                if self.tokens != before:
                    self.shown_at = now
            elif message["type"] == "done":
                self._answer = message
            self._heard.set()
        self._tally.dropped += 1

    async def until(self, condition):
        while not condition(self):
            self._heard.clear()
            await self._heard.wait()

    async def act(self, command, fields):
        """Returns whether it was carried out."""
        act = {"id": secrets.token_hex(8), "command": command, "fields": fields, **self.tokens}
        await self.socket.send_json({"type": "act", **act})
        await self.until(lambda _: self._answer and self._answer["id"] == act["id"])
        self._tally.refused += self._answer["refused"]
        self._tally.taps += not self._answer["refused"]
        return not self._answer["refused"]


class Table:
    def __init__(self, players, tally, seed):
        self._players, self._tally, self._luck = players, tally, Random(seed)
        self.stopping = False

    async def play(self, first_at):
        """The times are fixed in advance, so a slow answer does not put the next move off."""
        due = first_at
        while True:
            await asyncio.sleep(due + self._luck.uniform(-JITTER, JITTER) - time.monotonic())
            if self.stopping:
                return
            try:
                async with asyncio.timeout(GIVE_UP_AFTER):
                    await self._take_turn()
            except (TimeoutError, ConnectionError):
                self._tally.unanswered += 1
            due = max(due + BETWEEN_MOVES, time.monotonic())

    async def _take_turn(self):
        hands = {player: player.view.get("hand", {}) for player in self._players}
        if mover := next((each for each, hand in hands.items() if hand.get("yourTurn")), None):
            if self._luck.random() < 0.5:  # the other half are called in the race
                await self._call_uno(mover)
            moved = await self._tap(mover, *any_move(mover.view, self._luck))
            self._tally.moves += moved
            if mover.view["round"] and mover.view["round"]["racer"] is not None:
                await asyncio.sleep(1)
                await self._call_uno(mover)
        if self._players[0].view["phase"] != "playing":
            await asyncio.sleep(1.5)
            dealt = await self._tap(self._luck.choice(self._players), "next", {})
            self._tally.deals += dealt

    async def _call_uno(self, player):
        if player.view["hand"]["buttons"]["right"]["style"] == "uno-now":
            called = await player.act("uno", {})
            self._tally.unos += called

    async def _tap(self, player, command, fields):
        """Returns once all four have been shown its effect, or False if it was refused."""
        before, tapped_at = player.tokens, time.monotonic()
        if not await player.act(command, fields):
            return False
        for each in self._players:
            await each.until(lambda one: one.tokens != before)
        self._tally.lags += [p.shown_at - tapped_at for p in self._players if p is not player]
        return True
