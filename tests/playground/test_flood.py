async def send(api, chat):
    """Gives the seconds to wait, or 0 if the message went."""
    body = await api("sendMessage", chat_id=chat.id, text="x")
    return 0 if body["ok"] else body["parameters"]["retry_after"]


async def test_a_burst_is_five_and_refusals_are_free(api, group, clock):
    assert [await send(api, group) for _ in range(6)] == [0, 0, 0, 0, 0, 5]
    clock.now += 4.5
    assert await send(api, group) == 1
    clock.now += 0.5
    assert [await send(api, group) for _ in range(6)] == [0, 0, 0, 0, 0, 5]


async def test_only_a_group_is_held_to_twenty_a_minute(api, telegram, group, sari, clock):
    private = telegram.private(sari)
    telegram.say(sari, private, "/start")
    for _ in range(20):
        assert (await send(api, group), await send(api, private)) == (0, 0)
        clock.now += 1
    assert (await send(api, group), await send(api, private)) == (40, 0)
    clock.now += 40
    assert [await send(api, group) for _ in range(5)] == [0] * 5


async def test_edits_share_the_budget_and_deletes_do_not(api, group, board):
    address = {"chat_id": group.id, "message_id": board.id}
    for text in "abcd":
        await api.ok("editMessageText", text=text, **address)
    assert "Too Many Requests" in await api.refusal("editMessageText", text="e", **address)
    assert board.text == "d"
    assert await api.ok("deleteMessage", **address)


async def test_the_limits_can_be_lifted(api, telegram, group):
    telegram.quirks.flood_limits = False
    assert [await send(api, group) for _ in range(25)] == [0] * 25
