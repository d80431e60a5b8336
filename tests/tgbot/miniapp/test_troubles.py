"""The app while Telegram is failing, and at the edges of the hand-over to the chat."""

import pytest

from tgbot.games.table import Timer
from tgbot.people import preferences


async def second_by_second(rig, seconds):
    """With Telegram down, `rig.wait` does not stop at deadlines."""
    for _ in range(seconds):
        await rig.wait(1)


async def time_left(rig, timer):
    return ((await rig.table()).timers[timer] - rig.now) / 1000


async def test_a_table_in_the_app_plays_on_while_telegram_is_down(rig, pages):
    await rig.lobby(1, "Add computer", "Start")
    await rig.stack("r1 r2 r3 | r7 r8 r9")
    sari = await pages.open(rig.sari)
    rig.telegram.down = True
    await second_by_second(rig, 30)
    await sari.move("play r1")
    await second_by_second(rig, 2)
    assert (await sari.catch_up()).hand["yourTurn"]
    await second_by_second(rig, 20)
    rig.telegram.down = False
    await rig.wait(1)
    assert 38 <= await time_left(rig, Timer.TURN) <= 45


async def test_someone_in_the_chat_loses_no_time_to_an_outage(rig, pages):
    await rig.deal("r1 r2 r3 | r7 r8 r9")
    budi, before = await pages.open(rig.budi), await time_left(rig, Timer.TURN)
    rig.telegram.down = True
    await second_by_second(rig, 90)
    await budi.taps("Nudge")
    rig.telegram.down = False
    await rig.wait(1)
    assert await time_left(rig, Timer.TURN) == pytest.approx(before, abs=3)


async def test_a_move_straight_after_a_restart_does_not_get_the_downtime_too(rig, pages):
    await rig.deal("r1 r2 r3 | r7 r8 r9")
    await rig.stop()
    rig.now += 600_000
    rig.telegram.fail("getUpdates", 502, "Bad Gateway", times=1000)
    await rig.start()
    sari, _ = await pages.open_all(2)
    await sari.move("play r1")
    rig.telegram.faults.clear()
    await second_by_second(rig, 6)
    assert rig.service.inbox.online and await time_left(rig, Timer.TURN) <= 60


async def test_a_flood_wait_in_the_chat_does_not_hold_up_the_app(rig, pages):
    await rig.deal("r1 r2 r3 | r7 r8 r9")
    await pages.open(rig.sari)
    await rig.wait(10)
    rig.telegram.fail("editMessageText", 429, "Too Many Requests", retry_after=30)
    before = await time_left(rig, Timer.TURN)
    await pages.open(rig.budi)
    await rig.wait(4)
    assert rig.refusals() and await time_left(rig, Timer.TURN) == before - 4


@pytest.mark.parametrize(
    ("status", "says", "answer"),
    [
        (400, "Bad Request: PARTICIPANT_ID_INVALID", "Only members"),
        (400, "Bad Request: member not found", "Only members"),
        (502, "Bad Gateway", "try again"),
    ],
)
async def test_nobody_is_seated_on_an_error_about_who_they_are(rig, pages, status, says, answer):
    await rig.lobby(1)
    budi = await pages.open(rig.budi)
    rig.telegram.fail("getChatMember", status, says)
    assert answer in (await budi.tap("Join"))["text"]


async def test_the_tap_that_wakes_a_paused_table_makes_no_move(rig, pages):
    await rig.deal("r1 r2 r3 | r7 r8 r9", "15 s")
    while not (await rig.table()).paused:
        await rig.wait(10)
    mover, before = (await rig.game()).mover.name, await rig.counts()
    page = await pages.open(rig.sari if mover == "Sari" else rig.budi, visible=False)
    assert (await page.move("draw"))["refused"] and await rig.counts() == before


async def test_asking_in_the_chat_for_a_game_that_is_in_the_app_shows_its_hand(rig, pages):
    await (await pages.open(rig.sari, "")).taps("Play against the computer")
    await rig.say(rig.sari, "/help", rig.telegram.private(rig.sari))
    await rig.press(rig.sari, rig.panel(rig.sari), "Play against the computer")
    assert "Top card" in rig.panel(rig.sari).text


async def test_someone_who_has_just_closed_the_app_is_told_that_the_game_ended(rig, pages):
    rig.telegram.allow_writing(rig.budi)
    sari, budi = await pages.with_friends(rig.sari, rig.budi)
    await sari.taps("Start")
    await budi.close()
    await sari.menu("End the game")
    await rig.flush()
    seen = rig.telegram.seen_by(rig.budi, rig.telegram.private(rig.budi))
    assert "Sari ended the game" in seen[-1].text


async def test_glancing_at_the_chat_between_rounds_costs_one_edit(rig, pages):
    await rig.deal("r1 | r7 r8 r9")
    sari, budi = await pages.open_all(2)
    await sari.move("play r1")
    await rig.wait(10)
    before = len(rig.public_history())
    for visible in (False, True) * 3:
        await budi.send("visible", visible=visible)
        await rig.wait(8)
    assert len(rig.public_history()) == before + 1


async def test_permission_to_write_is_remembered(rig, pages):
    def reachable(tx):
        with preferences.person(tx, rig.budi.id) as person:
            return person.reachable

    rig.telegram.allow_writing(rig.budi)
    await rig.settle()
    assert await rig.store.run(reachable)


async def test_the_page_is_in_the_language_of_a_persons_telegram_at_any_table(rig, pages):
    await rig.lobby(1)
    dewi = await pages.open(rig.telegram.add_user("Dewi", "id"))
    assert dewi.last("words")["language"] == "id"


async def test_catching_is_offered_only_once_the_head_start_is_over(rig, pages):
    await rig.deal("r1 r2 | r7 r8 r9")
    sari, budi = await pages.open_all(2)
    await sari.move("play r1")
    assert (await budi.catch_up()).hand["buttons"]["right"]["style"] == "uno"
    await rig.wait(2)
    assert (await budi.catch_up()).hand["buttons"]["right"]["style"] == "uno-now"
    assert budi.hand["status"] == "Sari has not said UNO. Catch them!"


async def test_a_restart_redraws_nothing_for_those_who_are_in_the_app(rig, pages):
    await rig.deal("r1 r2 r3 | r7 r8 r9")
    sari, _ = await pages.open_all(2)
    await sari.move("play r1")
    await rig.wait(5)
    before = len(rig.telegram.calls)
    await rig.restart(down_for=20)
    await pages.open_all(2)
    await rig.wait(5)
    assert not [call for call in rig.telegram.calls[before:] if call.method.startswith("edit")]
