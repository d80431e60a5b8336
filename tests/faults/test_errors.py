"""Telegram's errors, at a table and on a score sheet."""

from unittest.mock import AsyncMock

import pytest
from telegram.error import TimedOut

from tests.family import CARDS
from tests.rig import labels
from tgbot.chat.transport import Transport
from tgbot.fake_telegram.botapi import BotApi
from tgbot.fake_telegram.refusals import Refusal
from tgbot.people.preferences import Mentions
from tgbot.store.database import StoreError

HANDS = "r1 r2 r3 r4 r6 | r7 r8 r9 r0 r1"
ROUND = "/round Sari out; Budi 10; Minh 20; Grandma 30"
TOPIC = 7
SHUT_OUT = [
    (400, "Bad Request: chat not found"),
    (400, "Bad Request: not enough rights to send text messages to the chat"),
    (400, "Bad Request: have no write access to the chat"),
    (400, "Bad Request: CHAT_WRITE_FORBIDDEN"),
    (400, "Bad Request: CHAT_SEND_PLAIN_FORBIDDEN"),
    (403, "Forbidden: bot is not a member of the supergroup chat"),
    (403, "Forbidden: bot was kicked from the group chat"),
    (403, "Forbidden: the group chat was deleted"),
]


@pytest.fixture(autouse=True)
def no_hand_reaches_the_group(rig):
    """Budi never plays his 0, which comes first wherever his hand is listed."""
    yield
    assert not [text for text in rig.public_history() if "Red 0" in text]


def calls(rig, method):
    return [call for call in rig.telegram.calls if call.method == method]


def use_a_topic(rig):
    rig.group = rig.telegram.add_group("Forum", rig.users, admins=[rig.admin], forum=True)
    rig.thread = TOPIC


def delete_the_topic(rig):
    rig.group.topics.remove(TOPIC)
    for message in [each for each in rig.group.messages.values() if each.thread == TOPIC]:
        rig.telegram.delete(message)


@pytest.fixture
def lose_answer(monkeypatch):
    """The next call of a method takes effect, and its answer never arrives."""
    doomed, request = [], Transport.do_request

    async def lossy(self, url, *arguments, **options):
        answer = await request(self, url, *arguments, **options)
        if (method := url.rpartition("/")[2]) in doomed:
            doomed.remove(method)
            raise TimedOut
        return answer

    monkeypatch.setattr(Transport, "do_request", lossy)
    return doomed.append


@pytest.fixture
def refuse_in_private(monkeypatch):
    """`Telegram.fail` would hit whichever chat came first."""
    refusals, find_chat = {}, BotApi._chat

    def chat(self, chat_id):
        if chat_id in refusals:
            raise refusals.pop(chat_id)
        return find_chat(self, chat_id)

    monkeypatch.setattr(BotApi, "_chat", chat)
    return lambda user, refusal: refusals.update({user.id: refusal})


# At a table


@pytest.mark.parametrize(("status", "said"), SHUT_OUT)
async def test_a_game_pauses_when_the_bot_is_shut_out(rig, status, said):
    await rig.deal(HANDS)
    rig.telegram.fail("editMessageText", status, said, times=50)
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.wait(600)
    assert (await rig.table()).paused
    assert await rig.counts() == [4, 5]
    assert len(rig.refusals()) <= 2


async def test_a_closed_topic_pauses_its_game_until_it_opens_again(rig):
    use_a_topic(rig)
    await rig.deal(HANDS)
    rig.telegram.close_topic(rig.group, TOPIC)
    await rig.wait(600)
    assert (await rig.table()).paused
    rig.telegram.close_topic(rig.group, TOPIC, closed=False)
    await rig.play(rig.sari, "🔴 Red 1")
    assert await rig.counts() == [4, 5]
    assert "Red 1" in rig.board.text


async def test_a_deleted_topic_stops_its_game_and_nothing_spills_into_general(rig):
    use_a_topic(rig)
    await rig.deal(HANDS)
    general = rig.telegram.seen_by(rig.sari, rig.group)
    delete_the_topic(rig)
    await rig.wait(600)
    assert (await rig.table()).paused
    await rig.wait(4 * 3600)
    assert await rig.game() is None
    assert rig.telegram.seen_by(rig.sari, rig.group) == general
    assert len(rig.refusals()) < 15


@pytest.mark.parametrize(
    "said", ["user is deactivated", "bot can't initiate conversation with a user"]
)
async def test_the_table_plays_on_when_a_private_chat_is_lost(rig, refuse_in_private, said):
    await rig.deal(HANDS)
    await rig.tap(rig.budi, "In private")
    refuse_in_private(rig.budi, Refusal(403, f"Forbidden: {said}"))
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.wait(55)
    assert rig.mentioning(rig.budi)
    await rig.wait(20)
    assert await rig.counts() == [4, 6]
    assert len(rig.refusals()) == 1


async def test_a_tap_too_old_to_answer_still_counts_and_is_not_retried(rig):
    await rig.deal(HANDS)
    rig.telegram.press(rig.sari, rig.panel(rig.sari), "🔴 Red 1")
    rig.telegram.press(rig.budi, rig.board, "My hand")
    await rig.restart(down_for=30)
    await rig.wait(20)
    refused = sorted(call.method for call in rig.refusals())
    assert refused == ["answerCallbackQuery", "answerCallbackQuery", "sendMessage"]
    await rig.play(rig.budi, "🔴 Red 7")
    assert await rig.counts() == [4, 4]


async def test_a_message_that_cannot_be_deleted_is_retired_by_an_edit(rig):
    await rig.deal(HANDS)
    old = rig.board
    rig.telegram.fail("deleteMessage", 400, "Bad Request: message can't be deleted", times=9)
    await rig.say(rig.sari, "/uno")
    assert rig.board is not old
    assert not old.buttons
    assert len(rig.refusals()) == 1


async def test_a_message_that_is_deleted_already_is_left_at_that(rig):
    await rig.deal(HANDS)
    rig.telegram.delete(rig.board)
    await rig.say(rig.sari, "/uno")
    assert [call.method for call in rig.refusals()] == ["deleteMessage"]
    assert sum("Nudge" in labels(message) for message in rig.public()) == 1


@pytest.mark.parametrize("said", ["message can't be edited", "MESSAGE_ID_INVALID"])
async def test_a_board_that_cannot_be_edited_is_posted_afresh(rig, said):
    await rig.deal(HANDS)
    rig.telegram.fail("editMessageText", 400, f"Bad Request: {said}")
    await rig.play(rig.sari, "🔴 Red 1")
    assert "Red 1" in rig.board.text


@pytest.mark.parametrize("said", ["message is too long", "message is not modified: the same"])
async def test_an_edit_that_is_no_use_is_not_tried_again(rig, said):
    """Until the game is next saved, as it is for a mention."""
    await rig.deal(HANDS)
    await rig.change(lambda game: setattr(game.table, "mentions", Mentions.LATE))
    rig.telegram.calls.clear()
    rig.telegram.fail("editMessageText", 400, f"Bad Request: {said}")
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.wait(20)
    assert len(calls(rig, "editMessageText")) == 1
    await rig.play(rig.budi, "🔴 Red 7")
    assert "Red 7" in rig.board.text


async def test_a_retry_allows_for_retry_after_being_a_second_short(rig):
    await rig.deal(HANDS)
    rig.telegram.calls.clear()
    rig.telegram.fail("editMessageText", 429, "Too Many Requests", retry_after=7)
    await rig.play(rig.sari, "🔴 Red 1")
    refused, retried = calls(rig, "editMessageText")
    assert retried.at - refused.at >= 8


async def test_a_429_on_a_private_panel_stops_the_clock_and_not_the_group(rig, refuse_in_private):
    await rig.deal(HANDS, "15 s")
    await rig.tap(rig.budi, "In private")
    refuse_in_private(rig.budi, Refusal(429, "Too Many Requests", retry_after=90))
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(85)
    assert "Red 1" in rig.board.text
    await rig.wait(15)
    await rig.play(rig.budi, "🔴 Red 7")
    assert await rig.counts() == [4, 4]


async def test_a_board_whose_answer_was_lost_comes_twice_and_its_copy_is_harmless(rig, lose_answer):
    await rig.deal(HANDS)
    lose_answer("sendMessage")
    await rig.say(rig.sari, "/uno")
    copy, board = [message for message in rig.public() if "Nudge" in labels(message)]
    await rig.play(rig.sari, "🔴 Red 1")
    assert "Red 1" in board.text
    assert (await rig.press(rig.sari, copy, "Nudge")).toast == "I'll give Budi a nudge."
    assert (await rig.press(rig.sari, copy, "My hand")).toast == "🔴 Red 2, 3, 4, 6"
    assert await rig.counts() == [4, 5]


async def test_a_prompt_whose_answer_was_lost_is_not_taken_for_a_refusal(rig, lose_answer):
    await rig.deal(HANDS)
    lose_answer("editEphemeralMessageText")
    await rig.play(rig.sari, "🔴 Red 1")
    assert rig.panel(rig.budi).receiver == rig.budi
    await rig.play(rig.budi, "🔴 Red 7")
    assert await rig.counts() == [4, 4]


@pytest.mark.parametrize("ephemerals", ["work", "ignored"])
async def test_a_placeholder_that_times_out_is_never_filled_in(rig, lose_answer, ephemerals):
    await rig.deal(HANDS)
    rig.telegram.quirks.ephemerals = ephemerals
    lose_answer("sendMessage")
    assert (await rig.tap(rig.sari, "My hand")).url
    in_private = rig.telegram.seen_by(rig.sari, rig.telegram.private(rig.sari))[-1]
    await rig.press(rig.sari, in_private, "🔴 Red 1")
    assert await rig.counts() == [4, 5]
    assert any("Opening your hand" in m.text for m in rig.telegram.seen_by(rig.sari, rig.group))


async def test_an_admin_is_known_where_the_bot_cannot_ask_about_members(rig):
    rig.telegram.quirks.members_visible = False
    await rig.lobby(2)
    assert "Sari" in (await rig.tap(rig.budi, "Start")).toast
    await rig.tap(rig.admin, "Start")
    assert await rig.counts()


async def test_an_admin_is_not_turned_away_as_no_admin_when_telegram_does_not_say(rig):
    await rig.lobby(2)
    for method in ("getChatMember", "getChatAdministrators"):
        rig.telegram.fail(method, 502, "Bad Gateway", times=2)
    assert "didn't tell me who the admins are" in (await rig.tap(rig.admin, "Start")).toast
    await rig.say(rig.admin, "/end")
    assert "didn't tell me who the admins are" in rig.public()[-1].text


async def test_a_revoked_token_costs_nobody_their_panel_or_their_turn(rig):
    await rig.deal(HANDS, "15 s")
    rig.telegram.fail("editEphemeralMessageText", 401, "Unauthorized", times=2)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    rig.telegram.token += "-new"
    await rig.restart(down_for=600)
    await rig.flush()
    await rig.play(rig.budi, "🔴 Red 7")
    assert rig.panel(rig.budi).receiver == rig.budi
    assert await rig.counts() == [4, 4]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_full_database_confirms_nothing_and_times_nobody_out(rig, family):
    def limit_pages(tx, pages):
        tx.db.execute_sql(f"PRAGMA max_page_count = {pages}")

    await family.start()
    await rig.deal(HANDS, "15 s")
    await rig.store.run(limit_pages, 1)  # that is, no more than it has
    rig.telegram.say(rig.sari, rig.group, ROUND.replace(" ", "@unotable_bot ", 1))
    for _ in range(20):
        rig.telegram.say(rig.minh, rig.telegram.private(rig.minh), "word " * 800)
    rig.telegram.press(rig.sari, rig.panel(rig.sari), "🔴 Red 1")
    for _ in range(3):
        with pytest.raises(StoreError, match="disk is full"):
            await rig.service.inbox.poll(0)
        rig.now += 40_000
        await rig.service.fire_deadlines()
    assert len(rig.telegram.updates.pending()) == 22

    await rig.store.run(limit_pages, 2**30)
    await rig.flush()
    assert await rig.counts() == [4, 5]
    assert family.totals()["Sari"] == 60


# On a score sheet


@pytest.mark.parametrize(("status", "said"), SHUT_OUT)
async def test_a_round_is_kept_though_its_sheet_cannot_be_shown(rig, family, status, said):
    await family.start()
    rig.telegram.fail("sendMessage", status, said)
    await family.say(ROUND)
    await rig.wait(600)
    assert len(rig.refusals()) == 1
    await family.say("/score")
    assert family.totals()["Sari"] == 60


@pytest.mark.parametrize(
    ("status", "said", "more"),
    [(429, "Too Many Requests", {"retry_after": 20}), (500, "Internal Server Error", {})],
)
async def test_a_sheet_and_its_chart_come_when_telegram_is_ready(rig, family, status, said, more):
    await family.start()
    for method in ("sendPhoto", "sendMessage"):
        rig.telegram.fail(method, status, said, times=2, **more)
    await family.say("/round Sari out; Budi 200; Minh 200; Grandma 200")
    chart, sheet = family.messages()[-2:]
    assert chart.photo
    assert "Sari wins the game" in sheet.text


async def test_a_sheet_comes_when_its_topic_opens_again(rig, family):
    use_a_topic(rig)
    family.chat = rig.group
    await family.start()
    rig.telegram.close_topic(rig.group, TOPIC)
    await family.say(ROUND, by=rig.admin)
    rig.telegram.close_topic(rig.group, TOPIC, closed=False)
    await rig.flush()
    assert family.totals()["Sari"] == 60


async def test_the_scores_of_a_deleted_topic_stay_in_the_history(rig, family):
    use_a_topic(rig)
    family.chat = rig.group
    await family.start()
    await family.say(ROUND)
    await family.say("/timer 1")
    delete_the_topic(rig)
    await rig.wait(3600)
    assert len(rig.refusals()) < 10
    rig.thread = None
    await family.say("/history")
    assert "Sari 60" in family.last.text


@pytest.mark.parametrize("private", [False, True], ids=["group", "private"])
async def test_a_deleted_keypad_is_posted_afresh_with_its_cards(rig, family, private):
    family.chat = rig.telegram.private(rig.sari) if private else rig.group
    await family.start()
    await family.tap("Minh", CARDS)
    rig.telegram.press(rig.sari, family.keypad(), "🃏7")
    rig.telegram.delete(family.keypad())
    await rig.flush()
    assert "Sari: 7" in family.keypad().text


async def test_a_sheet_follows_its_group_into_a_supergroup(rig, family):
    family.chat = rig.telegram.add_group("Basic", rig.users, admins=[rig.admin], supergroup=False)
    await family.start()
    await family.say(ROUND)
    family.chat = rig.telegram.migrate(family.chat)
    await rig.flush()
    assert family.totals()["Sari"] == 60
    await family.say(ROUND)
    assert family.totals()["Sari"] == 120


async def test_a_sheet_outlasts_being_kicked_or_blocked(rig, family):
    for family.chat in (rig.group, rig.telegram.private(rig.sari)):
        await family.start()
        await family.say("/timer 1")
        rig.telegram.kick_bot(family.chat, by=rig.sari)
        await rig.wait(600)
        if family.chat.is_group:
            rig.telegram.add_bot(family.chat, by=rig.admin)
        await family.say(ROUND)
        assert family.totals()["Sari"] == 60


async def test_a_second_copy_of_a_sheet_cannot_undo_a_later_round(rig, family, lose_answer):
    await family.start()
    lose_answer("sendMessage")
    await family.say(ROUND)
    copy, _ = family.messages()[-2:]
    await family.say(ROUND)
    assert "out of date" in (await rig.press(rig.sari, copy, "Undo")).toast
    assert family.totals()["Sari"] == 120


async def test_a_name_opens_the_keypad_that_the_bot_stopped_before_opening(
    rig, family, monkeypatch
):
    await family.start()
    with monkeypatch.context() as stopped:  # the tap is saved, and nothing after that happens
        stopped.setattr(
            "tgbot.chat.handlers.score_panel._open_ephemeral", AsyncMock(return_value=None)
        )
        await family.tap("Minh")
    await rig.restart(down_for=5)
    assert "Minh: out" in family.sheet.text
    await family.tap("✏️ Sari")
    assert family.keypad()


async def test_keys_too_old_to_answer_still_count(rig, family):
    await family.start()
    await family.tap("Minh", CARDS)
    for key in ("🃏7", "🃏7", "Skip"):
        rig.telegram.press(rig.sari, family.keypad(), key)
    await rig.restart(down_for=100)
    await rig.flush()
    assert "Sari: 7, 7, Skip → 7 + 7 + 20 = 34" in family.keypad().text
