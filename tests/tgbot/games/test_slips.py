"""Nothing that is hard to undo happens by a double tap, or without a question."""

import pytest

from tests.rig import labels

HANDS = "r1 r2 r3 r4 | r7 r8 r9 b1 | y1 y2 y3 r6"


def under(finger, keyboard):
    """Every button that is this far across, as a redrawn message may move up or down."""
    return [row[int(finger * len(row))] for row in keyboard]


async def with_house_rule(rig, host, rule="⬜ Seven-O"):
    await rig.open_settings(host)
    await rig.play(host, "House rules", "Twists", rule, "‹ Back")


async def save_as(rig, host, name):
    await rig.play(host, "Save this mix")
    await rig.say(host, name, reply_to=rig.public()[-1])
    return rig.public()[-1]


@pytest.mark.parametrize("asks", ["Leave…", "Remove…", "End game…"])
@pytest.mark.parametrize("row_hit", range(2))
async def test_a_double_tap_on_a_question_changes_nothing(rig, asks, row_hit):
    await rig.deal(HANDS)
    await rig.play(rig.sari, "More…")
    assert asks in [button.text for button in under(0.49, rig.panel(rig.sari).keyboard)]
    await rig.play(rig.sari, asks)
    await rig.press(
        rig.sari, rig.panel(rig.sari), under(0.49, rig.panel(rig.sari).keyboard)[-row_hit]
    )
    assert len((await rig.table()).present) == 3


async def test_a_removed_player_is_told_and_stays_out_until_let_back_in(rig):
    await rig.deal(HANDS)
    await rig.play(rig.sari, "More…", "Remove…", "Budi", "✓ Budi")
    assert len((await rig.table()).present) == 3
    await rig.play(rig.sari, "Remove")
    assert "You were removed" in rig.mentioning(rig.budi)[0].text
    assert "You were removed" in (await rig.tap(rig.budi, "Join")).toast
    await rig.play(rig.sari, "Remove…", "Let Budi back in", "Confirm")
    assert (await rig.tap(rig.budi, "Join")).toast == "You're in from the next deal."
    assert "Budi was removed" in rig.board.text and "Budi left" not in rig.board.text


@pytest.mark.parametrize("rule_set", ["✓ Classic rules", "Indonesian rules"])
async def test_unsaved_house_rules_are_dropped_only_after_a_question(rig, rule_set):
    await rig.lobby(1)
    await with_house_rule(rig, rig.sari)
    await rig.play(rig.sari, "‹ Back", "Rule set", rule_set)
    assert (await rig.table()).rules.seven_o
    await rig.play(rig.sari, "Drop and use")
    assert not (await rig.table()).rules.seven_o


async def test_saving_a_mix_is_confirmed_and_replacing_one_asks(rig):
    await rig.lobby(1)
    await with_house_rule(rig, rig.sari)
    assert "Saved as “Friday”" in (await save_as(rig, rig.sari, "Friday")).text
    await rig.play(rig.sari, "Twists", "⬜ Jump-in", "‹ Back")
    assert "Replace it?" in (await save_as(rig, rig.sari, "friday")).text
    await rig.tap(rig.sari, "Keep the old")
    assert not (await rig.table()).on_offer["mix:Friday"].jump_in
    await save_as(rig, rig.sari, "Friday")
    await rig.tap(rig.sari, "Replace it")
    assert (await rig.table()).on_offer["mix:Friday"].jump_in


async def test_only_its_author_or_an_admin_replaces_or_forgets_a_mix(rig):
    await rig.lobby(2)
    await with_house_rule(rig, rig.sari)
    await save_as(rig, rig.sari, "Friday")
    await rig.tap(rig.sari, "Leave")
    await rig.tap(rig.sari, "Leave")
    await with_house_rule(rig, rig.budi, "⬜ Jump-in")
    assert "Someone else saved" in (await save_as(rig, rig.budi, "Friday")).text
    assert "Someone else saved" in (await rig.play(rig.budi, "Forget mix…", "Forget it")).toast
    await rig.tap(rig.admin, "Settings")
    await rig.play(rig.admin, "House rules", "Forget mix…", "Forget it")
    assert "mix:Friday" not in (await rig.table()).on_offer


async def test_each_mix_has_a_row_to_itself_for_its_whole_name(rig):
    await rig.lobby(1)
    await with_house_rule(rig, rig.sari)
    for name in ("Friday evening 1", "Friday evening 2"):
        await save_as(rig, rig.sari, name)
    await rig.play(rig.sari, "‹ Back", "Rule set")
    rows = [[button.text for button in row] for row in rig.panel(rig.sari).keyboard]
    assert rows[-3:-1] == [["Friday evening 1"], ["✓ Friday evening 2"]]


async def test_each_person_has_a_question_of_their_own(rig):
    await rig.deal(HANDS)
    await rig.say(rig.sari, "/end")
    await rig.say(rig.budi, "/leave")
    await rig.say(rig.minh, "/leave")
    await rig.tap(rig.minh, "Keep playing")
    await rig.tap(rig.budi, "Leave")
    assert [labels(m) for m in rig.public() if "Keep playing" in labels(m)] == [
        ["Keep playing", "End the game"]
    ]


async def test_a_bystanders_play_leaves_the_board_alone_and_offers_a_seat(rig):
    await rig.deal(HANDS)
    board = rig.board
    for _ in range(3):
        await rig.tap(rig.grandma, "Play")
    assert rig.board is board and "Join" in labels(rig.panel(rig.grandma))


async def test_a_question_outlasts_the_round(rig):
    await rig.deal("r1 | r7 r8 | b1 b2")
    await rig.say(rig.budi, "/leave")
    await rig.play(rig.sari, "🔴 Red 1", "Next round")
    assert (await rig.tap(rig.budi, "Leave")).toast == "You have left the game."


async def test_a_mix_is_not_named_by_talk_after_its_question_was_passed_over(rig, private):
    await private.open(rig.sari)
    await private.tap(rig.sari, "Settings", "House rules", "Save this mix", "‹ Back", "Done")
    await private.say(rig.sari, "hello")
    assert "mix:hello" not in (await private.games(rig.sari))[0].table.on_offer


async def test_the_host_is_asked_before_leaving_a_lobby(rig):
    await rig.lobby(1)
    await rig.tap(rig.sari, "Leave")
    assert labels(rig.public()[-1]) == ["Keep playing", "Leave"] and await rig.game()


async def test_the_end_of_a_game_puts_no_button_under_the_finger(rig):
    await rig.deal(HANDS)
    await rig.say(rig.sari, "/kill")
    await rig.tap(rig.sari, "End the game")
    assert not rig.public()[-1].buttons


async def test_uno_and_more_keep_their_places_through_a_turn_and_a_race(rig, private):
    await private.deal("W r2 | r7 r8 r9")
    for label in ("🌈 Wild", "🔴 Red", "UNO!"):
        await private.tap(rig.sari, label)
        for user in (rig.sari, rig.budi):
            assert [button.text for button in private.last(user).keyboard[-1][1:]] == [
                "UNO!",
                "More…",
            ]


async def test_a_double_tap_on_the_first_colour_plays_no_card(rig):
    await rig.deal("y7 r1 r2 | r7 r8", top="W")
    await rig.play(rig.sari, "🟡 Yellow", "🟡 Yellow 7", flush=False)
    assert await rig.counts() == [3, 2]
    await rig.wait(1)
    await rig.play(rig.sari, "🟡 Yellow 7")
    assert await rig.counts() == [2, 2]
