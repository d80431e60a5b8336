"""Links in the chat page: sharing one, and tapping one in a message's text."""

from urllib.parse import quote, urlencode

import pytest
from playwright.async_api import Page, expect
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup

from tgbot.fake_telegram import Chat, Message, Telegram, User

LINK = "https://t.me/unotable_bot?start=join_123"
TEXT = "Chơi UNO & win +4"
SHARE = "https://t.me/share/url?" + urlencode({"url": LINK, "text": TEXT}, quote_via=quote)


@pytest.fixture
async def lobby(page: Page, bot: Bot, telegram: Telegram, sari: User) -> None:
    """A message with a share button, in Sari's private chat."""
    telegram.say(sari, telegram.private(sari), "/start")
    keyboard = InlineKeyboardMarkup([[InlineKeyboardButton("Invite", url=SHARE)]])
    await bot.send_message(sari.id, f"Send your friends {LINK}.", reply_markup=keyboard)


async def open_picker(page: Page) -> None:
    await page.click('[data-chat="private"]')
    await page.get_by_role("button", name="Invite").click()


@pytest.mark.usefixtures("lobby")
async def test_a_shared_link_starts_the_bot_for_whoever_taps_it(
    page: Page, telegram: Telegram, group: Chat, sari: User, budi: User
) -> None:
    await open_picker(page)
    await expect(page.locator("#share-chats button")).to_contain_text(["Friday UNO"])
    await page.click("#share-chats button")
    await expect(page.locator('[data-chat="group"]')).to_have_attribute("aria-pressed", "true")
    [shared] = telegram.seen_by(budi, group)
    assert (shared.sender, shared.text) == (sari, f"{LINK}\n{TEXT}")

    await page.click('[data-user="Budi"]')
    await page.get_by_role("link", name=LINK).click()
    await expect(page.locator(".message.own .text")).to_have_text(["/start join_123"])
    assert [each.text for each in telegram.private(budi).messages.values()] == ["/start join_123"]


@pytest.mark.usefixtures("lobby")
async def test_sharing_leaves_the_draft_and_the_reply_alone(page: Page, board: Message) -> None:
    await page.click(".message .reply")
    await page.fill("#input", "Later")
    await open_picker(page)
    await page.click("#share-chats button")
    await expect(page.locator("#input")).to_have_value("Later")
    await expect(page.locator("#replying")).to_contain_text(board.text)
    await expect(page.locator(".message.own")).to_contain_text(TEXT)
    await expect(page.locator(".message .quote")).to_have_count(0)


@pytest.mark.usefixtures("lobby")
async def test_sharing_is_cancelled_and_the_bots_own_link_is_tapped(
    page: Page, group: Chat
) -> None:
    await open_picker(page)
    await page.get_by_role("button", name="Cancel", exact=True).click()
    await page.get_by_role("link", name=LINK, exact=True).click()
    await expect(page.locator(".message.own .text")).to_have_text(["/start", "/start join_123"])
    assert not group.messages


@pytest.mark.parametrize(
    ("link", "said"), [("t.me/UnoTable_bot?start=a-1", ["/start a-1"]), ("t.me/unotable_bot", [])]
)
async def test_a_typed_link_opens_the_private_chat(page: Page, link: str, said: list[str]) -> None:
    await page.fill("#input", f"Try {link}!")
    await page.press("#input", "Enter")
    await page.get_by_role("link", name=link, exact=True).click()
    await expect(page.locator('[data-chat="private"]')).to_have_attribute("aria-pressed", "true")
    await expect(page.locator(".message .text")).to_have_text(said)


async def test_another_bots_link_does_not_start_ours(
    page: Page, telegram: Telegram, group: Chat, sari: User
) -> None:
    telegram.say(sari, group, "t.me/another_bot?start=join_123")
    await page.click(".message .text a")
    await expect(page.locator("#toast")).to_contain_text("nothing in this demo")
    assert not telegram.private(sari).messages
