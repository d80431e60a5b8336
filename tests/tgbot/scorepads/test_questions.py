"""A question that is left open never changes what the next message means."""

import pytest

from tests.rig import labels

THREE = "Sari, Budi, Minh"
FIRST = "Sari out; Budi 34; Minh 12"
SECOND = "Budi out; Sari 20; Minh 10"
AFTER_BOTH = {"Sari": 46, "Budi": 30, "Minh": 0}


@pytest.fixture(params=["group", "private"])
async def table(request, rig, family):
    """One round has been played. `type` sends text as people do in that kind of chat."""
    if request.param == "private":
        family.chat = rig.telegram.private(rig.sari)
    await family.start(names=THREE)

    async def type_(text):
        in_reply = family.last if family.chat.is_group or family.last.force_reply else None
        return await family.say(text, reply_to=in_reply)

    family.type = type_
    await family.type(FIRST)
    return family


@pytest.mark.parametrize(
    "left_open",
    [
        ["/fix 1 Budi 2 skipz"],
        ["/fix 1"],
        ["/timer stop"],
        ["/timer soon"],
        ["/round"],
        ["/round Agus 12"],
        ["/round Budi dua skip"],
        ["More…", "Players", "Minh", "Rename"],
        ["More…", "Settings", "Other target"],
        ["More…", "Players", "Add a player"],
        ["More…", "Rounds", "1", "Correct", "Budi"],
    ],
    ids=" ".join,
)
async def test_a_whole_round_is_always_a_new_round(table, left_open):
    for step in left_open:
        await (table.say if step.startswith("/") else table.tap)(step)
    await table.type(SECOND)
    assert table.totals() == AFTER_BOTH
    assert not [message for message in table.messages() if message.force_reply]


@pytest.mark.parametrize("talk", ["good one", "haha", "Budi is so lucky", "👍"])
async def test_small_talk_is_left_alone(table, talk):
    before = table.messages()
    await table.type(talk)
    assert table.messages() == before
    await table.type(SECOND)
    assert table.totals() == AFTER_BOTH


async def test_a_heading_is_no_player_and_a_wrong_number_is_pointed_out(table):
    await table.type(f"Round 5: {SECOND}")
    assert table.totals() == AFTER_BOTH
    assert "You wrote round 5, but this is round 2" in table.sheet.text


async def test_a_question_about_a_name_lapses_when_the_round_is_typed_again(rig, table):
    await table.type("Budi out; Sari 20; Agus 12")
    asked = table.sheet
    answer = asked.button("Minh")
    await table.type(SECOND)
    assert "out of date" in (await rig.press(rig.sari, asked, answer)).toast
    assert table.totals() == AFTER_BOTH


async def test_a_half_entered_round_that_is_overtaken_is_named_and_can_come_back(table):
    await table.type("Minh out; Sari 50")
    await table.type(SECOND)
    assert table.totals() == AFTER_BOTH and "only half entered" in table.sheet.text
    await table.tap("Undo")
    assert "Sari: 50 in all\nMinh: out" in table.sheet.text


async def test_a_hand_with_two_readings_takes_one_tap(table):
    await table.type("Budi out; Sari dua skip; Minh 10")
    assert {"40: Skip, Skip", "22: 2, Skip"} < set(labels(table.sheet))
    await table.tap("40: Skip, Skip")
    assert table.totals()["Budi"] == 50


async def test_a_question_can_be_cancelled(table):
    await table.tap("More…", "Players", "Minh", "Rename")
    assert "/cancel" in table.last.text
    await table.say("/cancel")
    await table.type("Mimi")
    assert "Minh" in table.totals()


async def test_an_edit_corrects_its_own_round(rig, table):
    typed = await table.type("Budi out; Sari 2; Minh 10")
    await table.type("Minh out; Sari 10; Budi 10")
    rig.telegram.edit(typed, SECOND)
    await rig.flush()
    assert table.totals() == AFTER_BOTH | {"Minh": 20}
    assert "Sari corrected round 2: Sari 2 → 20" in table.sheet.text


async def test_an_edit_mends_a_hand_that_was_refused(rig, table):
    typed = await table.say("/round Budi out; Sari skpi; Minh 10")
    rig.telegram.edit(typed, typed.text.replace("skpi", "skip"))
    await rig.flush()
    assert table.totals() == AFTER_BOTH


async def test_an_edit_that_cannot_be_placed_is_answered(rig, table):
    typed = await table.type(SECOND)
    await table.tap("More…", "Rounds", "1", "Delete the round")
    rig.telegram.edit(typed, "Budi out; Sari 90; Minh 10")
    await rig.flush()
    assert "nothing has changed" in table.last.text and table.totals()["Budi"] == 30


@pytest.mark.parametrize("text", ["20 0 10", "20, 0, 10", "Sari 20 Budi 0 Minh 10"])
async def test_a_zero_is_whoever_went_out(table, text):
    await table.type(text)
    assert table.totals() == AFTER_BOTH


async def test_figures_that_could_be_one_hands_cards_are_checked_first(table):
    await table.type("5 0 7")
    assert "Is this right?" in table.sheet.text
    await table.tap("It's right, save it")
    assert table.totals()["Budi"] == 12


async def test_a_winner_who_was_given_points_is_checked_first(table):
    await table.type("0 0 42")
    await table.tap("Minh")
    assert "Is this right?" in table.sheet.text


async def test_parts_of_two_rounds_are_not_merged_without_a_question(table):
    await table.type("Sari out; Budi 34")
    await table.type("Budi out; Minh 7")
    await table.type("Sari 20")
    assert "Is this right?" in table.sheet.text


async def test_a_name_that_is_typed_again_withdraws_its_question(rig, table):
    typed = await table.type("Agus 12")
    rig.telegram.edit(typed, "Agus 21")
    await rig.flush()
    assert "with 21?" in table.sheet.text
    await table.type("Minh 21")
    assert "Agus" not in table.sheet.text


async def test_cancel_leaves_out_a_hand_that_is_in_doubt(table):
    await table.type("Agus 12")
    await table.say("/cancel")
    assert "Agus" not in table.sheet.text


async def test_figures_that_answer_a_question_about_one_hand_are_that_hand(table):
    await table.type("Sari out; Budi 10")
    await table.tap("Type it")
    await table.reply("20, 20, 7")
    assert table.totals()["Sari"] == 46 + 57


async def test_figures_do_not_overtake_a_round_without_a_question(table):
    await table.type("Sari out; Budi 10")
    await table.type("50 20 0")
    assert "Is this right?" in table.sheet.text


async def test_a_row_of_figures_can_be_edited(rig, table):
    typed = await table.type("2 0 10")
    rig.telegram.edit(typed, "20 0 10")
    await rig.flush()
    assert table.totals() == AFTER_BOTH


async def test_an_edit_of_a_refused_message_changes_no_later_round(rig, table):
    typed = await table.type("Budi out; Sari out")
    await table.type(SECOND)
    rig.telegram.edit(typed, "Budi out; Sari 99; Minh 1")
    await rig.flush()
    assert table.totals() == AFTER_BOTH


async def test_saying_that_it_is_right_is_about_the_figures_that_were_shown(rig, table):
    await table.type("5 0 7")
    sheet = table.sheet
    right = sheet.button("It's right, save it")
    await table.type("Minh 700")
    assert "out of date" in (await rig.press(rig.sari, sheet, right)).toast


async def test_the_same_round_from_two_people_is_checked(rig, family):
    await family.start(names=THREE)
    await family.say(f"/round {FIRST}")
    await family.say(f"/round {FIRST}", by=rig.admin)
    assert "Is this right?" in family.sheet.text


async def test_a_flip_round_that_waits_for_its_side_is_not_dropped_in_silence(family):
    await family.start("Flip", names=THREE)
    await family.say("/round Sari out; Budi skip 5; Minh 12")
    await family.say(f"/round {SECOND}")
    assert "only half entered" in family.sheet.text


@pytest.mark.parametrize("names", [["Sari", "Budi"], ["Sari, Budi"]])
async def test_a_round_may_come_before_ready_or_the_draw(family, names):
    await family.start(names="", draw=True)
    for text in (*names, "Sari out; Budi 34"):
        await family.say(text, reply_to=family.sheet)
    assert family.totals() == {"Sari": 34, "Budi": 0}
