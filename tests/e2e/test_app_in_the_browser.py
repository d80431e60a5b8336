"""The Mini App, played by touch in Chromium."""

import re

import pytest
from playwright.async_api import expect

from engine.options import with_options
from tests.browser import Phone
from tests.process import running, until

THIRTY = (
    "r0 r1 r2 r3 r6 r7 r9 rS rR r+2 y1 y2 y6 y7 y9 yS g1 g2 g7 gR g+2 b1 b6 b7 "
    "W W+4 WR+4 W+6 WR+6 BLANK"
)
# Whatever cannot be seen whole, or is not what a finger on its middle would hit.
OUT_OF_REACH = """() => [...document.querySelectorAll(".held, .moves button, .pile, .seat .avatar")]
  .filter((each) => {
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const small = each.matches("button") && Math.min(width, height) < 24;
    return !inside || small || !(each.closest(".seat") ?? each).contains(hit);
  })
  .map((each) => each.ariaLabel ?? each.textContent)"""


@pytest.fixture
async def phone(rig, browser):
    """Opens the group's table by its link. Any error on the page fails the test."""
    errors = []
    await rig.turn_app_on()

    async def open_table(user, width=390, height=780, link=None, **options):
        size = {"width": width, "height": height}
        page = await browser.new_page(viewport=size, has_touch=True, **options)
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Policy" in line.text and errors.append(line.text))
        link = link or f"https://t.me/{rig.telegram.username}?startapp={await rig.key()}"
        await page.goto(rig.telegram.launch(user, link, rig.group))
        await page.locator(".bar").wait_for()
        return Phone(page)

    yield open_table
    assert not errors


async def set_switches(rig, **switches):
    def change(game):
        game.table.preset_rules = with_options(game.table.preset_rules, switches)

    await rig.change(change)


async def test_two_rounds_with_two_people_in_the_app_and_one_in_the_chat(rig, phone):
    await rig.lobby(1)
    await rig.tap(rig.minh, "Join")
    sari, budi = await phone(rig.sari), await phone(rig.budi, 320, 503)
    await budi.tap("Join")
    await sari.shows("Budi")
    await sari.tap("Start")
    await expect(budi.app.locator(".discard")).to_be_visible()
    await rig.wait(5)
    await rig.stack("r1 W b4 | r7 b8 y9 | r2 r3 g7 bS")  # Sari, Minh, Budi

    await sari.tap("Blue 4")
    await sari.shows("That card doesn't match the top card.")
    await sari.tap("Red 1")
    await budi.shows("Minh's turn")
    await rig.flush()
    await rig.play(rig.minh, "🔴 Red 7")
    await budi.tap("Green 7")
    await sari.shows("Two cards left")
    await sari.tap("UNO!", "Wild", "Cancel", "Wild", "Blue")
    await budi.shows("Sari said UNO!")
    await rig.flush()
    await rig.play(rig.minh, "Draw")
    await budi.tap("Draw")
    await sari.shows("Your turn")
    await sari.tap("Blue 4")
    for each in (sari, budi):
        await each.shows("Sari wins round 1!")
    await rig.flush()
    assert "Sari wins round 1!" in rig.public_with("Next round").text
    assert await rig.totals() == {"Sari": 45, "Minh": 0, "Budi": 0}

    await budi.tap("Next round")
    await sari.shows("round 2", ".bar")
    await rig.stack("rS r4 | b8 | r3")
    await sari.tap("Menu", "The last round's result")
    await sari.shows("+45", ".sheet")
    await sari.tap("Close", "UNO!", "Red Skip")
    await budi.tap("Red 3")
    await sari.shows("Budi wins round 2!")


async def test_a_set_a_swap_a_blank_and_a_challenge(rig, phone):
    await rig.lobby(3)
    await set_switches(rig, number_sets=True, seven_o=True, blanks=2)
    await rig.tap(rig.sari, "Start")
    await rig.stack("r7 g7 b7 y1 y2 | g3 BLANK g4 | W+4 y8 y9")
    sari, budi = await phone(rig.sari), await phone(rig.budi)

    await sari.tap("Red 7", "Green 7", "Play these", "Minh · 3 cards")
    await sari.holds("Yellow 8", "Yellow 9", "Wild +4")
    await budi.tap("Blank", "2")
    await sari.shows("Minh's turn")
    await rig.flush()
    await rig.play(rig.minh, "🟡 Yellow 2")
    await sari.tap("Wild +4", "Red")
    await budi.tap("Challenge")
    await sari.shows("Sari was bluffing!")
    assert await rig.counts() == [6, 2, 2]


async def test_a_double_tap_plays_one_card(rig, phone):
    await rig.deal("rS rS r4 r9 | b1 b2")
    sari = await phone(rig.sari)
    # The second tap comes as soon as the next card is in the first one's place.
    await sari.page.evaluate(
        """async () => {
          const tap = () => document.querySelector('[data-card="rS"]').dispatchEvent(
            Object.defineProperty(
              new MouseEvent("click", { bubbles: true, detail: 1 }), "timeStamp", { value: 1 }));
          tap();
          while (document.querySelectorAll(".held").length > 3) await new Promise(setTimeout);
          tap();
        }"""
    )
    await sari.tap("Red 4")
    await sari.holds("Red 9", "Red Skip")


async def test_a_move_made_without_a_connection_is_played_once(rig, phone):
    await rig.deal("rS rS r4 | b1 b2")
    sari = await phone(rig.sari)
    await rig.stop()
    await expect(sari.app.get_by_text("No connection")).to_be_visible()
    await sari.tap("Red Skip", "Red Skip")
    await rig.start()
    await sari.holds("Red 4", "Red Skip")
    await expect(sari.app.get_by_text("No connection")).to_be_hidden()


async def test_the_keyboard_plays_and_a_screen_reader_is_told(rig, phone):
    await rig.deal("r1 r2 b4 W | r7 b8 y9")
    sari = await phone(rig.sari, reduced_motion="reduce")
    budi = await phone(rig.budi)
    for key in ("ArrowRight", "ArrowLeft", "Enter", "Tab", "Tab", "Enter"):
        await sari.page.keyboard.press(key)
    await budi.shows("Sari played 🌈 Wild → 🟡 YellowYour turn", "[aria-live]")
    flying = "[...document.querySelectorAll('.discard, .held')].flatMap((c) => c.getAnimations())"
    assert await sari.page.evaluate(flying) == []
    await budi.page.keyboard.press("d")
    await sari.shows("Budi drew a card")


@pytest.mark.parametrize("size", [(320, 503), (390, 780), (1280, 760), (780, 340)])
async def test_thirty_cards_and_ten_seats_are_all_in_reach(rig, phone, size):
    await rig.lobby(4, *["Add computer"] * 6, "Start")
    await rig.stack(THIRTY + " | g1 g2 g3" * 9)
    sari = await phone(rig.sari, *size, reduced_motion="reduce")
    await expect(sari.app.locator(".held")).to_have_count(30)
    await expect(sari.app.locator("#effects > *")).to_have_count(0, timeout=20_000)
    assert await sari.page.evaluate(OUT_OF_REACH) == []


async def test_names_stay_text_and_the_language_can_change(rig, phone):
    odd = rig.telegram.add_user("<img src=x>&amp;")
    rig.telegram.join(odd, rig.group)
    await rig.lobby(1)
    await rig.tap(odd, "Join")
    sari = await phone(rig.sari)
    await sari.shows("<img src=x>&amp;")
    await sari.tap("Menu", "Tiếng Việt", "Đóng")
    await expect(sari.button("Bắt đầu")).to_be_visible()
    assert await sari.app.locator("img").count() == 0


async def test_a_page_from_outside_telegram_says_where_to_open_it(rig, phone, browser):
    page = await browser.new_page()
    await page.goto(rig.app_url)
    await expect(page.get_by_role("alert")).to_contain_text("open this page from Telegram")


async def test_minimising_the_app_hands_the_turn_to_the_chat(rig, phone, browser):
    await rig.deal("r1 r2 b4 | r7 b8 y9")
    page = await browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True)
    await page.goto(rig.url)
    await page.get_by_text("🃏 Open table").last.tap()
    sari = Phone(page, page.frame_locator('[title="Mini App"]'))
    await sari.holds("Red 1", "Red 2", "Blue 4")
    await sari.tap("Menu")
    await page.get_by_role("button", name="Back", exact=True).tap()
    await expect(sari.app.get_by_role("dialog")).to_have_count(0)

    await page.get_by_role("button", name="Minimise app").tap()
    table = await rig.table()
    await until(lambda: not rig.service.tables.looking_at(table.id))
    await rig.wait(6)
    assert "it's your turn" in rig.mentioning(rig.sari)[-1].text


async def test_the_demo_deals_a_hand_in_three_clicks(browser, tmp_path):
    page = await browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True)
    async with running("demo", "--port", "0", "--no-browser", cwd=tmp_path) as demo:
        await page.goto(re.search(r"http://\S+", (await demo.stdout.readline()).decode())[0])
        await page.get_by_role("button", name="UNO Table").first.tap()
        await page.get_by_role("button", name="Play", exact=True).last.tap()
        app = page.frame_locator('[title="Mini App"]')
        await app.get_by_role("button", name="Play against the computer").tap()
        await expect(app.locator(".held").nth(6)).to_be_visible()


async def test_a_flip_turns_the_table_over_and_shows_the_others_backs(rig, phone):
    await rig.deal("rF/v3 r1/p3 r2/o1 | b1/t2 b2/o8", "Flip", top="r5/W", pile="g1/o5")
    sari, budi = await phone(rig.sari), await phone(rig.budi, 320, 503)
    await sari.tap("Budi, 2 cards")
    await expect(sari.app.get_by_role("img", name="Orange 8")).to_be_visible()
    await sari.tap("Close", "Red Flip", "Teal")
    await budi.holds("Teal 2", "Orange 8")
    await expect(budi.app.locator(".table.dark-side")).to_be_visible()
    await budi.tap("Teal 2")
    await sari.shows("Budi played 💠 Teal 2")


async def test_roulette_swap_hands_and_a_knock_out(rig, phone):
    hands = "WROULETTE WSWAP r1 r2 | " + "b1 " * 23 + "| y8 y9 y7"
    await rig.deal(hands, "No Mercy", pile="g1 g2 g3")
    sari, budi = await phone(rig.sari), await phone(rig.budi)
    await sari.shows("23/25")
    await sari.tap("Swap Hands", "Blue", "Minh · 3 cards")
    await sari.holds("Yellow 7", "Yellow 8", "Yellow 9")
    await rig.stack(hands, pile="g1 g2 g3")
    await sari.tap("Color Roulette")
    await budi.tap("Red")
    await expect(sari.app.locator(".turned-up .card")).to_have_count(2)
    await budi.shows("You're knocked out")


async def test_holding_a_card_explains_it_and_does_not_play_it(rig, phone):
    await rig.deal("rDA r1 b2 b3 | b1 b2", "No Mercy")
    sari = await phone(rig.sari)
    await sari.button("Red Discard All").click(delay=1000)
    await sari.shows("takes your other cards of its colour", "#toast")
    await sari.tap("Menu", "What the cards do")
    await sari.shows("draws face up until it comes", ".sheet")
    assert await rig.counts() == [4, 2]
