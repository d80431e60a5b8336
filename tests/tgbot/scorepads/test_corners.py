"""Sheets that were changed in an unusual order, or that came from a file."""

from dataclasses import replace

import pytest

from scorekeeper.files import exporting
from scorekeeper.sheet import Hand, HandKind, Round, Seat, Sheet
from scorekeeper.standings import standings
from tests.family import CARDS
from tests.rig import labels
from tgbot.chat.callback_data import CallbackData, ScoreAction

SEATS = [Seat(id=1, name="Ann"), Seat(id=2, name="Bob")]


@pytest.fixture
def alone(rig, family):
    family.chat = rig.telegram.private(rig.sari)
    return family


async def reopen(family, name, data):
    await family.upload(name, data)
    await family.tap("Import")
    await family.say("/history")
    await family.tap("1", "Reopen")


def as_json(**sheet):
    return exporting.as_json(Sheet(seats=SEATS, **sheet), exporting.Labels())


async def test_flip_keeps_every_hand_typed_before_the_side_is_known(family):
    await family.start("Flip", names="Sari, Budi, Minh")
    await family.say("/round Sari out; Budi +5")
    await family.say("/round Minh 7")
    await family.tap("Dark side")
    await family.say("/round Sari out; Budi +1")
    await family.say("/round light; Minh 3")
    assert family.totals()["Sari"] == 27 + 13


async def test_flips_side_changes_only_with_the_cards_that_it_lacks(family):
    await family.start("Flip", names="Sari, Budi, Minh")
    await family.tap("Sari", CARDS, "Light side", "+1", "Done")
    await family.say("/round dark")
    assert "from the other side" in family.last.text
    await family.say("/round Minh 3")
    await family.say("/fix 1 dark")
    assert "from the other side" in family.last.text and family.totals()["Sari"] == 13
    await family.say("/fix 1 dark; Budi +5")
    assert family.totals()["Sari"] == 23


async def test_drafts_do_not_outlive_their_edition(family):
    await family.start("Vietnam", names="Sari, Budi")
    await family.tap("Sari", CARDS, "Wild +6")
    await family.say("/undo")
    await family.tap("More…", "Settings", "Classic", "Close", "Sari", "🃏5", "Done")
    assert family.totals()["Sari"] == 5


async def test_a_correction_that_wins_the_game_sets_the_round_in_hand_aside(family):
    await family.start(names="Sari, Budi")
    await family.say("/round Sari out; Budi 60")
    await family.say("/round Budi out")
    await family.say("/fix 1 Budi 600")
    assert "Sari wins the game" in family.sheet.text
    await family.tap("Undo", "✏️ Sari", CARDS, "🃏9", "Done")
    assert family.totals() == {"Sari": 60, "Budi": 9}


async def test_a_correction_with_an_unreadable_part_changes_nothing(family):
    await family.start(names="Sari, Budi, Minh")
    await family.say("/round Sari out; Budi 60; Minh 5")
    await family.say("/fix 1 Budi 20; Minh oops")
    assert "oops" in family.last.text and family.totals()["Sari"] == 65
    await family.say("/fix 1 Budi 20")
    assert family.totals()["Sari"] == 25


async def test_an_ended_game_with_every_round_deleted_starts_afresh(family):
    await family.start(names="Sari, Budi")
    await family.say("/round Sari out; Budi 60")
    await family.tap("More…", "End early…", "End the game")
    await family.tap("More…", "Rounds", "1", "Delete the round")
    await family.say("/round Sari out; Budi 10")
    assert "490 to go" in family.sheet.text


async def test_undo_takes_back_a_card_of_the_dealer_draw(family):
    await family.start(draw=True)
    await family.say("/draw 7")
    await family.say("/undo")
    assert "Which card did Sari draw" in family.sheet.text


async def test_a_start_below_zero_is_further_from_the_target(family):
    await family.start("200", names="Sari, Budi")
    await family.tap("More…", "Players", "Budi", "Starting points")
    await family.reply("-300")
    await family.say("/round Sari out; Budi 10")
    assert "Budi -300 · 500 to go" in family.sheet.text


async def test_starting_points_change_sign_with_the_method(family):
    await family.start("Lowest wins", names="Sari, Budi")
    await family.tap("More…", "Players", "Budi", "Starting points")
    await family.reply("60")
    await family.say("/round Sari out; Budi 10")
    await family.tap("More…", "Settings", "Minus points")
    assert family.totals()["Budi"] == -70


async def test_minus_points_that_a_file_left_unsigned_go_on_that_way(alone):
    await alone.upload("old.csv", b"Ann,Bob\n0,45\n10,0\n")
    await alone.tap("Minus points", "Import")
    await alone.say("/history")
    await alone.tap("1", "Reopen", "Keep playing")
    await alone.say("Ann out; Bob 40")
    assert alone.totals() == {"Ann": 10, "Bob": 85}


async def test_the_export_of_a_game_in_the_chat_can_be_played_on(alone):
    rounds = [Round(scores={1: 30, 2: 0})]
    await reopen(alone, "uno.json", as_json(rounds=rounds, champions=[1], target=100))
    await alone.tap("Keep playing")
    await alone.say("Bob out; Ann 120")
    assert "Bob wins the game" in alone.sheet.text


def test_a_game_can_be_ended_with_nobody_left_in_it():
    seats = [Seat(id=n, name=name, left=n > 1) for n, name in enumerate("ABC", 1)]
    played = Round(scores={1: 120, 2: 10, 3: 20})
    sheet = Sheet(method="elimination", target=100, seats=seats, rounds=[played], ended=True)
    assert [line.name for line in standings(sheet).winners] == ["B"]


async def test_a_json_export_says_if_it_is_too_big_to_import(alone, monkeypatch):
    hands = {1: Hand(kind=HandKind.OUT), 2: Hand(kind=HandKind.CARDS, cards=["7"])}
    await reopen(alone, "uno.json", as_json(rounds=[Round(hands=hands)]))
    await alone.tap("More…", "JSON")
    assert "can't import" not in alone.last.text
    monkeypatch.setattr("tgbot.chat.screens.scorepad.files.MAX_BYTES", 100)
    await alone.tap("JSON")
    assert "can't import it again" in alone.last.text


async def test_a_hand_counts_the_rounds_once_to_save_and_once_to_draw(alone, monkeypatch):
    await alone.start()
    await alone.tap("Sari", CARDS, "🃏7")
    counted = []
    monkeypatch.setattr(
        "tgbot.scorepads.model.standings", lambda s: counted.append(s) or standings(s)
    )
    await alone.tap("Done")
    assert len(counted) == 2


async def test_a_forged_tap_cannot_draw_the_archive_over_the_sheet(rig, family):
    await family.start()
    sheet = family.sheet
    await rig.press(
        rig.minh, sheet, replace(sheet.buttons[0], data=str(CallbackData(ScoreAction.HISTORY)))
    )
    assert "Time ran out" in labels(sheet)
