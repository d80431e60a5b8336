"""`unotable run` is killed again and again while several groups play and keep score.

Meanwhile every call takes a round trip, some polls fail and some answers are slow.
`make faults` runs the long form. UNOTABLE_KILLS and UNOTABLE_KILL_SEED choose any other.
"""

import asyncio
import os
import sys
from collections import Counter
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random
from signal import SIGKILL
from subprocess import PIPE
from unittest.mock import patch

from scorekeeper.sheet import hand_points
from tests.family import CARDS, Family
from tests.faults.simulated_players import NAMES, Evening, KeypadTappers, Players, Typists, move_on
from tests.process import environment, until
from tests.repeats import repeats
from tests.rig import Rig, labels
from tests.tgbot.games.recorded import recorded_rounds, replayed
from tgbot.chat.callback_data import ScoreAction, read_callback_data
from tgbot.clock import HOUR, wall_clock
from tgbot.games.storage import GAMES
from tgbot.scorepads.storage import PADS
from tgbot.store import updates
from tgbot.store.database import Store
from tgbot.store.models import MoveRow

KILLS = int(os.environ.get("UNOTABLE_KILLS", repeats(9)))
SEED = int(os.environ.get("UNOTABLE_KILL_SEED", "1"))
FORK_SERVER = Path(__file__).with_name("fork_server.py")
TABLES = 3
LONGER_THAN_A_TURN = 16
ROUND_TRIP = 0.2
SLOW_CALLS = ("sendMessage", "editMessageText", "editEphemeralMessageText", "answerCallbackQuery")


class Victim:
    def __init__(self, rig, **settings):
        self._rig, self._telegram, self._settings = rig, rig.telegram, settings
        self._database_url = f"sqlite:///{rig.database}"
        self._pid = None
        self.log = rig.database.with_name("log.txt")

    async def __aenter__(self):
        settings = environment(
            TELEGRAM_BOT_TOKEN=self._telegram.token,
            UNOTABLE_API_URL=self._rig.url,
            UNOTABLE_DATABASE_URL=self._database_url,
            UNOTABLE_SENDS_PER_SECOND="1000",
            **self._settings,
        )
        with self.log.open("w") as log:
            self._server = await asyncio.create_subprocess_exec(
                *(sys.executable, FORK_SERVER),
                cwd=self.log.parent,
                env=settings,
                stdin=PIPE,
                stdout=PIPE,
                stderr=log,
            )
        return self

    async def __aexit__(self, *_):
        self._server.stdin.close()
        await self._server.wait()

    @asynccontextmanager
    async def alive(self):
        self._server.stdin.write(b"\n")
        self._pid = int(await self._server.stdout.readline())
        try:
            yield
        finally:
            self._kill()
        assert int(await self._server.stdout.readline()) == -SIGKILL, self.log.read_text()

    def _kill(self):
        if self._pid:
            os.kill(self._pid, SIGKILL)
        self._pid = None

    async def until_it_polls(self):
        self._telegram.push({})
        last = self._telegram.updates.pending()[-1]
        await until(lambda: last not in self._telegram.updates.pending())

    async def kill_as_it_sends(self, group):
        """Telegram has posted the message, and the bot never hears so."""
        post = self._telegram.post

        def post_and_kill(chat, sender, *rest):
            if sender.is_bot and chat is group:
                self._kill()
            return post(chat, sender, *rest)

        with patch.object(self._telegram, "post", post_and_kill):
            await until(lambda: not self._pid)

    async def read(self, query, *arguments):
        store = Store(self._database_url, wall_clock)
        try:
            return await store.run(query, *arguments)
        finally:
            await store.close()


async def set_the_scene(rig):
    scorers, tables = [], []
    for kind in (Typists, KeypadTappers):
        move_on(rig, kind.__name__)
        family = Family(rig)
        await family.start("No target", names=", ".join(NAMES))
        await family.tap("Sari", CARDS, "Undo")  # the chat remembers the choice
        scorers.append(kind(rig, SEED))
    for number in range(TABLES):
        move_on(rig, f"Table {number}")
        await rig.lobby(3, "One round", "15 s")
        tables.append((rig.public_with("Start"), rig.users, rig.group))
    for lobby, users, _ in tables:  # together, or the first would time out while the last gathers
        await rig.press(users[0], lobby, "Start", flush=False)
    await rig.flush()
    players = []
    for number, (_, rig.users, rig.group) in enumerate(tables):
        players.append(Players(rig, f"{SEED}/{number}"))
    return players, scorers


async def make_trouble(telegram, trouble):
    luck = Random(SEED)
    while True:
        await asyncio.sleep(luck.uniform(1, 6))
        if luck.random() < 0.4:
            telegram.fail("getUpdates", 502, "Bad Gateway")
            trouble["failed polls"] += 1
        else:
            telegram.delay(luck.choice(SLOW_CALLS), luck.uniform(0.5, 8))
            trouble["slow answers"] += 1


async def kill_repeatedly(victim, evening, busy_group):
    luck = Random(SEED)
    for kill in range(KILLS):
        async with victim.alive():
            if kill % 6 == 4:  # during start-up
                await asyncio.sleep(luck.uniform(0, 1))
                continue
            await victim.until_it_polls()
            if not evening.awake.is_set():
                await asyncio.sleep(0.6)  # time enough to be timed out
                evening.awake.set()
            if kill % 10 == 2:
                await victim.kill_as_it_sends(busy_group)
            else:
                await asyncio.sleep(luck.uniform(0, 1))
            if kill % 100 == 0:
                evening.awake.clear()
        if not evening.awake.is_set():
            await asyncio.sleep(LONGER_THAN_A_TURN)


def move_log(tx, game_id):
    rows = MoveRow.select().where(MoveRow.game_id == game_id).order_by(MoveRow.id)
    return [row.move for row in rows.execute(tx.db)]


async def check_table(victim, players):
    game = await victim.read(GAMES.open_at, players.group.id, None)
    log = await victim.read(move_log, game.table.id)
    assert not [line for line in log if "timeout" in line]
    assert [line for line in log if line.split()[1] not in ("deals", "uno", "catch")] == (
        players.moves
    )
    rounds = await victim.read(recorded_rounds, game.table.id)
    assert [replayed(record, 3).outcome for record, _ in rounds] == [r.outcome for r, _ in rounds]
    assert replayed(rounds[-1][0], 3) == game.state
    assert len(rounds) == game.table.deal_count
    assert game.state.outcome
    return game.table.deal_count


async def check_sheet(victim, scorers):
    sheet = (await victim.read(PADS.open_at, scorers.group.id, None)).sheet
    assert scorers.rounds == [
        [hand_points(played.hands[seat.id], sheet.deck()) for seat in sheet.seats[1:]]
        for played in sheet.rounds
    ]


async def shows_its_total(scorers):
    total = f"1. Sari {scorers.total():,} "
    with suppress(TimeoutError):
        await until(lambda: any(total in message.text for message in scorers.messages()))
    assert total in "".join(message.text for message in scorers.messages()), scorers.rounds


async def answer_to(typists, message, button):
    """A long sheet allows one person only a tap or two a second, and a double tap is ignored."""
    while True:
        press = typists.telegram.press(typists.users[0], message, button)
        await until(lambda press=press: press.answered)
        if not press.toast.startswith("Too fast") and "you meant it" not in press.toast:
            return press.toast
        await asyncio.sleep(1)


async def tap_second_copies(typists):
    """Each button that could change a score, on the ten newest. Returns how many were tapped."""
    sheets = [message for message in typists.messages() if "Sari" in labels(message)]
    copies = [sheet for sheet in sheets if f"1. Sari {typists.total():,} " not in sheet.text][-10:]
    for copy in copies:
        for button in copy.buttons:
            if read_callback_data(button.data, ScoreAction).action.needs_token:
                assert await answer_to(typists, copy, button) == "That button is out of date."
    return len(copies)


async def test_nothing_is_lost_or_done_twice_however_often_the_bot_is_killed(tmp_path):
    rig = Rig(tmp_path / "unotable.db")
    rig.now = wall_clock() - HOUR
    async with rig:
        tables, scorers = await set_the_scene(rig)
        await rig.go_real_time()
        rig.telegram.quirks.round_trip = ROUND_TRIP
        evening, trouble = Evening(), Counter()
        async with Victim(rig) as victim, asyncio.TaskGroup() as tasks:
            parties = [tasks.create_task(party.run(evening)) for party in (*tables, *scorers)]
            troubling = tasks.create_task(make_trouble(rig.telegram, trouble))
            await kill_repeatedly(victim, evening, scorers[0].group)
            troubling.cancel()
            rig.telegram.quirks.round_trip = 0
            async with victim.alive():
                evening.ending = True
                await asyncio.wait_for(asyncio.gather(*parties), 120)
                for party in scorers:
                    await shows_its_total(party)
                copies = await tap_second_copies(scorers[0])
                for table in tables:
                    await until(lambda t=table: any("Rematch" in labels(m) for m in t.messages()))

    rounds = [await check_table(victim, table) for table in tables]
    for party in scorers:
        await check_sheet(victim, party)
    assert await victim.read(updates.waiting) == []
    assert "ERROR" not in victim.log.read_text()
    assert not [text for text in rig.public_history() if '"move:' in text or '"pick:' in text]
    print(
        f"\n{KILLS} kills, {trouble['failed polls']} failed polls and {trouble['slow answers']}"
        f" slow answers: {sum(len(table.moves) for table in tables)} moves in {sum(rounds)}"
        f" rounds, {len(scorers[0].rounds)} rounds typed and {len(scorers[1].rounds)} tapped in,"
        f" {copies} second copies tapped"
    )
