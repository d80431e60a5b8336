"""What the bot hears, and how it polls for it."""

import asyncio

import aiohttp
import pytest

from tgbot.fake_telegram import Button, serve


async def heard(api):
    return [each["message"]["text"] for each in await api.take_updates() if "message" in each]


@pytest.fixture
def polling(telegram, monkeypatch):
    """An event that is set once a poll is waiting."""
    started, wait = asyncio.Event(), telegram.updates.wait

    async def announced(seconds):
        started.set()
        await wait(seconds)

    monkeypatch.setattr(telegram.updates, "wait", announced)
    return started


@pytest.fixture
async def poll(api, polling):
    poll = asyncio.create_task(api("getUpdates", timeout=30))
    await polling.wait()
    return asyncio.wait_for(poll, 5)


async def test_updates_repeat_until_confirmed(api, telegram):
    for _ in range(3):
        telegram.push({"poll": {}})
    polls = [await api.ok("getUpdates", **each) for each in ({"limit": 2}, {}, {"offset": 3}, {})]
    ids = [[update["update_id"] for update in updates] for updates in polls]
    assert ids == [[1, 2], [1, 2, 3], [3], [3]]


async def test_an_update_ends_a_long_poll(telegram, poll):
    telegram.push({"poll": {}})
    assert len((await poll)["result"]) == 1


async def test_a_second_poller_ends_the_first(api, poll):
    await api.ok("getUpdates")
    assert (await poll)["error_code"] == 409


async def test_an_outage_cuts_a_long_poll_and_everything_else(api, telegram, poll):
    telegram.down = True
    assert (await poll)["error_code"] == (await api("getMe"))["error_code"] == 502


async def test_shutdown_does_not_wait_for_a_long_poll(telegram, polling):
    async with asyncio.timeout(5), aiohttp.ClientSession() as session:
        async with serve(telegram) as url:
            request = session.get(f"{url}/bot{telegram.token}/getUpdates?timeout=30")
            poll = asyncio.ensure_future(request)
            await polling.wait()
        assert await (await poll).json() == {"ok": True, "result": []}


async def test_the_allowed_kinds_are_remembered(api, telegram, sari):
    await api.ok("getUpdates", allowed_updates=["edited_message"])
    await api.ok("getUpdates")
    telegram.edit(telegram.say(sari, telegram.private(sari), "/ono"), "/uno")
    assert [each["edited_message"]["text"] for each in await api.take_updates()] == ["/uno"]


async def test_presses_expire_long_before_messages(api, telegram, group, board, sari, clock):
    telegram.press(sari, board, "My hand")
    telegram.say(sari, group, "/uno")
    clock.now += 151
    assert ["message" in each for each in await api.take_updates()] == [True]


async def test_a_stale_button_on_a_deleted_message_arrives_without_a_date(
    api, telegram, board, sari
):
    telegram.delete(board)
    telegram.press(sari, board, Button("Old", data="old"))
    [update] = await api.take_updates()
    query = update["callback_query"]
    assert (query["data"], query["message"]["date"]) == ("old", 0)


async def test_privacy_mode_passes_only_what_is_meant_for_the_bot(
    api, telegram, group, board, sari
):
    for text in ("Hello", "try /uno", "/uno@another_bot", "/uno@UnoTable_bot"):
        telegram.say(sari, group, text)
    telegram.say(sari, group, "12", reply_to=board)
    assert await heard(api) == ["/uno@UnoTable_bot", "12"]


async def test_a_bare_command_goes_to_the_last_bot_that_posted(api, telegram, group, sari):
    telegram.say(sari, group, "/early")
    await api.ok("sendMessage", chat_id=group.id, text="Hello")
    telegram.say(sari, group, "/heard")
    telegram.other_bot_posts(group)
    telegram.say(sari, group, "/late")
    assert await heard(api) == ["/heard"]


async def test_an_admin_bot_hears_everything(api, telegram, group, sari):
    telegram.add_bot(group, by=sari, admin=True)
    telegram.say(sari, group, "Hello")
    assert await heard(api) == ["Hello"]


async def test_an_anonymous_admin_speaks_as_the_group(api, telegram, group, sari):
    telegram.say(sari, group, "/uno@unotable_bot", anonymous=True)
    [message] = [each["message"] for each in await api.take_updates()]
    assert (message["from"]["id"], message["sender_chat"]["id"]) == (1087968824, group.id)


async def test_a_reply_has_a_thread_id_that_is_no_topic(api, telegram, group, board, sari):
    telegram.say(sari, group, "12", reply_to=board)
    [message] = [each["message"] for each in await api.take_updates()]
    assert message["message_thread_id"] == board.id
    assert "is_topic_message" not in message


async def test_an_offset_repeated_within_three_seconds_makes_a_long_poll(
    api, telegram, clock, monkeypatch
):
    telegram.quirks.poll_floor, waits = True, []

    async def wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(telegram.updates, "wait", wait)
    for offset, pause in ((5, 2), (5, 0), (6, 3), (6, 0)):
        await api.ok("getUpdates", offset=offset)
        clock.now += pause
    assert waits == [0, 3, 0, 0]
