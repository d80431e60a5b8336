"""A stored update or reply that cannot be read holds up nothing behind it."""

import pytest

from tests.databases import on_both_databases, sql

pytestmark = pytest.mark.logs_errors


@on_both_databases
async def test_an_unreadable_update_is_parked_at_start(rig, database_url):
    await rig.lobby(1)
    sql(
        database_url,
        "UPDATE updates SET status = 0, body = '{' WHERE id IN (SELECT MIN(id) FROM updates)",
    )
    await rig.restart(down_for=10)
    await rig.tap(rig.budi, "Join")
    assert sql(database_url, "SELECT body FROM updates WHERE status = 2") == [("{",)]


async def test_an_unreadable_reply_is_dropped(rig, database_url):
    await rig.lobby(1)
    rig.telegram.fail("sendMessage", 502, "Bad Gateway")
    rig.telegram.say(rig.sari, rig.group, f"/help@{rig.telegram.username}")
    await rig.settle()
    sql(database_url, "UPDATE slots SET content = '[]' WHERE content IS NOT NULL")
    await rig.tap(rig.budi, "Join")
    assert "Budi" in rig.public_with("Join").text
    assert not sql(database_url, "SELECT id FROM slots WHERE content IS NOT NULL")
