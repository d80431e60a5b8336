"""Playing alone against computers."""

from random import Random

import pytest

from engine.rules import Rules
from tests.player import choose
from tests.rig import labels

DAY = 24 * 3600
HANDS = "r1 r2 r3 r4 | r7 b8 b9 | r8 y1 y2"


async def test_the_next_prompt_lists_all_that_was_played_since(rig, private):
    await private.deal_solo(HANDS)
    await private.tap(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(1.1)
    prompt = private.last(rig.sari).text
    assert "Your turn" in prompt and "Time runs out" not in prompt
    assert "Robo played 🔴 Red 7\n🤖 Bip played 🔴 Red 8" in prompt


@pytest.mark.parametrize("think", [0.3, 1.0, 3.0])
async def test_no_move_waits_over_two_seconds_but_for_a_race(rig, private, think):
    await private.say(rig.sari, "/uno")
    await private.tap(rig.sari, *["Add computer"] * 3)
    await private.change(lambda game: setattr(game.table, "preset_rules", Rules(auto_uno=True)))
    await private.tap(rig.sari, "Start")
    await rig.wait(10)
    luck, waits = Random(1), []
    while "Your turn" in (panel := private.last(rig.sari)).text and len(waits) < 25:
        await rig.wait(think)
        tapped_at, before = rig.now, (panel.text, labels(panel))
        await rig.press(rig.sari, panel, choose(panel, luck), flush=False)
        while (panel.text, labels(panel)) == before or "Your turn" not in panel.text:
            if "Next round" in labels(private.last(rig.sari)):
                break
            await rig.wait(0.05)
        else:
            waits.append(rig.now - tapped_at)
    assert len(waits) > 5 and max(waits) <= 2000


async def test_the_computers_wait_for_a_chance_to_jump_in(rig, private):
    await private.deal_solo(HANDS)
    await private.change(lambda game: setattr(game.table, "preset_rules", Rules(jump_in=True)))
    await private.stack("r1 r7 r3 r4 | r7 b8 b9 | r8 y1 y2")
    await rig.wait(10)
    await private.tap(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(2.5)
    assert "⚡ Jump in with 🔴 Red 7" in labels(private.last(rig.sari))


async def test_a_game_keeps_for_a_week_and_then_says_that_it_has_closed(rig, private):
    await private.deal_solo(HANDS)
    panel = private.last(rig.sari)
    await rig.wait(7 * DAY - 60)
    assert private.last(rig.sari) is panel and "🔴 Red 1" in labels(panel)
    await rig.wait(120)
    assert "this table has closed" in private.last(rig.sari).text


async def test_a_clock_runs_if_they_ask_for_one_and_is_not_forced_on_friends(rig, private):
    await private.say(rig.sari, "/uno")
    await private.tap(rig.sari, "Settings")
    assert "✓ No clock" in labels(private.last(rig.sari))
    await private.tap(rig.sari, "15 s", "Done", "Start")
    await private.stack(HANDS)
    await rig.wait(17)
    assert "Sari ran out of time" in private.last(rig.sari).text
    assert "60 s a turn" in (await private.say(rig.sari, "/friends")).text


async def test_an_unfinished_game_does_not_hide_the_other_ways_to_play(rig, private):
    await private.deal_solo(HANDS)
    assert "Play with friends" in labels(await private.say(rig.sari, "/start"))
    await private.tap(rig.sari, "🤖 Against the computer")
    assert "🔴 Red 1" in labels(private.last(rig.sari))
