"""Chromium, and a phone in it that has the Mini App open."""

import asyncio

from playwright.async_api import expect

# Each new window would load the address bar's pop-ups, which cost twice as much as our page.
_COSTLY = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
# Chromium reads only the last such switch, so these are repeated from Playwright's.
_OFF_IN_PLAYWRIGHT = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--disable-features={_OFF_IN_PLAYWRIGHT},{_COSTLY}",
]
_PAST_A_DOUBLE_TAP = 0.45  # seconds


class Phone:
    """`app` is the page itself, or its frame in the fake Telegram's chat."""

    def __init__(self, page, app=None):
        self.page, self.app = page, app or page
        self._tapped_at = 0

    def button(self, name):
        return self.app.get_by_role("button", name=name, exact=True).last

    async def tap(self, *names):
        for name in names:
            await self.touch(self.button(name))

    async def touch(self, target):
        loop = asyncio.get_running_loop()
        await asyncio.sleep(self._tapped_at + _PAST_A_DOUBLE_TAP - loop.time())
        await target.tap()
        self._tapped_at = loop.time()

    async def shows(self, text, within="body"):
        await expect(self.app.locator(within)).to_contain_text(text, timeout=20_000)

    async def holds(self, *names):
        held = self.app.locator(".held")
        await expect(held).to_have_count(len(names), timeout=20_000)
        assert [await card.get_attribute("aria-label") for card in await held.all()] == list(names)
