"""Mini Apps in the chat page: opening one, the sheet around it, and the bridge to it."""

from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import BrowserContext, Frame, Locator, Page, expect
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, MenuButtonWebApp, WebAppInfo

from tgbot.fake_telegram import Chat, Telegram, User

LINK = "https://t.me/unotable_bot?startapp=table_1"


@pytest.fixture
async def app_url(telegram: Telegram) -> AsyncIterator[str]:
    """The test app, on an origin of its own, as the bot's Main Mini App."""

    async def index(_: web.Request) -> web.FileResponse:
        return web.FileResponse(Path(__file__).with_name("mini_app.html"))

    site = web.Application()
    site.router.add_get("/", index)
    async with TestServer(site) as server:
        telegram.main_app_url = str(server.make_url("/"))
        yield telegram.main_app_url


@pytest.fixture
async def app(page: Page, app_url: str, telegram: Telegram, group: Chat, budi: User) -> Frame:
    """The app, which Sari has opened from a link in the group."""
    telegram.say(budi, group, LINK)
    await page.get_by_role("link", name=LINK).click()
    return await loaded(page)


async def loaded(page: Page) -> Frame:
    frame = page.get_by_title("Mini App")
    await expect(frame.content_frame.get_by_role("heading")).to_have_text("Test app")
    [app] = page.main_frame.child_frames
    await app.wait_for_load_state()
    return app


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


async def post(app: Frame, event: str, **data: object) -> None:
    # The delay lets this call return before an event that closes the app removes its frame.
    await app.evaluate("(event) => { setTimeout(() => post(...event), 20) }", [event, data])


async def take(app: Frame, event: str) -> Any:
    """Wait for an event, and give its data. It and the events before it are then forgotten."""
    found = await app.wait_for_function(
        "(type) => received.splice(0, received.findIndex((e) => e.eventType === type) + 1).pop()",
        arg=event,
        polling=20,
        timeout=5000,
    )
    return (await found.json_value()).get("eventData")


async def test_the_menu_button_and_inline_buttons_open_the_app(
    page: Page, app_url: str, bot: Bot, telegram: Telegram, sari: User
) -> None:
    telegram.say(sari, telegram.private(sari), "/start")
    await bot.set_chat_menu_button(menu_button=MenuButtonWebApp("Play", WebAppInfo(app_url)))
    row = [
        InlineKeyboardButton("Inline", web_app=WebAppInfo(f"{app_url}?inline")),
        InlineKeyboardButton("Link", url=LINK),
    ]
    await bot.send_message(sari.id, "Hello", reply_markup=InlineKeyboardMarkup([row]))
    await expect(page.locator('[data-chat="private"] .unread')).to_be_visible()
    await expect(button(page, "Play")).to_be_hidden()

    await page.click('[data-chat="private"]')
    for label, query in {"Play": "", "Inline": "?inline", "Link": "?tgWebAppStartParam="}.items():
        await page.get_by_role("button", name=label).click()
        assert (await loaded(page)).url.startswith(app_url + query)
        await button(page, "Close app").click()
        await expect(page.get_by_title("Mini App")).to_have_count(0)


async def test_a_link_without_a_main_app_says_so(
    page: Page, telegram: Telegram, group: Chat, budi: User
) -> None:
    telegram.say(budi, group, LINK)
    await page.get_by_role("link", name=LINK).click()
    await expect(page.locator("#toast")).to_contain_text("no Main Mini App")


async def test_the_sheet_is_resized_minimised_and_restored(page: Page, app: Frame) -> None:
    await page.set_viewport_size({"width": 320, "height": 568})
    await expect(app.locator("ol")).to_contain_text('"width":320')
    height = await page.get_by_title("Mini App").evaluate("(frame) => frame.clientHeight")
    assert height >= 500

    await button(page, "Minimise app").click()
    assert await take(app, "visibility_changed") == {"is_visible": False}
    await expect(page.get_by_title("Mini App")).to_be_hidden()
    await page.fill("#input", "The chat works")
    assert await app.evaluate("innerHeight") == height
    await button(page, "Restore app").click()
    assert await take(app, "visibility_changed") == {"is_visible": True}

    await post(app, "web_app_close")
    await expect(page.get_by_title("Mini App")).to_have_count(0)


async def test_an_app_belongs_to_one_user_in_one_tab(
    page: Page, app: Frame, browser: BrowserContext, url: str
) -> None:
    other = await browser.new_page()
    await other.goto(url)
    await other.click('[data-user="Budi"]')
    await expect(other.get_by_title("Mini App")).to_have_count(0)
    assert not app.is_detached()

    await page.click('[data-user="Budi"]')
    await expect(page.get_by_title("Mini App")).to_have_count(0)
    await page.get_by_role("link", name=LINK).click()
    assert "Budi" in (await loaded(page)).url


async def test_the_app_shares_a_link_and_follows_a_start_link(page: Page, app: Frame) -> None:
    shared = f"{LINK}_shared"
    await post(app, "web_app_open_tg_link", path_full="/share/url?" + urlencode({"url": shared}))
    await page.click("#share-chats button")
    await button(page, "Minimise app").click()
    await page.get_by_role("link", name=shared).click()
    await expect(button(page, "Restore app")).to_be_hidden()
    app = await loaded(page)
    assert "tgWebAppStartParam=table_1_shared#" in app.url

    await post(app, "web_app_open_tg_link", path_full="/unotable_bot?start=help")
    await expect(page.locator(".message.own .text")).to_have_text(["/start help"])
    await expect(page.get_by_title("Mini App")).to_have_count(0)


async def test_write_access_is_asked_for_until_it_is_given(
    page: Page, app: Frame, telegram: Telegram, sari: User
) -> None:
    for choice, status in (("Cancel", "cancelled"), ("Allow", "allowed"), (None, "allowed")):
        await post(app, "web_app_request_write_access")
        if choice:
            await button(page, choice).click()
        assert await take(app, "write_access_requested") == {"status": status}
        assert telegram.private(sari).has_bot == (status == "allowed")


async def test_only_the_apps_own_frame_and_origin_are_heard(
    page: Page, app: Frame, app_url: str
) -> None:
    close = """parent.postMessage('{"eventType":"web_app_close"}', "*")"""
    await page.evaluate(close)
    await app.evaluate("for (const junk of ['{', 'null', {}]) parent.postMessage(junk, '*')")
    await post(app, "web_app_request_theme")
    await take(app, "theme_changed")

    await app.goto(app_url.replace("127.0.0.1", "localhost"))
    await page.evaluate(
        """() => { window.arrived = new Promise((resolve) =>
          addEventListener("message", ({ data }) => data.includes("close") && resolve())) }"""
    )
    await app.evaluate(close)
    await page.evaluate("arrived")
    await expect(page.get_by_title("Mini App")).to_be_visible()


async def test_telegrams_own_script_works_in_the_frame(
    npm_package: Callable[[str], Path], page: Page, app: Frame, sari: User
) -> None:
    await app.add_script_tag(path=npm_package("@twa-dev/sdk") / "dist/telegram-web-apps.js")
    await app.evaluate("() => { window.tg = Telegram.WebApp }")
    data = await app.evaluate("tg.initDataUnsafe")
    assert (data["user"]["id"], data["start_param"]) == (sari.id, "table_1")
    assert await app.evaluate("[tg.platform, tg.colorScheme]") == ["weba", "light"]
    assert await app.evaluate("tg.isVersionAtLeast('8.0')")
    assert (await take(app, "safe_area_changed"))["top"] == 0
    assert (await take(app, "content_safe_area_changed"))["top"] == 0
    assert await app.evaluate("tg.isExpanded && tg.viewportStableHeight === innerHeight")

    await page.emulate_media(color_scheme="dark")
    await app.wait_for_function("tg.colorScheme === 'dark'")
    await expect(page.locator("#app-header")).to_have_css("background-color", "rgb(33, 33, 33)")

    await expect(button(page, "Back")).to_be_hidden()
    await app.evaluate(
        """() => {
          tg.ready();
          tg.expand();
          tg.disableVerticalSwipes();
          tg.HapticFeedback.impactOccurred("light");
          tg.setHeaderColor("#ffee00");
          tg.setBackgroundColor("#003300");
          tg.setBottomBarColor("#000033");
          tg.BackButton.onClick(() => tg.BackButton.hide()).show();
        }"""
    )
    await button(page, "Back").click()
    await expect(button(page, "Back")).to_be_hidden()
    await expect(page.locator("#app-header")).to_have_css("background-color", "rgb(255, 238, 0)")
    await expect(page.locator("#app-header")).to_have_css("color", "rgb(0, 0, 0)")
    await expect(page.locator("#sheet")).to_have_css("background-color", "rgb(0, 51, 0)")
    await expect(page.get_by_title("Mini App")).to_have_attribute("data-vertical-swipes", "false")

    await app.evaluate("tg.requestWriteAccess((allowed) => { window.allowed = allowed })")
    await button(page, "Allow").click()
    await app.wait_for_function("window.allowed")
    await button(page, "Minimise app").click()
    await app.wait_for_function("!tg.isActive", polling=20)
