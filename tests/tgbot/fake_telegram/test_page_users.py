"""The chat page's users: their app languages, and their marks for unread messages and mentions."""

import re
from pathlib import Path

from playwright.async_api import BrowserContext, Page, expect
from telegram import Bot

from tests.process import running
from tgbot.fake_telegram import Chat, Telegram, User


async def test_the_demos_users_fit_a_small_phone(browser: BrowserContext, tmp_path: Path) -> None:
    page = await browser.new_page()
    await page.set_viewport_size({"width": 320, "height": 568})
    async with running("demo", "--port", "0", "--no-browser", cwd=tmp_path) as demo:
        await page.goto(re.search(r"http://\S+", (await demo.stdout.readline()).decode())[0])
        names = page.locator("#users .name")
        await expect(names).to_have_text(["Sari", "Budi", "Minh", "Grandma", "Dewi", "Linh"])
        await expect(page.locator("#users .language")).to_have_text([*["EN"] * 4, "ID", "VI"])
        for label in await page.locator("#users :is(.name, .language)").all():
            await expect(label).to_be_in_viewport(ratio=1)
            assert await label.evaluate("node => node.scrollWidth <= node.clientWidth")


async def test_a_time_is_in_the_viewers_app_language(
    page: Page, bot: Bot, telegram: Telegram, group: Chat
) -> None:
    telegram.join(telegram.add_user("Linh", "vi"), group)
    text = f'<tg-time unix="{telegram.clock() + 45:.0f}" format="r">soon</tg-time>'
    await bot.send_message(group.id, text, parse_mode="HTML")
    wordings = {"Sari": "dalam 45 detik", "Budi": "in 45 seconds", "Linh": "sau 45 giây nữa"}
    for name, wording in wordings.items():
        await page.click(f'[data-user="{name}"]')
        await expect(page.locator("time")).to_have_text(wording)


async def test_a_private_chat_is_unread_until_it_is_opened(
    page: Page, bot: Bot, telegram: Telegram, sari: User
) -> None:
    telegram.say(sari, telegram.private(sari), "/start")
    await bot.send_message(sari.id, "Budi joined")
    unread = page.locator('[data-chat="private"] .unread')
    await expect(unread).to_have_text("1")
    await page.click('[data-chat="private"]')
    await page.click('[data-chat="group"]')
    await page.reload()
    await expect(page.locator("#chats button")).to_have_count(2)
    await expect(unread).to_be_hidden()


async def test_a_mention_is_marked_for_the_mentioned_user_only(
    page: Page, bot: Bot, group: Chat, budi: User
) -> None:
    await page.click('[data-chat="private"]')
    await bot.send_message(group.id, f'<a href="tg://user?id={budi.id}">Budi</a>, go', "HTML")
    await expect(page.locator(".unread")).to_have_text("1")
    await expect(page.locator(".mentioned")).to_be_hidden()

    await page.click('[data-user="Budi"]')
    await expect(page.locator('[data-chat="group"] .mentioned')).to_have_text("@")
    await page.click('[data-chat="group"]')
    await expect(page.locator(".mention.me")).to_have_text("Budi")
    await expect(page.locator(".mentioned")).to_be_hidden()

    await page.click('[data-user="Sari"]')
    await expect(page.locator(".mention:not(.me)")).to_have_text("Budi")


async def test_a_mention_that_an_edit_adds_does_not_mark_the_chat(
    page: Page, bot: Bot, group: Chat, sari: User
) -> None:
    await page.click('[data-chat="private"]')
    sent = await bot.send_message(group.id, "Board")
    await sent.edit_text(f'<a href="tg://user?id={sari.id}">Sari</a>, go', "HTML")
    await expect(page.locator('[data-chat="group"]')).to_contain_text("Sari, go")
    await expect(page.locator(".mentioned")).to_be_hidden()
