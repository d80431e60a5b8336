import pytest


@pytest.fixture
def press(telegram, board, sari):
    return telegram.press(sari, board, "My hand")


@pytest.fixture
def send(api, group, sari, press):
    """Sends Sari an ephemeral on the strength of her press, unless told otherwise."""

    def send(**changes):
        private = {"receiver_user_id": sari.id, "callback_query_id": press.id} | changes
        return api("sendMessage", chat_id=group.id, text="R7", ephemeral_message_parameters=private)

    return send


@pytest.fixture
async def address(send, group, sari):
    sent = (await send())["result"]["ephemeral_message_id"]
    return {"chat_id": group.id, "receiver_user_id": sari.id, "ephemeral_message_id": sent}


def texts(telegram, user, chat):
    return [each.text for each in telegram.seen_by(user, chat)]


async def test_only_the_receiver_sees_and_presses_it(send, telegram, group, sari, budi):
    await send()
    assert texts(telegram, sari, group) == ["Board", "R7"]
    assert texts(telegram, budi, group) == ["Board"]
    with pytest.raises(ValueError, match="cannot see"):
        telegram.press(budi, telegram.seen_by(sari, group)[-1], "Draw")


async def test_only_an_admin_sends_unprompted(send, telegram, group, sari):
    assert (await send(callback_query_id=None))["description"] == "Bad Request: BOT_NOT_ADMIN"
    telegram.add_bot(group, by=sari, admin=True)
    assert (await send(callback_query_id=None))["ok"]


async def test_a_press_serves_its_presser_for_fifteen_seconds(send, budi, clock):
    assert not (await send(receiver_user_id=budi.id))["ok"]
    clock.now += 15
    assert (await send())["ok"]
    clock.now += 1
    assert not (await send())["ok"]


async def test_naming_nobody_posts_in_public(send, telegram, group, budi):
    await send(receiver_user_id=None, callback_query_id=None)
    assert "R7" in texts(telegram, budi, group)


async def test_an_old_server_posts_in_public(api, send, telegram, group, budi):
    telegram.quirks.ephemerals = "ignored"
    assert (await send())["result"]["message_id"] != 0
    assert "R7" in texts(telegram, budi, group)
    assert (await api("deleteEphemeralMessage"))["error_code"] == 404


@pytest.mark.parametrize(("mode", "accepted"), [("refused", False), ("undelivered", True)])
async def test_it_may_never_arrive(send, telegram, group, sari, mode, accepted):
    telegram.quirks.ephemerals = mode
    assert (await send())["ok"] == accepted
    assert texts(telegram, sari, group) == ["Board"]


async def test_an_answer_may_close_the_window(api, send, telegram, press):
    await api.ok("answerCallbackQuery", callback_query_id=press.id)
    assert (await send())["ok"]
    telegram.quirks.answer_closes_window = True
    assert not (await send())["ok"]


async def test_a_press_may_allow_one_send(send, telegram):
    telegram.quirks.one_send_per_press = True
    assert [(await send())["ok"] for _ in range(2)] == [True, False]


@pytest.mark.parametrize("shared", [False, True])
async def test_it_may_share_the_flood_budget(send, telegram, shared):
    telegram.quirks.ephemerals_share_budget = shared
    for _ in range(5):
        await send()
    assert bool(telegram.calls[-1].flood_wait) == shared


async def test_a_lost_edit_is_not_shown_and_cannot_be_repeated(api, address, telegram, group, sari):
    telegram.edits_to_lose = 1
    await api.ok("editEphemeralMessageText", text="G2", **address)
    assert texts(telegram, sari, group)[-1] == "R7"
    assert "not modified" in await api.refusal("editEphemeralMessageText", text="G2", **address)
    await api.ok("editEphemeralMessageText", text="G3", **address)
    assert texts(telegram, sari, group)[-1] == "G3"


async def test_an_edit_holds_no_more_than_a_caption(api, address):
    await api.ok("editEphemeralMessageText", text="x" * 1024, **address)
    refusal = await api.refusal("editEphemeralMessageText", text="x" * 1025, **address)
    assert "MEDIA_CAPTION_TOO_LONG" in refusal


@pytest.mark.parametrize(
    ("limit", "age", "edited"), [(None, 9999, True), (0, 0, False), (60, 59, True), (60, 60, False)]
)
async def test_edits_may_have_a_deadline(api, address, telegram, clock, limit, age, edited):
    telegram.quirks.ephemeral_edit_seconds = limit
    clock.now += age
    assert (await api("editEphemeralMessageText", text="G2", **address))["ok"] == edited


async def test_only_its_own_method_and_address_delete_it(api, address, telegram, group, sari, budi):
    for message_id in (0, address["ephemeral_message_id"]):
        await api.refusal("deleteMessage", chat_id=group.id, message_id=message_id)
    await api.refusal("deleteEphemeralMessage", **address | {"receiver_user_id": budi.id})
    await api.ok("deleteEphemeralMessage", **address)
    assert texts(telegram, sari, group) == ["Board"]
