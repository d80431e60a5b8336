"""/forgetme edits the settings of each of a person's groups."""

import pytest

from tests.databases import sql
from tests.tgbot.maintenance.forgetting import forget
from tgbot.maintenance import forget as job
from tgbot.maintenance import put_back
from tgbot.store import aside


@pytest.mark.logs_errors
@pytest.mark.parametrize("set_aside", [False, True])
async def test_an_edit_is_saved(rig, database_url, monkeypatch, set_aside):
    monkeypatch.setattr(job, "forget_in_chat", lambda chat, who: setattr(chat, "preset", str(who)))
    await rig.lobby(2)
    if set_aside:
        sql(database_url, "UPDATE chats SET document = document || '}'")
    assert ("may still hold your name" in await forget(rig, rig.budi)) is set_aside
    if kept := await rig.store.run(aside.get, 1):
        await rig.store.run(put_back.put_back, kept, kept.document[:-1])
    ((stored,),) = sql(database_url, "SELECT document FROM chats")
    assert f'"preset":"{rig.budi.id}"' in stored
