"""Backups carry everything between databases, and a restore is all or nothing."""

import asyncio
import gzip
import subprocess
import sys

import pytest

from tests.databases import contents, on_both_databases, on_sqlite, sql
from tests.process import unotable
from tgbot.store import backup
from tgbot.store.backup import BadBackup, HoldsData
from tgbot.store.errors import StoreError

HANDS = "r1 r2 r3 r4 r6 | r7 r8 r9 r0 r1"


@pytest.fixture
async def saved(rig, family, database_url, tmp_path):
    """A backup, taken while the bot ran, of a game in progress and a score sheet."""
    await family.start(names="Sari, Đức")
    await family.say("/round Sari out; Đức 34")
    await rig.deal(HANDS)
    await rig.play(rig.sari, "🔴 Red 1")
    backup.save(database_url, path := tmp_path / "uno.backup")
    return path


def rewritten(old, new):
    return lambda data: gzip.compress(gzip.decompress(data).replace(old, new))


async def test_a_game_moves_to_postgresql_and_back(rig, saved, database_url, cluster, tmp_path):
    source = database_url
    targets = (cluster.new_database(), f"sqlite:///{tmp_path}/new/uno.db")
    for target, user, card in zip(targets, (rig.budi, rig.sari), "72", strict=True):
        await rig.stop()
        backup.save(source, saved)
        backup.restore(target, saved)
        assert contents(target) == contents(source)
        rig.now += 3600_000
        rig.overrides["database_url"] = source = target
        await rig.start()
        await rig.play(user, f"🔴 Red {card}")  # a new row of `moves` needs the next id
    assert await rig.counts() == [3, 4]


@on_both_databases
async def test_a_backup_sees_one_moment(rig, saved, database_url, tmp_path, monkeypatch):
    def dump_while_the_bot_writes(db, dump=backup._dump):
        for line in dump(db):
            yield line
            sql(database_url, "DELETE FROM moves")

    before = contents(database_url)
    monkeypatch.setattr(backup, "_ROWS_A_LINE", 2)
    monkeypatch.setattr(backup, "_dump", dump_while_the_bot_writes)
    backup.save(database_url, saved)
    backup.restore(copy := f"sqlite:///{tmp_path}/copy.db", saved)
    assert contents(copy) == before


@on_both_databases
async def test_a_restore_needs_the_bot_stopped_and_leave_to_replace(rig, saved, database_url):
    await rig.play(rig.budi, "🔴 Red 7")
    with pytest.raises(StoreError, match="a bot is using it"):
        backup.restore(database_url, saved, replace=True)
    await rig.stop()
    with pytest.raises(HoldsData):
        backup.restore(database_url, saved)
    backup.restore(database_url, saved, replace=True)
    await rig.start()
    assert await rig.counts() == [4, 5]


@on_both_databases
async def test_a_bad_file_changes_nothing(rig, saved, database_url):
    await rig.play(rig.budi, "🔴 Red 7")
    await rig.stop()
    before, whole = contents(database_url), saved.read_bytes()
    for spoil, cause in [
        (lambda data: b"", "damaged"),
        (lambda data: b"Sari,Budi\n", "damaged"),
        (lambda data: data[:-200], "damaged"),
        (lambda data: data[:-8] + bytes(4) + data[-4:], "damaged"),
        (rewritten(b'{"end": true}\n', b""), "damaged"),
        (rewritten(b'"people"', b'"schema_migration"'), "damaged"),
        (rewritten(b'"heartbeat"', b"null"), "damaged"),
        (rewritten(b'"unotable-backup": 1', b'"unotable-backup": 2'), "newer"),
        (rewritten(b'"]}\n{"table": "chats"', b'", "0999_later"]}\n{"table": "chats"'), "newer"),
        (rewritten(b', 1, "{', b', 99, "{'), "newer"),
    ]:
        saved.write_bytes(spoil(whole))
        with pytest.raises(BadBackup, match=cause):
            backup.restore(database_url, saved, replace=True)
        assert contents(database_url) == before


@on_both_databases
async def test_a_restore_that_is_killed_halfway_changes_nothing(rig, saved, database_url):
    await rig.play(rig.budi, "🔴 Red 7")
    await rig.stop()
    script = (
        "import os, sys; from tgbot.store import backup; backup._load = lambda *_: os._exit(9);"
        "backup.restore(*sys.argv[1:], replace=True)"
    )
    command = [sys.executable, "-c", script, database_url, saved]
    assert await asyncio.to_thread(subprocess.call, command) == 9
    await rig.start()
    assert await rig.counts() == [4, 4]


@on_sqlite
async def test_a_backup_overwrites_nothing_but_a_backup(rig, database_url):
    await rig.stop()
    before = rig.database.read_bytes()
    with pytest.raises(BadBackup, match="not a backup"):
        backup.save(database_url, rig.database)
    assert rig.database.read_bytes() == before


async def test_the_commands_need_no_token_and_keep_files_private(saved, database_url, tmp_path):
    def run(*arguments, url="sqlite:///copy.db"):
        result = unotable(*arguments, cwd=tmp_path, UNOTABLE_DATABASE_URL=url)
        return result.returncode, result.stderr

    assert run("backup", "b.gz")[0] == 2, "there is no such database"
    assert not (tmp_path / "copy.db").exists()
    assert run("backup", "b.gz", url=database_url) == (0, "")
    assert run("restore", "b.gz") == (0, "")
    assert {(tmp_path / name).stat().st_mode & 0o777 for name in ("b.gz", "copy.db")} == {0o600}
    assert "--replace" in run("restore", "b.gz")[1]
    assert run("restore", "c.gz") == (
        2,
        "unotable: cannot restore c.gz: No such file or directory\n",
    )
