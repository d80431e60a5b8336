"""The score sheet in the Mini App, by touch in Chromium."""

import pytest
from playwright.async_api import expect

from tests.browser import Phone
from tests.sheet_pages import open_pad, open_sheet, sheet_key

# Whatever key cannot be seen whole, is small, or is not what a finger on its middle would hit.
OUT_OF_REACH = """() => [...document.querySelectorAll(".dock button")].filter((each) => {
  const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
  const hit = document.elementFromPoint(left + width / 2, top + height / 2);
  const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  if (!each.checkVisibility() || each.closest(".tray")) return false;
  return !inside || Math.min(width, height) < 40 || !each.contains(hit);
}).map((each) => each.ariaLabel ?? each.textContent)"""
# Two clicks on one spot in one instant, whatever the first has put there.
DOUBLE_TAP = """(key) => {
  const { x, y, width, height } = key.getBoundingClientRect();
  const [clientX, clientY, value] = [x + width / 2, y + height / 2, performance.now()];
  for (const _ of [1, 2]) {
    const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
    Object.defineProperty(click, "timeStamp", { value });
    document.elementFromPoint(clientX, clientY).dispatchEvent(click);
  }
}"""


class Line:
    """Stands between a page and the bot, and can hold back what the bot says."""

    def __init__(self):
        self.held = None

    def connect(self, page):
        self._page = page
        page.connect_to_server().on_message(
            lambda text: page.send(text) if self.held is None else self.held.append(text)
        )

    def release(self):
        held, self.held = self.held, None
        for text in held:
            self._page.send(text)


@pytest.fixture
async def phone(rig, browser):
    """Opens the group's sheet by its link. Any error on the page fails the test."""
    errors = []
    await rig.turn_app_on()

    async def open_on_phone(user, width=390, height=780, line=None):
        size = {"width": width, "height": height}
        page = await browser.new_page(viewport=size, has_touch=True, reduced_motion="reduce")
        page.on("pageerror", errors.append)
        if line:
            await page.route_web_socket("**/socket", line.connect)
        link = f"https://t.me/{rig.telegram.username}?startapp={await sheet_key(rig)}"
        await page.goto(rig.telegram.launch(user, link, rig.group))
        await page.locator(".grid").wait_for()
        return Phone(page)

    yield open_on_phone
    assert not errors


def key(phone, name):
    return phone.app.locator(".dock").get_by_role("button", name=name, exact=True)


async def press(phone, *names):
    """With no pause between the taps."""
    for name in names:
        await key(phone, name).tap()


async def totals_are(phone, *totals):
    await expect(phone.app.locator(".total b")).to_have_text(list(map(str, totals)))


async def test_a_round_of_totals_takes_ten_taps_and_waits_for_nothing(rig, family, phone):
    await family.start()
    line = Line()
    sari = await phone(rig.sari, line=line)
    await sari.page.evaluate("window.taps = 0; addEventListener('click', () => taps++)")
    line.held = []
    await press(sari, "Sari", *"34", "Next", *"11", "Next", *"62", "Save")
    await sari.shows("Saving the round")
    assert await sari.page.evaluate("taps") == 10
    line.release()
    await totals_are(sari, 107, 0, 0, 0)

    await press(sari, "Budi")
    await key(sari, "5").evaluate(DOUBLE_TAP)
    await key(sari, "Next").evaluate(DOUBLE_TAP)
    await sari.shows("Minh", ".whose")
    await sari.tap("Next")
    await sari.page.keyboard.type("8\n1")
    await press(sari, "9")
    await key(sari, "Save").evaluate(DOUBLE_TAP)
    await totals_are(sari, 107, 82, 0, 0)
    await sari.shows("Who went out?")


async def test_taps_outlast_a_reload_and_a_restart_and_are_saved_once(rig, family, phone):
    await family.start(names="Sari, Budi, Minh")
    line = Line()
    sari = await phone(rig.sari, line=line)
    line.held = []  # the bot gets this, and the page never hears so
    await press(sari, "Sari")
    await rig.stop()
    await press(sari, *"34", "Next", "Cards", "Skip", "Skip", "7")
    await sari.page.goto("about:blank")
    await rig.start()
    line.held = None
    await sari.page.go_back()
    await expect(sari.app.locator(".readout")).to_have_text("47")
    await press(sari, "Save")
    await totals_are(sari, 81, 0, 0)
    assert len((await open_pad(rig)).sheet.rounds) == 1
    await sari.page.wait_for_function("() => localStorage.length === 0")


async def test_a_hand_that_comes_too_late_is_kept_and_asked_about(rig, family, phone):
    await family.start(names="Sari, Budi, Minh")
    line = Line()
    sari = await phone(rig.sari, line=line)
    await press(sari, "Sari", *"43")
    await family.say("/round Sari out; Budi 34; Minh 12")
    await sari.shows("Someone else entered: 34")
    await press(sari, "Done")
    await sari.shows("Round 1On the sheetYoursBudi3443", ".compared")
    await sari.page.reload()
    await sari.tap("Use mine")
    await totals_are(sari, 55, 0, 0)

    line.held = []
    await family.say("/round Sari out; Budi 20; Minh 20")
    await sari.tap("Sari")
    await press(sari, "5", "Next", "6", "Save")
    line.release()
    await sari.shows("Which is right?")
    await sari.page.reload()
    await sari.tap("Put mine in round 3")
    await totals_are(sari, 106, 0, 0)


async def test_two_phones_correct_a_winner_and_go_on_to_a_rematch(rig, family, phone):
    await family.start("No Mercy", names="Sari, <img src=x>")
    await family.claim(rig.budi, "<img src=x>")
    sari, budi = await phone(rig.sari), await phone(rig.budi, 320, 503)
    await sari.tap("Sari", "Close")
    await budi.shows("<img src=x>", ".whose")
    await budi.page.reload()
    assert await budi.page.evaluate(OUT_OF_REACH) == []
    await budi.tap("Cards", "Color Roulette")
    assert await budi.page.evaluate(OUT_OF_REACH) == []
    await budi.tap("Save")
    await totals_are(sari, 50, 0)

    await sari.tap("Round 1, <img src=x>, 50 in hand", "Other…", "Went out")
    await sari.page.keyboard.type("1000\n")
    await sari.tap("It is right")
    await budi.shows("<img src=x> wins the game!")
    await expect(budi.app.locator(".cell").first).to_be_disabled()
    await sari.tap("Rematch")
    for each in (sari, budi):
        await totals_are(each, 0, 0)
    assert await budi.app.locator("img").count() == 0


async def test_a_correction_and_a_question_follow_their_round_when_another_goes(
    rig, family, phone, pages
):
    async def delete(number):
        assert not await ayah.give(ayah.command("strike", number=number))

    await family.start(names="Sari, Budi")
    for points in (10, 20, 25, 40):
        await family.say(f"/round Sari out; Budi {points}")
    sari, ayah = await phone(rig.sari), await open_sheet(pages, rig.admin)
    await sari.tap("Round 2, Budi, 20 in hand")
    await press(sari, *"25")
    await delete(1)
    await sari.shows("Round 1", ".whose")
    await press(sari, "Save")
    await sari.shows("Round 1On the sheetYoursBudi2025", ".compared")
    await sari.tap("Use mine")
    await totals_are(sari, 90, 0)

    await sari.tap("Round 2", "Delete the round")
    await ayah.page.catch_up()
    await delete(2)
    await expect(sari.app.locator(".question")).to_have_count(0)
    await totals_are(sari, 65, 0)


async def test_slips_of_the_finger_take_nothing_from_anyone(rig, family, phone, pages):
    await family.start(names="Sari, Budi, Minh")
    await family.say("/round Sari out; Budi 20; Minh 20")
    sari, ayah = await phone(rig.sari), await open_sheet(pages, rig.admin)
    await press(sari, "Budi")
    await sari.shows("out", ".coming")
    await ayah.enter(Minh=9)
    await expect(key(sari, "Undo")).to_be_disabled()
    await press(sari, *"5555", "Save")
    await sari.tap("Change it", "Undo", "Undo", "Save")
    await totals_are(sari, 40, 64, 0)

    await sari.tap("Round 1, Sari, 40, out")
    await sari.shows("follows from the other hands")
    await sari.tap("Close")
    await ayah.enter(Minh="out")
    await sari.tap("Close", "Undo")
    await sari.shows("Undo this? Ayah")
