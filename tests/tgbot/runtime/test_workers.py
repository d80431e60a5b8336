"""Several workers on one PostgreSQL server."""

import asyncio
import re
import signal
from contextlib import asynccontextmanager

from tests.databases import PASSWORD, on_postgres, sql
from tests.process import until
from tgbot.clock import SECOND, wall_clock
from tgbot.fake_telegram import serve
from tgbot.games import on_timeout
from tgbot.games import storage as game_storage
from tgbot.games.storage import GAMES
from tgbot.games.table import Timer
from tgbot.runtime.app import assemble
from tgbot.runtime.environment import Settings
from tgbot.store import timestamps, updates
from tgbot.store.database import Store, Topic

pytestmark = on_postgres

HANDS = "r1 r2 r3 r4 r6 | r7 r8 r9 r0 r1"
LEADERS = (
    "SELECT pid FROM pg_locks JOIN pg_database d ON database = d.oid WHERE locktype = 'advisory' "
    "AND mode = 'ExclusiveLock' AND datname = current_database()"
)


@asynccontextmanager
async def follower_of(rig):
    settings = Settings.only(rig.telegram.token, rig.url, rig.database)
    async with assemble(settings.model_copy(update=rig.overrides), lambda: rig.now) as service:
        yield service


async def end_turn_in(live, seconds):
    def work(tx):
        game = GAMES.open_at(tx, live.rig.group.id, None)
        game.table.timers = {Timer.TURN: tx.now + seconds * SECOND}
        game_storage.put(tx, game)

    store = Store(live.url, wall_clock)
    await store.run(work)
    await store.close()


def summary(live):
    return [re.search(r"timeout|(?<=play )r\d", move)[0] for move in live.moves()]


async def test_a_follower_takes_over_from_a_killed_leader(live):
    sari, budi = live.rig.sari, live.rig.budi
    leader, follower = await live.start(), await live.start()
    await follower.until_health(200, '"leader": false')
    await live.play(sari, 1)
    await live.prompted(budi)
    await end_turn_in(live, 0)  # with both workers sweeping
    await live.play(sari, 2)
    await live.play(budi, 7)
    await asyncio.sleep(0.01)  # so that the move is somewhere on its way
    leader.process.kill()

    async with asyncio.timeout(10):
        await follower.until_health(200, '"leader": true')
        await live.play(sari, 3)
        await live.prompted(budi)
    await end_turn_in(live, 0)
    await live.play(sari, 4)
    await live.prompted(budi)
    await follower.stop()
    assert summary(live) == ["r1", "timeout", "r2", "r7", "r3", "timeout", "r4"]


async def test_nobody_is_timed_out_while_the_leader_is_frozen(live):
    leader, follower = await live.start(), await live.start()
    await end_turn_in(live, 4)
    leader.process.send_signal(signal.SIGSTOP)
    async with asyncio.timeout(10):
        await follower.until_health(200, '"leader": true')
    await live.play(live.rig.sari, 1)
    await live.prompted(live.rig.budi)

    leader.process.send_signal(signal.SIGCONT)
    await leader.until_health(200, '"leader": false')
    await live.play(live.rig.budi, 7)
    await live.prompted(live.rig.sari)
    assert summary(live) == ["r1", "r7"]


async def test_a_leader_that_loses_only_telegram_hands_over(live):
    async with serve(live.rig.telegram) as own_route:
        leader, follower = await live.start(own_route), await live.start()
        await follower.until_health(200, '"leader": false')
    await live.play(live.rig.sari, 1)
    async with asyncio.timeout(20):
        await follower.until_health(200, '"leader": true')
        await leader.until_health(503, '"leader": false, "database": true, "telegram": false')
    await live.prompted(live.rig.budi)
    async with serve(live.rig.telegram, int(own_route.rpartition(":")[2])):
        await leader.until_health(200, '"leader": false')
    assert summary(live) == ["r1"]


async def test_a_restart_of_the_server_loses_nothing(live, cluster):
    sari, budi, worker = live.rig.sari, live.rig.budi, await live.start()
    await live.play(sari, 1)
    await live.prompted(budi)
    await asyncio.to_thread(cluster.stop)
    try:
        await worker.until_health(503, '"database": false')
        press = await live.play(budi, 7)
    finally:
        await asyncio.to_thread(cluster.start)
    await live.play(sari, 2)
    await live.prompted(budi)
    assert press.answered
    assert summary(live) == ["r1", "r7", "r2"]
    assert PASSWORD not in await worker.stop()


async def test_a_leader_stops_at_once_when_its_lock_is_lost(rig, database_url):
    await rig.deal(HANDS)
    service = rig.service
    running = asyncio.create_task(service.run())
    await until(service.leads)
    sql(database_url, f"SELECT pg_terminate_backend(pid) FROM ({LEADERS}) AS leaders")
    await until(lambda: not service.leads(), seconds=1)
    press = rig.telegram.press(rig.sari, rig.panel(rig.sari), "🔴 Red 1")
    await asyncio.sleep(0.3)
    assert not service.inbox.online
    assert not press.answered
    await until(lambda: press.answered)  # nobody else wanted the lock
    running.cancel()
    await asyncio.wait([running])


async def test_the_leader_sends_what_a_follower_made_stale(rig):
    await rig.deal(HANDS)
    running = asyncio.create_task(rig.service.run())
    await until(rig.service.leads)
    async with follower_of(rig) as follower:
        rig.now += 4 * SECOND
        await follower.context.store.run(_hurry_up, rig)
        await until(lambda: "Your turn" in rig.panel(rig.budi).text, seconds=5)
    running.cancel()
    await asyncio.wait([running])
    assert await rig.counts() == [6, 5]


def _hurry_up(tx, rig):
    game = GAMES.open_at(tx, rig.group.id, None)
    game.table.timers = {Timer.TURN: tx.now}
    on_timeout.fire_due(game, tx.now)
    game_storage.save(tx, game)


async def test_a_follower_fires_deadlines_only_up_to_the_leaders_heartbeat(rig):
    await rig.deal(HANDS)
    async with follower_of(rig) as follower:
        rig.now = (await rig.table()).timers[Timer.TURN]
        await follower.fire_deadlines()
        assert await rig.counts() == [5, 5]
        await rig.store.run(timestamps.put, timestamps.Timestamp.HEARTBEAT, rig.now)
        await asyncio.gather(follower.fire_deadlines(), rig.service.fire_deadlines())
    assert await rig.counts() == [6, 5]


async def test_a_tap_that_a_dead_worker_took_in_time_beats_the_deadline(rig):
    await rig.deal(HANDS)
    await rig.wait(((await rig.table()).timers[Timer.TURN] - rig.now) / SECOND - 1)
    rig.telegram.press(rig.sari, rig.panel(rig.sari), "🔴 Red 1")
    tap = rig.telegram.updates.pending()
    assert await rig.store.run(lambda tx: updates.keep(tx, tap) and updates.take(tx, 1))
    rig.now += updates.LEASE - 1
    await rig.service.fire_deadlines()
    assert await rig.counts() == [5, 5]
    rig.now += 1
    rig.store.tell_subscribers([(Topic.UPDATES, 0)])  # a running worker looks by itself
    await rig.settle()
    assert await rig.counts() == [4, 5]
