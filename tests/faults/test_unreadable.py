"""A stored document that cannot be read is set aside, and its chat carries on."""

import asyncio
import json

import pytest

from tests.databases import contents, on_both_databases, on_sqlite, sql
from tests.history import listings
from tests.process import unotable
from tgbot.chat.outgoing import failures
from tgbot.clock import DAY
from tgbot.maintenance import put_back
from tgbot.store import aside, backup, counts, pruning
from tgbot.texts import Texts

pytestmark = pytest.mark.logs_errors

HANDS = "r1 r2 r3 | r7 r8 r9 | y5 y6"
ROUND = "/round Sari out; Budi 5; Minh 7; Grandma 30"
CUT_SHORT = "document = substr(document, 1, length(document) - 1)"


def notices(messages):
    return [message.text for message in messages if "I could not read" in message.text]


def stored(url, table):
    return sql(url, f"SELECT document FROM {table}")[0][0]


async def set_aside(rig):
    return [await rig.store.run(aside.get, each) for each in await rig.store.run(aside.numbers)]


async def mend(rig):
    """Put back the one document that was cut short."""
    (kept,) = await set_aside(rig)
    await rig.store.run(put_back.put_back, kept, kept.document + b"}")
    await rig.flush()


async def forget(rig, user):
    chat = rig.telegram.private(user)
    await rig.say(user, "/forgetme", chat)
    question = next(each for each in rig.telegram.seen_by(user, chat) if each.buttons)
    await rig.press(user, question, "Forget me")
    return question.text


@on_both_databases
@pytest.mark.parametrize(
    "damage",
    [
        CUT_SHORT,
        """document = replace(document, '"pile"', '"heap"')""",
        """document = replace(document, '"seats":[', '"seats":[7,')""",
        "format = 99",
    ],
)
async def test_a_game_is_kept_whole_and_the_chat_is_told_once(rig, database_url, caplog, damage):
    await rig.deal(HANDS)
    board = rig.board
    sql(database_url, f"UPDATE games SET {damage}")
    document = stored(database_url, "games")
    await rig.say(rig.sari, "/end")
    await rig.say(rig.sari, "/uno")
    await rig.tap(rig.budi, "Join")
    assert len((await rig.table()).players) == 2
    assert len(notices(rig.public())) == 1
    assert board.deleted
    assert [kept.document.decode() for kept in await set_aside(rig)] == [document]
    assert (await rig.store.run(counts.take))["set_aside"] == 1
    assert "Set aside game" in caplog.text
    assert "Sari" not in caplog.text and "seed-" not in caplog.text


@on_sqlite
async def test_bytes_that_are_not_text_reach_postgresql_through_a_backup(
    rig, database_url, cluster, tmp_path
):
    await rig.deal(HANDS)
    sql(database_url, "UPDATE games SET document = CAST(x'7bff007d' AS TEXT)")
    await rig.say(rig.sari, "/uno")
    backup.save(database_url, tmp_path / "uno.gz")
    backup.restore(copy := cluster.new_database(), tmp_path / "uno.gz")
    await rig.stop()
    rig.overrides["database_url"] = copy
    await rig.start()
    assert [kept.document for kept in await set_aside(rig)] == [b"{\xff\0}"]


@on_both_databases
@pytest.mark.parametrize("found_by", ["a deadline", "a tap", "a restart with a message unsent"])
async def test_the_chat_is_told_however_it_is_found(rig, database_url, found_by):
    await rig.deal(HANDS)
    sql(database_url, f"UPDATE games SET {CUT_SHORT}")
    if found_by == "a deadline":
        await rig.wait(120)
    elif found_by == "a tap":
        assert (await rig.play(rig.sari, "🔴 Red 1")).toast
    else:
        await rig.wait(10)
        sql(database_url, "UPDATE slots SET stale_at = 1 WHERE name LIKE 'board%'")
        await rig.restart()
    await rig.flush()
    assert len(notices(rig.public())) == 1


@pytest.mark.parametrize("language", ["id", "vi"])
async def test_the_notice_is_in_the_chats_language_and_topic(rig, database_url, language):
    user = rig.telegram.add_user("Dewi", language)
    rig.group, rig.thread = rig.telegram.add_group("Forum", [user], [rig.admin], forum=True), 7
    rig.group.bot_status = "member"
    await rig.say(user, "/uno")
    sql(database_url, f"UPDATE games SET {CUT_SHORT}")
    await rig.say(user, "/uno")
    notice = Texts(language, rig.telegram.username).plain("set-aside-game")
    assert notice in [message.text for message in rig.public()]


@on_both_databases
async def test_a_game_outlasts_pruning_and_goes_on_once_repaired(rig, database_url):
    await rig.deal(HANDS)
    await rig.play(rig.sari, "🔴 Red 1")
    moves = contents(database_url)["moves"]
    sql(database_url, f"UPDATE games SET {CUT_SHORT}")
    await rig.say(rig.sari, "/end")
    await rig.restart(down_for=400 * DAY // 1000)
    while await rig.store.run(pruning.prune):
        pass
    await mend(rig)
    await rig.wait(300)
    assert contents(database_url)["moves"] == moves, "nobody is timed out"
    await rig.tap(rig.budi, "My hand")
    await rig.play(rig.budi, "🔴 Red 7")
    assert await rig.counts() == [2, 2, 2]
    assert not await set_aside(rig)


async def test_a_game_is_not_put_back_over_a_new_one(rig, database_url):
    await rig.deal(HANDS)
    sql(database_url, f"UPDATE games SET {CUT_SHORT}")
    await rig.say(rig.sari, "/uno")
    with pytest.raises(put_back.CannotPutBack, match="another game is open"):
        await mend(rig)
    assert len(await set_aside(rig)) == 1


@on_both_databases
async def test_a_sheet_stays_on_show_and_returns_to_the_history(rig, family, database_url):
    await family.start()
    await family.say(ROUND)
    old = family.sheet
    sql(database_url, f"UPDATE pads SET {CUT_SHORT}")
    await family.start(names="Ann, Bo")
    await family.say("/round Ann out; Bo 9")
    assert len(notices(family.messages())) == 1
    assert not old.deleted
    await mend(rig)
    await family.say("/history")
    assert "Sari 42" in family.last.text and "Ann 9" in family.last.text


@on_both_databases
async def test_a_listing_is_made_again_from_its_sheet(rig, family, database_url):
    await family.start()
    await family.say(ROUND)
    sql(database_url, "UPDATE pads SET listing = '{'")
    await family.say("/history")
    assert "Sari 42" in family.last.text
    assert not await set_aside(rig)
    sql(database_url, f"UPDATE pads SET listing = '{{', {CUT_SHORT}")
    await family.say("/stats")
    assert len(notices(family.messages())) == len(await set_aside(rig)) == 1


async def test_a_game_whose_record_is_set_aside_starts_another(rig, database_url):
    await rig.deal("r1 | b1 b2")
    await rig.play(rig.sari, "🔴 Red 1", "Next round")
    await rig.stack("r1 | b3 b4")
    sql(database_url, f"UPDATE pads SET {CUT_SHORT}")
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.say(rig.budi, "/leave")
    await rig.tap(rig.budi, "Leave")  # which ends the match, and records the last round again
    (listing,) = await rig.store.run(listings, rig.group.id)
    assert (listing.summary.over, listing.summary.players[0].total) == (True, 10)


@on_both_databases
@pytest.mark.parametrize("table", ["chats", "people"])
async def test_settings_go_back_to_the_usual_until_repaired(rig, database_url, table):
    chat = rig.group if table == "chats" else rig.telegram.private(rig.sari)
    await rig.lobby(1)
    await rig.say(rig.sari, "/help", chat)
    (document,) = sql(database_url, f"SELECT document FROM {table} WHERE id = {chat.id}")[0]
    cut = json.dumps(json.loads(document) | {"language": "id"})[:-1]
    sql(database_url, f"UPDATE {table} SET document = '{cut}' WHERE id = {chat.id}")
    for _ in range(2):
        await rig.say(rig.sari, "/help", chat)
    seen = rig.telegram.seen_by(rig.sari, chat)
    assert "How to play" in seen[-1].text
    assert len(notices(seen)) == 1
    await mend(rig)
    await rig.say(rig.sari, "/help", chat)
    assert "Cara main" in rig.telegram.seen_by(rig.sari, chat)[-1].text


@on_both_databases
async def test_forgetme_takes_effect_on_a_game_when_it_is_put_back(rig, database_url):
    await rig.deal(HANDS)
    sql(database_url, f"UPDATE games SET {CUT_SHORT}")
    assert "may still hold your name" in await forget(rig, rig.budi)
    await mend(rig)
    assert [player.name for player in (await rig.table()).present] == ["Sari", "Minh"]
    assert "Budi" not in str(contents(database_url))


async def test_forgetme_takes_effect_on_a_sheet_that_has_moved_meanwhile(rig, family, database_url):
    await family.start()
    await family.claim(rig.budi)
    await family.say(ROUND)
    sql(database_url, "UPDATE pads SET " + CUT_SHORT)
    await family.say("/undo")
    await rig.store.run(failures.move_to_supergroup, rig.group.id, -1009)
    await forget(rig, rig.budi)
    await mend(rig)
    (listing,) = await rig.store.run(listings, -1009)
    assert "Former player" in [player.name for player in listing.summary.players]
    assert "Budi" not in str(contents(database_url))


@on_both_databases
async def test_forgetme_deletes_unreadable_settings_and_still_finds_the_games(rig, database_url):
    await rig.deal(HANDS)
    sql(database_url, f"UPDATE people SET {CUT_SHORT} WHERE id = {rig.budi.id}")
    assert "may still" not in await forget(rig, rig.budi)
    assert not await set_aside(rig)
    assert "Budi" not in str(contents(database_url))


@on_both_databases
async def test_the_operator_lists_repairs_and_discards(rig, family, database_url, tmp_path):
    async def run(*arguments, fresh=False):
        settings = {"cwd": tmp_path, "fresh": fresh, "UNOTABLE_DATABASE_URL": database_url}
        result = await asyncio.to_thread(unotable, "aside", *arguments, **settings)
        return result.returncode, result.stdout + result.stderr

    await family.start()
    await rig.deal(HANDS)
    for table, command in (("games", "/end"), ("pads", "/undo")):
        sql(database_url, f"UPDATE {table} SET {CUT_SHORT}")
        await rig.say(rig.sari, command)
    listed = [line.split("\t") for line in (await run("list"))[1].splitlines()]
    assert [(line[0], line[2]) for line in listed] == [("1", "game"), ("2", "pad")]
    assert await run("put-back", 1) == (
        2,
        "unotable: cannot put back 1: it cannot be read: json_invalid in the document\n",
    )
    (tmp_path / "game.json").write_text((await run("show", 1))[1] + "}")
    assert await run("put-back", 1, "game.json", fresh=True) == (0, "Put back 1\n")
    assert await run("discard", 2) == (0, "Discarded 2\n")
    assert await run("show", 2) == (2, "unotable: nothing is set aside as number 2\n")
    await rig.say(rig.sari, "/uno")
    await rig.tap(rig.sari, "My hand")
    await rig.play(rig.sari, "🔴 Red 1")
    assert await rig.counts() == [2, 3, 2]


async def test_a_newer_game_is_not_put_back_by_this_release(rig, database_url):
    await rig.deal(HANDS)
    sql(database_url, "UPDATE games SET format = 99")
    await rig.say(rig.sari, "/end")
    await rig.restart()
    (kept,) = await set_aside(rig)
    with pytest.raises(put_back.CannotPutBack, match="newer release"):
        await rig.store.run(put_back.put_back, kept)


def test_the_command_creates_no_database(tmp_path):
    result = unotable("aside", "list", cwd=tmp_path, UNOTABLE_DATABASE_URL="sqlite:///typo.db")
    assert result.returncode == 2
    assert not list(tmp_path.iterdir())
