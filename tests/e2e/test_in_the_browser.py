"""A round played by clicking, in Chromium, on the demo's page."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.process import running, until


@pytest.fixture
async def page(browser):
    return await browser.new_page(viewport={"width": 390, "height": 844})


async def click(page, user, label):
    await page.click(f'[data-user="{user}"]')
    await page.get_by_role("button", name=label, exact=True).last.click()


async def test_a_round_in_the_page(rig, page):
    async def let_time_pass():
        while True:
            await rig.wait(0.3)
            await asyncio.sleep(0.1)

    rig.telegram.add_bot(rig.group, by=rig.admin)
    await page.goto(rig.url)
    clock = asyncio.create_task(let_time_pass())
    try:
        for user, label in [("Sari", "Play"), ("Budi", "Join"), ("Sari", "Start")]:
            await click(page, user, label)
        await expect(page.get_by_text("Dealer draw")).to_be_visible(timeout=30_000)
    finally:
        clock.cancel()
    await rig.stack("r1 W b4 | r7 b8 y9")

    moves = (
        "Sari:🔴 Red 1|Budi:🔴 Red 7|Sari:UNO!|Sari:🌈 Wild|Sari:🔵 Blue|Budi:Draw|Sari:🔵 Blue 4"
    )
    for move in moves.split("|"):
        presses = len(rig.telegram.presses)
        await click(page, *move.split(":"))
        await until(lambda before=presses: len(rig.telegram.presses) > before)
        await rig.flush()
    result = page.locator(".message").last
    await expect(result).to_contain_text("Sari wins round 1!")
    await expect(result).to_contain_text("1. Sari 18")


async def test_the_demo_needs_no_token(page, tmp_path):
    async with running("demo", "--port", "0", "--no-browser", cwd=tmp_path, fresh=True) as demo:
        await page.goto(re.search(r"http://\S+", (await demo.stdout.readline()).decode())[0])
        await click(page, "Grandma", "Play")
        await expect(page.get_by_text("Grandma (host)")).to_be_visible(timeout=30_000)
        await expect(page.locator(".message.ephemeral")).to_contain_text("You're the host")
