"""The menu and the prompts, which the chat keeps beside a pad."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tgbot.chat.outgoing.pad_messages import load_display, wanted_by
from tgbot.maintenance.forget import Forgetting
from tgbot.scorepads.storage import PADS
from tgbot.store.database import Store

RELEASED = Path(__file__).parents[2] / "cases" / "formats" / "1.sqlite"


async def open_pad(rig):
    return await rig.store.run(PADS.open_at, rig.group.id, None)


async def test_an_unreadable_display_counts_as_a_new_one(rig, family):
    await family.start(names="Sari, Budi")
    await rig.store.run(PADS.update, (await open_pad(rig)).id, display="{")
    await family.say("/round Sari out; Budi 7")
    assert family.totals()["Sari"] == 7


async def test_an_unused_menu_is_tidied_away(rig, family):
    await family.start()
    await family.tap("More…")
    menu = family.last
    await rig.wait(14 * 60)
    assert not menu.deleted
    await rig.wait(2 * 60)
    assert menu.deleted


async def test_a_reminder_that_comes_back_is_posted_under_the_reposted_sheet(rig, family):
    await family.start()
    await family.claim(rig.budi)
    await family.say("/round Sari out; Budi 1; Minh 2; Grandma 3")
    await family.say("/round Sari out; Minh 5")
    await rig.wait(65)
    await family.say("/round Budi 4")
    assert not rig.mentioning(rig.budi)
    await rig.wait(60)
    await family.say("/undo")
    await rig.wait(10)
    assert family.messages()[-2:] == [family.sheet, rig.mentioning(rig.budi)[-1]]


async def test_someone_who_was_only_asked_a_question_is_forgotten(rig, family):
    await family.start()
    await family.say("/round", rig.admin)
    pad = await open_pad(rig)
    assert rig.admin.id in (await rig.store.run(load_display, pad.id)).prompts
    await rig.store.run(Forgetting(rig.admin.id).finish)
    assert not (await rig.store.run(load_display, pad.id)).prompts


async def test_a_released_pad_keeps_its_prompts_and_slot_names(tmp_path):
    shutil.copy(RELEASED, path := tmp_path / "uno.db")
    with closing(sqlite3.connect(path)) as db, db:
        pad_id, stored = db.execute(
            "SELECT id, document FROM pads WHERE open_thread = 0"
        ).fetchone()
        document = json.loads(stored) | {
            "posting": 4,
            "menu_posting": 2,
            "menu": {"page": "player", "number": 1},
            "prompts": {"7": {"ask": "rename", "about": "1", "name": "Sari", "serial": 9}},
            "timers": {"tidy": 5000},
        }
        db.execute("UPDATE pads SET document = ? WHERE id = ?", (json.dumps(document), pad_id))
        db.execute("UPDATE pads SET document = x'ff7b', due_at = 1 WHERE id != ?", (pad_id,))

    store = Store(f"sqlite:///{path}", lambda: 1000)
    await store.open()
    pad, display = await store.run(PADS.get, pad_id), await store.run(load_display, pad_id)
    wanted = await store.run(wanted_by, pad, display)
    await store.close()
    assert {"sheet:4", "prompt:7:9"} <= wanted.keys()
    assert "menu:2" not in wanted  # it was shared, and each person now opens their own
    assert (display.tidy_at, pad.timers) == (5000, {})
    with closing(sqlite3.connect(path)) as db:
        others = db.execute("SELECT document, display FROM pads WHERE id != ?", (pad_id,))
        assert others.fetchall() == [(b"\xff{", None)]
