"""A group of two with the bot in it, a bare and a real client to play the bot, and a browser."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import aiohttp
import pytest
from PIL import Image
from playwright.async_api import Browser, BrowserContext, Page
from telegram import Bot

from tgbot.fake_telegram import Chat, Quirks, Telegram, serve

NODE_MODULES = Path(__file__).parents[3] / "node_modules"


@dataclass
class Clock:
    now: float = 1_800_000_000.0

    def __call__(self):
        return self.now

    async def sleep(self, seconds):
        self.now += seconds


@dataclass
class Api:
    session: aiohttp.ClientSession
    base: str

    async def __call__(self, method, **params):
        async with self.session.post(f"{self.base}/{method}", json=params) as response:
            body = await response.json()
        assert response.status == body.get("error_code", 200)
        return body

    async def ok(self, method, **params):
        body = await self(method, **params)
        assert body["ok"], body
        return body["result"]

    async def refusal(self, method, **params):
        body = await self(method, **params)
        assert not body["ok"], body
        return body["description"]

    async def take_updates(self):
        updates = await self.ok("getUpdates")
        if updates:
            await self.ok("getUpdates", offset=updates[-1]["update_id"] + 1)
        return updates


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def telegram(clock):
    return Telegram(clock, Quirks(poll_floor=False), clock.sleep)


@pytest.fixture
def sari(telegram):
    return telegram.add_user("Sari", language="id")


@pytest.fixture
def budi(telegram):
    return telegram.add_user("Budi")


@pytest.fixture
def group(telegram, sari, budi):
    group = telegram.add_group("Friday UNO", [sari, budi], admins=[sari])
    telegram.add_bot(group, by=sari)
    telegram.updates.clear()
    return group


@pytest.fixture
def forum(telegram, sari):
    """A forum with the bot in it and one topic, number 7."""
    forum = telegram.add_group("Forum", [sari], forum=True)
    telegram.add_bot(forum, by=sari)
    telegram.say(sari, forum, "First", thread=7)
    telegram.updates.clear()
    return forum


@pytest.fixture
def png():
    def png(width, height):
        file = BytesIO()
        Image.new("L", (width, height)).save(file, "PNG")
        return file.getvalue()

    return png


@pytest.fixture
async def url(telegram):
    async with serve(telegram) as url:
        yield url


@pytest.fixture
async def api(telegram, url):
    async with aiohttp.ClientSession() as session:
        yield Api(session, f"{url}/bot{telegram.token}")


@pytest.fixture
async def bot(telegram, url):
    async with Bot(telegram.token, f"{url}/bot", base_file_url=f"{url}/file/bot") as bot:
        yield bot


@pytest.fixture
async def board(api, telegram, group, sari):
    """A message of the bot's in the group, with one button."""
    keyboard = {"inline_keyboard": [[{"text": "My hand", "callback_data": "hand"}]]}
    await api.ok("sendMessage", chat_id=group.id, text="Board", reply_markup=keyboard)
    return telegram.seen_by(sari, group)[-1]


@pytest.fixture
async def browser(browser: Browser) -> AsyncIterator[BrowserContext]:
    """A phone-sized Chromium. An uncaught error in any of its tabs fails the test."""
    context = await browser.new_context(viewport={"width": 390, "height": 700})
    errors = []
    context.on("weberror", lambda event: errors.append(event.error))
    yield context
    await context.close()
    assert errors == []


@pytest.fixture
async def page(telegram: Telegram, url: str, group: Chat, browser: BrowserContext) -> Page:
    telegram.quirks.flood_limits = False
    page = await browser.new_page()
    await page.goto(url)
    return page


@pytest.fixture
def npm_package() -> Callable[[str], Path]:
    def find(name: str) -> Path:
        if not (NODE_MODULES / name).is_dir():
            pytest.skip(f"{name} is not installed; make lint installs it")
        return NODE_MODULES / name

    return find
