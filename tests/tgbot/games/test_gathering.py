"""The small lobby, alerts, partners, and asking who is there after a pause."""

import pytest

from engine.rules import Rules
from tests.rig import labels
from tgbot.games.table import Phase

HANDS = "r1 | r7 r8 | b1 b2"


async def finish_round(rig, *choices, pause=0):
    await rig.deal(HANDS, *choices)
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.wait(pause)


async def with_partners(rig):
    await rig.lobby(4)
    await rig.change(lambda game: setattr(game.table, "preset_rules", Rules(partners=True)))


async def test_the_lobby_has_six_buttons_whatever_is_chosen(rig):
    await rig.lobby(2, "Add computer", "Vietnam")
    assert labels(rig.public_with("Start")) == [
        *("Leave", "🔔 Alert me", "Settings", "Add computer", "Join", "Start")
    ]


async def test_those_who_asked_are_mentioned_five_at_a_time_when_a_table_opens(rig):
    await rig.lobby(1)
    keen = [rig.telegram.add_user(f"Cousin {n}") for n in range(7)]
    for user in keen:
        rig.telegram.join(user, rig.group)
    for user in [*keen, keen[0], rig.sari]:
        await rig.tap(user, "🔔 Alert me")
    await rig.tap(rig.sari, "Leave")
    await rig.tap(rig.sari, "Leave")
    await rig.say(rig.sari, "/uno")
    calls = [message.mentions for message in rig.public() if message.mentions]
    assert calls == [[user.id for user in keen[:5]], [user.id for user in keen[5:]]]

    await rig.tap(keen[0], "🔕 No alerts")
    rig.telegram.leave(keen[1], rig.group)
    await rig.tap(rig.sari, "Leave")
    await rig.tap(rig.sari, "Leave")
    await rig.say(rig.sari, "/uno")
    assert not any(message.mentions for message in rig.public())  # it is too soon to ask again
    await rig.wait(3600)
    await rig.say(rig.sari, "/uno")
    assert [m.mentions for m in rig.public() if m.mentions] == [[user.id for user in keen[2:]]]


@pytest.mark.parametrize(("choices", "button"), [((), "Next round"), (("One round",), "Rematch")])
async def test_after_a_long_pause_the_deal_waits_for_everyone(rig, choices, button):
    await finish_round(rig, *choices, pause=600)
    assert "Waiting for Budi, Minh" in (await rig.tap(rig.sari, button)).toast
    await rig.tap(rig.sari, button)
    assert rig.public()[-1].mentions == [rig.budi.id, rig.minh.id]
    await rig.tap(rig.budi, "I'm here")
    assert "✅ Budi\n⏳ Minh" in rig.public()[-1].text
    assert (await rig.table()).phase is not Phase.PLAYING
    await rig.tap(rig.minh, "I'm here")
    assert rig.board in rig.public()[-2:] and "Who is here" not in str(rig.public())


async def test_time_that_the_bot_was_down_counts_as_a_pause(rig):
    await finish_round(rig)
    await rig.restart(down_for=7200)
    assert "Waiting for" in (await rig.tap(rig.sari, "Next round")).toast


async def test_after_a_short_pause_one_tap_deals(rig):
    await finish_round(rig, pause=120)
    assert (await rig.tap(rig.budi, "Next round")).toast == "Cards dealt!"


async def test_those_who_are_here_can_go_on_and_the_rest_keep_their_totals(rig):
    await finish_round(rig, pause=600)
    await rig.tap(rig.budi, "Next round")
    await rig.tap(rig.minh, "I'm here")
    assert "Deal without the others" not in labels(rig.public()[-1])
    await rig.wait(30)
    await rig.tap(rig.minh, "Deal without the others")
    assert "Sari didn't answer" in rig.board.text and "Budi is now the host" in rig.board.text
    await rig.tap(rig.sari, "Join")
    assert (await rig.totals())["Sari"] == 18


async def test_answers_lapse_after_another_long_pause(rig):
    await finish_round(rig, pause=600)
    await rig.tap(rig.sari, "Next round")
    await rig.tap(rig.budi, "I'm here")
    await rig.wait(600)
    assert "Waiting for Sari, Budi" in (await rig.tap(rig.minh, "I'm here")).toast


async def test_friends_are_asked_in_their_own_chats(rig, private):
    await private.deal(HANDS)
    await private.tap(rig.sari, "🔴 Red 1")
    await rig.wait(600)
    before = private.last(rig.minh)
    await private.tap(rig.sari, "Next round")
    assert private.last(rig.minh) is not before
    await private.tap(rig.budi, "I'm here")
    await rig.wait(30)
    await private.tap(rig.budi, "Deal without the others")
    assert "The others are playing on" in private.last(rig.minh).text
    assert (await private.tap(rig.minh, "Join")).toast == "You're in from the next deal."


async def test_the_rules_can_be_changed_before_a_rematch(rig):
    await finish_round(rig, "One round")
    result = rig.public_with("Rematch")
    told = result.text
    assert "Only Sari" in (await rig.tap(rig.budi, "Change rules")).toast
    await rig.tap(rig.sari, "Change rules")
    await rig.play(rig.sari, "Match to 500", "Rule set", "Vietnamese blitz")
    await rig.tap(rig.sari, "Start")
    assert "Vietnamese blitz" in rig.board.text
    assert await rig.totals() == {"Sari": 0, "Budi": 0, "Minh": 0}
    await rig.say(rig.sari, "/end")
    await rig.tap(rig.sari, "End the game")
    assert result.text == told and not result.buttons


async def test_changing_the_rules_after_a_long_pause_asks_the_others_to_join(rig):
    await finish_round(rig, "One round", pause=600)
    await rig.tap(rig.budi, "Change rules")
    assert [player.name for player in (await rig.table()).present] == ["Budi"]
    assert rig.public()[-1].mentions == [rig.sari.id, rig.minh.id]


async def test_partners_can_be_chosen_and_win_together(rig):
    await with_partners(rig)
    await rig.tap(rig.sari, "Settings")
    await rig.play(rig.sari, "Choose partners", "Budi")
    assert "Sari & Budi play against Minh & Grandma" in rig.public_with("Start").text
    await rig.tap(rig.sari, "Start")
    await rig.stack("r1 | r7 | b1 | b2")
    await rig.play(rig.sari, "🔴 Red 1")
    result = rig.public_with("Next round").text
    assert "Sari & Budi win round 1!" in result
    assert "1. Sari & Budi 9 (+9)\n2. Minh & Grandma 0" in result


async def test_a_computer_can_take_a_missing_partners_place(rig):
    await with_partners(rig)
    await rig.tap(rig.sari, "Start")
    await rig.stack("r1 | r7 | b1 | b2")
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.play(rig.minh, "More…", "Leave…", "Leave")
    await rig.tap(rig.budi, "Add computer")
    await rig.tap(rig.budi, "Next round")
    assert await rig.totals() == {"Sari": 9, "Budi": 0, "🤖 Robo": 9, "Grandma": 0}


async def test_one_player_can_go_on_without_an_absent_host_and_is_no_walkover(rig):
    await rig.deal("r1 | r7 r8")
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.wait(600)
    await rig.tap(rig.budi, "Next round")
    await rig.wait(30)
    for label in ("Deal without the others", "Add computer", "Next round"):
        await rig.tap(rig.budi, label)
    assert "round 2" in rig.board.text


async def test_changing_the_rules_answers_the_roll_call(rig):
    await finish_round(rig, "One round", pause=600)
    await rig.tap(rig.budi, "Rematch")
    await rig.tap(rig.minh, "Change rules")
    assert [player.name for player in (await rig.table()).present] == ["Budi", "Minh"]


async def test_a_relaxed_roll_call_lasts_as_long_as_a_turn(rig):
    await finish_round(rig, "Relaxed", pause=25 * 3600)
    await rig.tap(rig.budi, "Rematch")
    await rig.wait(11 * 3600)
    assert "Deal without the others" not in labels(rig.public()[-1])
    await rig.wait(3600)
    assert "Deal without the others" in labels(rig.public()[-1])
