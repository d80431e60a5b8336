"""On PostgreSQL a deadlock is retried, but it stalls both workers first."""

import asyncio

import psycopg
import pytest

from tests.databases import on_postgres, sql
from tests.process import until
from tests.rig import labels

pytestmark = on_postgres


def lock(worker, table, key):
    worker.execute(f"SELECT 1 FROM {table} WHERE id = {key} FOR UPDATE NOWAIT")


async def lock_game_then_settings(url, game, chat_id, tap):
    """Lock as a choice in the lobby does, with the bot's tap arriving between the two locks."""
    with psycopg.connect(url) as worker:
        lock(worker, "games", game.table.id)
        tapping = asyncio.create_task(tap)
        await until(lambda: sql(url, "SELECT 1 FROM pg_locks WHERE NOT granted"), 10)
        lock(worker, "chats", chat_id)
    await tapping


async def test_opening_a_table_does_not_wait_for_ones_other_games(rig, private, database_url):
    await private.open(rig.sari)
    (other,) = await private.games(rig.sari)
    with psycopg.connect(database_url) as worker:
        lock(worker, "games", other.table.id)
        await rig.lobby(1)
    assert (await rig.table()).emblem != other.table.emblem


async def test_a_groups_settings_lock_its_game_first(rig, database_url):
    await rig.lobby(2)
    tap = rig.say(rig.budi, "/settings Madrid")
    await lock_game_then_settings(database_url, await rig.game(), rig.group.id, tap)
    assert "Madrid" in rig.public()[-1].text


@pytest.mark.parametrize("personal", [False, True])
async def test_a_persons_settings_lock_their_games_first(rig, private, database_url, personal):
    await private.open(rig.sari)
    (game,) = await private.games(rig.sari)
    menu = await private.say(rig.sari, "/settings")
    tap = (
        private.tap(rig.sari, next(each for each in labels(menu) if "Indonesia" in each))
        if personal
        else private.say(rig.sari, "/settings Madrid")
    )
    await lock_game_then_settings(database_url, game, rig.sari.id, tap)
