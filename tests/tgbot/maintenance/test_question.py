"""The question that /forgetme asks."""

import pytest

from tests.rig import labels
from tests.tgbot.maintenance.forgetting import tables_holding


@pytest.fixture
async def question(rig):
    await rig.lobby(2)
    await rig.say(rig.budi, "/forgetme")
    return rig.public_with("Forget me")


async def test_it_names_the_asker_and_has_cancel_first(rig, question):
    assert question.text.startswith("Budi, ")
    assert [[button.text for button in row] for row in question.keyboard] == [
        ["Cancel", "Forget me"]
    ]


async def test_in_private_it_says_that_the_sheets_there_will_go(rig, family):
    family.chat = rig.telegram.private(rig.sari)
    await family.say("/forgetme")
    assert "Sari" not in family.last.text
    assert "score sheets in your private chat with me will be deleted" in family.last.text


async def test_cancel_changes_nothing_and_takes_the_buttons_away(rig, question):
    await rig.press(rig.budi, question, "Cancel")
    assert (question.text, labels(question)) == ("Cancelled. Nothing was removed.", [])
    assert (await rig.table()).player(rig.budi.id)


@pytest.mark.parametrize("label", ["Cancel", "Forget me"])
async def test_only_the_asker_can_answer(rig, question, label):
    assert "someone else" in (await rig.press(rig.sari, question, label)).toast
    assert labels(question) == ["Cancel", "Forget me"]


async def test_a_cancel_that_comes_too_late_stores_nothing(rig, question, database_url):
    rig.telegram.press(rig.budi, question, "Forget me")
    assert "out of date" in (await rig.press(rig.budi, question, "Cancel")).toast
    assert "forgotten" in question.text
    assert not tables_holding(database_url, rig.budi.id, "Budi")


async def test_two_who_ask_at_once_get_a_question_each(rig):
    await rig.lobby(2)
    rig.telegram.say(rig.sari, rig.group, f"/forgetme@{rig.telegram.username}")
    await rig.say(rig.budi, "/forgetme")
    assert [m.text[:4] for m in rig.public() if "Forget me" in labels(m)] == ["Sari", "Budi"]


async def test_an_anonymous_admin_is_sent_to_the_private_chat(rig):
    await rig.lobby(1)
    await rig.say(rig.admin, "/forgetme", anonymous=True)
    assert "private chat" in rig.public()[-1].text
    assert not rig.public()[-1].buttons
