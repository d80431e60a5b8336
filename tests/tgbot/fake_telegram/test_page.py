"""The chat page in Chromium, with the test playing the bot."""

import pytest
from playwright.async_api import expect
from telegram import ForceReply


async def next_update(api, kind):
    await api.ok("getUpdates", timeout=5)
    [update] = await api.take_updates()
    return update[kind]


async def test_a_hand_is_shown_to_its_owner_only(page, api, board, group):
    await page.get_by_text("My hand").click()
    cited = {"callback_query_id": (await next_update(api, "callback_query"))["id"]}
    await api.ok("sendMessage", chat_id=group.id, text="R7", ephemeral_message_parameters=cited)
    await api.ok("answerCallbackQuery", text="One card", **cited)
    await expect(page.locator("#toast")).to_have_text("One card")
    await expect(page.locator(".message.ephemeral")).to_contain_text("Only you can see this")

    await page.click('[data-user="Budi"]')
    await expect(page.locator(".message .text")).to_have_text(["Board"])
    await expect(page.locator("#toast")).to_be_hidden()


async def test_a_start_link_jumps_to_the_private_chat(page, api, board):
    await page.get_by_text("My hand").click()
    query = await next_update(api, "callback_query")
    link = "https://t.me/unotable_bot?start=hand"
    await api.ok("answerCallbackQuery", callback_query_id=query["id"], url=link)
    await expect(page.locator('[data-chat="private"]')).to_have_attribute("aria-pressed", "true")
    await expect(page.locator(".message .text")).to_have_text(["/start hand"])


async def test_typed_markup_stays_text_and_commands_name_the_bot(page, api):
    await page.fill("#input", "<b>try</b> /uno")
    await page.press("#input", "Enter")
    await expect(page.locator(".message .text")).to_have_text("<b>try</b> /uno")
    await page.get_by_role("link", name="/uno").click()
    assert (await next_update(api, "message"))["text"] == "/uno@unotable_bot"


async def test_the_bot_is_added_and_offers_its_menu(page, api, telegram, group, sari):
    await api.ok("setMyCommands", commands=[{"command": "uno", "description": "Play"}])
    telegram.kick_bot(group, by=sari)
    await page.get_by_text("Add the bot").click()
    await page.click("#menu-button")
    await page.click("#menu button")
    await expect(page.locator(".message .text")).to_have_text("/uno@unotable_bot")


async def test_a_time_ticks_without_an_edit(page, api, group, clock):
    text = f'<tg-time unix="{clock.now + 45:.0f}" format="r">soon</tg-time>'
    await api.ok("sendMessage", chat_id=group.id, text=text, parse_mode="HTML")
    await expect(page.locator("time")).to_contain_text("45")
    clock.now += 15
    await expect(page.locator("time")).to_contain_text("30")


async def test_new_messages_follow_the_reader_only_at_the_end(page, telegram, group, budi):
    for number in range(30):
        telegram.say(budi, group, f"Line {number}")
    messages = page.locator(".message")
    await expect(messages.nth(29)).to_be_in_viewport()
    await messages.first.scroll_into_view_if_needed()
    telegram.say(budi, group, "One more")
    await expect(messages).to_have_count(31)
    await expect(messages.first).to_be_in_viewport()


async def test_an_edit_under_the_finger_does_not_eat_the_tap(page, api, board, group):
    await page.get_by_text("My hand").hover()
    await page.mouse.down()
    await api.ok("editMessageText", chat_id=group.id, message_id=board.id, text="Moved on")
    for _ in range(2):
        await page.wait_for_event("requestfinished")
    await page.mouse.up()
    assert (await next_update(api, "callback_query"))["data"] == "hand"


async def test_photos_show_and_documents_download(page, bot, group, png):
    await bot.send_photo(group.id, png(800, 600), caption="Race")
    await bot.send_document(group.id, b"12,0", filename="scores.csv")
    await expect(page.locator(".photo")).to_have_js_property("naturalWidth", 800)
    async with page.expect_download() as started:
        await page.click(".document")
    download = await started.value
    assert download.suggested_filename == "scores.csv"
    assert (await download.path()).read_bytes() == b"12,0"


async def test_a_file_is_attached_to_a_reply(page, api, board, telegram, group, sari):
    await page.click(".message .reply")
    await page.fill("#input", "Friday")
    await page.set_input_files(
        "#attach", {"name": "a.csv", "mimeType": "text/csv", "buffer": b"\xff,1"}
    )
    heard = await next_update(api, "message")
    assert (heard["caption"], heard["reply_to_message"]["message_id"]) == ("Friday", board.id)
    assert telegram.seen_by(sari, group)[-1].document.data == b"\xff,1"
    await expect(page.locator(".message .quote span")).to_have_text("Board")
    telegram.delete(board)
    await expect(page.locator(".message .quote span")).to_have_text("Deleted message")


async def test_a_selective_prompt_takes_only_the_mentioned_composer(page, bot, api, group, budi):
    text = f'<a href="tg://user?id={budi.id}">Budi</a>, score?'
    markup = ForceReply(selective=True, input_field_placeholder="Points")
    sent = await bot.send_message(group.id, text, parse_mode="HTML", reply_markup=markup)
    await expect(page.locator(".message")).to_have_count(1)
    await expect(page.locator("#replying")).to_be_hidden()

    await page.click('[data-user="Budi"]')
    await page.get_by_placeholder("Points").click()
    for key in ("1", "Shift+Enter", "2", "Enter"):
        await page.keyboard.press(key)
    heard = await next_update(api, "message")
    assert (heard["text"], heard["reply_to_message"]["message_id"]) == ("1\n2", sent.id)
    await expect(page.locator("#replying")).to_be_hidden()


async def test_each_user_dismisses_a_prompt_for_themselves(page, bot, telegram, group, sari):
    sent = await bot.send_message(group.id, "Score?", reply_markup=ForceReply())
    await page.click("#cancel-reply")
    await page.fill("#input", "Later")
    await page.press("#input", "Enter")
    await expect(page.locator(".message")).to_have_count(2)
    await expect(page.locator("#replying")).to_be_hidden()
    assert telegram.seen_by(sari, group)[-1].reply_to is None

    await page.click('[data-user="Budi"]')
    await expect(page.locator("#replying")).to_contain_text("Score?")
    await sent.delete()
    await expect(page.locator("#replying")).to_be_hidden()


@pytest.mark.parametrize(
    ("request_", "status"),
    [({"data": "{}"}, 415), ({"json": [1]}, 400), ({"json": {"user": 1, "chat": 1}}, 404)],
)
async def test_the_pages_api_refuses_forms_and_nonsense(api, url, request_, status):
    async with api.session.post(f"{url}/api/add-bot", **request_) as response:
        assert response.status == status
