"""The Mini App's first load, in Chromium with a slowed CPU and an empty cache."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from tests.bench.app_load import worker
from tests.bench.seed_tables import seat_in_app
from tests.browser import QUIET
from tgbot.app_links import AppLinks
from tgbot.fake_telegram import Telegram, serve

LOADS, SLOWDOWN = 7, 4
NETWORKS = {
    "loopback": None,
    "4G": {"latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1.5e6 / 8},
}

# A task that is queued from an animation frame runs once that frame has been drawn.
WATCH = """
window.firstCards = new Promise((resolve) => {
  const strictly = { opacityProperty: true, visibilityProperty: true };
  const look = () => {
    if ([...document.querySelectorAll(".held")].some((card) => card.checkVisibility(strictly))) {
      setTimeout(() => resolve(performance.now()));
    } else requestAnimationFrame(look);
  };
  look();
});
"""
TRANSFERS = """
["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .map((entry) => entry.transferSize)
"""


async def load(browser, address, network):
    """Returns the seconds until the first cards, and each file's bytes with its headers."""
    context = await browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True)
    page = await context.new_page()
    devtools = await context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    if network:
        await devtools.send("Network.enable")
        await devtools.send("Network.emulateNetworkConditions", {"offline": False, **network})
    await page.add_init_script(WATCH)
    await page.goto(address)
    await page.wait_for_selector(".held")
    seconds, sizes = await page.evaluate("firstCards") / 1000, await page.evaluate(TRANSFERS)
    await context.close()
    return seconds, sizes


async def figures():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        yield "The app's page", "Chromium is not installed"
        return
    telegram = Telegram()
    with TemporaryDirectory() as folder:
        database_url = f"sqlite:///{Path(folder) / 'app.db'}"
        tables = iter((await seat_in_app(telegram, database_url, LOADS * len(NETWORKS))).items())
        async with (
            serve(telegram) as api,
            worker(telegram, api, database_url) as (_, url),
            async_playwright() as playwright,
        ):
            links = AppLinks(url, True, telegram.token)
            browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
            for name, network in NETWORKS.items():
                times = []
                for _ in range(LOADS):
                    table_id, users = next(tables)
                    address = telegram.launch(users[0], links.link(telegram.username, table_id))
                    seconds, sizes = await load(browser, address, network)
                    times.append(seconds)
                took = f"{median(times):.2f}; {max(times):.2f} s"
                yield f"Page on {name}, CPU slowed: first cards, median; longest", took
            await browser.close()
    yield "Page: compressed, with headers", f"{sum(sizes) / 1000:.1f} kB in {len(sizes)} files"
