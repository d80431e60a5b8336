"""Each hand is saved once, in its own round, and never over another without a question."""

import pytest

from tests.family import TOTAL
from tests.sheet_pages import open_sheet

FIRST = "Someone else entered something different first."


@pytest.fixture
async def both(rig, pages, family):
    await family.start(names="Sari, Budi, Minh")
    return await open_sheet(pages, rig.sari), await open_sheet(pages, rig.admin)


async def test_a_repeated_command_takes_effect_once_even_after_a_restart(rig, pages, both):
    sari, _ = both
    await sari.enter(Sari="out", Budi=34)
    last, move = sari.entry(Minh=12), sari.command("up", seat=3)
    assert not await sari.give(last) and not await sari.give(move)
    await rig.restart()
    sari = await open_sheet(pages, rig.sari)
    assert not await sari.give(last) and not await sari.give(move)
    assert list(sari.seats) == ["Sari", "Minh", "Budi"] and sari.view["count"] == 1
    await sari.tap("Undo", "Undo")
    assert sari.view["count"] == 0 and sari.marks() == {}


async def test_both_are_told_of_two_counts_of_one_hand(both):
    sari, ayah = both
    same, other = ayah.entry(Budi=["skip", "7", "7"]), ayah.entry(Budi=43)
    await sari.enter(Budi=34)
    assert await ayah.give(same) is None
    assert await ayah.give(other) == await ayah.give(other) == FIRST
    await sari.page.catch_up()
    assert sari.marks() == {"Budi": "34"}
    assert sari.view["news"] == ["⚠️ Ayah has a different count for round 1: Budi 43"]
    await ayah.enter(Budi=43)
    await sari.page.catch_up()
    assert sari.view["news"][-1] == "✏️ Ayah corrected round 1: Budi 34 → 43"


async def test_who_went_out_is_changed_only_by_someone_who_has_seen_it(both):
    sari, ayah = both
    unaware = [ayah.entry(Budi="out"), ayah.entry(time_up=True)]
    await sari.enter(Sari="out")
    assert [await ayah.give(each) for each in unaware] == [FIRST, FIRST]
    await ayah.enter(Budi="out")
    assert ayah.marks() == {"Budi": "out"}


async def test_a_late_hand_goes_into_no_other_round(both):
    sari, ayah = both
    late = [ayah.entry(Budi=34), ayah.entry(Minh=21), ayah.entry(Sari="out")]
    await sari.enter(Sari="out", Budi=34, Minh=12)
    assert all([await ayah.give(each) for each in late])
    assert ayah.marks() == {} and ayah.marks(1) == {"Sari": "out", "Budi": "34", "Minh": "12"}


async def test_two_corrections_of_a_round_clash_only_in_one_cell(both):
    sari, ayah = both
    for _ in range(2):
        await sari.enter(Sari="out", Budi=34, Minh=12)
    await ayah.page.catch_up()
    same_cell, other_cell = ayah.entry(2, Budi=40), ayah.entry(2, Minh=1)
    assert not await sari.give(sari.entry(2, Budi=43))
    assert await ayah.give(same_cell) == FIRST and not await ayah.give(other_cell)
    assert ayah.marks(2) == {"Sari": "out", "Budi": "43", "Minh": "1"}

    of_deleted_round = ayah.entry(1, Sari=9, Budi="out")
    assert not await sari.give(sari.command("strike", number=1))
    assert "rounds changed" in await ayah.give(of_deleted_round)


async def test_the_chat_is_told_of_a_clash_and_so_is_the_app(rig, family, both):
    _, ayah = both
    unaware = ayah.entry(Budi=43)
    await family.tap("Sari", TOTAL, *"34", "Done")
    assert await ayah.give(unaware) == FIRST
    await rig.flush()
    assert "Ayah has a different count for round 1: Budi 43" in family.sheet.text

    await ayah.enter(Minh=12)
    await family.tap("More…", "Rounds", "1", "Correct", "Minh", *"20")
    assert not await ayah.give(ayah.entry(1, Minh=21))
    await family.tap("Done")
    assert "Minh: 21 in all" in family.keypad().text
    await family.tap("Use mine")
    await ayah.page.catch_up()
    assert ayah.view["news"][-2:] == [
        "⚠️ Sari has a different count for round 1: Minh 20",
        "✏️ Sari corrected round 1: Minh 21 → 20",
    ]


async def test_a_typed_hand_that_replaces_one_from_the_app_is_told_of(family, both):
    _, ayah = both
    await ayah.enter(Budi=34)
    await family.say("/round Budi 43")
    await ayah.page.catch_up()
    assert ayah.view["news"] == ["✏️ Sari corrected round 1: Budi 34 → 43"]


async def test_a_late_hand_is_not_compared_with_a_round_that_has_taken_its_number(both):
    sari, ayah = both
    await sari.enter(Sari="out", Budi=10, Minh=1)
    await ayah.page.catch_up()
    late = ayah.entry(Budi=20)
    for points in (20, 30):
        await sari.enter(Sari="out", Budi=points, Minh=1)
    assert not await sari.give(sari.command("strike", number=1))
    assert "rounds changed" in await ayah.give(late)
    assert not any("different count" in line for line in ayah.view["news"])


async def test_a_clash_is_told_by_the_rounds_own_number_and_outlasts_its_saving(both):
    sari, ayah = both
    other = ayah.entry(Budi=43)
    other["fields"]["number"] = 10**400
    await sari.enter(Sari="out", Budi=34)
    assert await ayah.give(other) == FIRST
    await ayah.enter(Minh=12)
    assert ayah.view["news"] == ["⚠️ Ayah has a different count for round 1: Budi 43"]
    assert not await ayah.give(ayah.entry(1, Budi=43))
    assert ayah.view["news"] == ["✏️ Ayah corrected round 1: Budi 34 → 43"]


async def test_a_correction_that_changed_nothing_is_not_made_by_its_repeat(both):
    sari, ayah = both
    await sari.enter(Sari="out", Budi=34, Minh=12)
    await ayah.page.catch_up()
    second = ayah.entry(1, Budi=43)
    assert not await sari.give(sari.entry(1, Budi=43)) and not await ayah.give(second)
    await sari.tap("Undo")
    assert not await ayah.give(second)
    assert ayah.marks(1)["Budi"] == "34"


async def test_other_cards_of_the_same_worth_are_a_correction_and_no_clash(family, both):
    _, ayah = both
    await family.tap("Sari", TOTAL, *"20")
    await ayah.enter(Budi=["skip"])
    await family.tap("Done")
    await ayah.enter(Minh=["skip"])
    assert ayah.view["news"] == []
    assert not await ayah.give(ayah.entry(1, Minh=["reverse"]))
    assert ayah.view["rows"][0]["cards"] == {"3": ["reverse"]}


async def test_an_ending_from_the_chat_that_differs_from_the_apps_is_told_of(family, both):
    _, ayah = both
    await ayah.enter(Sari="out")
    assert "already down as going out" in (await family.tap("Budi")).toast
    assert "Sari says that Budi went out in round 1" in family.sheet.text
    await family.say("/round Minh out")
    await ayah.page.catch_up()
    assert ayah.view["news"] == [
        "⚠️ Sari says that Budi went out in round 1",
        "✏️ Sari changed round 1: Minh went out",
    ]


async def test_flip_cards_need_their_side(both):
    sari, _ = both
    assert not await sari.give(sari.command("edition", edition="flip"))
    assert await sari.give(sari.entry(Budi=["+1"]))
    await sari.enter(side="dark", Budi=["+5"])
