"""/stats in a group and in private."""

import asyncio
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.databases import on_both_databases
from tests.family import Family
from tests.history import play_many
from tests.rig import labels
from tests.tgbot.league.evenings import at_the_table, online, ratings, stats
from tgbot.clock import DAY, SECOND
from tgbot.league import loading
from tgbot.league.model import Period, Selection
from tgbot.people.actions import Refusal
from tgbot.scorepads import storage

REAL = "📈 Rating with real cards"


@pytest.mark.parametrize(
    ("now", "tonight", "month"),
    [
        ("2026-03-14 21:00", "2026-03-14 06:00", "2026-03-01 06:00"),
        ("2026-03-15 01:30", "2026-03-14 06:00", "2026-03-01 06:00"),
        ("2026-03-29 06:00", "2026-03-29 06:00", "2026-03-01 06:00"),  # the clocks have changed
        ("2026-04-01 00:10", "2026-03-31 06:00", "2026-03-01 06:00"),
        ("2027-01-01 05:59", "2026-12-31 06:00", "2026-12-01 06:00"),
    ],
)
def test_an_evening_lasts_until_six_in_the_chats_time_zone(now, tonight, month):
    def at(time):
        return int(datetime.fromisoformat(time).replace(tzinfo=zone).timestamp()) * SECOND

    zone = ZoneInfo("Europe/Berlin")
    assert Period.TONIGHT.start(at(now), zone) == at(tonight)
    assert Period.MONTH.start(at(now), zone) == at(month)


@on_both_databases
async def test_tonight_this_month_and_all_time(rig, family):
    rig.now = Period.MONTH.start(rig.now + 40 * DAY, ZoneInfo("UTC")) - DAY
    for _ in range(3):
        await at_the_table(family)
        rig.now += 2 * DAY
    await at_the_table(family, "Sari out; Budi 500")
    assert "1. Budi\n75% won · 3 of 4 games" in await stats(family)
    assert "1. Budi\n67% won · 2 of 3 games" in await stats(family, "This month")
    tonight = await stats(family, "Tonight")
    await family.say("/stats Tối nay")
    assert family.last.text == tonight
    assert "1. Sari\n100% won · 1 of 1 game" in tonight
    assert ratings(tonight, REAL) == ratings(await stats(family), REAL)
    assert "Sari 1 – 3 Budi" in await stats(family, "⚔️ Head-to-head")
    await at_the_table(family, "time; Sari 5; Budi 5")
    await family.tap("More…", "End early…", "End the game")
    assert "Sari 1 – 3 Budi · 1 tie" in await stats(family, "⚔️ Head-to-head")


async def test_a_game_counts_for_the_night_of_its_last_round(rig, family):
    await at_the_table(family, "Budi out; Sari 300")
    rig.now += 3 * DAY
    await family.say("/round Budi out; Sari 300")
    assert "1 game" in await stats(family, "Tonight")
    rig.now += 3 * DAY
    await family.say("/fix 1 Sari 310")
    assert "No games to show" in await stats(family, "Tonight")


async def test_old_scores_that_are_imported_are_not_tonights(family):
    await family.start()
    await family.upload("old.csv", b"Sari,Budi\n500,0\n")
    await family.tap("Import")
    assert "1. Sari" in await stats(family)
    assert "No games to show" in await stats(family, "Tonight")


async def test_real_tables_are_rated_apart(rig, family):
    await online(rig, 2, "One round")
    await at_the_table(family)
    both = await stats(family)
    assert ratings(both) == {"Sari": 1032, "Budi": 968}
    assert ratings(both, REAL) == {"Budi": 1032, "Sari": 968}
    assert REAL not in await stats(family, "Online")


async def test_a_correction_or_a_deletion_changes_the_ratings(family):
    await at_the_table(family)
    assert f"{REAL}\nBudi 1032 (+32)\nSari 968 (−32)" in family.messages()[-2].text
    await family.say("/fix 1 Sari out; Budi 500")
    assert ratings(await stats(family), REAL) == {"Sari": 1032, "Budi": 968}
    (chart,) = (each for each in family.messages() if REAL in each.text and each.photo)
    assert "Sari 1032 (+32)" in chart.text
    await family.say("/history")
    await family.tap("1", "Delete the sheet")
    assert REAL not in await stats(family)
    await family.tap("Restore")
    assert ratings(await stats(family), REAL) == {"Sari": 1032, "Budi": 968}


async def test_a_match_ends_with_its_chart_and_ratings_above_the_result(rig):
    await online(rig)
    assert not any(message.photo for message in rig.public())
    await rig.play(rig.sari, "Next round")
    await rig.stack("r1 | " + "W " * 10)
    await rig.play(rig.sari, "🔴 Red 1")
    chart, result = rig.public()[-2:]
    assert chart.photo
    assert "📈 Online rating\nSari 1032 (+32)\nBudi 968 (−32)" in chart.text
    assert "Rematch" in labels(result)


async def test_leaving_a_match_in_the_lead_is_a_loss(rig, family):
    await online(rig)
    await rig.say(rig.sari, "/leave")
    await rig.tap(rig.sari, "Leave")
    assert "1. Budi 0\n2. Sari (left) 3" in rig.public()[-1].text
    assert any("Budi 1032 (+32)\nSari 968 (−32)" in each.text for each in rig.public())
    assert "Sari\n0% won · 0 of 1 game" in await stats(family)


async def test_a_match_with_a_computer_counts_but_is_not_rated(rig, family):
    await rig.lobby(2, "Add computer", "Start")
    await rig.stack("r1 | b1 | " + "W " * 10)
    await rig.play(rig.sari, "🔴 Red 1")
    assert "Games with computer players are not rated." in rig.public()[-2].text
    text = await stats(family)
    assert "1. Sari\n100% won" in text
    assert not ratings(text)


async def one_round_of_four(rig, **switches):
    def switch(game):
        game.table.preset_rules = replace(game.table.preset_rules, **switches)

    await rig.lobby(4, "One round")
    await rig.change(switch)
    await rig.tap(rig.sari, "Start")


async def test_the_places_of_a_round_that_is_played_on_count(rig, family):
    await one_round_of_four(rig, play_on=True)
    await rig.stack("r1 | r2 | r3 | g9")
    for user, number in zip(rig.users, (1, 2, 3), strict=False):
        await rig.play(user, f"🔴 Red {number}")
    found = ratings(await stats(family))
    assert found["Sari"] > found["Budi"] > found["Minh"] > found["Grandma"]


async def test_leaving_a_match_that_is_never_finished_is_a_loss_for_the_leaver_alone(rig, family):
    await online(rig, 3)
    await rig.say(rig.budi, "/leave")
    await rig.tap(rig.budi, "Leave")
    await rig.say(rig.sari, "/end")
    await rig.tap(rig.sari, "End the game")
    text = await stats(family)
    assert "Budi\n0% won · 0 of 1 game" in text
    assert "Sari\nNo game finished yet" in text
    assert list(ratings(text)) == ["Budi"]
    assert ratings(text)["Budi"] < 1000


async def test_leaving_after_the_end_costs_nothing(rig, family):
    await online(rig, 2, "One round")
    for user in (rig.sari, rig.budi):
        await rig.say(user, "/leave")
    assert ratings(await stats(family)) == {"Sari": 1032, "Budi": 968}


async def test_a_former_members_record_has_no_sheet_that_merely_bears_their_name(
    rig, family, private
):
    await online(rig, 2, "One round")
    rig.telegram.leave(rig.budi, rig.group)
    await family.start(names="Budi, Guest")
    await family.say("/round Guest out; Budi 500")
    text = (await private.say(rig.budi, "/stats")).text
    assert "0 of 1 game" in text
    assert "Guest" not in text


async def test_people_forgotten_in_two_groups_are_two_rivals(rig, private):
    await online(rig, 2, "One round")
    rig.group = rig.telegram.add_group("Office", rig.users, [rig.admin])
    rig.users = [rig.sari, rig.minh]
    await online(rig, 2, "One round")
    for user in (rig.budi, rig.minh):
        await private.say(user, "/forgetme")
        await private.tap(user, "Forget me")
    assert (await private.say(rig.sari, "/stats")).text.count("Sari 1 – 0 Former player") == 2


@pytest.mark.logs_errors
async def test_a_match_still_ends_if_its_ratings_cannot_be_worked_out(rig, monkeypatch):
    monkeypatch.setattr(loading, "Ratings", None)
    await rig.deal("r1 | " + "W " * 10)
    await rig.play(rig.sari, "🔴 Red 1")
    chart, result = rig.public()[-2:]
    assert chart.photo and "📈" not in chart.text
    assert "Rematch" in labels(result)


async def test_partners_are_rated_as_a_team(rig, family):
    await one_round_of_four(rig, partners=True)
    await rig.stack("r1 | b1 | y5 | g9")
    await rig.play(rig.sari, "🔴 Red 1")
    (game,) = (await rig.service.context.leagues.of_chat(rig.group.id)).games
    teams = {each.result.name: (each.result.team, each.change) for each in game.entrants}
    assert teams == {
        "Sari": (1, 27),
        "Minh": (1, 27),
        "Budi": (2, -27),
        rig.users[3].name: (2, -27),
    }


async def test_friends_get_the_chart_of_their_match_and_no_rating(rig, private):
    await private.deal("r1 | " + "W " * 10)
    await private.tap(rig.sari, "🔴 Red 1")
    for user in rig.users[:2]:
        (chart,) = (message for message in private.chat(user) if message.photo)
        assert "📈" not in chart.text
        assert "Rematch" in labels(private.last(user))


@on_both_databases
async def test_in_private_it_is_your_own_record_from_every_chat(rig, family, private):
    await online(rig, 3, "One round")
    other = Family(rig)
    other.chat = rig.telegram.add_group("Office", rig.users[:2], [rig.admin])
    await other.start(names="Sari, Boss")
    await other.say("/round Boss out; Sari 500")

    text = (await private.say(rig.sari, "/stats")).text
    assert text.splitlines()[:3] == ["🏅 Your record · All time", "", "50% won · 1 of 2 games"]
    assert f"Office\n0% won · 0 of 1 game\n{REAL}: 968" in text
    assert "Sari 1 – 0 Budi" in text
    assert "Sari 0 – 1 Boss" in text
    for elsewhere in (await stats(family), (await private.say(rig.budi, "/stats")).text):
        assert "Boss" not in elsewhere
        assert "Office" not in elsewhere
    assert "You have no games yet" in (await private.say(rig.users[3], "/stats")).text


async def test_whoever_only_keeps_the_score_in_private_gets_its_leaderboard(rig, family):
    family.chat = rig.telegram.private(rig.sari)
    await family.start(names="Ann, Bob")
    await family.say("/round Ann out; Bob 500")
    assert ratings(await stats(family), REAL) == {"Ann": 1032, "Bob": 968}


async def test_forgetting_keeps_the_others_ratings_and_leaves_no_record(rig, family, private):
    await online(rig, 3, "One round")
    await at_the_table(family)
    await at_the_table(family)
    await family.claim(rig.budi)
    assert "2 of 3 games" in (await private.say(rig.budi, "/stats")).text
    before, real = ratings(await stats(family)), ratings(family.last.text, REAL)
    await private.say(rig.budi, "/forgetme")
    await private.tap(rig.budi, "Forget me")
    for each in (before, real):
        each["Former player"] = each.pop("Budi")
    text = await stats(family)
    assert (ratings(text), ratings(text, REAL)) == (before, real)
    assert "Budi" not in text
    assert "Budi" not in (await private.say(rig.sari, "/stats")).text
    await family.say("/stats", by=rig.budi)
    assert "You have no games yet" in (await private.say(rig.budi, "/stats")).text


async def test_a_long_history_is_read_in_steps_and_shared(rig, monkeypatch):
    monkeypatch.setattr(storage, "LISTINGS_AT_ONCE", 4)
    await play_many(rig, 10)
    leagues = rig.service.context.leagues
    first, second = await asyncio.gather(*(leagues.of_chat(rig.group.id) for _ in range(2)))
    assert first is second
    assert len({game.id for game in first.games}) == 10
    assert await leagues.of_chat(rig.group.id) is not first


async def test_a_long_history_is_held_only_while_it_is_in_use(rig, family, monkeypatch):
    await play_many(rig, 3)
    leagues = rig.service.context.leagues
    league = await leagues.of_chat(rig.group.id)
    assert not leagues.holds_long_history()
    monkeypatch.setattr(loading, "_LONG_HISTORY", 2)
    league = await leagues.of_chat(rig.group.id)
    assert leagues.holds_long_history()
    del league
    assert "3 games" in await stats(family)
    assert not leagues.holds_long_history()


async def test_asking_for_a_long_history_again_and_again_is_refused(rig, family, monkeypatch):
    monkeypatch.setattr(loading, "_GAMES_A_TOKEN", 0.001)
    await online(rig, 2, "One round")
    assert "Leaderboard" in await stats(family)
    with pytest.raises(Refusal):
        await rig.service.context.leagues.look_up(rig.sari.id, rig.group.id, Selection(), None)
    assert "Leaderboard" not in await stats(family)
    assert "Leaderboard" in await stats(family, by=rig.budi)
