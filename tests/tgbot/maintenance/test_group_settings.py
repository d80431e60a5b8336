"""/forgetme edits the settings of each of a person's groups."""

import pytest

from tests.databases import sql
from tests.tgbot.maintenance.forgetting import forget
from tgbot.maintenance import put_back
from tgbot.store import aside


@pytest.mark.logs_errors
@pytest.mark.parametrize("set_aside", [False, True])
async def test_they_are_no_longer_alerted(rig, database_url, set_aside):
    await rig.lobby(2)
    await rig.tap(rig.budi, "🔔 Alert me")
    await rig.tap(rig.minh, "🔔 Alert me")
    if set_aside:
        sql(database_url, "UPDATE chats SET document = document || '}'")
    assert ("may still hold your name" in await forget(rig, rig.budi)) is set_aside
    if kept := await rig.store.run(aside.get, 1):
        await rig.store.run(put_back.put_back, kept, kept.document[:-1])
    ((stored,),) = sql(database_url, "SELECT document FROM chats")
    assert "Minh" in stored and "Budi" not in stored and str(rig.budi.id) not in stored
