"""Whatever concerns a player reaches them where they are looking, with its cause."""

import pytest

from engine.rules import Rules
from tests.rig import labels
from tgbot.chat.screens.screen import Button, fitted_rows

HANDS = "r1 r2 r3 r4 | r7 r8 r9 b1 | y1 y2 y3 r6"
HOUR = 3600


async def set_for_group(rig, *choices):
    await rig.say(rig.sari, "/settings")
    for choice in choices:
        await rig.tap(rig.sari, choice)


async def chatter(rig, count):
    for _ in range(count):
        rig.telegram.say(rig.grandma, rig.group, "ha ha")
    await rig.flush()


class TestTheTurn:
    @pytest.mark.parametrize(
        ("choice", "after"),
        [(None, 8), ("Tell of a turn at once", 0), ("Tell only near the end", 40)],
    )
    async def test_the_player_to_move_is_mentioned_when_the_group_chose(self, rig, choice, after):
        await rig.deal(HANDS)
        await set_for_group(rig, *filter(None, [choice]))
        await rig.wait(15)
        await rig.play(rig.sari, "🔴 Red 1", flush=False)
        moved_at = rig.now / 1000
        await rig.wait(after + 1)
        (mention,) = rig.mentioning(rig.budi)
        assert mention is rig.public()[-1] and after <= mention.sent_at - moved_at + 0.01
        await rig.press(rig.budi, mention, "My hand")
        await rig.play(rig.budi, "🔴 Red 7")
        assert not rig.mentioning(rig.budi)

    async def test_a_hand_in_private_is_posted_again(self, rig, private):
        await rig.deal(HANDS)
        await rig.tap(rig.budi, "In private")
        await rig.play(rig.sari, "🔴 Red 1")
        before = private.last(rig.budi)
        await rig.wait(9)
        (hand,) = private.chat(rig.budi)
        assert hand is not before and "Family\n👉 Your turn" in hand.text

    async def test_the_board_follows_talk_that_the_bot_cannot_hear(self, rig):
        await rig.deal(HANDS)
        await rig.play(rig.sari, "🔴 Red 1")
        await chatter(rig, 30)
        await rig.wait(15)
        assert rig.board in rig.telegram.seen_by(rig.admin, rig.group)[-2:]

    async def test_the_board_follows_talk_that_an_admin_bot_hears(self, rig):
        rig.telegram.add_bot(rig.group, by=rig.admin, admin=True)
        await rig.deal(HANDS)
        await rig.play(rig.sari, "🔴 Red 1")
        await chatter(rig, 8)
        assert rig.board is rig.telegram.seen_by(rig.admin, rig.group)[-1]
        sends = [call for call in rig.telegram.calls if call.method == "sendMessage"]
        assert sends[-1].params["disable_notification"]

    async def test_mentions_alone_do_not_move_the_board_and_a_round_leaves_two_messages(self, rig):
        await rig.deal("r1 r2 r3 r4 r6 r7 | r1 r2 r3 r4 r6 r7 r8", "Relaxed", "60 s")
        board = rig.board
        for number in (1, 2, 3, 4, 6):
            for user in (rig.sari, rig.budi):
                await rig.wait(15)
                await rig.play(user, f"🔴 Red {number}")
        assert rig.board is board
        await rig.play(rig.sari, "🔴 Red 7")
        assert len(rig.public()[1:]) == 2

    async def test_a_new_round_puts_everyone_one_tap_from_their_cards(self, rig, private):
        await rig.deal("r1 | r7 r8 | b1 b2")
        await rig.tap(rig.minh, "In private")
        await rig.play(rig.sari, "🔴 Red 1")
        await chatter(rig, 30)
        await rig.play(rig.budi, "Next round")
        assert rig.board in rig.telegram.seen_by(rig.sari, rig.group)[-2:]
        assert rig.panel(rig.budi) in rig.telegram.seen_by(rig.budi, rig.group)[-3:]
        result, hand = private.chat(rig.minh)
        assert "Sari wins round 1" in result.text and "UNO!" in labels(hand)

    @pytest.mark.parametrize("change", [["✓ Quiet hours"], ["Time zone", "Tokyo"]])
    async def test_ending_quiet_hours_tells_the_player_to_move(self, rig, change):
        await rig.deal(HANDS, "Relaxed")
        await set_for_group(rig, "Quiet hours")
        await rig.wait(11 * HOUR)
        await rig.play(rig.sari, "🔴 Red 1")
        await rig.wait(4 * HOUR)  # until 23:00
        await rig.play(rig.budi, "🔴 Red 7")
        assert not rig.mentioning(rig.minh)
        await set_for_group(rig, *change)
        assert "in 12 hours" in rig.mentioning(rig.minh)[0].text


class TestComingAndGoing:
    async def test_a_hand_that_goes_back_to_the_group_says_so_in_both_places(self, rig, private):
        await rig.deal(HANDS)
        await rig.tap(rig.sari, "In private")
        await private.tap(rig.sari, "More…", "In the group")
        assert "opens in the group now" in private.last(rig.sari).text
        assert rig.public()[-1].mentions == [rig.sari.id]
        assert "You have a seat" in (await private.say(rig.sari, "hello?")).text
        await private.tap(rig.sari, "Show my hand here", "🔴 Red 1")
        assert await rig.counts() == [3, 4, 4]

    @pytest.mark.parametrize(("command", "answer"), [("/leave", "Leave"), ("/end", "End the game")])
    async def test_leave_and_end_work_in_private(self, rig, private, command, answer):
        await rig.deal(HANDS)
        assert "Family" in (await private.say(rig.sari, command)).text
        await private.tap(rig.sari, answer)
        assert await private.games(rig.sari) == []

    async def test_the_end_of_a_game_is_a_new_message_wherever_people_play(self, rig, private):
        await rig.deal(HANDS)
        await rig.tap(rig.budi, "In private")
        await chatter(rig, 3)
        await rig.play(rig.sari, "More…", "End game…", "End the game")
        assert rig.telegram.seen_by(rig.minh, rig.group)[-1].text.startswith("Sari ended")
        assert "Sari ended the game." in private.last(rig.budi).text

    async def test_changes_between_rounds_are_shown_at_the_bottom(self, rig):
        await rig.deal("r1 | r7 r8 | b1 b2")
        await rig.play(rig.sari, "🔴 Red 1", "More…", "Leave…", "Leave")
        await chatter(rig, 3)
        await rig.tap(rig.grandma, "Join")
        last = rig.telegram.seen_by(rig.admin, rig.group)[-1]
        assert "🚪 Sari left\n👑 Budi is now the host\n👋 Grandma joined" in last.text

    async def test_a_new_host_is_named_when_the_old_ones_leaving_ends_the_round(self, rig):
        await rig.deal("r1 r2 | r7 r8")
        await rig.play(rig.sari, "More…", "Leave…", "Leave")
        assert "Budi is now the host" in rig.public()[-1].text

    async def test_someone_who_has_left_the_group_cannot_join_in_private(self, rig, private):
        await rig.deal(HANDS)
        await rig.tap(rig.budi, "In private")
        join = rig.board.button("Join")
        rig.telegram.leave(rig.budi, rig.group)
        await rig.flush()
        assert not (note := private.last(rig.budi)).buttons
        assert (await rig.press(rig.budi, note, join)).toast == "Tap Join in the group."

    async def test_an_onlooker_is_not_sent_results(self, rig, private):
        await private.say(rig.grandma, "/settings")
        await private.tap(rig.grandma, "Hand in private")
        await rig.deal("r1 | r7 r8")
        await rig.tap(rig.grandma, "More…")
        await rig.play(rig.sari, "🔴 Red 1")
        assert "wins" not in str([message.text for message in private.chat(rig.grandma)])

    async def test_an_away_player_is_told_so_and_a_latecomer_can_resume(self, rig):
        await rig.deal(HANDS, "15 s")
        await rig.wait(200)
        assert "You're marked away" in rig.panel(rig.budi).text and "Paused" in rig.board.text
        await rig.tap(rig.grandma, "Join")
        await rig.tap(rig.grandma, "My hand")
        assert "Paused" not in rig.board.text
        await rig.wait(200)
        assert "Paused" in rig.board.text


class TestAdvice:
    async def test_a_wild_that_cannot_go_is_explained(self, rig):
        await rig.deal("W b1 b2 | r7 r8", "Indonesia", top="r+2")
        assert "can't go on a + card" in rig.panel(rig.sari).text

    async def test_the_uno_hint_goes_once_it_is_said(self, rig):
        await rig.deal("r1 r2 | r7 r8")
        assert "Two cards left" in rig.panel(rig.sari).text
        await rig.play(rig.sari, "UNO!")
        text = rig.panel(rig.sari).text
        assert "Two cards left" not in text and "You've said UNO" in text

    @pytest.mark.parametrize(
        ("hand", "taps", "hinted"),
        [
            ("r7 g7 b1", [], True),
            ("r7 g7 b1", ["🔴 Red 7"], True),
            ("r7 g7 b1 b2", [], False),
            ("b1", ["Draw"], True),
            ("W b1", ["🌈 Wild"], True),
            ("b1 b2", [], False),
        ],
    )
    async def test_the_uno_hint_comes_before_any_play_down_to_one(self, rig, hand, taps, hinted):
        await rig.deal(f"{hand} | r8 r9", "Indonesia", pile="r1 r2")
        if taps:
            await rig.play(rig.sari, *taps)
        assert ("tap UNO!" in rig.panel(rig.sari).text) == hinted


class TestTheCause:
    async def test_the_result_shows_the_winning_card_and_what_it_cost(self, rig):
        await rig.deal("r+2 | g1", pile="g7 g9")
        await rig.play(rig.sari, "🔴 Red +2")
        result = rig.public_with("Next round").text
        assert "Sari played 🔴 Red +2\nBudi took 2 cards" in result
        assert "Budi: 🟢 Green 1, 7, 9 = 17" in result

    async def test_a_debt_taken_when_time_runs_out_is_shown(self, rig):
        await rig.deal("r+2 r1 | b+2 b1", "Vietnam", "60 s")
        await rig.play(rig.sari, "🔴 Red +2")
        await rig.change(lambda game: game.table.timers.update(round=rig.now + 1000))
        await rig.wait(5)
        assert "Budi took 2 cards\nTime ran out" in rig.public_with("Rematch").text

    async def test_a_leavers_hand_is_shown_if_it_is_scored(self, rig):
        await rig.deal("r1 r2 | W rS b4")
        await rig.play(rig.budi, "More…", "Leave…", "Leave")
        assert "🌈 Wild = 74 (left the game)" in rig.public()[-1].text

    async def test_a_whole_lap_is_told_at_a_big_table(self, rig):
        await rig.lobby(1, *["Add computer"] * 8)
        await rig.change(lambda game: setattr(game.table, "preset_rules", Rules(hand_size=3)))
        await rig.tap(rig.sari, "Start")
        await rig.stack("|".join(f"r{n} b1 b2 y1" for n in range(1, 10)), top="r0")
        await rig.play(rig.sari, "🔴 Red 1")
        await rig.wait(35)
        for text in (rig.panel(rig.sari).text, rig.board.text):
            assert text.count(" played ") == 9


def test_long_labels_get_wider_buttons():
    names = ["🔴 Red 7", "🔴 Red 8", "🔵 Blue 9", "🔴 Red Reverse", "🌈 Wild", "🟡 Yellow Reverse"]
    assert [len(row) for row in fitted_rows(map(Button, names))] == [3, 2, 1]
