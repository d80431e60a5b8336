"""`unotable run` is killed again and again while pages play, reconnect and repeat commands."""

import asyncio
from contextlib import suppress
from random import Random

import aiohttp

from tests.faults.test_kills import SEED, Victim, move_log
from tests.pages import Pages, any_move
from tests.process import until
from tests.rig import Rig
from tests.tgbot.games.recorded import recorded_rounds, replayed
from tgbot.clock import HOUR, wall_clock
from tgbot.games.table import SEAT_LETTERS

KILLS = 4


class Player:
    """After each reconnect they repeat their last command, even if it had been answered."""

    def __init__(self, pages, user, key, moves):
        self._pages, self._user, self._key, self._moves = pages, user, key, moves
        self._command = self._move = None
        self._acknowledged = self.stopping = False

    async def run(self):
        while True:
            with suppress(aiohttp.ClientError, ConnectionError):
                if await self._play():
                    return
            await asyncio.sleep(0.05)

    async def _play(self):
        """Returns False if the connection was lost."""
        page = await self._pages.connect(self._pages.rig.telegram.init_data(self._user))
        await page.post("open", key=self._key, visible=True)
        if not await page.read_until("table") or (self._command and not await self._give(page)):
            return False
        while not self.stopping:
            view = page.view
            if self._command and self._acknowledged and self._command["turn"] == view["turn"]:
                pass  # The view that follows it is on its way.
            elif view["phase"] == "playing" and page.hand["yourTurn"]:
                name, fields = any_move(view)
                move = f"{SEAT_LETTERS[page.hand['seat']]} {fields['move']}"
                self._begin(page.command(name, **fields), move)
            elif view["phase"] != "playing" and view["me"] == 1:
                self._begin(page.command("next"), None)
            if self._command and not self._acknowledged:
                if not await self._give(page):
                    return False
                continue
            with suppress(TimeoutError):
                async with asyncio.timeout(0.2):
                    if not await page.read_until("table"):
                        return False
        return True

    def _begin(self, command, move):
        self._command, self._move, self._acknowledged = command, move, False

    async def _give(self, page):
        await page.post("act", **self._command)
        if not (answer := await page.read_until("done")):
            return False
        assert not answer["refused"], answer
        if self._move:
            self._moves[self._command["turn"]] = self._move
        self._acknowledged = True
        return True


async def test_no_acknowledged_move_is_lost_or_doubled_when_the_bot_is_killed(tmp_path):
    rig, luck, moves = Rig(tmp_path / "unotable.db"), Random(SEED), {}
    rig.now = wall_clock() - HOUR
    async with rig, Pages(rig) as pages:
        await rig.turn_app_on()
        await rig.lobby(3, "One round")
        host = await pages.open(rig.sari)
        await host.act("switch", switch="auto_uno", value=True)
        await host.taps("Start")
        await host.close()
        key, game_id = await rig.key(), (await rig.table()).id
        await rig.go_real_time()
        port = str(rig.overrides["app_port"])
        players = [Player(pages, user, key, moves) for user in rig.users[:3]]
        async with (
            Victim(rig, UNOTABLE_APP_URL=rig.app_url, UNOTABLE_APP_PORT=port) as victim,
            asyncio.TaskGroup() as tasks,
        ):
            playing = [tasks.create_task(player.run()) for player in players]
            for life in range(KILLS + 1):
                async with victim.alive():
                    enough = len(moves) + luck.randint(5, 15)
                    await until(lambda enough=enough: len(moves) >= enough)
                    if life == KILLS:
                        for player in players:
                            player.stopping = True
                        await asyncio.wait(playing, timeout=20)

    log = await victim.read(move_log, game_id)
    assert [line for line in log if " deals " not in line] == [moves[n] for n in sorted(moves)]
    rounds = await victim.read(recorded_rounds, game_id)
    assert [replayed(record, 3).outcome for record, _ in rounds] == [r.outcome for r, _ in rounds]
    assert "ERROR" not in victim.log.read_text()
