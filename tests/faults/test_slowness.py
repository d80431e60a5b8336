"""Nobody loses time because Telegram, or the bot, is slow."""

from itertools import pairwise
from unittest.mock import patch

import pytest
from telegram.error import TimedOut

from tests.faults.simulated_players import move_on
from tests.rig import labels
from tgbot.chat.transport import Transport
from tgbot.fake_telegram.botapi import BotApi
from tgbot.games.table import Timer

HANDS = "r1 r2 r3 r4 W | r7 r8 r9 r0 r1"
EDIT_PANEL = "editEphemeralMessageText"


async def time_left(rig, timer=Timer.TURN):
    return ((await rig.table()).timers[timer] - rig.now) / 1000


async def wait_for(rig, user, text):
    for _ in range(2000):
        if text in rig.panel(user).text:
            return
        await rig.wait(0.25)
    raise AssertionError(f"{text!r} never came")


def posts(rig, text):
    return [message for message in rig.public() if text in message.text]


# Clocks


@pytest.mark.parametrize("trouble", ["hang", "502"])
async def test_no_clock_runs_until_the_player_is_prompted(rig, trouble):
    await rig.deal(HANDS, "Vietnam")
    round_left = await time_left(rig, Timer.ROUND)
    if trouble == "hang":
        rig.telegram.delay(None, 3600, times=1000, chat=rig.group)
    else:
        rig.telegram.fail(None, 502, "Bad Gateway", times=1000, chat=rig.group)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(100)
    rig.telegram.faults.clear()
    await wait_for(rig, rig.budi, "Your turn")
    assert await rig.counts() == [4, 5]
    await rig.wait(0.5)
    game = await rig.game()
    assert (game.table.ends_at(Timer.TURN, rig.now) or rig.now + 15_000) - rig.now > 14_000
    assert (game.table.ends_at(Timer.ROUND, rig.now) - rig.now) / 1000 > round_left - 1


@pytest.mark.parametrize(("tap", "shows"), [("🌈 Wild", "Choose a"), ("Draw", "You drew")])
async def test_a_colour_picker_and_a_drawn_card_are_prompts(rig, tap, shows):
    await rig.deal(HANDS, "15 s")
    await rig.stack(HANDS, pile="r6 g1 g2 g3")
    left = await time_left(rig)
    rig.telegram.fail(EDIT_PANEL, 502, "Bad Gateway", times=4)
    await rig.play(rig.sari, tap, flush=False)
    await wait_for(rig, rig.sari, shows)
    assert await time_left(rig) > left - 0.5


async def test_the_uno_race_waits_for_the_board(rig):
    await rig.deal("r1 r2 | r7 r8 r9")
    rig.telegram.fail("editMessageText", 502, "Bad Gateway", times=4)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(20)
    await rig.tap(rig.budi, "UNO!", flush=False)
    assert await rig.counts() == [1, 3]


async def test_a_prompt_counts_though_the_table_changed_on_its_way(rig):
    await rig.deal(HANDS, "15 s")
    rig.telegram.delay(EDIT_PANEL, 1, times=10_000)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    panel = rig.panel(rig.budi)
    for _ in range(80):
        rig.telegram.press(rig.budi, panel, panel.buttons[-1])  # More… and Back by turns
        await rig.wait(0.5)
    assert (await rig.counts())[1] == 6


async def test_a_player_whose_private_chat_hangs_is_mentioned_and_the_table_plays_on(rig):
    await rig.deal(HANDS, "15 s")
    await rig.tap(rig.budi, "In private")
    rig.telegram.delay(None, 3600, times=1000, chat=rig.telegram.private(rig.budi))
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(61)
    assert rig.mentioning(rig.budi)
    assert await rig.counts() == [4, 5]
    await rig.wait(15)
    assert await rig.counts() == [4, 6]


async def test_a_player_whose_panel_keeps_failing_is_mentioned(rig):
    await rig.deal(HANDS)
    rig.telegram.fail(EDIT_PANEL, 502, "Bad Gateway", times=1000)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(61)
    assert rig.mentioning(rig.budi)
    assert await time_left(rig) > 58


async def test_one_failing_message_does_not_delay_its_chats_prompts(rig):
    await rig.deal(HANDS)
    rig.telegram.fail("editMessageText", 502, "Bad Gateway", times=1000)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(32)
    await rig.play(rig.budi, "🔴 Red 7", flush=False)
    assert "Your turn" in rig.panel(rig.sari).text


async def test_the_clock_waits_while_a_hand_is_opening(rig):
    await rig.deal(HANDS)
    await rig.wait(await time_left(rig) - 3)
    rig.telegram.delay("sendMessage", 7)
    rig.telegram.press(rig.sari, rig.board, "My hand")
    await rig.wait(8)
    assert await rig.counts() == [5, 5]


async def test_the_boards_countdown_follows_a_late_prompt(rig):
    await rig.deal(HANDS)
    rig.telegram.fail(EDIT_PANEL, 502, "Bad Gateway", times=8)
    await rig.play(rig.sari, "🔴 Red 1")
    (countdown,) = [each for each in rig.board.content.entities if each["type"] == "date_time"]
    assert countdown["unix_time"] == (await rig.table()).timers[Timer.TURN] // 1000


async def test_the_clock_starts_for_a_player_who_cannot_be_reached_at_all(rig):
    await rig.deal(HANDS, "15 s")
    for method in (EDIT_PANEL, "sendMessage"):
        rig.telegram.fail(method, 400, "Bad Request: no", times=1000)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(20)
    assert await rig.counts() == [4, 6]


# Slow successes


async def test_a_slow_placeholder_still_opens_the_hand_in_the_group(rig):
    await rig.deal(HANDS)
    rig.telegram.delay("sendMessage", 7)
    press = rig.telegram.press(rig.sari, rig.board, "My hand")
    await rig.flush()
    assert (press.answered, press.url) == (True, None)
    assert "Your turn" in rig.telegram.seen_by(rig.sari, rig.group)[-1].text


async def test_a_very_slow_placeholder_is_filled_in_after_its_tap_is_answered(rig, monkeypatch):
    await rig.deal(HANDS)
    monkeypatch.setattr("tgbot.chat.handlers.context._ANSWER_BY_SECONDS", 0)
    rig.telegram.delay("sendMessage", 13)
    rig.telegram.press(rig.sari, rig.board, "My hand")
    await rig.flush()
    assert "Your turn" in rig.telegram.seen_by(rig.sari, rig.group)[-1].text


async def test_a_slow_reply_is_posted_once(rig):
    await rig.lobby(1)
    rig.telegram.delay("sendMessage", 9, times=5)
    await rig.say(rig.sari, "/help")
    assert len(posts(rig, "How to play")) == 1


async def test_a_reply_that_is_never_answered_is_tried_three_times(rig):
    await rig.lobby(1)
    rig.telegram.delay("sendMessage", 45, times=100)
    await rig.say(rig.sari, "/help")
    assert len(posts(rig, "How to play")) == 3


async def test_retries_back_off_to_half_a_minute(rig):
    await rig.lobby(1)
    await rig.wait(5)
    rig.telegram.calls.clear()
    rig.telegram.fail("sendMessage", 502, "Bad Gateway", times=7)
    await rig.say(rig.sari, "/help")
    times = [call.at for call in rig.telegram.calls]
    waits = [round(later - earlier) for earlier, later in pairwise(times)]
    assert waits == [2, 4, 8, 16, 30, 30, 30]


async def test_sending_resumes_as_soon_as_telegram_is_back(rig):
    await rig.deal(HANDS)
    rig.telegram.fail(None, 502, "Bad Gateway", times=1000)
    rig.telegram.press(rig.sari, rig.panel(rig.sari), "🔴 Red 1")
    await rig.settle()
    rig.telegram.down = True
    await rig.wait(100)
    rig.telegram.down = False
    rig.telegram.faults.clear()
    await rig.settle()
    assert "Your turn" in rig.panel(rig.budi).text


@pytest.mark.parametrize("slow_calls", [1, 2])
async def test_slow_calls_make_the_bot_ease_off_in_that_chat(rig, slow_calls):
    await rig.deal(HANDS)
    await rig.wait(15)
    for tap in ("More…", "‹ Back"):
        if slow_calls == 2 or tap == "‹ Back":
            rig.telegram.delay(EDIT_PANEL, 5)
        await rig.play(rig.sari, tap)
    rig.telegram.calls.clear()
    started = rig.now / 1000
    await rig.play(rig.sari, "🔴 Red 1")
    waits = {call.method: call.at - started for call in reversed(rig.telegram.calls)}
    assert waits["editMessageText"] >= 3
    assert (waits[EDIT_PANEL] >= 3) == (slow_calls == 2)


# The limit on the whole bot


async def crowded(rig, count):
    """Returns each table's first two players, their panels, and the group."""
    tables = []
    for number in range(count):
        move_on(rig, f"Table {number}")
        await rig.deal(HANDS, "Relaxed")
        tables.append((rig.panel(rig.sari), rig.panel(rig.budi)))
    rig.overrides["sends_per_second"] = 1
    await rig.restart(down_for=20)
    await rig.flush()
    return tables


async def test_the_oldest_prompt_goes_first_and_the_sender_does_not_spin(rig, monkeypatch):
    tables = (await crowded(rig, 8))[::-1]
    rig.telegram.calls.clear()
    for mover, _ in tables:
        await rig.press(mover.receiver, mover, "🌈 Wild", flush=False)
        await rig.wait(0.01)
    record_and_plan, visits = rig.service.context.sender._record_and_plan, []
    monkeypatch.setattr(
        rig.service.context.sender,
        "_record_and_plan",
        lambda *a: visits.append(a) or record_and_plan(*a),
    )
    await rig.flush()
    sent = [call for call in rig.telegram.calls if call.method == EDIT_PANEL]
    assert [int(call.params["chat_id"]) for call in sent] == [each.chat.id for each, _ in tables]
    assert len(visits) <= 3 * len(sent)


async def test_a_lobby_and_a_move_say_when_the_bot_is_busy(rig):
    tables = await crowded(rig, 6)
    for mover, _ in tables:
        assert not (await rig.press(mover.receiver, mover, "🌈 Wild", flush=False)).toast
    await rig.flush()
    assert "busy" in (await rig.play(rig.sari, "🔴 Red")).toast
    move_on(rig, "Newcomers")
    await rig.lobby(1)
    assert "very busy" in rig.public_with("Start").text
    await rig.wait(120)
    await rig.tap(rig.budi, "Join")
    assert "very busy" not in rig.public_with("Start").text


# Panels


async def test_a_move_redraws_only_the_panels_that_it_changes(rig):
    await rig.deal("r1 r2 r3 | r7 r8 r9 | b1 b2 b3 | g1 g2 g3")
    rig.telegram.calls.clear()
    await rig.play(rig.sari, "🔴 Red 1")
    edited = [call for call in rig.telegram.calls if call.method == EDIT_PANEL]
    assert {int(call.params["receiver_user_id"]) for call in edited} == {rig.sari.id, rig.budi.id}
    for user in (rig.sari, rig.minh, rig.grandma):
        assert "Not your turn" in rig.panel(user).text
        assert "Top card" not in rig.panel(user).text


async def test_a_waiting_player_is_told_why_their_hand_grew(rig):
    await rig.deal("r+2 r2 r3 | r7 r8 r9 | r1 b2 b3")
    await rig.play(rig.sari, "🔴 Red +2")
    assert "Sari played 🔴 Red +2\nBudi took 2 cards" in rig.panel(rig.budi).text


async def test_a_panel_is_put_right_after_an_edit_that_was_not_answered(rig):
    await rig.deal("r1 r2 | r7 r8 r9 | b1 b2 b3")
    request = Transport.do_request

    async def unanswered(self, url, *arguments, **options):
        answer = await request(self, url, *arguments, **options)
        if url.endswith(EDIT_PANEL):
            raise TimedOut
        return answer

    with patch.object(Transport, "do_request", unanswered):
        await rig.play(rig.sari, "🔴 Red 1", flush=False)
        assert "down to one" in rig.panel(rig.minh).text
    await rig.tap(rig.sari, "UNO!")
    assert "down to one" not in rig.panel(rig.minh).text


async def test_a_lost_edit_is_repaired_by_a_tap(rig):
    await rig.deal(HANDS, "Relaxed")
    rig.telegram.edits_to_lose = 2
    await rig.play(rig.sari, "🔴 Red 1")
    assert "Your turn" in rig.panel(rig.sari).text
    await rig.play(rig.sari, "🔴 Red 2")
    assert "Not your turn" in rig.panel(rig.sari).text


async def test_a_lost_prompt_is_repaired_with_the_reminder(rig):
    await rig.deal(HANDS)
    rig.telegram.edits_to_lose = 2
    await rig.play(rig.sari, "🔴 Red 1")
    assert "Your turn" not in rig.panel(rig.budi).text
    await rig.wait(45)
    assert "🔴 Red 7" in labels(rig.panel(rig.budi))


# Restarts


async def test_an_edit_of_the_last_run_that_lands_late_is_put_right(rig):
    await rig.deal(HANDS)
    rig.telegram.fail(EDIT_PANEL, 502, "Bad Gateway", times=1000)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.stop()
    rig.telegram.faults.clear()
    await rig.start()
    await wait_for(rig, rig.budi, "Your turn")
    late = [call for call in rig.telegram.calls if call.method == EDIT_PANEL and call.status == 200]
    await rig.play(rig.budi, "🔴 Red 7", flush=False)
    await rig.wait(7)
    newest = [labels(rig.panel(user)) for user in (rig.sari, rig.budi)]
    left = await time_left(rig)

    for call in late:
        await BotApi(rig.telegram).call(rig.telegram.token, call.method, call.params)
    assert "Your turn" not in rig.panel(rig.sari).text
    await rig.wait(4)
    assert "Your turn" in rig.panel(rig.sari).text
    assert [labels(rig.panel(user)) for user in (rig.sari, rig.budi)] == newest
    assert await time_left(rig) == left - 4
