"""Whole games under house rules, with partners, and alone against computers."""

from random import Random

import pytest

from tests.player import play_round
from tests.repeats import some_of
from tests.rig import labels


async def set_rules(rig, **pages):
    await rig.choose(rig.sari, "House rules")
    for page, buttons in pages.items():
        await rig.play(rig.sari, page, *buttons, "‹ Back")
    await rig.play(rig.sari, "‹ Back", "Done")


async def test_several_house_rules_at_once(rig):
    await rig.lobby(3, "One round", "Add computer")
    await set_rules(
        rig,
        **{
            "Playing and drawing": ["⬜ Number sets", "⬜ Action sets", "⬜ Draw until it fits"],
            "+ cards": ["Same card"],
            "Twists": ["⬜ Seven-O", "⬜ Jump-in", "⬜ Number finish", "⬜ Play on for places"],
            "Score and time": ["Lowest wins"],
            "The deck": ["− Hand size"] * 4,
        },
    )
    await rig.tap(rig.sari, "Start")
    await play_round(rig, rig.users[:3], seed=0, forgets_uno=0)
    result = rig.public()[-1].text
    assert all(f"\n{place}. " in result.partition("Scores")[0] for place in (1, 2, 3, 4))
    assert result.count(": no cards") == 3
    assert not rig.refusals()


async def test_partners(rig):
    await rig.lobby(3, "One round")
    await set_rules(rig, Twists=["⬜ Partners"])
    assert "exactly four" in (await rig.tap(rig.sari, "Start")).toast
    await rig.tap(rig.grandma, "Join")
    assert "Sari & Minh play against Budi & Grandma" in rig.public()[-1].text
    await rig.tap(rig.sari, "Start")
    await play_round(rig, rig.users)
    sari, budi, minh, grandma = (player.total for player in (await rig.table()).players)
    assert (sari, budi) == (minh, grandma)
    assert min(sari, budi) == 0 < max(sari, budi)
    winners = "Sari & Minh" if sari else "Budi & Grandma"
    assert f"{winners} win the round" in rig.public()[-1].text


@pytest.mark.parametrize("language", some_of(["en", "id", "vi"]))
async def test_a_newcomer_plays_alone_in_private(rig, language):
    user = rig.telegram.add_user("Dewi", language)
    rig.group = chat = rig.telegram.private(user)
    texts, luck = rig.service.context.texts.for_language(language), Random(1)
    await rig.say(user, "/start")
    await rig.press(user, rig.telegram.seen_by(user, chat)[-1], texts.plain("button-solo"))
    for _ in range(1000):
        last = rig.telegram.seen_by(user, chat)[-1]
        if texts.plain("button-rematch") in labels(last):
            break
        if moves := [each for each in last.buttons if each.data.startswith(("move:", "pick:"))]:
            await rig.press(user, last, luck.choice(moves), flush=False)
        await rig.wait(2)
    await rig.flush()
    _, _, draw, result, panel = rig.telegram.seen_by(user, chat)
    assert "🤖" in draw.text
    assert texts.html("totals") in result.html
    assert texts.plain("button-rematch") in labels(panel)
    assert not rig.refusals()
