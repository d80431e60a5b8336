"""Every change says what it did, can be taken back, and needs the right to make it."""

import pytest

from tests.rig import labels
from tgbot.scorepads.storage import PADS

THREE = "Sari, Budi, Minh"


@pytest.fixture
async def table(family):
    await family.start(names=THREE)
    await family.say("/round Sari out; Budi 34; Minh 12")
    await family.say("/round Budi out; Sari 20; Minh 10")
    return family


async def stored(rig):
    return (await rig.store.run(PADS.open_at, rig.group.id, None)).sheet


@pytest.mark.parametrize(
    ("steps", "told"),
    [
        (["/fix 1 Budi 43"], "Sari corrected round 1: Budi 34 → 43"),
        (["More…", "Players", "Minh", "Rename", ">Mimi"], "Sari renamed Minh to Mimi"),
        (["More…", "Players", "Add a player", ">Om Agus"], "Sari seated Om Agus"),
        (["More…", "Players", "Minh", "Leaves", "Close"], "Sari noted that Minh left"),
        (["More…", "Settings", "Lowest wins", "Close"], "Sari chose “Lowest wins”"),
        (["More…", "Settings", "300", "Close"], "Sari set the target to 300"),
        (["More…", "Settings", "Card values", "Skip = 20", ">25"], "made “Skip” worth 25"),
        (["More…", "Rounds", "1", "Delete the round"], "Sari deleted round 1"),
        (["More…", "End early…", "End the game"], "Sari ended the game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_change_is_told_and_undone_and_redone(rig, table, steps, told):
    before = await stored(rig)
    for step in steps:
        act = {"/": table.say, ">": table.reply}.get(step[0], table.tap)
        await act(step.removeprefix(">"))
    after = await stored(rig)
    assert told in table.sheet.text and after != before
    await table.tap("Undo")
    assert await stored(rig) == before
    assert "undid this: " in table.sheet.text and table.sheet.text.count(told) == 2
    await table.tap("Redo")
    assert await stored(rig) == after


async def test_a_round_is_undone_whole_however_it_was_entered(rig, table):
    before = await stored(rig)
    for part in ("Minh out", "Sari 15", "Budi 11"):
        await table.say(f"/round {part}")
    await table.say("/undo")
    assert await stored(rig) == before and "Round 3: " in table.sheet.text
    await table.say("/redo")
    assert table.totals()["Minh"] == 26


async def test_a_second_tap_on_undo_takes_back_nothing_more(rig, table):
    sheet = table.sheet
    undo, place = sheet.button("Undo"), labels(sheet).index("Undo")
    await rig.press(rig.sari, sheet, undo)
    assert "out of date" in (await rig.press(rig.sari, sheet, undo)).toast
    assert labels(sheet)[place] == "Redo" and len((await stored(rig)).rounds) == 1


async def test_a_new_sheet_asks_first_and_a_bystander_cannot_say_yes(rig, family):
    await family.start(names=THREE)
    await family.say("/score Foo, Bar", by=rig.grandma)
    assert "Only the players" in (await family.tap("Start anew", by=rig.grandma)).toast
    await family.tap("Keep this one")
    await family.say("/round Sari out; Budi 34; Minh 12")
    await family.say("/score Foo, Bar")
    assert family.totals()["Sari"] == 46
    await family.tap("Start anew")
    assert "Foo" in family.sheet.text


async def test_a_claim_is_announced_and_the_starter_can_undo_it(rig, table):
    await table.tap("More…", "Claim my seat", "Minh", "That's me", by=rig.grandma)
    assert "Grandma has claimed the seat of Minh" in table.last.text
    refused = await table.tap("More…", "Delete…", "Delete it", by=rig.grandma)
    assert "Only whoever started" in refused.toast
    await table.tap("Undo the claim")
    await table.say("/fix 1 Budi 1", by=rig.grandma)
    assert "Only the players" in table.last.text and table.totals()["Sari"] == 46


@pytest.mark.parametrize("again", ["Rematch", "/score Sari, Budi"])
async def test_playing_on_raises_the_target_for_that_game_only(family, again):
    await family.start(names="Sari, Budi")
    await family.say("/round Sari out; Budi 500")
    await family.tap("Keep playing")
    await family.say("/round Sari out; Budi 500")
    await (family.say if again.startswith("/") else family.tap)(again)
    assert "to 500" in family.sheet.text


async def test_an_import_does_not_choose_the_next_games_method(family):
    await family.start(names="Sari, Budi")
    await family.say("/round Sari out; Budi 500")
    await family.upload("old.csv", b"Ana,Agus\n-10,0\n0,-5\n")
    await family.tap("Import")
    await family.say("/score Sari, Budi")
    assert "Winner scores · to 500" in family.sheet.text


async def test_rules_are_those_of_the_open_sheet(family):
    await family.start("No Mercy")
    await family.say("/rules")
    assert "No Mercy" in family.last.text and "Knocked out: 250" in family.last.text


async def test_someone_is_reminded_when_the_timer_rings_and_nobody_taps(rig, family):
    await family.start(names="Ana, Agus")
    await family.say("/timer 1")
    await rig.wait(61)
    await rig.wait(61)
    assert family.last.mentions == [rig.sari.id]


async def test_long_names_get_labels_that_differ(family):
    await family.start(names="Nguyễn Thị Minh Khai, Nguyễn Thị Minh Anh")
    first, second = labels(family.sheet)[:2]
    assert first.endswith("Khai") and second.endswith("Anh")


async def test_names_may_come_one_at_a_time_and_a_doubtful_one_is_asked_about(family):
    await family.start(names="", draw=True)
    for name in ("Sari", "Budi", "Om Agus", "Minh"):
        await family.say(name, reply_to=family.sheet)
    await family.tap("One player")
    await family.say("Ana Dan", reply_to=family.sheet)
    await family.tap("2 players")
    assert "• Sari\n• Budi\n• Om Agus\n• Minh\n• Ana\n• Dan" in family.sheet.text


async def test_forgetme_reaches_what_undo_would_put_back(rig, table):
    await table.tap("More…", "Claim my seat", "Budi", "That's me", by=rig.budi)
    await table.say("/fix 1 Budi 43", by=rig.budi)
    await table.say("/undo", by=rig.budi)
    await table.say("/forgetme", by=rig.budi)
    await table.tap("Forget me", by=rig.budi)
    document = (await rig.store.run(PADS.open_at, rig.group.id, None)).model_dump_json()
    assert "Budi" not in document and str(rig.budi.id) not in document


async def test_a_claim_is_no_step_and_outlasts_an_undo(rig, table):
    await table.tap("More…", "Players", "Minh", "Move up a seat", "Close")
    await table.say("/fix 1 Budi 43")
    await table.say("/undo")
    await table.tap("More…", "Claim my seat", "Budi", "That's me", by=rig.budi)
    await table.say("/redo")
    assert table.totals()["Sari"] == 55
    await table.say("/undo")
    await table.say("/undo")
    assert [seat.member for seat in (await stored(rig)).seats] == [rig.sari.id, rig.budi.id, None]


async def test_an_old_cancelled_sheet_cannot_push_out_a_running_one(rig, family):
    await family.start(names="", draw=True)
    await family.tap("Cancel")
    await family.start(names=THREE)
    assert "Another game is being scored" in (await family.tap("Restore")).toast
