"""Arriving in a group, setting a table up, and coming and going."""

from tests.rig import labels
from tgbot.games import house_rules, service
from tgbot.people.actions import Actor


async def ticked(rig, host):
    """The pace and the length that the host's settings show as chosen."""
    await rig.open_settings(host)
    found = {label for label in labels(rig.panel(host)) if label.startswith("✓")}
    await rig.play(host, "Done")
    return found


async def test_the_bot_greets_a_group_once_and_sets_its_menu(rig):
    rig.telegram.add_bot(rig.group, by=rig.sari)
    await rig.say(rig.sari, "/start play")
    (greeting,) = rig.public()
    assert "/uno@unotable_bot" in greeting.text
    assert labels(greeting) == ["Play", "Keep score"]
    assert "uno" in rig.telegram.commands["all_group_chats", ""]


async def test_start_and_help_get_a_newcomer_going(rig):
    private = rig.telegram.private(rig.sari)
    for text in ("/start", "/help", "/what", "hello?"):
        await rig.say(rig.sari, text, private)
        reply = rig.telegram.seen_by(rig.sari, private)[-1]
        assert "?startgroup=" in reply.button("Add me to a group").url


async def test_whoever_types_uno_hosts_and_only_they_or_an_admin_set_up(rig):
    await rig.lobby(2)
    assert "Sari (host)" in rig.public()[-1].text
    for label in ("Settings", "Add computer", "Start"):
        assert "Only Sari" in (await rig.tap(rig.budi, label)).toast
    await rig.open_settings(rig.sari)
    choices = [rig.panel(rig.sari).button(label) for label in ("15 s", "One round")]
    await rig.play(rig.sari, "Rule set")
    for button in (*choices, rig.panel(rig.sari).button("Indonesian rules")):
        assert "Only Sari" in (await rig.press(rig.budi, rig.public()[-1], button)).toast
    await rig.tap(rig.admin, "Settings")
    await rig.play(rig.admin, "Rule set", "Indonesian rules")
    assert "Indonesian rules" in rig.public()[-1].text


async def test_a_game_takes_two_to_ten(rig):
    await rig.lobby(1)
    assert "at least two" in (await rig.tap(rig.sari, "Start")).toast
    for _ in range(10):
        rig.telegram.join(user := rig.telegram.add_user("Ana"), rig.group)
        press = await rig.tap(user, "Join")
    assert "full" in press.toast
    assert len({player.name for player in (await rig.table()).players}) == 10


async def test_any_player_may_start_once_the_host_has_gone_quiet(rig):
    await rig.lobby(2)
    await rig.wait(61)
    await rig.tap(rig.budi, "Start")
    assert "Top card" in rig.board.text


async def test_an_anonymous_admin_joins_by_button(rig):
    rig.telegram.add_bot(rig.group, by=rig.admin)
    await rig.say(rig.admin, "/uno", anonymous=True)
    assert (await rig.table()).players == []
    await rig.tap(rig.admin, "Join")
    assert "Ayah (host)" in rig.public_with("Start").text


async def test_rule_sets_bring_their_pace_unless_one_was_chosen(rig):
    await rig.lobby(1, "Vietnam")
    assert await ticked(rig, rig.sari) == {"✓ 15 s"}  # it has no match to choose
    assert "One round · 15 s a turn" in rig.public()[-1].text
    await rig.choose(rig.sari, "Classic")
    assert await ticked(rig, rig.sari) == {"✓ 60 s", "✓ Match to 500"}
    await rig.choose(rig.sari, "Relaxed", "Indonesia")
    assert await ticked(rig, rig.sari) == {"✓ Relaxed", "✓ One round"}


async def test_a_groups_last_choices_are_remembered(rig):
    await rig.lobby(1, "Indonesia", "30 s", "One round")
    await rig.tap(rig.sari, "Leave")
    await rig.tap(rig.sari, "Leave")  # the host is asked first
    assert "closed" in rig.public()[-1].text
    await rig.say(rig.budi, "/uno")
    assert "Indonesian rules\nOne round · 30 s a turn" in rig.public()[-1].text


async def test_uno_brings_the_board_to_the_bottom(rig):
    await rig.deal("r1 r2 | b1 b2")
    old = rig.board
    await rig.say(rig.grandma, "/uno")
    assert old.deleted
    assert rig.telegram.seen_by(rig.grandma, rig.group)[-1] is rig.board


async def test_each_forum_topic_has_its_own_table(rig):
    rig.group = rig.telegram.add_group("Forum", rig.users, admins=[rig.admin], forum=True)
    rig.thread = 7
    await rig.deal("r1 r2 r3 | b1 b2")
    rig.thread = None
    await rig.say(rig.minh, "/uno")
    assert "Minh (host)" in rig.public()[-1].text
    rig.thread = 7
    await rig.play(rig.sari, "🔴 Red 1")
    assert "Sari played" in rig.board.text
    assert not rig.refusals()


async def test_a_latecomer_is_seated_at_the_next_deal(rig):
    await rig.deal("r1 | b1 b2")
    assert "next deal" in (await rig.tap(rig.minh, "Join")).toast
    assert "next deal: Minh" in rig.board.text
    await rig.play(rig.sari, "🔴 Red 1")
    assert "not in this game" in (await rig.tap(rig.grandma, "Next round")).toast
    await rig.play(rig.minh, "Next round")
    assert "round 2" in rig.board.text
    assert len((await rig.game()).state.hands[2]) >= 7


async def test_hosting_passes_on_when_the_host_leaves(rig):
    await rig.deal("r1 r2 | b1 b2 | y1 y2")
    await rig.play(rig.sari, "More…", "Leave…", "Leave")
    assert rig.panel(rig.sari) is None
    assert "Your turn" in rig.panel(rig.budi).text
    await rig.play(rig.budi, "More…", "Remove…", "Minh", "Remove")
    assert "Budi wins the match, as everyone else has left" in rig.public_with("Join").text


async def test_only_the_host_or_an_admin_removes_a_player(rig):
    await rig.deal("r1 r2 | b1 b2 | y1 y2")
    assert "Only Sari" in (await rig.play(rig.budi, "More…", "Remove…", "Minh", "Remove")).toast
    await rig.tap(rig.admin, "More…")
    assert "Minh is out" in (await rig.play(rig.admin, "Remove…", "Minh", "Remove")).toast
    assert "Minh was removed" in rig.board.text


async def test_leaving_the_group_or_typing_leave_gives_up_the_seat(rig):
    await rig.deal("r1 r2 | b1 b2 | y1 y2 | g1 g2")
    rig.telegram.leave(rig.minh, rig.group)
    await rig.say(rig.budi, "/leave")
    assert "someone else" in (await rig.tap(rig.sari, "Leave")).toast
    await rig.tap(rig.budi, "Leave")
    assert [player.name for player in (await rig.table()).present] == ["Sari", "Grandma"]


async def test_end_asks_first(rig):
    await rig.deal("r1 r2 | b1 b2")
    await rig.say(rig.budi, "/end")
    assert "Only Sari" in rig.public()[-1].text
    await rig.say(rig.sari, "/end")
    await rig.tap(rig.sari, "Keep playing")
    assert await rig.game()
    await rig.say(rig.sari, "/end")
    await rig.tap(rig.sari, "End the game")
    assert await rig.game() is None
    assert "Sari ended the game" in rig.public()[-1].text
    assert rig.panel(rig.budi) is None


async def test_an_anonymous_admin_can_end_a_game(rig):
    await rig.deal("r1 r2 | b1 b2")
    await rig.say(rig.admin, "/end", anonymous=True)
    assert "An admin ended the game" in rig.public()[-1].text


async def test_a_rematch_deals_again_with_fresh_scores(rig):
    await rig.deal("r1 | b1 b2", "One round")
    await rig.play(rig.sari, "🔴 Red 1")
    result = rig.public()[-1]
    assert "Budi: 🔵 Blue 1, 2 = 3" in result.text
    button = result.button("Rematch")
    await rig.press(rig.budi, result, button)
    assert "out of date" in (await rig.press(rig.sari, result, button)).toast
    *_, old_result, draw, board = (m for m in rig.public() if not m.mentions)
    assert (old_result, board) == (result, rig.board)
    assert "Dealer draw" in draw.text
    assert "1. Sari 3" in result.text
    assert [player.total for player in (await rig.table()).players] == [0, 0]


async def test_an_earlier_result_is_left_as_it_was(rig):
    await rig.deal("r1 | b1 b2")
    await rig.play(rig.sari, "🔴 Red 1")
    result = rig.public()[-1]
    text = result.text
    await rig.tap(rig.sari, "Next round")
    await rig.say(rig.admin, "/end", anonymous=True)
    assert (result.text, result.buttons) == (text, [])


async def test_rematch_opens_a_lobby_once_the_table_has_closed(rig):
    await rig.deal("r1 | b1 b2", "One round")
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.wait(4 * 3600)
    await rig.tap(rig.budi, "Rematch")
    assert "Budi (host)" in rig.public()[-1].text


async def test_rules_describe_the_table_in_force(rig):
    await rig.lobby(1, "Vietnam")
    await rig.say(rig.budi, "/rules")
    assert "lasts 3:00" in rig.public()[-1].text
    await rig.choose(rig.sari, "Relaxed")
    await rig.say(rig.budi, "/rules")
    assert "lasts" not in rig.public()[-1].text


async def test_with_no_table_every_rule_set_can_be_read(rig):
    private = rig.telegram.private(rig.sari)
    await rig.say(rig.sari, "/rules", private)
    page = rig.telegram.seen_by(rig.sari, private)[-1]
    await rig.press(rig.sari, page, "Indonesia")
    assert "Blank" in page.text


async def test_a_latecomer_is_not_ranked_before_playing(rig):
    await rig.deal("r1 | b1 b2", "Vietnam")
    await rig.tap(rig.minh, "Join")
    await rig.play(rig.sari, "🔴 Red 1")
    assert "Minh" not in rig.public()[-1].text


async def test_a_name_that_shows_as_nothing_gets_a_mark(rig):
    await rig.lobby(1)
    for name in ("\u3164", "\u2800 \u2800", "\u3164Ana"):
        rig.telegram.join(user := rig.telegram.add_user(name), rig.group)
        await rig.tap(user, "Join")
    assert [player.name for player in (await rig.table()).players] == ["Sari", "?", "? (2)", "Ana"]


async def test_the_lobby_tells_of_a_round_clock_only_if_one_will_run(rig):
    await rig.lobby(2, "Vietnam")
    assert "After 3 minutes, the lowest hand wins" in rig.public()[-1].text
    await rig.choose(rig.sari, "Relaxed")
    assert "lowest hand" not in rig.public()[-1].text


async def test_the_lobby_does_not_contradict_its_house_rules(rig):
    await rig.lobby(2)
    assert "no stacking" in rig.public()[-1].text
    stack = house_rules.SetSwitch(switch="stacking", value="same")
    await rig.store.run(service.execute, Actor(rig.sari.id, "Sari"), (await rig.table()).id, stack)
    await rig.flush()
    assert "Stacking: Same card" in rig.public()[-1].text
    assert "no stacking" not in rig.public()[-1].text


async def test_the_commands_of_other_bots_do_what_their_users_expect(rig):
    rig.group.bot_status = "member"
    await rig.say(rig.sari, "/new")
    await rig.say(rig.budi, "/join")
    await rig.flush()
    await rig.tap(rig.sari, "Start")
    await rig.say(rig.minh, "/join")
    await rig.flush()
    assert "next" in rig.public()[-1].text
    assert [player.name for player in (await rig.table()).present] == ["Sari", "Budi", "Minh"]
    await rig.say(rig.sari, "/kill")
    await rig.tap(rig.sari, "End the game")
    assert await rig.game() is None


async def test_the_rules_tell_of_the_head_start_and_of_a_stopped_round_clock(rig):
    await rig.lobby(2)
    await rig.say(rig.sari, "/rules")
    assert "head start of 2 seconds" in rig.public()[-1].text
    await rig.choose(rig.sari, "Vietnam")
    await rig.say(rig.sari, "/rules")
    assert "stops while everyone is away" in rig.public()[-1].text
