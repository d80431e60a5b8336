"""The store behaves alike on both databases."""

import asyncio
import shutil
import sys
import threading
from contextlib import AsyncExitStack

import pytest

from tests.databases import PASSWORD, contents, on_both_databases, on_postgres, on_sqlite, sql
from tests.player import play_round
from tests.process import unotable
from tgbot.clock import DAY, wall_clock
from tgbot.games import storage as game_storage
from tgbot.games.storage import GAMES
from tgbot.people import preferences
from tgbot.store import timestamps, updates
from tgbot.store.database import Store, StoreError
from tgbot.store.models import GameRow
from tgbot.store.timestamps import Timestamp

HANDS = "r1 r2 r3 r4 r6 | r7 r8 r9 r0 r1"


@pytest.fixture
async def new_store(database_url):
    async with AsyncExitStack() as stack:

        async def new_store(clock=wall_clock):
            store = Store(database_url, clock)
            stack.push_async_callback(store.close)
            await store.open()
            return store

        yield new_store


def update(number, chat_id, text=""):
    return {"update_id": number, "message": {"chat": {"id": chat_id}, "text": text}}


@on_both_databases
async def test_a_whole_round(rig):
    await rig.lobby(3, "One round")
    await rig.tap(rig.sari, "Start")
    await play_round(rig, rig.users[:3])
    assert "wins the round" in rig.public()[-1].text
    assert not rig.refusals()


@on_both_databases
async def test_a_score_sheet_outlives_a_restart(rig, family):
    await family.start()
    await family.say("/round Sari out; Budi r5 +2 wild; Minh 7; Grandma 34")
    await rig.restart(down_for=3600)
    await family.say("/round Sari 3; Budi out; Minh 7; Grandma 10")
    assert family.totals() == {"Sari": 116, "Budi": 20, "Minh": 0, "Grandma": 0}


@on_both_databases
async def test_a_nul_in_a_name_or_a_message_breaks_nothing(rig, family):
    rig.users[1] = rig.telegram.add_user("Bu\0di")
    rig.telegram.join(rig.users[1], rig.group)
    await rig.deal(HANDS)
    await rig.play(rig.sari, "🔴 Red 1")
    await family.start(names="Sa\0ri, Minh")
    await family.say("/round Minh \0")
    await family.say("/round \0 out")
    assert await rig.counts() == [4, 5]
    await family.tap("Minh")  # it asks whose hand that was
    assert "Minh: out" in family.sheet.text
    assert await rig.store.run(updates.waiting) == []


@on_both_databases
async def test_an_update_is_kept_once_and_claimed_once(new_store):
    store, odd = await new_store(), update(1, 2**70, "\0\ud800")
    assert await store.run(updates.keep, [odd, odd]) == [odd]
    assert await store.run(updates.keep, [odd]) == []
    assert await store.run(updates.waiting) == [odd]
    assert [await store.run(updates.claim, 1) for _ in range(2)] == [True, False]


@on_both_databases
async def test_work_that_fails_is_rolled_back(new_store):
    store = await new_store()
    with pytest.raises(ZeroDivisionError):
        await store.run(lambda tx: timestamps.put(tx, Timestamp.HEARTBEAT, 5) or 1 / 0)
    assert await store.run(timestamps.get, Timestamp.HEARTBEAT) == 0


@on_both_databases
@pytest.mark.parametrize(
    "change",
    [
        "INSERT INTO schema_migration (name, applied) VALUES ('0999_later', '2030-01-01')",
        "UPDATE games SET format = 99",
        "UPDATE pads SET format = 99",
    ],
    ids=["migration", "game", "pad"],
)
async def test_a_newer_database_is_refused_untouched(rig, family, database_url, new_store, change):
    await rig.lobby(1)
    await family.start()
    await rig.stop()
    sql(database_url, change)
    before = contents(database_url), rig.database.exists() and rig.database.read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        await new_store()
    assert (contents(database_url), rig.database.exists() and rig.database.read_bytes()) == before


@on_sqlite
async def test_a_newer_file_that_was_left_by_a_crash_is_not_even_tidied(
    rig, database_url, tmp_path
):
    await rig.lobby(1)
    await rig.store.run(lambda tx: GameRow.update(format=99).execute(tx.db))
    copies = [tmp_path / "copy.db", tmp_path / "copy.db-wal"]
    for copy, suffix in zip(copies, ("", "-wal"), strict=True):
        shutil.copy(f"{rig.database}{suffix}", copy)
    before, store = [copy.read_bytes() for copy in copies], Store(f"sqlite:///{copies[0]}", int)
    with pytest.raises(StoreError, match="newer release"):
        await store.open()
    await store.close()
    assert [copy.read_bytes() for copy in copies] == before


@on_postgres
async def test_workers_that_start_together_migrate_once(new_store, database_url):
    await asyncio.gather(*(new_store() for _ in range(4)))
    assert sql(database_url, "SELECT COUNT(*) = COUNT(DISTINCT name) FROM schema_migration")[0][0]


@on_postgres
async def test_two_workers_never_lose_each_others_changes_to_a_game(rig, new_store):
    def count_one(tx):
        game = GAMES.open_at(tx, rig.group.id, None)
        game.table.turn_token += 1
        game_storage.put(tx, game)

    await rig.lobby(1)
    before, stores = (await rig.table()).turn_token, [rig.store, await new_store()]
    await asyncio.gather(*(store.run(count_one) for store in stores * 40))
    assert (await rig.table()).turn_token == before + 80


@on_postgres
async def test_two_workers_can_change_different_preferences_at_once(new_store):
    both_have_read = threading.Barrier(2, timeout=10)

    def switch_on(tx, field):
        with preferences.person(tx, 1) as person:
            both_have_read.wait()
            setattr(person, field, True)

    def read(tx):
        with preferences.person(tx, 1) as person:
            return person.reachable, person.private_hand

    one, other = await new_store(), await new_store()
    await asyncio.gather(one.run(switch_on, "reachable"), other.run(switch_on, "private_hand"))
    assert await one.run(read) == (True, True)


@on_postgres
async def test_a_deadlock_is_tried_again(new_store):
    both_hold_one, tries = threading.Barrier(2, timeout=10), []

    def cross(tx, first, second):
        tries.append(first)
        timestamps.put(tx, first, 1)
        if tries.count(first) == 1:
            both_hold_one.wait()
        timestamps.put(tx, second, 1)

    a, b = Timestamp.HEARTBEAT, Timestamp.SHARED_BUDGET_UNTIL
    one, other = await new_store(), await new_store()
    await asyncio.gather(one.run(cross, a, b), other.run(cross, b, a))
    assert len(tries) == 3


@on_postgres
async def test_workers_take_updates_in_order_within_each_chat(new_store):
    now = DAY
    one, other = await new_store(lambda: now), await new_store(lambda: now)
    first, second, elsewhere = batch = [update(1, -5), update(2, -5), update(3, -6)]
    await one.run(updates.keep, batch)
    assert await one.run(updates.take, 1) == [(first, False)]
    assert await other.run(updates.take, 9) == [(elsewhere, False)]
    await other.run(updates.claim, 3)
    now += updates.LEASE  # the first worker has died
    assert await other.run(updates.take, 9) == [(first, True)]
    await other.run(updates.claim, 1)
    assert await other.run(updates.take, 9) == [(second, False)]


@on_postgres
async def test_a_slow_update_keeps_its_lease(new_store):
    now = DAY
    store = await new_store(lambda: now)
    await store.run(updates.keep, [update(1, -5)])
    assert await store.run(updates.take, 1)
    for _ in range(10):
        now += 1000
        await store.run(updates.renew, [1])
        assert not await store.run(updates.take, 1)


def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "tgbot.store.postgres", raising=False)
    with pytest.raises(StoreError, match=r"unotable\[postgres\]"):
        Store("postgresql://127.0.0.1/uno", wall_clock)


@on_postgres
@pytest.mark.parametrize("password", ["hush", "hush%zz", "hush@hush", "hush/hush"])
async def test_no_complaint_shows_the_password(database_url, password):
    with pytest.raises(StoreError) as refusal:
        store = Store(database_url.replace(PASSWORD, password), wall_clock)
        await store.open()
    assert "hush" not in str(refusal.value)


@on_postgres
def test_run_explains_a_refused_login_in_one_line(database_url, tmp_path):
    result = unotable(
        "run",
        cwd=tmp_path,
        TELEGRAM_BOT_TOKEN="1:a",
        UNOTABLE_API_URL="http://127.0.0.1:9",
        UNOTABLE_DATABASE_URL=database_url.replace(PASSWORD, "hush"),
    )
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "authentication failed" in result.stderr
