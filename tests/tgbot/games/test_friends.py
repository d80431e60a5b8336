"""Tables with no group, where everyone plays in their own private chat."""

from urllib.parse import parse_qs, urlsplit

from tests.rig import labels

HANDS = "r1 r2 r3 r4 | r7 r8 r9 b1 | y1 y2 y3 r6"


async def test_the_lobby_has_a_link_to_share_and_a_double_tap_opens_one_table(rig, private):
    link = await private.open(rig.sari)
    await private.tap(rig.sari, "Play with friends")
    lobby = private.last(rig.sari)
    (share,) = (button.url for button in lobby.buttons if button.text == "Invite friends")
    assert parse_qs(urlsplit(share).query)["url"] == [link]
    assert len(lobby.buttons) <= 6
    assert len(await private.games(rig.sari)) == 1


async def test_whoever_follows_the_link_gets_one_seat_and_the_host_is_told(rig, private):
    link = await private.open(rig.sari)
    before = private.last(rig.sari)
    await private.follow(rig.budi, link)
    guest = await private.follow(rig.budi, link)
    assert "Sari's table" in guest.text and "Sari starts the game" in guest.text
    assert private.chat(rig.budi) == [guest]
    assert private.last(rig.sari) is not before
    assert private.last(rig.sari).text.count("Budi") == 1
    assert (
        await private.tap(rig.budi, "Start")
    ).toast == "Only Sari, the host, can start now. After a quiet minute, any player can."


async def test_each_sees_the_play_and_only_their_own_cards(rig, private):
    await private.deal(HANDS)
    await private.tap(rig.sari, "🔴 Red 1")
    assert "🔴 Red 7" in labels(private.last(rig.budi))
    watching = private.last(rig.minh).text
    assert "Budi's turn" in watching and "Sari played 🔴 Red 1" in watching
    assert "Yellow 1, 2, 3" in watching and "Blue" not in watching
    assert not [call for call in rig.telegram.calls if int(call.params.get("chat_id", 0)) < 0]


async def test_a_slow_or_nudged_player_gets_their_hand_as_a_new_message(rig, private):
    await private.deal(HANDS)
    await private.tap(rig.sari, "🔴 Red 1")
    first = private.last(rig.budi)
    await rig.wait(9)
    second = private.last(rig.budi)
    assert second is not first and first not in private.chat(rig.budi)
    await private.tap(rig.minh, "More…", "Nudge")
    assert private.last(rig.budi) is not second
    assert "Minh is waiting for your move" in private.last(rig.budi).text


async def test_a_player_can_be_caught_without_uno(rig, private):
    await private.deal("r1 r2 | r7 r8 r9")
    await private.tap(rig.sari, "🔴 Red 1")
    await rig.wait(2.1)
    assert (await private.tap(rig.budi, "UNO!")).toast == "Caught! Sari draws 2."


async def test_the_result_stays_and_the_next_hand_comes_below_it(rig, private):
    await private.deal("r1 | r7 r8 r9")
    await private.tap(rig.sari, "🔴 Red 1")
    await private.tap(rig.budi, "Next round")
    for user in (rig.sari, rig.budi):
        result, hand = private.chat(user)[-2:]
        assert "Sari wins round 1!" in result.text and "Red 7, 8, 9 = 24" in result.text
        assert not result.buttons and "Top card" in hand.text


async def test_a_closed_link_takes_nobody_new_until_it_is_opened(rig, private):
    link = await private.open(rig.sari, rig.budi)
    await private.tap(rig.sari, "More…", "Close the link")
    assert "closed this table's link" in (await private.follow(rig.minh, link)).text
    assert "You're in" in (await private.follow(rig.budi, link)).text
    assert link not in private.last(rig.budi).text
    await private.tap(rig.sari, "Open the link")
    assert "You're in" in (await private.follow(rig.minh, link)).text


async def test_a_groups_table_cannot_be_joined_by_a_link(rig, private):
    await rig.lobby(2)
    stranger, table = rig.telegram.add_user("Stranger"), await rig.table()
    await private.follow(stranger, f"https://t.me/{rig.telegram.username}?start=join_{table.id}")
    assert len((await rig.table()).players) == 2


async def test_a_latecomer_watches_and_is_dealt_in_next(rig, private):
    link = await private.deal("r1 | r7 r8 r9")
    waiting = await private.follow(rig.minh, link)
    assert "from the next deal" in waiting.text and "Budi · 3 cards" in waiting.text
    await private.tap(rig.sari, "🔴 Red 1", "Next round")
    assert "you 7" in private.last(rig.minh).text or "you 9" in private.last(rig.minh).text


async def test_a_removed_friend_is_told_and_the_link_no_longer_seats_them(rig, private):
    link = await private.deal(HANDS)
    await private.tap(rig.sari, "More…", "Remove…", "Budi", "Remove")
    assert "You were removed" in private.last(rig.budi).text
    assert "You were removed" in (await private.follow(rig.budi, link)).text
    assert await private.games(rig.budi) == []


async def test_everyone_is_told_when_the_host_ends_the_game(rig, private):
    link = await private.deal(HANDS)
    await private.say(rig.sari, "/end")
    await private.tap(rig.sari, "End the game")
    for user in rig.users[:3]:
        assert "Sari's table\nSari ended the game." in private.last(user).text
    assert "That game is over" in (await private.follow(rig.grandma, link)).text


async def test_one_who_blocks_the_bot_times_out_and_the_rest_play_on(rig, private):
    await private.deal(HANDS)
    rig.telegram.block_bot(rig.budi)
    await private.tap(rig.sari, "🔴 Red 1")
    await rig.wait(62)
    assert "Your turn" in private.last(rig.minh).text


async def test_tables_are_told_apart_and_leave_asks_which(rig, private):
    await private.deal(HANDS)
    await private.say(rig.sari, "/friends")
    await rig.lobby(2)
    await rig.play(rig.budi, "More…", "In private")
    await private.say(rig.budi, "hello")
    names = [message.text.split("\n")[0] for message in private.chat(rig.budi)[-2:]]
    assert sorted(name[2:] for name in names) == ["Family", "Sari's table"]
    assert len(set(labels(await private.say(rig.sari, "/leave")))) == 3
    assert sorted(labels(await private.say(rig.budi, "/leave"))) == sorted(names)
    await private.tap(rig.budi, next(name for name in names if "Sari" in name), "Leave")
    assert "You have left" in private.last(rig.budi).text
    assert [game.table.in_group for game in await private.games(rig.budi)] == [True]


async def test_the_hosts_own_settings_apply(rig, private):
    await private.open(rig.sari, rig.budi)
    await private.tap(rig.sari, "Settings", "Reminders and quiet hours", "A computer stands in")
    await private.say(rig.budi, "/settings")
    await private.tap(rig.budi, "My tables with friends", "Quiet hours")
    table = (await private.games(rig.sari))[0].table
    assert table.stand_in and table.quiet_hours is None


async def test_each_friend_reads_their_own_language(rig, private):
    await private.open(rig.sari, dewi := rig.telegram.add_user("Dewi", "id"))
    assert "Meja Sari" in private.last(dewi).text


async def test_a_table_goes_on_after_a_restart(rig, private):
    await private.deal(HANDS)
    await rig.restart(down_for=600)
    await private.tap(rig.sari, "🔴 Red 1")
    assert "Your turn" in private.last(rig.budi).text


async def test_a_new_hosts_settings_take_over(rig, private):
    await private.say(rig.budi, "/settings")
    await private.tap(rig.budi, "My tables with friends", "A computer stands in")
    await private.open(rig.sari, rig.budi)
    await private.say(rig.sari, "/leave")
    await private.tap(rig.sari, "Leave")
    assert (await private.games(rig.budi))[0].table.stand_in


async def test_a_note_that_is_refused_is_not_sent_again(rig, private):
    await private.deal(HANDS)
    rig.telegram.block_bot(rig.minh)
    await private.tap(rig.sari, "More…", "Remove…", "Minh", "Remove", "‹ Back")
    refused = len(rig.refusals())
    await private.tap(rig.sari, "🔴 Red 1")
    assert len(rig.refusals()) == refused
