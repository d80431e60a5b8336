from tests.history import play_many
from tests.rig import labels
from tgbot.scorepads import storage


async def test_the_history_is_turned_page_by_page(rig, family, monkeypatch):
    monkeypatch.setattr(storage, "LISTINGS_AT_ONCE", 3)
    await play_many(rig, 17)
    await family.say("/history")
    assert labels(family.last) == [*map(str, range(17, 9, -1)), "Older"]
    await family.tap("Older", "Older")
    assert labels(family.last) == ["1", "Newer"]
