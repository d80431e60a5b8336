async def send(api, chat):
    """Gives the seconds to wait, or 0 if the message went."""
    body = await api("sendMessage", chat_id=chat.id, text="x")
    return 0 if body["ok"] else body["parameters"]["retry_after"]


async def test_a_short_wait_shows_as_a_slow_success(api, telegram, group, clock):
    start = clock.now
    assert [await send(api, group) for _ in range(6)] == [0] * 6
    assert [call.flood_wait for call in telegram.calls] == [0, 0, 0, 0, 0, 5]
    assert clock.now == start + 5


async def test_only_a_group_is_held_to_twenty_a_minute(api, telegram, group, sari, clock):
    private = telegram.private(sari)
    telegram.say(sari, private, "/start")
    for _ in range(20):
        assert (await send(api, group), await send(api, private)) == (0, 0)
        clock.now += 1
    assert (await send(api, group), await send(api, private)) == (40, 0)
    clock.now += 31
    assert await send(api, group) == 9
    clock.now += 1  # The server sits out the last 8 seconds.
    assert [await send(api, group) for _ in range(5)] == [0] * 5


async def test_edits_share_the_budget_and_deletes_do_not(api, telegram, group, board):
    address = {"chat_id": group.id, "message_id": board.id}
    for text in "abcde":
        await api.ok("editMessageText", text=text, **address)
    await api.ok("deleteMessage", **address)
    assert [call.flood_wait for call in telegram.calls[-3:]] == [0, 5, 0]


async def test_the_limits_can_be_lifted(api, telegram, group):
    telegram.quirks.flood_limits = False
    assert [await send(api, group) for _ in range(25)] == [0] * 25
