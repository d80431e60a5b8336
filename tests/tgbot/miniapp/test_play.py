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
