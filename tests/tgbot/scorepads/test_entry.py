"""Starting a sheet, and entering rounds on it."""

import pytest

from tests.family import CARDS
from tests.rig import labels

ROUND = "/round Sari out; Budi 10; Minh 20; Grandma 30"


async def test_buttons_guide_a_first_table_and_offer_it_again(rig, family):
    rig.telegram.add_bot(rig.group, by=rig.admin)
    await rig.flush()
    await family.tap("Keep score", "I'm playing")
    await family.tap("I'm playing", by=rig.budi)
    await family.tap("Type the names")
    await family.reply("Minh, Grandma")
    await family.tap("Draw for us")
    assert "Drawn: Sari" in family.sheet.text
    await family.say(ROUND, by=rig.budi)
    await family.tap("More…", "End early…", "End the game")
    assert "Sari wins the game" in family.sheet.text

    await family.say("/score", by=rig.budi)
    assert "Last time: Sari, Budi, Minh, Grandma" in family.sheet.text
    await family.tap("Same players again")
    assert "Which card did Sari draw?" in family.sheet.text


async def test_plain_text_works_in_a_private_chat(rig, family):
    family.chat = rig.telegram.private(rig.sari)
    for text in ("/score", "Ann Marie, Hương", "3 9", "annmarie out\nHUONG 5, 7\nskip"):
        await family.say(text)
    assert family.totals() == {"Ann Marie": 32, "Hương": 0}


async def test_an_admin_bot_keeps_out_of_the_groups_talk(rig, family):
    rig.telegram.add_bot(rig.group, by=rig.admin, admin=True)
    await family.start()
    before = family.messages()
    await family.say("Budi 34")
    assert family.messages() == before


async def test_the_last_card_of_the_dealer_draw_can_be_taken_back(family):
    await family.start(names="Sari Budi", draw=True)
    await family.tap("🃏4", "⌫", "🃏5", "🃏9", "Undo", "🃏2")
    assert "Sari deals, and Budi starts" in family.sheet.text


async def test_a_round_takes_one_tap_a_card_and_one_a_player(family):
    await family.start()
    await family.tap("Minh", CARDS, "🃏7", "🃏7", "Done", "Skip", "Done", "🃏0", "Done")
    assert family.totals() == {"Minh": 34, "Sari": 0, "Budi": 0, "Grandma": 0}
    assert "1. Minh 34 (+34) · 466 to go" in family.sheet.text


async def test_the_keypads_keep_up_with_fast_fingers_on_two_phones(rig, family):
    await family.start()
    await family.claim(rig.budi)
    await family.tap("Minh", CARDS)
    await family.tap("✏️ Budi", by=rig.budi)
    budis, saris, presses = family.keypad(rig.budi), family.keypad(rig.sari), []
    rig.telegram.calls.clear()
    for key in ("🃏7", "🃏7", "Skip"):
        presses.append(rig.telegram.press(rig.budi, budis, key))
        presses.append(rig.telegram.press(rig.sari, saris, "Wild"))
        await rig.wait(0.15)
    hands = ["Budi: 7, 7, Skip → 7 + 7 + 20 = 34", "Sari: Wild, Wild, Wild → 50 + 50 + 50 = 150"]
    assert [press.toast for press in presses[-2:]] == hands
    await rig.flush()
    assert hands[0] in budis.text and hands[1] in saris.text
    assert not rig.public_history()


async def test_missing_is_never_zero(family):
    await family.start()
    await family.say("/round Sari out; Budi 10")
    assert "Still missing: Minh, Grandma" in family.sheet.text
    assert "Tap the cards of Minh" in (await family.tap("✏️ Minh", CARDS, "Done")).toast
    await family.say("/round Minh 0; Grandma 5")
    assert family.totals()["Sari"] == 15


async def test_an_unreadable_hand_is_named_and_the_others_are_kept(family):
    await family.start()
    await family.say("/round Sari out; Budi 5 skpi; Minh 20; Grandma 30")
    assert "Budi: I don't know “skpi”. Did you mean “skip”?" in family.last.text
    prompt = family.last
    await family.reply("5 skip")
    assert family.totals()["Sari"] == 75
    assert prompt.deleted


async def test_an_unclear_name_is_asked_about(family):
    await family.start()
    await family.say("/round Sari out; Bdi 5 7; Minh 20; Gran 30")
    assert "Who is “Bdi”" in family.sheet.text
    assert labels(family.sheet)[0] == "Budi"
    await family.tap("Budi", "Grandma")
    assert family.totals()["Sari"] == 62


async def test_more_copies_than_a_pack_holds_needs_confirming(family):
    await family.start()
    await family.say("/round Sari out; Budi 3x +4; Minh +4 +4; Grandma 1")
    assert "5 of “Wild +4”, and a pack has 4" in family.sheet.text
    await family.tap("It's right, save it")
    assert family.totals()["Sari"] == 251


async def test_flip_asks_which_side_was_up(family):
    await family.start("Flip", names="Sari, Budi")
    await family.say("/round Sari out; Budi +5 skip everyone")
    await family.tap("Dark side")
    await family.say("/round light; Sari +1 wild; Budi out")
    await family.tap("Sari", CARDS, "Light side", "Wild +2", "Done")
    assert family.totals() == {"Sari": 100, "Budi": 50}


async def test_a_knockout_in_no_mercy(family):
    await family.start("No Mercy", names="Sari, Budi, Minh")
    await family.tap("Sari", CARDS, "Other…", "Knocked out", "Done", "+4", "Done")
    assert "1. Sari 270 (+270) · 730 to go" in family.sheet.text


async def test_a_member_who_holds_the_round_up_is_reminded(rig, family):
    await family.start()
    await family.claim(rig.budi)
    await family.say("/round Sari out; Minh 5")
    await rig.wait(65)
    (reminder,) = rig.mentioning(rig.budi)
    await family.say("7 8", by=rig.budi, reply_to=reminder)
    assert reminder.deleted
    assert "Budi: 7 + 8 = 15" in family.sheet.text


async def test_the_round_timer_warns_and_calls_time(rig, family):
    await family.start("Vietnam", names="Sari, Budi")
    await family.tap("⏱ Start 3:00", flush=False)
    await rig.wait(60)
    await rig.restart(down_for=60)
    await rig.wait(32)
    assert "Hurry" in family.last.text
    await rig.wait(35)
    assert any("Time is up!" in message.text for message in family.messages())
    await family.say("/round Sari -45; Budi +6")
    assert "Round 1 went to Sari" in family.sheet.text
    assert family.totals() == {"Sari": -45, "Budi": -50}
    assert len(family.messages()) == 2


@pytest.mark.parametrize(("typed", "seconds"), [("5", 300), ("2:30", 150), ("90 s", 90), ("", 180)])
async def test_a_timer_of_any_length_stops_when_someone_goes_out(rig, family, typed, seconds):
    await family.start()
    await family.say(f"/timer {typed}")
    await family.say(ROUND)
    assert f"⏱ Start {seconds // 60}:{seconds % 60:02}" in labels(family.sheet)
    await rig.wait(seconds)
    assert family.last is family.sheet


async def test_only_those_at_the_table_and_admins_can_write(rig, family):
    await family.start()
    assert "Only the players" in (await family.tap("Budi", by=rig.minh)).toast
    await family.say(ROUND, by=rig.minh)
    assert "Only the players" in family.last.text
    await family.say(ROUND, by=rig.admin)
    await family.say(ROUND.replace("10", "15"), by=rig.admin, anonymous=True)
    await family.say("/score Ann, Bob", by=rig.minh)
    assert family.totals()["Sari"] == 125
    await family.tap("More…", "Claim my seat", by=rig.minh)
    assert "Sari" not in labels(family.messages(rig.minh)[-1])
    await family.tap("Budi", by=rig.minh)
    menu = family.messages(rig.minh)[-1]
    confirm = menu.button("That's me")
    await family.claim(rig.budi)
    assert "Someone else" in (await rig.press(rig.minh, menu, confirm)).toast


async def test_a_sheet_and_an_online_game_share_a_chat(rig, family):
    await family.start()
    await rig.deal("r1 | b1 b2", "One round")
    await family.say("nice one", reply_to=rig.board)
    await rig.play(rig.sari, "🔴 Red 1")
    await family.say("/round Budi out; Sari 10; Minh 20; Grandma 30")
    await family.tap("More…", "End early…", "End the game")

    await family.say("/history")
    assert "Played online · 1 round\n🏆 Sari 3 · Budi 0" in family.last.text
    assert "Real cards · 1 round\n🏆 Budi 60" in family.last.text
    await family.say("/stats")
    assert (
        "Budi\n50% won · 1 of 2 games\nRounds won: 1 of 2 · Average hand left: 3"
        in family.last.text
    )
    assert "Best round: Budi, catching 60 points" in family.last.text
    await family.tap("Online")
    assert "Grandma" not in family.last.text


async def test_twenty_long_names_and_huge_hands_fit(rig, family):
    names = [f"{letter}<i>&" + "W" * 35 for letter in "ABCDEFGHIJKLMNOPQRST"]
    await family.start("Lowest wins", "No target", names=", ".join(names))
    hand = "0 1 2 3 4 5 6 7 8 9 skip reverse +2 wild, +4 " * 2
    await family.say("/round time; " + "; ".join(f"{name} {hand}" for name in names))
    await family.tap("It's right, save it", "More…", "Rounds", "1")
    assert set(family.totals().values()) == {410}
    # The round's page is too long for an ephemeral message, so it comes as an ordinary one.
    assert "Delete the round" in labels(family.last) and not family.last.receiver
    assert [call.method for call in rig.refusals()] == ["editEphemeralMessageText"]
