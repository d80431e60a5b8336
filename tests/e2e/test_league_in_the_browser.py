"""A match's result, its replay and the league, by touch in Chromium."""

from playwright.async_api import expect

from tests.browser import Phone
from tests.tgbot.league.evenings import online, play_out


async def at_the_table(rig, browser):
    page = await browser.new_page(viewport={"width": 320, "height": 640}, has_touch=True)
    link = f"https://t.me/{rig.telegram.username}?startapp={await rig.key()}"
    await page.goto(rig.telegram.launch(rig.sari, link, rig.group))
    return Phone(page)


async def test_from_a_matchs_result_to_its_replay_and_the_league_and_back(rig, browser):
    await rig.turn_app_on()
    await rig.lobby(2, "Start")
    held = await play_out(rig)
    await rig.say(rig.budi, "/leave")
    await rig.tap(rig.budi, "Leave")

    sari, errors = await at_the_table(rig, browser), []
    page = sari.page
    page.on("pageerror", errors.append)
    await sari.shows("Sari+321032")
    await expect(page.get_by_role("img", name="The race")).to_be_attached()

    async def shows_hands(step):
        await expect(page.locator(".count-held")).to_have_text([str(len(h)) for h in held[step]])

    await sari.tap("🎬 Replay")
    await shows_hands(0)
    await sari.button("One move on").dblclick()
    await sari.shows(f"2 / {len(held) - 1}")
    await shows_hands(2)
    await page.keyboard.press("ArrowLeft")
    await shows_hands(1)
    await sari.tap("To the end")
    await shows_hands(-1)

    await sari.tap("Back", "📊 Statistics", "Tonight")
    await sari.touch(page.get_by_role("button", name="Budi"))
    await sari.shows("Sari0 – 1")
    await sari.tap("Back")
    await expect(sari.button("Tonight")).to_have_attribute("aria-pressed", "true")
    await sari.tap("Back")
    await sari.shows("Sari+321032")
    assert not errors


async def test_a_replay_that_is_refused_leaves_the_result_on_show(rig, browser):
    await rig.turn_app_on()
    await online(rig)  # its hands were never dealt, so it cannot be played again
    sari = await at_the_table(rig, browser)
    await sari.tap("🎬 Replay")
    await sari.shows("Too little was recorded")
    await sari.tap("Your tables", "📊 Statistics")
    await sari.shows("Rounds won: 1 of 1")


async def test_someone_who_is_watching_a_replay_is_called_to_their_turn(rig, browser):
    await rig.turn_app_on()
    await rig.lobby(2, "Start")
    await play_out(rig)
    sari = await at_the_table(rig, browser)
    await sari.tap("🎬 Replay")
    await rig.wait(3)
    await rig.tap(rig.budi, "Next round")
    await rig.stack("r1 r2 | b1 b2")
    await sari.tap("It's your turn! Back to the table")
    await sari.holds("Red 1", "Red 2")
