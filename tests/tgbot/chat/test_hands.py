"""Where a hand opens, and that it never reaches the group."""

HANDS = "r1 b9 bS | y7 y8 y9"


def in_private(rig, user):
    return rig.panel(user).chat is rig.telegram.private(user)


async def test_my_hand_opens_afresh_and_lists_the_cards(rig):
    await rig.deal(HANDS)
    old = rig.panel(rig.sari)
    assert (await rig.tap(rig.sari, "My hand")).toast == "🔴 Red 1\n🔵 Blue 9, Skip"
    assert old.deleted
    assert rig.telegram.seen_by(rig.sari, rig.group)[-1] is rig.panel(rig.sari)
    assert "🔵 Blue 9, Skip" in rig.panel(rig.sari).text


async def test_the_private_chat_is_a_remembered_choice(rig):
    await rig.deal(HANDS)
    assert "?start=hand_" in (await rig.tap(rig.sari, "In private")).url
    assert in_private(rig, rig.sari)
    await rig.play(rig.sari, "🔴 Red 1", "More…", "End game…", "End the game")

    await rig.lobby(2)
    assert (await rig.tap(rig.sari, "Start")).url is None
    assert in_private(rig, rig.sari)
    await rig.play(rig.sari, "More…", "In the group")
    await rig.tap(rig.sari, "My hand")
    assert rig.panel(rig.sari).receiver == rig.sari


async def test_a_player_who_never_sees_ephemerals_can_still_play(rig):
    rig.telegram.quirks.ephemerals = "undelivered"
    await rig.deal(HANDS)
    assert rig.panel(rig.sari) is None
    await rig.tap(rig.sari, "In private")
    await rig.play(rig.sari, "🔴 Red 1")
    assert await rig.counts() == [2, 3]


async def test_one_refused_edit_brings_a_mention_and_the_hand_stays_in_the_group(rig):
    await rig.say(rig.budi, "/start", rig.telegram.private(rig.budi))
    await rig.deal(HANDS)
    rig.telegram.fail("editEphemeralMessageText", 400, "Bad Request: MESSAGE_ID_INVALID", times=2)
    await rig.play(rig.sari, "🔴 Red 1")
    (mention,) = rig.mentioning(rig.budi)
    assert not (await rig.press(rig.budi, mention, "My hand")).url
    assert not in_private(rig, rig.budi)
    assert "Your turn" in rig.panel(rig.budi).text


async def test_panels_that_expire_open_in_the_group_again_and_again(rig):
    rig.telegram.quirks.ephemeral_edit_seconds = 25 * 60
    await rig.deal("r1 r2 r3 r4 r6 | r7 r8 r9 r0 r1", "Relaxed")
    for user, card in zip([rig.sari, rig.budi] * 3, "172839", strict=True):
        await rig.tap(user, "My hand")
        await rig.wait(3600)
        await rig.play(user, f"🔴 Red {card}")
        assert not rig.telegram.seen_by(user, rig.telegram.private(user))
    assert await rig.counts() == [2, 2]


async def test_a_hand_moves_to_the_private_chat_when_a_second_panel_cannot_be_edited(rig):
    await rig.say(rig.sari, "/start", rig.telegram.private(rig.sari))
    rig.telegram.quirks.ephemeral_edit_seconds = 0
    await rig.deal(HANDS)
    await rig.tap(rig.sari, "My hand")
    private = rig.telegram.private(rig.sari)
    assert "🔵 Blue 9, Skip" in rig.telegram.seen_by(rig.sari, private)[-1].text
    assert (await rig.tap(rig.sari, "My hand")).url


async def test_a_placeholder_that_is_never_filled_in_has_a_way_out(rig):
    rig.telegram.quirks.ephemeral_edit_seconds = 0
    await rig.deal(HANDS)
    rig.telegram.follow(rig.sari, rig.panel(rig.sari).button("In private").url)
    await rig.flush()
    await rig.play(rig.sari, "🔴 Red 1")
    assert await rig.counts() == [2, 3]


async def test_an_old_server_gets_one_harmless_placeholder_and_no_cards(rig):
    rig.telegram.quirks.ephemerals = "ignored"
    await rig.deal(HANDS)
    await rig.restart()
    await rig.tap(rig.sari, "My hand")
    assert in_private(rig, rig.sari)
    assert sum("Opening your hand" in text for text in rig.public_history()) == 1
    assert not any("Opening" in message.text for message in rig.public())
    assert not any("9, Skip" in text for text in rig.public_history())


async def test_a_blocked_bot_offers_the_link_again(rig):
    await rig.deal(HANDS)
    await rig.tap(rig.budi, "In private")
    rig.telegram.block_bot(rig.budi)
    await rig.play(rig.sari, "🔴 Red 1")
    assert not (await rig.table()).paused
    assert (await rig.tap(rig.budi, "My hand")).url
    assert "Your turn" in rig.panel(rig.budi).text


async def test_typing_in_private_brings_the_hand_back(rig):
    await rig.deal(HANDS)
    await rig.tap(rig.sari, "In private")
    private = rig.telegram.private(rig.sari)
    for text in ("red 1", "/start", "/uno"):
        await rig.say(rig.sari, text, private)
        assert "Your turn" in rig.telegram.seen_by(rig.sari, private)[-1].text
