"""Each person has a keypad of their own, for cards or for a total."""

import pytest

from tests.rig import labels
from tgbot.scorepads import storage

TOTAL, CARDS = "🔢 Enter the total", "🃏 Tap each card"


async def claim(family, *users):
    for user in users:
        await family.tap("More…", "Claim my seat", user.name, "That's me", by=user)


@pytest.mark.parametrize("ephemerals", ["work", "refused", "ignored"])
async def test_four_totals_take_eleven_taps_and_then_ten(rig, family, ephemerals):
    await family.start()
    rig.telegram.quirks.ephemerals = ephemerals
    await family.tap("Sari", TOTAL, *"34", "Done", *"12", "Done", *"20", "Done")
    await family.tap("Budi", *"10", "Done", *"11", "Done", *"120", "Done")
    assert family.totals() == {"Budi": 141, "Sari": 66, "Minh": 0, "Grandma": 0}
    assert family.keypad() is None


async def test_cards_and_totals_look_different_and_six_players_add_no_buttons(family):
    await family.start(names="Sari, Budi, Minh, Grandma, Ana, Agus")
    await family.tap("Sari", CARDS, "🃏1", "🃏2", "🃏0")
    assert "Budi: 1 + 2 + 0 = 3" in family.keypad().text and len(family.keypad().buttons) == 19
    await family.tap("🔢 Use a total", *"120")
    assert "Budi: 120 in all" in family.keypad().text and len(family.keypad().buttons) == 14


async def test_cards_stay_with_the_name_that_they_were_tapped_for(family):
    await family.start(names="Sari, Budi, Minh")
    await family.tap("Minh", CARDS, "Wild", "🃏5", "Other…", "Budi", "🃏7", "Done")
    assert "Sari: Wild, 5" in family.keypad().text
    await family.tap("Done")
    assert "Sari: Wild, 5 → 50 + 5 = 55\nBudi: 7" in family.sheet.text


async def test_a_tap_after_ones_own_hand_touches_nobody_elses(rig, family):
    await family.start()
    await claim(family, rig.budi, rig.minh)
    await family.tap("Sari", TOTAL)
    await family.tap("✏️ Minh", "9", by=rig.minh)
    await family.tap("✏️ Budi", *"34", by=rig.budi)
    keypad = family.keypad(rig.budi)
    for label in ("Done", "7", "Done"):
        await rig.press(rig.budi, keypad, label)
    assert "Minh: 9 in all" in family.keypad(rig.minh).text
    assert "Budi: 34 in all" in family.sheet.text and "Minh, Grandma" in family.sheet.text


async def test_a_hand_that_was_entered_meanwhile_is_replaced_only_on_purpose(rig, family):
    await family.start()
    await claim(family, rig.budi)
    await family.tap("Sari", TOTAL, *"43")
    await family.tap("✏️ Budi", *"34", "Done", by=rig.budi)
    await family.tap("Done")
    assert "Budi: 34 in all" in family.sheet.text
    await family.tap("Use mine")
    assert "Budi: 43 in all" in family.sheet.text and "Minh" in family.keypad().text


async def test_two_people_cannot_each_say_who_went_out(rig, family):
    await family.start()
    await claim(family, rig.budi)
    sheet = family.sheet
    minh = sheet.button("Minh")
    await family.tap("Sari")
    assert "Sari is already down" in (await rig.press(rig.budi, sheet, minh)).toast


async def test_one_persons_menu_is_not_anothers(rig, family):
    await family.start()
    await family.tap("More…", "Players")
    await family.tap("More…", "Close", by=rig.budi)
    assert "Add a player" in labels(family.last)


async def test_a_double_tap_on_sat_out_sits_out_one_player_and_saves_nothing(rig, family):
    await family.start(names="Sari, Budi, Minh")
    await family.tap("Sari", "Other…")
    keypad = family.keypad()
    sat_out = keypad.button("Sat out")
    for _ in range(2):
        await rig.press(rig.sari, keypad, sat_out)
    done = keypad.button("Done")
    for _ in range(2):
        await rig.press(rig.sari, keypad, done)
    assert "Budi: sat out" in family.sheet.text and "Still missing: Minh" in family.sheet.text


async def test_a_round_is_corrected_by_keypad_without_touching_the_next(family):
    await family.start(names="Sari, Budi, Minh")
    await family.say("/round Sari out; Budi 34; Minh 12")
    await family.say("/round Minh out")
    await family.tap("More…", "Rounds", "1", "Correct", "Change who went out", "Budi")
    await family.tap(TOTAL, *"25", "Done")
    assert "corrected round 1" in family.sheet.text and "Minh: out" in family.sheet.text
    await family.say("/round Sari 10; Budi 10")
    assert family.totals() == {"Budi": 37, "Minh": 20, "Sari": 0}


async def test_flip_asks_for_the_side_only_for_cards(family):
    await family.start("Flip", names="Sari, Budi")
    await family.tap("Sari", TOTAL, *"15", "Done")
    await family.say("/round Sari out; Budi 10")
    await family.tap("Sari", "🃏 Use cards", "Dark side", "+5", "Done")
    assert family.totals()["Sari"] == 45


async def test_what_was_tapped_survives_a_restart(rig, family):
    await family.start(names="Sari, Budi")
    await family.tap("Sari", TOTAL, "4")
    await rig.restart()
    await family.tap("2", "Done")
    assert family.totals()["Sari"] == 42


async def test_a_key_press_does_not_load_the_sheet(family, monkeypatch):
    await family.start()
    await family.tap("Sari", TOTAL)
    loads = []
    monkeypatch.setattr(storage.PADS, "_decode", lambda row: loads.append(row))
    await family.tap(*"47", "⌫")
    assert "Budi: 4 in all" in family.keypad().text and not loads


async def test_a_table_that_skips_the_draw_is_not_shown_it_next_time(family):
    await family.start()
    await family.say("/score Sari, Budi")
    assert "Who went out?" in family.sheet.text
    await family.tap("Draw for dealer", "Draw for us")
    await family.say("/score Sari, Minh")
    assert "Dealer draw" in family.sheet.text


async def test_a_double_tap_on_the_winner_types_nothing_but_a_repeated_digit_counts(rig, family):
    await family.start(names="Sari, Budi")
    await family.tap("Sari", TOTAL, "1", "Done")
    await rig.wait(10)
    await family.tap("Sari", flush=False)
    await rig.wait(0.35)
    second_half = await rig.press(rig.sari, family.keypad(), "4", flush=False, hasty=True)
    assert "double tap" in second_half.toast
    for _ in range(2):
        await rig.wait(0.2)
        await rig.press(rig.sari, family.keypad(), "2", flush=False, hasty=True)
    assert "Budi: 22 in all" in family.keypad().text


async def test_one_persons_choice_of_keypad_does_not_change_anothers(rig, family):
    await family.start(names="Sari, Budi, Minh")
    await claim(family, rig.budi, rig.minh)
    await family.tap("Minh", CARDS, "🃏5", "Done", by=rig.budi)
    await family.tap("✏️ Sari", "🔢 Use a total", "9", "Done")
    await family.tap("Sari", by=rig.budi)
    await family.tap("✏️ Minh", by=rig.minh)
    assert "each card" in family.keypad(rig.budi).text
    assert "total points" in family.keypad(rig.minh).text


async def test_a_player_who_taps_their_own_hand_is_offered_its_seat(rig, family):
    await family.start()
    await family.tap("Sari")
    await family.tap("✏️ Minh", "That's me", "✏️ Minh", by=rig.minh)
    assert "Minh's hand" in family.keypad(rig.minh).text
