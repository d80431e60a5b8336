"""Sending, editing, deleting and answering, and what is refused."""

import pytest


def keyboard(*rows):
    return {"inline_keyboard": list(rows)}


def key(**fields):
    return {"text": "Go", "callback_data": "go"} | fields


async def test_unknown_methods_are_not_found_and_recorded(api, telegram):
    assert (await api("sendDice"))["error_code"] == 404
    assert [(call.method, call.status) for call in telegram.calls] == [("sendDice", 404)]


@pytest.mark.parametrize(
    ("params", "reason"),
    [
        ({"receiver_user_id": 1}, "unknown parameter receiver_user_id"),
        ({"ephemeral_message_parameters": {"receiver": 1}}, "unknown parameter"),
        ({"reply_markup": keyboard([key(colour="red")])}, "unknown parameter"),
        ({"reply_markup": keyboard([key(style="warning")])}, "style"),
        ({"reply_markup": keyboard([{"text": "Go"}])}, "can't parse inline keyboard button"),
        ({"reply_markup": keyboard([key(callback_data="é" * 33)])}, "BUTTON_DATA_INVALID"),
        ({"reply_markup": keyboard([{"text": "Go", "url": "here"}])}, "BUTTON_URL_INVALID"),
        ({"reply_markup": keyboard([key()] * 9)}, "reply markup is too long"),
        ({"reply_markup": keyboard(*[[key()]] * 101)}, "reply markup is too long"),
        ({"text": "x" * 4097}, "message is too long"),
        ({"text": "<b> </b>", "parse_mode": "HTML"}, "message text is empty"),
        ({"chat_id": 1}, "chat not found"),
        ({"message_thread_id": 1}, "message thread not found"),
    ],
)
async def test_a_bad_send_posts_nothing(api, telegram, group, sari, params, reason):
    assert reason in await api.refusal("sendMessage", **{"chat_id": group.id, "text": "x"} | params)
    assert telegram.seen_by(sari, group) == []


async def test_length_counts_code_points_after_parsing(api, group):
    text = "<b>" + "🟢&amp;" * 2048 + "</b>"
    sent = await api.ok("sendMessage", chat_id=group.id, text=text, parse_mode="HTML")
    assert len(sent["text"]) == 4096


async def test_an_edit_changes_the_message_in_place_and_must_change_it(api, board, clock):
    edit = {"chat_id": board.chat.id, "message_id": board.id, "parse_mode": "HTML"}
    await api.ok("editMessageText", text="<b>New</b>", **edit)
    assert (board.html, board.keyboard, board.edited_at) == ("<b>New</b>", [], clock.now)
    refusal = await api.refusal("editMessageText", text="<strong>New</strong> ", **edit)
    assert "message is not modified" in refusal


async def test_a_message_that_a_user_deleted_is_not_found(api, telegram, board):
    telegram.delete(board)
    address = {"chat_id": board.chat.id, "message_id": board.id}
    assert "message to edit not found" in await api.refusal("editMessageText", text="x", **address)
    assert "message to delete not found" in await api.refusal("deleteMessage", **address)


async def test_users_messages_cannot_be_edited_and_only_an_admin_deletes_them(
    api, telegram, group, sari
):
    address = {"chat_id": group.id, "message_id": telegram.say(sari, group, "Hi").id}
    assert "can't be edited" in await api.refusal("editMessageText", text="x", **address)
    assert "can't be deleted" in await api.refusal("deleteMessage", **address)
    telegram.add_bot(group, by=sari, admin=True)
    assert await api.ok("deleteMessage", **address)


async def test_a_message_cannot_be_deleted_after_two_days(api, board, clock):
    clock.now += 48 * 3600
    refusal = await api.refusal("deleteMessage", chat_id=board.chat.id, message_id=board.id)
    assert "can't be deleted" in refusal


async def test_a_private_chat_must_be_started_and_not_blocked(api, telegram, sari):
    send = {"chat_id": sari.id, "text": "Hi"}
    assert "can't initiate conversation" in await api.refusal("sendMessage", **send)
    telegram.follow(sari, "https://t.me/unotable_bot?start=hand")
    await api.ok("sendMessage", **send)
    telegram.block_bot(sari)
    assert "blocked by the user" in await api.refusal("sendMessage", **send)
    telegram.say(sari, telegram.private(sari), "Sorry")
    await api.ok("sendMessage", **send)


async def test_a_muted_or_kicked_bot_cannot_post(api, telegram, group, sari):
    telegram.mute_bot(group)
    assert "not enough rights" in await api.refusal("sendMessage", chat_id=group.id, text="x")
    telegram.kick_bot(group, by=sari)
    refusal = await api.refusal("sendMessage", chat_id=group.id, text="x")
    assert refusal == "Forbidden: bot was kicked from the supergroup chat"


async def test_topics_keep_their_messages_and_can_close(api, telegram, sari):
    forum = telegram.add_group("Forum", [sari], forum=True)
    telegram.add_bot(forum, by=sari)
    telegram.say(sari, forum, "Here", thread=7)
    send = {"chat_id": forum.id, "text": "Board", "message_thread_id": 7}
    await api.ok("sendMessage", **send)
    assert [each.text for each in telegram.seen_by(sari, forum, 7)] == ["Here", "Board"]
    assert telegram.seen_by(sari, forum) == []
    telegram.close_topic(forum, 7)
    assert "TOPIC_CLOSED" in await api.refusal("sendMessage", **send)


async def test_a_press_is_answered_once_and_soon(api, telegram, board, sari, clock):
    first, second = (telegram.press(sari, board, "My hand") for _ in range(2))
    await api.ok("answerCallbackQuery", callback_query_id=first.id, text="No", show_alert=True)
    assert (first.alert, first.toast) == ("No", None)
    assert "too old" in await api.refusal("answerCallbackQuery", callback_query_id=first.id)
    clock.now += 16
    assert "too old" in await api.refusal("answerCallbackQuery", callback_query_id=second.id)


@pytest.mark.parametrize("answer", [{"text": "x" * 201}, {"url": "https://example.org"}])
async def test_a_bad_answer_leaves_the_press_unanswered(api, telegram, board, sari, answer):
    press = telegram.press(sari, board, "My hand")
    await api.refusal("answerCallbackQuery", callback_query_id=press.id, **answer)
    assert not press.answered


async def test_pressing_a_missing_label_lists_the_real_ones(telegram, board, sari):
    with pytest.raises(LookupError, match="My hand"):
        telegram.press(sari, board, "Draw")


async def test_arranged_faults_run_out_and_spare_the_poll(api, telegram):
    telegram.fail(None, 429, "Too Many Requests: retry after 3", times=2, retry_after=3)
    await api.ok("getUpdates")
    answers = [await api("getMe") for _ in range(3)]
    assert [each.get("parameters") for each in answers] == [{"retry_after": 3}] * 2 + [None]
