"""What the chat page keeps when the user switches, reloads, or loses the server."""

import pytest
from playwright.async_api import BrowserContext, Page, expect
from telegram import Bot

from tgbot.fake_telegram import Chat, Message, Telegram, serve


async def go_to(page: Page, user: str, chat: str) -> None:
    await page.click(f'[data-user="{user}"]')
    await page.click(f'[data-chat="{chat}"]')
    await expect_at(page, user, chat)


async def expect_at(page: Page, user: str, chat: str) -> None:
    for button in (f'[data-user="{user}"]', f'[data-chat="{chat}"]'):
        await expect(page.locator(button)).to_have_attribute("aria-pressed", "true")
    await expect(page.locator("#input")).to_be_enabled()


def telegram_with(*lines: str) -> Telegram:
    """Like two runs of the demo, any two of these give the same ids to their users and chats."""
    telegram = Telegram()
    sari, budi = telegram.add_user("Sari"), telegram.add_user("Budi")
    group = telegram.add_group("Family", [sari, budi])
    for line in lines:
        telegram.say(sari if line.startswith("Sari") else budi, group, line)
    return telegram


async def test_each_tab_keeps_its_user_and_chat(page: Page, url: str) -> None:
    await go_to(page, "Budi", "private")
    await page.reload()
    other = await page.context.new_page()
    await other.goto(url)
    await expect_at(other, "Sari", "group")
    await other.reload()
    await page.reload()
    await expect_at(page, "Budi", "private")
    await expect_at(other, "Sari", "group")


async def test_a_draft_and_a_reply_stay_with_their_user_and_chat(
    page: Page, board: Message, telegram: Telegram, group: Chat
) -> None:
    await page.click(".message .reply")
    await page.fill("#input", "Sari in the group")
    for user, chat in [("Sari", "private"), ("Budi", "private"), ("Budi", "group")]:
        await go_to(page, user, chat)
        await expect(page.locator("#input")).to_have_value("")
        await expect(page.locator("#replying")).to_be_hidden()
        await page.fill("#input", f"{user} {chat}")

    await page.reload()
    await expect(page.locator("#input")).to_have_value("Budi group")
    await go_to(page, "Sari", "group")
    await expect(page.locator("#replying")).to_contain_text("Board")
    await page.press("#input", "Enter")
    await expect(page.locator(".message .text")).to_have_text(["Board", "Sari in the group"])
    assert telegram.seen_by(group.members[0], group)[-1].reply_to is board

    await go_to(page, "Sari", "private")
    await expect(page.locator("#input")).to_have_value("Sari private")
    await go_to(page, "Sari", "group")
    await expect(page.locator("#input")).to_have_value("")


@pytest.mark.parametrize(("draft", "left"), [("Later", "Later"), ("/u", "")])
async def test_a_command_from_the_menu_replaces_only_a_half_typed_one(
    page: Page, bot: Bot, draft: str, left: str
) -> None:
    await bot.set_my_commands([("uno", "Play")])
    await page.fill("#input", draft)
    await page.click("#menu-button")
    await page.click("#menu button")
    await expect(page.locator(".message .text")).to_have_text("/uno@unotable_bot")
    await expect(page.locator("#input")).to_have_value(left)
    await expect(page.locator("#menu")).to_be_hidden()


@pytest.mark.parametrize("width", [320, 390])
async def test_a_stopped_server_shows_and_the_page_recovers(
    browser: BrowserContext, width: int
) -> None:
    page = await browser.new_page()
    await page.set_viewport_size({"width": width, "height": 568})
    async with serve(telegram_with("Sari before")) as url:
        await page.goto(url)
        await go_to(page, "Budi", "group")
        await page.click(".message .reply")
        await expect(page.locator("#stopped")).to_be_hidden()

    await expect(page.locator("#stopped")).to_be_in_viewport(ratio=1)
    await page.fill("#input", "Hello?")
    await page.press("#input", "Enter")
    await expect(page.locator("#toast")).to_contain_text("not running")
    await expect(page.locator("#input")).to_have_value("Hello?")
    await expect(page.locator("#replying")).to_contain_text("Sari before")

    async with serve(telegram_with("Budi after"), int(url.rpartition(":")[2])):
        await expect(page.locator("#stopped")).to_be_hidden()
        await expect(page.locator("#replying")).to_be_hidden()
        await page.press("#input", "Enter")
        await expect(page.locator(".message.own .text")).to_have_text(["Budi after", "Hello?"])


async def test_a_server_that_does_not_answer_counts_as_stopped(page: Page) -> None:
    await page.route("**/api/view", lambda _: None)
    await expect(page.locator("#stopped")).to_be_visible(timeout=15_000)
    await page.unroute("**/api/view")
    await expect(page.locator("#stopped")).to_be_hidden(timeout=15_000)
