"""One round of the pace benchmark, which runs on simulated time."""

from random import Random

import pytest

from tests.bench.pace import Run, play_round


@pytest.mark.parametrize(("budget", "board_lag"), [("separate", 4), ("shared", 20)])
async def test_the_board_and_the_prompts_keep_up_without_a_429(rig, budget, board_lag):
    rig.telegram.quirks.ephemerals_share_budget = budget == "shared"
    rig.overrides["ephemeral_budget"] = budget
    await rig.restart()
    await play_round(rig, run := Run(), Random(1))
    assert max(run.board_lags) <= board_lag
    assert max(run.prompt_lags) <= 5
    assert run.sends <= 3 * run.moves
    assert not rig.refusals()
    assert not any(call.flood_wait for call in rig.telegram.calls)
