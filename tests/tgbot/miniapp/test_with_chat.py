"""The app and the chat share a table, and hand a player's prompt to each other."""

import shutil

import pytest

from tests.pages import Pages, any_move
from tests.rig import labels
from tests.tgbot.store.mid_game import FORMATS, MidGame, copy_the_file
from tests.tgbot.store.test_upgrades import rig_a_day_later
from tgbot.clock import SECOND
from tgbot.games import presence
from tgbot.games.storage import GAMES
from tgbot.games.table import Timer

HANDS = "r1 r2 r3 b4 | r7 r8 r9 y9"
IN_APP = "Everyone is playing in the app"


def sends(rig, since=0):
    return [c for c in rig.telegram.calls[since:] if c.method.startswith(("send", "edit"))]


async def deal(rig, hands=HANDS, *choices):
    """Both players have their hands open in the chat."""
    await rig.deal(hands, *choices)
    for user in rig.users[:2]:
        await rig.tap(user, "My hand")


async def test_a_player_in_the_app_is_left_alone_by_the_chat(rig, pages):
    await deal(rig)
    budi, before = await pages.open(rig.budi), rig.panel(rig.budi).text
    await rig.play(rig.sari, "🔴 Red 1")
    assert (await budi.catch_up()).view["round"]["turnClock"]["endsAt"] <= rig.now + 60 * SECOND
    await rig.wait(50)
    assert rig.panel(rig.budi).text == before
    assert not rig.mentioning(rig.budi)
    assert (await budi.catch_up()).hand["hurry"] == "reminder"

    await budi.move("play r7")
    await rig.flush()
    assert "Your turn" in rig.panel(rig.sari).text and "Red 7" in rig.board.text


async def test_a_player_in_the_app_is_nudged_there(rig, pages):
    await deal(rig)
    sari = await pages.open(rig.sari)
    await rig.tap(rig.budi, "Nudge")
    assert "Budi" in (await sari.catch_up()).hand["status"]
    assert not rig.mentioning(rig.sari)


async def test_a_player_in_the_chat_is_nudged_from_the_app(rig, pages):
    await deal(rig)
    await (await pages.open(rig.budi)).taps("Nudge")
    await rig.flush()
    assert "Budi" in rig.mentioning(rig.sari)[-1].text


async def go(how, rig, page):
    if how == "hiding":
        await page.send("visible", visible=False)
    elif how == "closing":
        await page.close()
    elif how == "going home":
        await page.send("open", key="", visible=True)
    else:  # a worker that stops leaves its leases as a dead one does
        await rig.restart()
    await rig.wait((presence.LEASE if how == "a dead worker" else presence.GRACE) / SECOND + 1)


WAYS = ["hiding", "closing", "going home", "a dead worker"]


@pytest.mark.parametrize("how", WAYS)
async def test_the_chat_takes_over_in_mid_turn_and_reminds(rig, pages, how):
    await deal(rig)
    budi = await pages.open(rig.budi)
    await rig.play(rig.sari, "🔴 Red 1")
    await go(how, rig, budi)
    assert "Your turn" in rig.panel(rig.budi).text
    (told,) = rig.mentioning(rig.budi)
    await rig.wait(((await rig.table()).timers[Timer.REMINDER] - rig.now) / SECOND + 3)
    assert rig.mentioning(rig.budi)[-1].id != told.id
    await rig.play(rig.budi, "🔴 Red 7")
    assert await rig.counts() == [3, 3]


@pytest.mark.parametrize("how", WAYS)
async def test_someone_who_only_ever_used_the_app_is_told_of_a_later_turn(rig, pages, how):
    await rig.lobby(1)
    sari, budi = await pages.open_all(2)
    await budi.taps("Join")
    await sari.taps("Start")
    await rig.stack(HANDS)
    await go(how, rig, budi)
    assert not rig.mentioning(rig.budi)
    await (await pages.open(rig.sari)).move("play r1")
    await rig.wait(12)
    assert rig.mentioning(rig.budi)
    await rig.tap(rig.budi, "My hand")
    await rig.play(rig.budi, "🔴 Red 7")
    assert await rig.counts() == [3, 3]


async def test_a_tap_in_the_chat_takes_over_from_a_page_that_is_still_open(rig, pages):
    await deal(rig)
    sari = await pages.open(rig.sari)
    await sari.move("play r1")
    await rig.play(rig.budi, "🔴 Red 7")
    await rig.tap(rig.sari, "My hand")
    await rig.wait(45)
    assert rig.mentioning(rig.sari) and "Red 7" in rig.panel(rig.sari).text
    assert (await sari.catch_up()).view["awaitsTouch"]
    await sari.send("visible", visible=True)
    assert not sari.view["awaitsTouch"]


async def test_a_reload_or_a_second_device_causes_no_word_in_the_chat(rig, pages):
    await deal(rig)
    first = await pages.open(rig.sari)
    await rig.flush()
    since = len(rig.telegram.calls)
    await first.close()
    await rig.wait(1)
    phone, _ = await pages.open(rig.sari), await pages.open(rig.sari)
    await phone.send("visible", visible=False)
    await rig.wait(30)
    assert sends(rig, since) == []


async def test_a_page_that_opens_hidden_leaves_the_chat_in_charge(rig, pages):
    await deal(rig)
    await pages.open(rig.budi, visible=False)
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.wait(12)
    assert rig.mentioning(rig.budi) and "Your turn" in rig.panel(rig.budi).text


async def test_a_word_typed_in_private_brings_the_hand_back_to_the_chat(rig, pages, private):
    await private.deal(HANDS)
    home = await pages.open(rig.budi, "")
    await pages.open(rig.budi, home.view["tables"][0]["key"])
    await private.tap(rig.sari, "🔴 Red 1")
    assert "Your turn" in (await private.say(rig.budi, "hello")).text


async def test_a_question_raised_in_the_chat_can_be_answered_in_the_app(rig, pages):
    await rig.deal(f"{HANDS} | g1 g2")
    budi = await pages.open(rig.budi)
    await rig.say(rig.budi, "/leave")
    await budi.taps("Leave")
    assert budi.view["me"] is None and budi.view["question"] is None


async def test_a_relaxed_turn_is_told_once_the_page_is_closed(rig, pages):
    await rig.deal(HANDS, "Relaxed")
    sari, budi = await pages.open_all(2)
    await sari.move("play r1")
    await rig.wait(20)
    assert not rig.mentioning(rig.budi)
    await go("closing", rig, budi)
    assert rig.mentioning(rig.budi)


async def test_the_round_clock_runs_out_in_the_app_with_no_warning_in_the_chat(rig, pages):
    await rig.lobby(2)
    sari, _ = await pages.open_all(2)
    await sari.act("switch", switch="round_seconds", value=60)
    await sari.taps("Start")
    await rig.flush()
    since = len(rig.telegram.calls)
    await rig.wait(50)
    assert sends(rig, since) == []
    await rig.wait(11)
    assert (await sari.catch_up()).view["between"]["hands"]


async def test_a_turn_begun_in_the_chat_is_finished_in_the_app(rig, pages):
    await deal(rig, "b1 b2 | r7 r8")
    await rig.stack("b1 b2 | r7 r8", pile="r3 g1 g2")
    await rig.play(rig.sari, "Draw")
    sari = await pages.open(rig.sari)
    assert list(sari.hand["plays"]) == ["r3"] and "Pass" in sari.labels
    assert not (await sari.move("play r3"))["refused"]


async def test_a_turn_begun_in_the_app_is_finished_in_the_chat(rig, pages):
    await deal(rig, "b1 b2 | r7 r8")
    await rig.stack("b1 b2 | r7 r8", pile="r3 g1 g2")
    sari = await pages.open(rig.sari)
    await sari.taps("Draw")
    await go("closing", rig, sari)
    await rig.play(rig.sari, "🔴 Red 3")
    assert (await rig.game()).state.top.code == "r3"


async def test_switching_back_and_forth_cannot_stall_a_table(rig, pages):
    await deal(rig, HANDS, "15 s")
    sari = await pages.open(rig.sari)
    for _ in range(8):
        await go("hiding", rig, sari)
        await sari.send("visible", visible=True)
    assert "timed-out" in [event["what"] for event in sari.events]


async def test_someone_marked_away_comes_back_with_a_tap(rig, pages):
    await rig.deal(HANDS, "15 s")
    sari, _ = await pages.open_all(2)
    await rig.wait(70)
    assert (await sari.catch_up()).hand["status"] == "Paused"
    await sari.taps("I'm back")
    assert sari.hand["status"] != "Paused" and not sari.view["awaitsTouch"]


async def test_the_board_rests_while_everyone_is_in_the_app(rig, pages):
    await deal(rig)
    sari, budi = await pages.open_all(2)
    await rig.flush()
    board = rig.public_with("🃏 Open table")
    assert IN_APP in board.text
    since = len(rig.telegram.calls)
    await sari.move("play r1")
    await rig.wait(45)
    assert sends(rig, since) == []
    await go("closing", rig, budi)
    await rig.flush()
    assert "Red 1" in rig.board.text and IN_APP not in str(rig.public())


@pytest.mark.parametrize("venue", ["group", "friends", "solo"])
async def test_a_move_in_the_app_costs_at_most_a_tenth_of_a_send(rig, pages, venue):
    if venue == "group":
        await rig.lobby(3)
        everyone = await pages.open_all(3)
    elif venue == "friends":
        for user in rig.users:
            rig.telegram.allow_writing(user)
        everyone = await pages.with_friends(*rig.users[:3])
    else:
        rig.telegram.allow_writing(rig.sari)
        everyone = [await pages.open(rig.sari, "")]
        await everyone[0].taps("Choose rules and opponents")
    await rig.flush()
    since, moves = len(rig.telegram.calls), 0
    await everyone[0].act("switch", switch="auto_uno", value=True)
    await everyone[0].taps("Start")
    while moves < 30 or everyone[0].view["deal"] < 2:
        for page in everyone:
            if (await page.catch_up()).view["phase"] != "playing":
                await page.act("next")
            elif page.hand["yourTurn"]:
                name, fields = any_move(page.view)
                await page.send("act", **page.command(name, **fields))
                moves += 1
        await rig.wait(4)
    assert len(sends(rig, since)) <= moves / 10, [c.params.get("text") for c in sends(rig, since)]


async def test_a_friend_who_closes_the_app_is_prompted_in_private(rig, pages, private):
    for user in rig.users:
        rig.telegram.allow_writing(user)
    sari, budi = await pages.with_friends(rig.sari, rig.budi)
    await sari.taps("Start")
    await private.stack(HANDS)
    await sari.move("play r1")
    await rig.wait(20)
    assert private.chat(rig.budi) == []
    await go("closing", rig, budi)
    await private.tap(rig.budi, "🔴 Red 7")
    assert (await sari.catch_up()).hand["yourTurn"]


async def test_a_friend_whom_the_bot_cannot_write_to_does_not_stop_the_clock(rig, pages, private):
    sari, budi = await pages.with_friends(rig.sari, rig.budi)
    await sari.taps("Start")
    await private.stack(HANDS)
    await go("closing", rig, budi)
    await sari.move("play r1")
    await rig.wait(65)
    assert "timed-out" in [event["what"] for event in (await sari.catch_up()).events]


async def test_a_solo_game_goes_on_in_the_chat(rig, pages, private):
    await private.deal_solo("r1 r2 b4 | g7 g8 g9 | y7 y8 y9", pile="b1 b2 b3 b6")
    (game,) = await private.games(rig.sari)
    sari = await pages.open(rig.sari, rig.service.context.texts.links.key(game.table.id))
    await sari.move("play r1")
    await go("closing", rig, sari)
    await private.tap(rig.sari, "🔴 Red 2")
    assert "r2" not in (await pages.open(rig.sari, sari.view["key"])).hand["cards"]


async def test_a_round_that_ended_in_the_app_can_be_followed_in_the_chat(rig, pages):
    await deal(rig, "r1 | r7 b8")
    sari, budi = await pages.open_all(2)
    await sari.move("play r1")
    await rig.flush()
    assert not [message for message in rig.public() if "Next round" in labels(message)]
    await go("closing", rig, budi)
    await rig.tap(rig.budi, "Next round")
    assert (await sari.catch_up()).view["title"] == "Classic · round 2"


async def test_in_the_app_the_uno_race_starts_at_once(rig, pages):
    await rig.deal("r1 r2 | r7 r8 y9")
    sari, budi = await pages.open_all(2)
    await sari.move("play r1")
    assert (await budi.tap("UNO!"))["refused"] and (await budi.move("play r7"))["refused"]
    assert budi.view["round"]["racer"] == 0
    await rig.wait(2)
    await budi.taps("UNO!")
    assert await rig.counts() == [3, 3] and budi.hand["yourTurn"]


async def test_in_the_app_a_race_that_nobody_runs_ends_by_itself(rig, pages):
    await rig.deal("r1 r2 | r7 r8 y9")
    sari, budi = await pages.open_all(2)
    await sari.move("play r1")
    await rig.wait(4)
    assert (await budi.catch_up()).hand["yourTurn"]


async def test_at_a_mixed_table_the_race_waits_for_the_chat_to_show_it(rig, pages):
    await deal(rig, "r1 r2 | r7 r8 y9")
    budi = await pages.open(rig.budi)
    await rig.wait(5)
    rig.telegram.delay("editMessageText", 5)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(4)
    assert (await budi.tap("UNO!"))["refused"]
    await rig.wait(2)
    await rig.tap(rig.sari, "UNO!")
    assert (await budi.catch_up()).view["round"]["seats"][0]["uno"] and budi.hand["yourTurn"]


@pytest.mark.parametrize("venue", ["group", "friends"])
async def test_a_player_in_the_chat_catches_one_in_the_app(rig, pages, private, venue):
    await (deal(rig, "r1 r2 | r7 r8 y9") if venue == "group" else private.deal("r1 r2 | r7 r8 y9"))
    home = await pages.open(rig.sari, "")
    sari = await pages.open(rig.sari, home.view["tables"][0]["key"])
    await rig.wait(10)
    await sari.move("play r1")
    await rig.wait(3)
    await (rig.tap if venue == "group" else private.tap)(rig.budi, "UNO!")
    assert len((await sari.catch_up()).hand["cards"]) == 3


async def test_computers_move_at_the_pace_of_the_animations(rig, pages, private):
    sari = await pages.open(rig.sari, "")
    await sari.taps("Play against the computer")
    await private.stack("r1 r2 b4 | r7 g8 g9 | r8 y8 y9")
    await sari.move("play r1")
    assert not sari.hand["yourTurn"]
    await rig.wait(1.5)
    assert (await sari.catch_up()).hand["yourTurn"]
    assert [message["view"]["round"]["discards"][-1] for message in sari.messages[-2:]] == [
        "r7",
        "r8",
    ]


async def test_computers_keep_the_chats_pace_while_anyone_is_in_the_chat(rig, pages):
    await rig.lobby(2, "Add computer", "Start")
    await rig.stack("rS r2 b4 | g7 g8 g9 | r8 y8 y9")
    await (await pages.open(rig.sari)).move("play rS")
    await rig.wait(2)
    assert await rig.counts() == [2, 3, 3]


@pytest.mark.parametrize("venue", ["group", "friends"])
async def test_forgetme_reaches_someone_who_only_used_the_app(rig, pages, private, venue):
    await rig.lobby(2)
    if venue == "group":
        sari, minh = await pages.open(rig.sari), await pages.open(rig.minh)
        await minh.taps("Join")
    else:
        sari, _, minh = await pages.with_friends(*rig.users[:3])
    await sari.taps("Start")
    await private.say(rig.minh, "/forgetme")
    await private.tap(rig.minh, "Forget me")
    await rig.wait(15)
    assert (await minh.catch_up()).hand["cards"] == []
    await minh.close()
    await sari.send("log")
    assert "Minh" not in str([sari.view, sari.last("log")])
    assert MidGame.traces(rig, rig.minh) == {}


async def test_a_game_stored_in_format_1_is_played_on_in_the_app(tmp_path):
    shutil.copy(FORMATS / "1.sqlite", tmp_path / "uno.db")
    async with rig_a_day_later(tmp_path / "uno.db") as rig, Pages(rig) as pages:
        await rig.turn_app_on()
        sari = await pages.open(rig.sari)
        assert sari.hand["yourTurn"] and sari.view["round"]["owed"] == 2
        assert not (await sari.move("play b+2"))["refused"]
        await sari.send("log")
        assert sari.last("log")["events"][-2:] == sari.events[-2:]
        assert "Budi took 4 cards" in sari.events[-1]["text"]


async def test_every_table_of_format_1_opens_in_the_app(tmp_path, caplog):
    url = f"sqlite:///{tmp_path / 'unotable.db'}"
    copy_the_file(url)
    async with MidGame(tmp_path, url) as rig, Pages(rig) as pages:
        await rig.turn_app_on()
        opened = 0
        for chat in list(rig.telegram.chats.values()):
            if game := await rig.store.run(GAMES.open_at, chat.id, None):
                user = rig.telegram.users[game.table.people[0].user_id]
                page = await pages.open(user, rig.service.context.texts.links.key(game.table.id))
                for sheet in ("menu", "players", "rules", "settings", "house-rules"):
                    await page.post("show", sheet=sheet)
                await page.send("log")
                opened += bool(page.view["me"])
    assert opened > 5 and "ERROR" not in caplog.text


async def test_a_command_typed_with_the_app_in_view_is_answered_in_the_chat(rig, pages):
    await rig.deal("r1 r2 | b1 b2")
    await pages.open(rig.budi)
    await rig.say(rig.budi, "/leave")
    assert "Leave this game?" in rig.mentioning(rig.budi)[-1].text
