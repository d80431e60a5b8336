"""Languages, quiet hours, one's own settings, and being forgotten."""

import sqlite3
from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.moves import TimeUp
from tests.rig import labels
from tgbot.chat.outgoing import failures
from tgbot.games import rounds
from tgbot.games import storage as game_storage
from tgbot.games.quiet_hours import QuietHours
from tgbot.games.storage import GAMES
from tgbot.texts import Texts

HOUR = 3600
HANDLED = 'INSERT INTO "updates"'  # receipts for a chat's updates, which are pruned
EN, ID, VI = (Texts(language, "unotable_bot") for language in ("en", "id", "vi"))


async def own_setting(rig, user, label):
    private = rig.telegram.private(user)
    await rig.say(user, "/settings", private)
    await rig.press(user, rig.telegram.seen_by(user, private)[-1], label)


def hour_in_jakarta(rig):
    return datetime.fromtimestamp(rig.now / 1000, ZoneInfo("Asia/Jakarta")).hour


async def test_a_chat_has_its_first_users_language_and_hands_follow_it_unless_one_has_chosen(rig):
    dewi, duc = rig.telegram.add_user("Dewi", "id"), rig.telegram.add_user("Đức", "vi-VN")
    otto = rig.telegram.add_user("Otto", "de")
    rig.group.members += [dewi, duc, otto]
    rig.telegram.add_bot(rig.group, by=dewi)
    await rig.flush()
    await rig.tap(rig.sari, ID.plain("button-play"))
    await own_setting(rig, rig.budi, EN.plain("language-name"))
    for user, texts in ((duc, ID), (otto, ID), (rig.budi, EN)):
        assert (await rig.tap(user, ID.plain("button-join"))).toast == texts.plain("toast-joined")
        assert rig.panel(user).html == texts.html("panel-lobby")

    for user, texts in ((duc, VI), (otto, ID)):
        await rig.say(user, "/help", private := rig.telegram.private(user))
        assert rig.telegram.seen_by(user, private)[-1].html.endswith(texts.html("help"))

    await rig.say(duc, "/settings")
    await rig.tap(duc, VI.plain("language-name"))
    assert rig.public_with(VI.plain("button-start"))
    assert rig.panel(rig.sari).html == VI.html("panel-lobby-host")
    assert rig.panel(rig.budi).html == EN.html("panel-lobby")
    assert rig.telegram.commands["all_group_chats", "vi"]["uno"] == VI.plain("command-uno")


async def test_ones_own_settings_reach_a_game_under_way(rig):
    await rig.deal("r1 r2 r3 | r7 r8 r9")
    await own_setting(rig, rig.sari, "Hand in private")
    await own_setting(rig, rig.budi, "Remind me here too")
    await own_setting(rig, rig.budi, ID.plain("language-name"))
    private = rig.telegram.private(rig.sari)
    panel = next(m for m in rig.telegram.seen_by(rig.sari, private) if "🔴 Red 1" in labels(m))
    await rig.press(rig.sari, panel, "🔴 Red 1")
    await rig.wait(45)
    reminder = rig.telegram.seen_by(rig.budi, rig.telegram.private(rig.budi))[-1]
    assert labels(reminder) == [ID.plain("button-hand")]
    assert rig.mentioning(rig.budi)
    await rig.wait(20)
    assert reminder.deleted


class TestQuietHours:
    @pytest.fixture(autouse=True)
    async def deal(self, rig):
        await rig.deal("r1 r2 r3 | r7 r8 r9", "Relaxed")
        await rig.say(rig.sari, "/settings jakarta")
        await rig.tap(rig.sari, "Quiet hours")
        assert "From 22:00 until 7:00" in rig.public()[-1].text
        assert hour_in_jakarta(rig) == 15

    async def test_nobody_is_told_reminded_or_nudged_and_the_clock_stands_still(self, rig):
        await rig.wait(8 * HOUR)
        await rig.play(rig.sari, "🔴 Red 1")
        assert "quiet hours" in (await rig.tap(rig.sari, "Nudge")).toast
        await rig.wait(7.5 * HOUR)
        assert not rig.mentioning(rig.budi)
        await rig.wait(HOUR)
        assert rig.mentioning(rig.budi)
        await rig.wait(11 * HOUR)
        assert await rig.counts() == [2, 3]
        await rig.wait(HOUR)
        assert await rig.counts() == [2, 4]

    async def test_a_turn_that_began_before_they_were_set_keeps_its_waking_time(self, rig):
        await rig.wait(18.5 * HOUR)
        assert "still your turn" not in rig.mentioning(rig.sari)[0].text
        await rig.wait(2 * HOUR)
        assert "still your turn" in rig.mentioning(rig.sari)[0].text
        assert await rig.counts() == [3, 3]
        await rig.wait(HOUR)
        assert await rig.counts() == [4, 3]

    async def test_a_deadline_that_downtime_moves_into_them_waits_for_the_morning(self, rig):
        await rig.restart(down_for=15 * HOUR)  # the turn's end moves from noon to 3:00
        await rig.wait(25.5 * HOUR)
        assert "still your turn" in rig.mentioning(rig.sari)[0].text
        assert await rig.counts() == [3, 3]
        await rig.wait(HOUR)
        assert await rig.counts() == [4, 3]


def test_quiet_hours_follow_a_change_of_the_clocks():
    def at(text):
        return int(datetime.fromisoformat(text).timestamp()) * 1000

    quiet = QuietHours(zone="Europe/London", start=22, end=7)
    assert quiet.after(at("2027-03-27T21:00+00:00"), 2 * 3600_000) == at("2027-03-28T08:00+01:00")


@pytest.mark.parametrize(
    ("place", "shown", "hours"),
    [
        ("Surabaya", "Jakarta", 7),
        ("wib", "Jakarta", 7),
        ("WITA", "Makassar", 8),
        ("Ho Chi Minh City", "Ho Chi Minh", 7),
        ("Đà Nẵng", "Ho Chi Minh", 7),
        ("UTC+7", "UTC+7", 7),
        ("gmt +07:00", "UTC+7", 7),
        ("UTC\N{MINUS SIGN}3", "UTC-3", -3),
    ],
)
async def test_a_time_zone_is_named_as_people_name_it(rig, place, shown, hours):
    await rig.lobby(1)
    local = datetime.fromtimestamp(rig.now / 1000 + hours * 3600, ZoneInfo("UTC"))
    await rig.say(rig.sari, f"/settings {place}")
    assert f"in {shown}, where it is now {local:%H:%M}" in rig.public()[-1].text


async def test_an_unknown_place_is_refused(rig):
    await rig.lobby(1)
    await rig.say(rig.sari, "/settings Atlantis")
    assert "“Atlantis”" in rig.public()[-1].text


async def test_forgetme_removes_a_name_everywhere_and_keeps_the_scores(rig, family):
    await family.start(names="Sari, Bapak")
    await family.claim(rig.budi, "Bapak")
    await family.say("/round Sari out; Bapak 30", by=rig.budi)
    await family.say("/fix 1 Sari 5; Bapak out")
    await family.say("/round Sari out; Bapak 30")
    await rig.deal("r1 | b1 b2 | y5")
    await rig.play(rig.sari, "🔴 Red 1", "Next round")

    await rig.say(rig.budi, "/forgetme")
    assert "someone else" in (await rig.tap(rig.sari, "Forget me")).toast
    await rig.tap(rig.budi, "Forget me")
    assert family.totals() == {"Sari": 30, "Former player": 5}
    assert await rig.totals() == {"Sari": 8, "Minh": 0}
    assert not traces(rig, rig.budi, "Budi", "Bapak")


def traces(rig, user, *names):
    with closing(sqlite3.connect(rig.database)) as db:
        stored = [row for row in db.iterdump() if not row.startswith(HANDLED)]
    return [row for row in stored if any(t in row for t in (str(user.id), *names))]


async def forget(rig, user):
    await rig.say(user, "/forgetme")
    await rig.tap(user, "Forget me")


@pytest.mark.parametrize("players", [1, 2])
async def test_forgetme_by_a_lobbys_host_who_was_naming_a_mix(rig, players):
    await rig.lobby(players, "House rules")
    await rig.play(rig.sari, "Save this mix")
    await forget(rig, rig.sari)
    assert not traces(rig, rig.sari, "Sari")


async def test_forgetme_after_a_rematch_that_one_sat_out(rig):
    await rig.deal("r1 | b1 b2 | y5", "One round")
    await rig.play(rig.sari, "🔴 Red 1")
    await rig.say(rig.budi, "/leave")
    await rig.tap(rig.sari, "Rematch")
    await forget(rig, rig.budi)
    assert not traces(rig, rig.budi, "Budi")


async def test_forgetme_finds_games_from_before_a_group_became_a_supergroup(rig):
    await rig.deal("r1 | b1 b2")
    await rig.play(rig.sari, "🔴 Red 1", "More…", "End game…", "End the game")
    await rig.store.run(failures.move_to_supergroup, rig.group.id, -1009)
    private = rig.telegram.private(rig.budi)
    await rig.say(rig.budi, "/forgetme", private)
    await rig.press(rig.budi, rig.telegram.seen_by(rig.budi, private)[-1], "Forget me")
    assert not traces(rig, rig.budi, "Budi")


async def test_a_solo_game_after_forgetme_is_in_ones_own_language(rig):
    dewi = rig.telegram.add_user("Dewi", "id")
    chat = rig.telegram.private(dewi)
    welcome, question = [
        await rig.say(dewi, text, chat) and rig.telegram.seen_by(dewi, chat)[-1]
        for text in ("/start", "/forgetme")
    ]
    await rig.press(dewi, question, ID.plain("button-forget"))
    await rig.press(dewi, welcome, ID.plain("button-solo"))
    assert any(ID.plain("preset-classic") in m.text for m in rig.telegram.seen_by(dewi, chat))


async def test_a_solo_table_shares_the_chat_with_a_group_games_hand(rig):
    await rig.deal("r1 r2 r3 | r7 r8 r9", "Indonesia", "Relaxed")
    await own_setting(rig, rig.sari, "Hand in private")
    chat = rig.telegram.private(rig.sari)

    def last():
        return rig.telegram.seen_by(rig.sari, chat)[-1]

    await rig.say(rig.sari, "/uno", chat)
    for label in ("Settings", "One round", "Done", "Start"):
        await rig.press(rig.sari, last(), label)
    await rig.say(rig.sari, "/uno", chat)
    assert "🤖" in last().text
    assert "More…" in labels(last())

    def finish(tx):
        game = GAMES.open_at(tx, chat.id, None)
        rounds.advance(game, TimeUp(), tx.now)
        game_storage.save(tx, game)

    await rig.store.run(finish)
    await rig.say(rig.sari, "/rules", chat)
    assert "Indonesian rules" in last().text
