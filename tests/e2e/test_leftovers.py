"""Messages that random tapping found left behind."""

from tests.rig import labels
from tgbot.games import timers


async def test_a_paused_table_closes_with_no_warning_to_hurry(rig):
    await rig.deal("r1 r2 r3 | r7 r8 r9", "Vietnam", "60 s")
    await rig.wait(170)  # past the warning
    await rig.change(lambda game: timers.pause(game, rig.now))
    await rig.wait(4 * 3600)
    assert await rig.game() is None
    assert not [message for message in rig.public() if "Hurry" in message.text]


async def test_a_result_loses_its_buttons_though_the_next_round_ends_at_once(rig):
    await rig.deal("r1 | r7 r8 r9")
    await rig.play(rig.sari, "🔴 Red 1")
    first = rig.public_with("Next round")
    await rig.tap(rig.sari, "Next round", flush=False)
    rig.telegram.leave(rig.budi, rig.group)
    await rig.flush()
    assert first.deleted or not labels(first)
