"""Which rounds of a game in the chat count towards the average hand in /stats."""


async def leave(rig, user):
    await rig.play(user, "More…", "Leave…", "Leave")


async def test_a_round_won_because_the_others_left_does_not_count(rig, family):
    await rig.deal("r1 r2 | b1 b2")
    await leave(rig, rig.budi)
    await family.say("/stats")
    assert "Sari" in family.last.text
    assert "average" not in family.last.text.lower()


async def test_a_round_that_was_played_out_after_someone_left_counts(rig, family):
    await rig.deal("r1 | b1 b2 | y5")
    await leave(rig, rig.minh)
    await rig.play(rig.sari, "🔴 Red 1")
    await family.say("/stats")
    assert family.last.text.lower().count("average") == 1
