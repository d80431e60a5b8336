"""The sheets of tables for friends, which belong to their players and to no chat."""

import pytest

from tests.databases import sql
from tests.process import unotable
from tests.tgbot.maintenance.forgetting import forget, tables_holding
from tgbot.clock import DAY
from tgbot.games.storage import GAMES
from tgbot.maintenance.forget import Forgetting
from tgbot.maintenance.put_back import put_back
from tgbot.scorepads.storage import PADS
from tgbot.store import aside, pads, pruning
from tgbot.store.models import Kind

NO_GAMES = "No game has been played here yet."


@pytest.fixture
async def sheet(rig, private):
    """The id of the sheet of a game that Sari has won against Budi, by 15 points."""
    await private.open(rig.sari, rig.budi)
    await private.tap(rig.sari, "Settings", "One round", "Done", "Start")
    await win(rig, private)
    (game,) = await private.games(rig.sari)
    return game.sheet_id


async def win(rig, private, hands="r1 | r7 r8"):
    await rig.wait(6)
    await private.stack(hands)
    await private.tap(rig.sari, "🔴 Red 1")


async def history(private, user):
    return (await private.say(user, "/history")).text


async def set_aside(rig, database_url, sheet):
    """Returns the document as it was. What is left of the row shows nobody's id."""
    ((document,),) = sql(database_url, "SELECT document FROM pads")
    sql(database_url, "UPDATE pads SET document = '{'")
    assert await rig.store.run(PADS.get, sheet) is None
    return document.encode()


async def test_each_player_can_list_open_and_export_the_game(rig, private, sheet):
    for user in (rig.sari, rig.budi):
        won = 100 if user is rig.sari else 0
        assert f"With friends\n{won}% won" in (await private.say(user, "/stats")).text
        assert "🏆 Sari 15 · Budi 0" in await history(private, user)
        await private.tap(user, "1")
        assert "Budi" in private.last(user).text
        await private.tap(user, "CSV")
    sent = [call for call in rig.telegram.calls if call.method == "sendDocument"]
    assert [int(call.params["chat_id"]) for call in sent] == [rig.sari.id, rig.budi.id]
    assert not rig.refusals()


async def test_it_is_listed_by_date_among_the_private_chats_own_games(rig, private, sheet):
    await rig.wait(60)
    await private.say(rig.budi, "/score Ana, Bo")
    await private.say(rig.budi, "/round Ana out, Bo 7")
    listed = await history(private, rig.budi)
    assert listed.index("Ana") < listed.index("Sari")
    assert "Ana" not in await history(private, rig.sari)


async def test_nobody_else_can_see_it(rig, private, sheet):
    (game,) = await private.games(rig.sari)
    await private.say(rig.minh, f"/start join_{game.table.id}")  # a seat, but no round yet
    listed = await private.say(rig.sari, "/history")
    buttons = list(listed.buttons)
    await private.tap(rig.sari, "1")
    buttons += [button for button in listed.buttons if str(sheet) in button.data]
    await rig.lobby(1)
    await rig.say(rig.sari, "/history")

    for user, message in (
        (rig.minh, await private.say(rig.minh, "/history")),
        (rig.sari, rig.public()[-1]),
    ):
        for button in buttons:
            assert (await rig.press(user, message, button)).toast
            assert message.text == NO_GAMES
    assert not [call for call in rig.telegram.calls if call.method in ("sendDocument", "sendPhoto")]
    assert not (await rig.store.run(PADS.get, sheet)).deleted


async def test_the_host_can_delete_it_and_another_player_restore_it(rig, private, sheet):
    await private.say(rig.budi, "/history")
    assert "Only whoever" in (await private.tap(rig.budi, "1", "Delete the sheet")).toast
    await private.say(rig.sari, "/history")
    await private.tap(rig.sari, "1", "Delete the sheet")
    assert "deleted" in await history(private, rig.budi)
    await private.tap(rig.budi, "1", "Restore")
    assert "deleted" not in await history(private, rig.sari)


async def test_someone_who_left_can_see_it_but_not_delete_it(rig, private):
    await private.deal("r1 | r7 r8 | b1 b2")
    await private.say(rig.minh, "/leave")
    await private.tap(rig.minh, "Leave")
    await private.tap(rig.sari, "🔴 Red 1")
    assert "Minh 0" in await history(private, rig.minh)
    assert "Only the players" in (await private.tap(rig.minh, "1", "Delete the sheet")).toast
    assert not rig.refusals()


async def test_it_outlasts_the_pruning_of_its_game(rig, private, sheet, database_url):
    await rig.wait(4 * 3600)
    rig.now += 31 * DAY
    while await rig.store.run(pruning.prune):
        pass
    assert not sql(database_url, "SELECT id FROM games")
    assert "Sari 15" in await history(private, rig.budi)
    await forget(rig, rig.sari)
    assert "Former player 15" in await history(private, rig.budi)


async def test_it_comes_back_from_a_backup(rig, private, sheet, database_url, tmp_path):
    copy = f"sqlite:///{tmp_path / 'copy.db'}"
    for command, url in (("backup", database_url), ("restore", copy)):
        done = unotable(command, tmp_path / "uno.gz", fresh=True, UNOTABLE_DATABASE_URL=url)
        assert done.returncode == 0, done.stderr
    rig.overrides["database_url"] = copy
    await rig.restart()
    assert "Sari 15" in await history(private, rig.budi)


async def test_forgetme_reaches_the_sheet_from_before_a_rematch(rig, private, sheet, database_url):
    await private.tap(rig.sari, "Rematch")
    await win(rig, private, "r1 | r7 r9")
    await forget(rig, rig.budi)
    assert tables_holding(database_url, "Budi", rig.budi.id) <= {"updates"}
    assert (await history(private, rig.sari)).count("Former player 0") == 2
    assert await history(private, rig.budi) == NO_GAMES


async def test_forgetme_searches_only_that_persons_tables(rig, private, sheet):
    await private.open(rig.minh, rig.grandma)
    await private.tap(rig.minh, "Start")
    (own,) = await private.games(rig.sari)
    work = await rig.store.run(Forgetting(rig.sari.id).step)
    assert work.listed == {(Kind.GAME, own.table.id), (Kind.PAD, sheet)}


async def test_a_host_who_has_not_played_is_not_stored_on_the_sheet(rig, private, database_url):
    link = await private.deal("r1 | r7 r8")
    await private.follow(rig.minh, link)
    await private.change(lambda game: setattr(game.table, "host", game.table.players[-1].id))
    await private.tap(rig.sari, "🔴 Red 1")
    assert await history(private, rig.minh) == NO_GAMES
    assert "pads" not in tables_holding(database_url, rig.minh.id)


@pytest.mark.logs_errors
async def test_it_is_put_back_without_whoever_was_forgotten(rig, private, sheet, database_url):
    document = await set_aside(rig, database_url, sheet)
    assert await history(private, rig.sari) == NO_GAMES
    await forget(rig, rig.budi)
    await rig.store.run(put_back, await rig.store.run(aside.get, 1), document)
    assert "Sari 15 · Former player 0" in await history(private, rig.sari)
    assert await history(private, rig.budi) == NO_GAMES


@pytest.mark.logs_errors
async def test_discarding_it_drops_its_members(rig, sheet, database_url):
    await set_aside(rig, database_url, sheet)
    await rig.store.run(aside.discard, await rig.store.run(aside.get, 1))
    assert not await rig.store.run(pads.played_by, rig.sari.id)


@pytest.mark.logs_errors
@pytest.mark.parametrize(("table", "documents"), [("games", GAMES), ("pads", PADS)])
async def test_setting_aside_holds_up_no_other_messages(
    rig, private, sheet, database_url, table, documents
):
    ((key,),) = sql(database_url, f"UPDATE {table} SET document = '{{' RETURNING id")
    assert await rig.store.run(documents.get, key) is None
    assert not sql(database_url, "SELECT name FROM slots WHERE chat_id = 0")
    assert await history(private, rig.minh) == NO_GAMES
