async def test_a_card_played_in_the_app_is_seen_by_everyone(rig, pages):
    await rig.deal("r1 W b4 | r7 b8 y9")
    sari, budi = await pages.open(rig.sari), await pages.open(rig.budi)
    assert sari.hand["cards"] == ["r1", "b4", "W"]
    assert list(sari.hand["plays"]) == ["r1", "W"]

    assert not (await sari.move("play r1"))["refused"]
    await budi.catch_up()
    assert budi.hand["status"] == "Your turn"
    assert budi.view["round"]["discards"] == ["r5", "r1"]
    assert [event["text"] for event in budi.events] == ["Sari played 🔴 Red 1"]


async def test_computers_give_time_to_see_what_roulette_turned_up(rig, pages):
    await rig.lobby(1, "No Mercy", "Add computer", "Add computer", "Start")
    await rig.stack("WROULETTE r1 r2 | b1 b2 | r8 y8 g8 b8", pile="r3 y3 g3 b3")
    sari = await pages.open(rig.sari)
    await sari.move("play WROULETTE")
    await rig.wait(1.5)
    assert (await sari.catch_up()).events[-1]["what"] == "turned-up"
    await rig.wait(0.5)
    assert (await sari.catch_up()).events[-1]["what"] == "played"
