"""Reminders, timeouts, the round clock, and tables that people walk away from."""

import pytest

from tests.rig import labels
from tgbot.games.table import Timer

HANDS = "r1 r2 r3 | r7 r8 r9 | b1 b2 b3"
HOUR = 3600


async def time_left(rig, timer=Timer.TURN):
    return ((await rig.table()).timers[timer] - rig.now) / 1000


@pytest.mark.parametrize(("pace", "seconds"), [("15 s", 15), ("30 s", 30), ("✓ 60 s", 60)])
async def test_a_slow_player_is_reminded_once_and_then_times_out(rig, pace, seconds):
    await rig.deal(HANDS, pace)
    rig.telegram.calls.clear()
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(seconds - 4)
    (reminder,) = rig.mentioning(rig.budi)
    assert "Top card 🔴 Red 1" in reminder.text
    assert labels(reminder) == ["My hand"]
    await rig.wait(3.9)
    assert await rig.counts() == [2, 3, 3]
    await rig.wait(0.2)
    assert await rig.counts() == [2, 4, 3]
    assert reminder.deleted
    assert sum("⏰" in text for text in rig.public_history()) == 1


async def test_moving_deletes_the_reminder(rig):
    await rig.deal(HANDS)
    await rig.wait(45)
    (reminder,) = rig.mentioning(rig.sari)
    await rig.press(rig.sari, reminder, "My hand")
    await rig.play(rig.sari, "🔴 Red 1")
    assert reminder.deleted


async def test_a_menu_that_was_left_open_gives_way_after_a_timeout(rig):
    await rig.deal(HANDS)
    await rig.play(rig.sari, "More…")
    await rig.wait(61)
    assert "Sari ran out of time" in rig.panel(rig.sari).text


async def test_a_late_draw_leaves_time_to_play_the_card(rig):
    await rig.deal(HANDS, pile="r4")
    await rig.wait(await time_left(rig) - 1)
    await rig.play(rig.sari, "Draw", flush=False)
    assert await time_left(rig) == 10


async def test_others_can_nudge_once_a_turn(rig):
    await rig.deal(HANDS)
    assert "own turn" in (await rig.tap(rig.sari, "Nudge")).toast
    await rig.tap(rig.budi, "Nudge")
    assert "already" in (await rig.tap(rig.minh, "Nudge")).toast
    (nudge,) = rig.mentioning(rig.sari)
    assert "Budi is waiting" in nudge.text
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.tap(rig.minh, "Nudge")
    assert nudge.deleted
    assert rig.mentioning(rig.budi)


async def test_a_nudge_from_a_board_that_is_behind_reaches_the_player_to_move(rig):
    await rig.deal(HANDS)
    nudge = rig.board.button("Nudge")
    await rig.play(rig.sari, "🔴 Red 1")
    assert "Budi" in (await rig.press(rig.minh, rig.board, nudge)).toast
    assert rig.mentioning(rig.budi)


async def test_two_timeouts_mark_a_player_away_until_they_tap(rig):
    await rig.deal("b1 b2 | r1 r2 r3 r4 r6 r7")
    for card in ("🔴 Red 1", "🔴 Red 2"):
        assert "away" not in rig.board.text
        await rig.wait(61)
        await rig.play(rig.budi, card, flush=False)
    assert await time_left(rig) == 5
    await rig.wait(5)
    assert "away" in rig.board.text
    await rig.play(rig.budi, "🔴 Red 3", flush=False)
    await rig.play(rig.sari, "I'm back", flush=False)
    assert await time_left(rig) == 60


async def test_a_table_pauses_when_everyone_is_away_and_any_player_resumes_it(rig):
    await rig.deal(HANDS, "Vietnam")
    await rig.wait(600)
    assert "Paused" in rig.board.text
    assert "Stopped at 1:3" in rig.board.text
    assert await rig.counts() == [5, 5, 5]
    await rig.tap(rig.sari, "My hand", flush=False)
    assert "Your turn" in rig.panel(rig.sari).text
    assert await time_left(rig, Timer.ROUND) == pytest.approx(90, abs=1)


async def test_abandoned_tables_and_lobbies_close(rig):
    await rig.lobby(2)
    await rig.wait(31 * 60)
    assert "closed" in rig.public()[-1].text
    await rig.deal(HANDS)
    await rig.wait(4 * HOUR)
    assert "closed" in rig.public()[-1].text
    assert await rig.game() is None


async def test_the_round_clock_shows_warns_and_ends_the_round(rig):
    await rig.deal("r1 r2 | r8 r9", "Vietnam", "60 s")
    assert "About 3:00 left" in rig.board.text
    await rig.wait(await time_left(rig, Timer.ROUND) - 31)
    assert not any("Hurry" in message.text for message in rig.public())
    await rig.wait(2)
    warning = rig.public()[-1]
    assert "Hurry" in warning.text
    await rig.wait(35)
    assert "Time ran out" in rig.public()[-1].text
    assert warning.deleted


class TestRelaxed:
    @pytest.fixture(autouse=True)
    async def deal(self, rig):
        await rig.deal("r1 r2 | r7 r8 r9", "Vietnam", "Relaxed")

    async def test_a_player_is_told_of_their_turn_and_reminded(self, rig):
        (told,) = rig.mentioning(rig.sari)
        assert "it's your turn" in told.text
        assert "Top card" in told.text
        assert labels(told) == ["My hand"]
        await rig.wait(11 * HOUR)
        (reminder,) = rig.mentioning(rig.sari)
        assert "still your turn" in reminder.text
        await rig.wait(HOUR)
        assert await rig.counts() == [3, 3]
        assert rig.mentioning(rig.budi)

    async def test_a_board_too_old_to_delete_is_retired_by_an_edit(self, rig):
        board = rig.board
        await rig.restart(down_for=50 * HOUR)
        await rig.say(rig.sari, "/uno")
        assert (board.text, board.buttons) == ("This message is out of date.", [])
        assert rig.board is not board
        assert not rig.refusals()


async def test_uno_is_automatic_at_the_relaxed_pace(rig):
    await rig.deal("r1 r2 | r7 r8", "Relaxed")
    await rig.play(rig.sari, "🔴 Red 1")
    assert "Sari said UNO!" in rig.board.text
    assert "UNO!" not in labels(rig.board)


async def test_a_restart_costs_nobody_any_time(rig):
    await rig.deal(HANDS, "Vietnam")
    before = await time_left(rig), await time_left(rig, Timer.ROUND)
    await rig.restart(down_for=HOUR)
    assert (await time_left(rig), await time_left(rig, Timer.ROUND)) == before
    await rig.wait(before[0] + 0.1)
    assert await rig.counts() == [4, 3, 3]


async def test_a_tap_made_while_the_bot_was_down_is_played_first(rig):
    await rig.deal(HANDS)
    await rig.wait(await time_left(rig) - 0.1)
    await rig.stop()
    rig.telegram.press(rig.sari, rig.panel(rig.sari), "🔴 Red 1")
    rig.now += 100_000
    await rig.start()
    await rig.wait(1)
    assert await rig.counts() == [2, 3, 3]


async def test_the_clocks_stop_while_telegram_is_unreachable(rig):
    await rig.deal(HANDS)
    before = await time_left(rig)
    rig.telegram.down = True
    await rig.wait(300)
    rig.telegram.down = False
    await rig.settle()
    assert await time_left(rig) == before


async def test_a_turns_clock_waits_for_its_prompt(rig):
    await rig.deal(HANDS, "15 s")
    rig.telegram.fail("editEphemeralMessageText", 429, "Too Many Requests", times=3, retry_after=40)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(40)
    while "Your turn" not in rig.panel(rig.budi).text:
        await rig.wait(0.5)
    assert await time_left(rig) > 14
