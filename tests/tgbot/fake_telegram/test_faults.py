"""What a test can arrange to go wrong."""

import pytest


async def test_a_delayed_call_takes_effect_late_and_in_its_own_chat_only(
    api, telegram, group, forum, clock
):
    telegram.delay("sendMessage", 12, chat=group)
    start = clock.now
    await api.ok("sendMessage", chat_id=forum.id, text="x")
    await api.ok("sendMessage", chat_id=group.id, text="x")
    assert [call.at - start for call in telegram.calls] == [0, 12]


async def test_a_call_takes_effect_halfway_through_its_round_trip(api, telegram, clock):
    telegram.quirks.round_trip, start = 2, clock.now
    await api.ok("getMe")
    assert (telegram.calls[0].at - start, clock.now - start) == (1, 2)


async def test_raw_errors_can_be_passed_on(api, telegram, group, board):
    telegram.quirks.raw_errors = True
    telegram.delete(board)
    edit = {"chat_id": group.id, "message_id": board.id, "text": "x"}
    assert await api.refusal("editMessageText", **edit) == "Bad Request: MESSAGE_ID_INVALID"
    telegram.mute_bot(group)
    said = await api.refusal("sendMessage", chat_id=group.id, text="x")
    assert said == "Bad Request: CHAT_WRITE_FORBIDDEN"


@pytest.mark.parametrize("admin", [False, True])
async def test_members_may_be_hidden_from_a_bot_that_is_no_admin(api, telegram, group, sari, admin):
    telegram.quirks.members_visible = False
    telegram.add_bot(group, by=sari, admin=admin)
    assert (await api("getChatMember", chat_id=group.id, user_id=sari.id))["ok"] == admin
    admins = await api.ok("getChatAdministrators", chat_id=group.id)
    assert [each["user"]["id"] for each in admins] == [sari.id]
