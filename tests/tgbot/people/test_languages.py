"""Each screen is in one language."""

HANDS = "r1 r2 r3 r4 | r7 r8 r9 b1 | y1 y2 y3 r6"


async def switch_group(rig, language):
    await rig.say(rig.sari, "/settings")
    await rig.tap(rig.sari, language)


async def test_hands_follow_the_group_unless_their_player_has_chosen(rig, private):
    await rig.deal(HANDS)
    await rig.tap(rig.minh, "In private")
    await private.say(rig.budi, "/settings")
    await private.tap(rig.budi, "Tiếng Việt")
    await switch_group(rig, "Indonesia")
    (own,) = (m for m in rig.telegram.seen_by(rig.budi, rig.group) if m.receiver)
    assert "Giliranmu" in rig.panel(rig.sari).text and "Bài của bạn" in own.text
    assert "Kartumu" in private.last(rig.minh).text
    assert "Tidak ada" in (await private.tap(rig.minh, "UNO!")).toast
    await private.tap(rig.budi, "Tự động")
    assert "Kartumu" in own.text


async def test_a_countdown_is_left_to_the_app_only_if_it_speaks_the_same_language(rig):
    await rig.deal(HANDS)
    assert "tg-time" in rig.board.html and "tg-time" in rig.panel(rig.sari).html
    await switch_group(rig, "Indonesia")
    for message in (rig.public_with("Colek"), rig.panel(rig.sari)):
        assert "Giliran ini 60 detik" in message.text and "tg-time" not in message.html
