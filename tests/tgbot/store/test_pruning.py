"""The database does not grow without need, and an idle bot leaves the disk alone."""

from tests.databases import contents, on_both_databases, on_sqlite, sql
from tgbot.clock import DAY
from tgbot.games import rounds
from tgbot.games.table import Closing
from tgbot.scorepads import storage as pad_storage
from tgbot.scorepads.storage import PADS
from tgbot.store import pruning

HANDS = "r1 r2 r3 r4 r6 | r7 r8 r9 r0 r1"


async def prune_after(rig, days):
    rig.now += days * DAY
    while await rig.store.run(pruning.prune):
        pass


def sizes(url, *tables):
    return [len(contents(url)[table]) for table in tables]


@on_both_databases
async def test_a_closed_game_goes_with_its_moves_and_an_open_one_stays(rig, database_url):
    await rig.deal(HANDS)
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.change(lambda game: rounds.close(game, Closing.ABANDONED))
    rig.group = rig.telegram.add_group("Second", rig.users, admins=[rig.admin])
    await rig.deal(HANDS)
    await rig.play(rig.sari, "🔴 Red 1")
    await prune_after(rig, 29)
    assert sizes(database_url, "games", "updates") == [2, 0]
    await prune_after(rig, 2)
    left = [((await rig.table()).id,)]
    assert sql(database_url, "SELECT id FROM games") == left
    assert sql(database_url, "SELECT DISTINCT game_id FROM moves") == left
    assert sql(database_url, "SELECT DISTINCT owner FROM slots") == left


@on_both_databases
async def test_pads_that_never_had_a_round_go(rig, family, database_url):
    await family.start()
    await family.upload("old.csv", b"Sari,Budi\n1,2\n3,4\n")
    await prune_after(rig, 29)
    assert sizes(database_url, "pads") == [2]
    await prune_after(rig, 2)
    assert sizes(database_url, "pads", "slots") == [0, 0]
    assert (await family.tap("More…")).toast


@on_both_databases
async def test_a_sheet_that_had_a_round_stays_even_deleted_and_emptied(rig, family, database_url):
    def empty_and_delete(tx):
        pad = PADS.open_at(tx, rig.group.id, None)
        pad.sheet.rounds, pad.deleted, pad.open = [], True, False
        pad_storage.put(tx, pad)

    await family.start()
    await family.say("/round Sari out; Budi 5; Minh 7; Grandma 34")
    await rig.store.run(empty_and_delete)
    await prune_after(rig, 3650)
    assert sizes(database_url, "pads") == [1]


@on_both_databases
async def test_the_sweep_drops_a_reply_that_could_not_be_sent_for_a_week(rig, database_url):
    rig.telegram.fail("sendMessage", 502, "Bad Gateway")
    rig.telegram.say(rig.sari, rig.telegram.private(rig.sari), "/help")
    await rig.settle()
    assert sizes(database_url, "slots", "updates") == [1, 1]
    rig.now += 8 * DAY
    await rig.service.fire_deadlines()
    assert sizes(database_url, "slots", "updates") == [0, 0]


async def heartbeats_in(rig, database_url, seconds):
    seen = set()
    for _ in range(seconds):
        rig.now += 1001
        await rig.service.fire_deadlines()
        seen.update(sql(database_url, "SELECT at FROM moments WHERE name = 'heartbeat'"))
    return len(seen)


@on_sqlite
async def test_the_heartbeat_rests_until_a_deadline_is_near(rig, database_url):
    await rig.lobby(2)
    timers = (await rig.table()).timers
    assert await heartbeats_in(rig, database_url, 100) == 2
    assert (await rig.table()).timers == timers, "a rest is not downtime"
    await rig.tap(rig.sari, "Start")
    assert await heartbeats_in(rig, database_url, 10) >= 9
