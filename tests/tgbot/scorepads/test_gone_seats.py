"""Whatever was waiting on a player who has since been taken off the sheet."""

import pytest

from scorekeeper import seating
from scorekeeper.problems import Problem
from scorekeeper.sheet import Hand, HandKind, Round, Seat, Sheet
from tests.family import CARDS
from tgbot.scorepads import storage
from tgbot.scorepads.storage import PADS


async def take_off(family, name):
    await family.tap("More…", "Players", name, "Leaves")


async def change_stored(rig, edit):
    def work(tx):
        pad = PADS.open_at(tx, rig.group.id, None)
        edit(pad)
        storage.put(tx, pad)

    await rig.store.run(work)


async def test_a_hand_that_waited_for_the_side_is_asked_about(family):
    await family.start("Flip")
    await family.say("/round 9 5 reverse")
    await take_off(family, "Sari")
    await family.tap("Close", "Light side")
    assert "Whose hand" in family.sheet.text
    await family.tap("Budi")
    assert "Budi: 9, 5, Reverse" in family.sheet.text


async def test_a_pad_that_was_stored_naming_a_gone_seat_works_again(rig, family):
    def lose_sari(pad):
        pad.sheet.dealer = gone = pad.sheet.seats.pop(0).id
        pad.new_round.round.hands[gone] = Hand(kind=HandKind.OUT)

    await family.start("Flip", names="Sari, Budi, Minh")
    await family.say("/round 9 5 reverse")
    await change_stored(rig, lose_sari)
    await family.tap("Light side", "Budi")
    await family.say("/round Minh out")
    assert family.totals() == {"Minh": 34, "Budi": 0}


async def test_a_keypad_closes_when_its_player_is_taken_off(rig, family):
    await family.start()
    await family.claim(rig.minh)
    await family.tap("Sari", CARDS, "🃏7")
    assert "Budi: 7" in family.keypad().text
    await family.tap("More…", "Players", "Budi", "Leaves", by=rig.minh)
    assert family.keypad() is None and "Still missing: Minh, Grandma" in family.sheet.text


async def test_a_newcomer_does_not_inherit_a_waiting_hand(family):
    await family.start("Flip", names="Budi, Minh, Sari")
    await family.say("/round 9 5 reverse")
    await take_off(family, "Sari")
    await family.tap("Add a player")
    await family.reply("Dewi")
    await family.tap("Light side")
    assert "Whose hand" in family.sheet.text


async def test_a_gone_players_button_does_not_work_on_a_newcomer(rig, family):
    await family.start()
    await family.tap("More…", "Players", "Grandma")
    [leaves] = [button for button in family.last.buttons if button.text == "Leaves"]
    await family.tap("Leaves", "Add a player")
    await family.reply("Dewi")
    await rig.press(rig.sari, family.sheet, leaves)
    assert "Dewi" in family.sheet.text


async def test_a_question_about_someone_else_stays_open(rig, family):
    await family.start()
    await family.tap("More…", "Players", "Budi", "Rename")
    asked = family.last
    await family.tap("More…", "Players", "Grandma", "Leaves", by=rig.admin)
    await family.say("Bud", reply_to=asked)
    assert "• Bud\n" in family.sheet.text


async def test_the_last_table_does_not_inherit_from_those_whom_it_replaces(rig, family):
    await family.start(names="Budi, Minh")
    await family.say("/round Budi out; Minh 600")
    await family.say("/score")
    await family.say("/score Dewi")

    def dewi_deals(pad):
        pad.sheet.dealer = pad.sheet.seats[0].id = 2

    await change_stored(rig, dewi_deals)
    await family.tap("Same players again")
    assert "Budi deals" in family.sheet.text


@pytest.mark.parametrize(
    "naming",
    [{"rounds": [Round(scores={1: 5, 2: 0}, winners=[3])]}, {"champions": [3]}],
    ids=["round", "game"],
)
def test_a_winner_without_a_score_stays_on_the_sheet(naming):
    sheet = Sheet(seats=[Seat(id=n, name=name) for n, name in enumerate("ABC", 1)], **naming)
    seating.leave(sheet, sheet.seat(3))
    assert sheet.seat(3).left


def test_asking_for_a_gone_seat_is_a_refusal():
    with pytest.raises(Problem, match="player-gone"):
        Sheet().seat(1)
