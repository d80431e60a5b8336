"""A sheet's dates are those of its chat's time zone."""

import pytest

# The rig starts at 08:00 UTC on 15 January 2027, when it is still the 14th in Honolulu.
LOCAL_DAY = "2027-01-14"


@pytest.fixture
async def in_honolulu(family):
    await family.start(names="Sari, Budi")
    await family.say("/settings Honolulu")
    await family.say("/round Sari out; Budi 5")
    return family


async def test_history_and_a_past_game(in_honolulu):
    await in_honolulu.say("/history")
    assert LOCAL_DAY in in_honolulu.last.text
    await in_honolulu.tap("1")
    assert in_honolulu.last.text.startswith(LOCAL_DAY)
    await in_honolulu.tap(in_honolulu.last.buttons[-1].text)
    assert LOCAL_DAY in in_honolulu.last.text


async def test_the_list_of_changes(in_honolulu):
    await in_honolulu.tap("More…", "Changes")
    assert f"{LOCAL_DAY} · Sari entered round 1" in in_honolulu.last.text


async def test_an_exports_name_and_caption(in_honolulu):
    await in_honolulu.tap("More…")
    await in_honolulu.tap(next(b.text for b in in_honolulu.last.buttons if "CSV" in b.text))
    assert in_honolulu.last.document.name == f"uno-{LOCAL_DAY}.csv"
    assert in_honolulu.last.text.startswith(LOCAL_DAY)


@pytest.mark.parametrize("place", ["UTC+14", "UTC-12"])
async def test_an_imported_game_keeps_its_date(family, place):
    await family.start()
    await family.say(f"/settings {place}")
    await family.upload("old.csv", b"Date,Ann,Bob\n2024-05-06,30,0\n2024-05-06,0,12\n")
    await family.tap(next(b.text for b in family.last.buttons if b.data.startswith("s-import")))
    await family.say("/history")
    assert "2024-05-06" in family.last.text
