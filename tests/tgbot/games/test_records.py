"""What lasts of a game, above all when someone leaves it."""

import pytest

from scorekeeper.files.importing import read_file
from tests.tgbot.games.recorded import recorded_rounds


async def leave(rig, user):
    await rig.play(user, "More…", "Leave…", "Leave")


async def seats_of_each_round(rig, game_id):
    rounds = await rig.store.run(recorded_rounds, game_id)
    return [[(seat.user_id, seat.left, seat.won) for seat in seats] for _, seats in rounds]


async def test_leaving_in_the_first_round_is_a_loss(rig, family):
    await rig.deal("r1 r2 | b1 b2")
    await leave(rig, rig.budi)
    assert await seats_of_each_round(rig, (await rig.table()).id) == [
        [(rig.sari.id, False, True), (rig.budi.id, True, False)]
    ]
    await family.say("/stats")
    assert "Budi" in family.last.text
    await family.say("/history")
    await family.tap("1")
    assert "Budi: left" in family.last.text


@pytest.mark.parametrize("kind", ["CSV", "Excel", "JSON"])
async def test_the_sheet_of_a_walkover_can_be_imported_again(rig, family, kind):
    await rig.deal("r1 r2 | b1 b2")
    await leave(rig, rig.budi)
    await family.say("/history")
    await family.tap("1")
    await family.tap(next(b.text for b in family.last.buttons if kind in b.text))
    sheet = read_file(family.last.document.data).sheet
    assert [seat.name for seat in sheet.seats] == ["Sari", "Budi"]


async def test_a_round_that_is_ended_early_is_recorded_with_no_winner(rig):
    await rig.deal("r1 r2 | b1 b2 | y1 y2")
    game_id = (await rig.table()).id
    await leave(rig, rig.minh)
    await rig.play(rig.sari, "More…", "End game…", "End the game")
    assert await seats_of_each_round(rig, game_id) == [
        [(rig.sari.id, False, False), (rig.budi.id, False, False), (rig.minh.id, True, False)]
    ]


async def test_each_round_has_a_seed_and_moves_of_its_own(rig):
    await rig.deal("r1 | b1 b2")
    await rig.play(rig.sari, "🔴 Red 1", "Next round")
    await rig.stack("r2 | b1 b2")
    await rig.play(rig.sari, "🔴 Red 2")
    game = await rig.game()
    first, second = [record for record, _ in await rig.store.run(recorded_rounds, game.table.id)]
    assert (first.moves, second.moves) == (["A play r1"], ["A play r2"])
    assert first.seed != second.seed
    assert game.seed not in first.seed + second.seed
