"""What earlier releases stored opens whole. The files in cases/formats are never made again."""

import copy
import json
import logging
import re
import shutil

import pytest

from scorekeeper.files.importing import read_file
from scorekeeper.standings import standings
from tests.databases import on_both_databases, on_postgres, on_sqlite, sql
from tests.family import CARDS, Family
from tests.player import play_round
from tests.process import unotable
from tests.rig import Rig, labels
from tests.tgbot.store.mid_game import (
    FORMATS,
    MidGame,
    copy_the_file,
    load_the_tables,
    restore_the_backup,
)
from tgbot.games.storage import GAMES
from tgbot.maintenance.put_back import put_back
from tgbot.scorepads.storage import PADS
from tgbot.store import aside

SHEET = 131409737651  # the pad of the "Sheet" chat


async def play_on(rig):
    """Sari holds a Blank and faces +2, and Budi has tapped in half of his hand on the sheet."""
    family = Family(rig)
    await rig.say(rig.sari, "/uno")
    assert "Indonesian rules · round 2" in rig.board.text
    assert await rig.totals() == {"Sari": 28, "Budi": 0, "🤖 Robo": 0}
    assert "Blank" in (await rig.tap(rig.sari, "My hand")).toast
    assert "You face +2" in rig.panel(rig.sari).text
    await rig.play(rig.sari, "🔵 Blue +2")
    assert "Budi took 4 cards" in rig.board.text

    await family.say("/score")
    await family.tap("✏️ Budi", CARDS, "🃏9", "Done", by=rig.budi)
    assert family.totals() == {"Sari": 109, "Grandma": 46, "Budi": 0}
    await family.say("/history")
    assert "Played online · 1 round" in family.last.text


def rig_a_day_later(database):
    rig = Rig(database)
    rig.now += 24 * 3600_000
    rig.group.bot_status, rig.group.last_message_id = "member", 1000
    rig.telegram.push({"update_id": 1000})  # Telegram would count on from the stored ones
    return rig


async def test_a_database_of_format_1(tmp_path):
    shutil.copy(FORMATS / "1.sqlite", tmp_path / "uno.db")
    async with rig_a_day_later(tmp_path / "uno.db") as rig:
        await play_on(rig)


@pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)
async def test_a_backup_of_format_1(tmp_path, database_url):
    restored = unotable("restore", FORMATS / "1.backup.gz", UNOTABLE_DATABASE_URL=database_url)
    assert restored.returncode == 0, restored.stderr
    rig = rig_a_day_later(tmp_path / "unused.db")
    rig.overrides["database_url"] = database_url
    async with rig:
        await play_on(rig)


def test_an_export_of_format_1():
    sheet = read_file((FORMATS / "1.export.json").read_bytes()).sheet
    assert [line.total for line in standings(sheet).lines] == [109, 0, 0]


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
def test_the_one_seat_export_of_a_walkover(kind):
    sheet = read_file((FORMATS / f"1.walkover.{kind}").read_bytes()).sheet
    assert [(line.name, line.total) for line in standings(sheet).lines] == [("Sari", 0)]


@on_sqlite
@pytest.mark.logs_errors
async def test_a_damaged_game_of_format_1_is_put_back_on_its_own_sheet(tmp_path, database_url):
    copy_the_file(database_url)
    in_round_2 = 718855277992
    sql(database_url, f"UPDATE games SET document = document || '}}' WHERE id = {in_round_2}")
    async with MidGame(tmp_path, database_url) as rig:
        assert await rig.store.run(GAMES.get, in_round_2) is None
        kept = await rig.store.run(aside.get, 1)
        await rig.store.run(put_back, kept, kept.document[:-1])
        game = await rig.store.run(GAMES.get, in_round_2)
        sheet = (await rig.store.run(PADS.get, game.sheet_id)).sheet
    seated = {player.sheet_seat: player.name for player in game.table.players}
    assert {seat.id: seat.name for seat in sheet.seats}.items() <= seated.items()


# A bot stopped in mid-game, with a scene in each of its chats. These tests know only what is on
# people's screens. `rig.old(12)` is message 12 in 1.mid-game.telegram.json.gz, edits and all.
# Nothing here may depend on a deal or a shuffle that comes after the upgrade.


def totals(message):
    return {name: int(n) for name, n in re.findall(r"^\d+\. (.+?) (-?\d+)\b", message.text, re.M)}


def cards_held(board):
    return {name: int(n) for name, n in re.findall(r"^\S+ (.+) · (\d+) cards?", board.text, re.M)}


def shows_a_hand(panel):
    return "Your cards:" in panel.text or "Your turn" in panel.text


async def answer_to(rig, command):
    await rig.say(rig.users[0], command)
    return rig.public()[-1]


async def history(rig):
    """For each record, newest first: how many rounds, and everyone's total."""
    records = re.findall(r"· (\d+) rounds?.*\n(.+)", (await answer_to(rig, "/history")).text)
    return [(int(rounds), sorted(line.replace("🏆 ", "").split(" · "))) for rounds, line in records]


async def stats(rig):
    """For each player: the name, rounds won and rounds played."""
    pattern = r"^\d+\. (.+)\n.+\nRounds won: (\d+) of (\d+)"
    lines = re.findall(pattern, (await answer_to(rig, "/stats")).text, re.M)
    return sorted((name, *map(int, numbers)) for name, *numbers in lines)


async def start_up(rig):
    await rig.flush()
    posted, gone = rig.changes()
    # The stored tap passed the turn on, so one mention gave way to another.
    assert [m.text.splitlines()[0] for m in posted] == ["Tuyet, it's your turn."]
    assert [m.text.splitlines()[0] for m in gone] == ["Tomas, it's your turn."]


async def a_remove_list_removes_a_person(rig):
    hana, *_ = rig.visit("Remove list")
    assert (await rig.press_old(hana, 7, "Hugo")).toast == "Hugo is out of the game."
    assert cards_held(rig.old(8)) == {"Hana": 7, "Hilda": 7, "🤖 Robo": 7}
    assert "Scores: Hana 0 · Hilda 0 · 🤖 Robo 0" in rig.old(7).text


async def a_remove_list_removes_a_computer(rig):
    hana, _, hilda = rig.visit("Remove list")
    assert (await rig.press_old(hana, 7, "🤖 Robo")).toast == "🤖 Robo is out of the game."
    await rig.press(hilda, rig.old(6), "🟡 Yellow 0")
    assert cards_held(rig.old(8)) == {"Hana": 7, "Hugo": 7, "Hilda": 6}


async def a_solo_game(rig):
    (sinta,) = rig.visit("Sinta")
    await rig.press(sinta, rig.old(4), "Take 4")
    await rig.wait(10)  # the computers think before they move
    for held in (r"you 1\d", r"🤖 Robo \d", r"🤖 Bip \d"):
        assert re.search(held, rig.old(4).text)


async def a_rematch_under_way(rig):
    ravi, _, _ = rig.visit("Rematch")
    await rig.press(ravi, rig.old(11), "🔴 Red 6")
    assert cards_held(rig.old(13)) == {"Ravi": 5, "Rudi": 11}
    assert "🔴 Red 7, 7\n🟡 Yellow 4\n🟢 Green 4\n🔵 Blue Reverse" in rig.old(11).text
    assert {"🔴 Red 2", "🌈 Wild", "🌈 Wild +4"} < set(labels(rig.old(6)))


async def a_match_in_round_2(rig):
    """Grandma left after the deal. Budi, whose hand is in private, is choosing a colour."""
    sari, budi, minh, _ = rig.visit("Family")
    await rig.flush()  # start-up redraws the first result in today's words
    board, hand, first_result = rig.old(12), rig.old(2, private=budi), rig.old(10).text
    await rig.press(budi, hand, "UNO!")
    await rig.press(budi, hand, "🟢 Green")
    assert "Classic rules · round 2\nTop card 🌈 Wild → 🟢 Green" in board.text
    assert cards_held(board) == {"Sari": 2, "Budi": 1, "Minh": 1, "🤖 Robo": 2}
    assert "Your cards:\n🟡 Yellow 9" in hand.text
    assert "Your cards:\n🟡 Yellow 8" in rig.old(6).text
    assert labels(rig.old(11))[:2] == ["🟢 Green 0", "🟢 Green +2"]

    await play_round(rig, [sari, budi, minh], forgets_uno=0)
    result = rig.public()[-1]
    (winner,) = re.findall(r"^\S+ (.+) wins round 2!", result.text)
    expected = {"Sari": 0, "Budi": 110, "Minh": 0, "🤖 Robo": 0}
    expected[winner] += sum(map(int, re.findall(r" = (\d+)$", result.text, re.M)))
    assert totals(result) == expected
    assert rig.old(10).text == first_result
    assert "Budi wins round 1!" in first_result
    assert re.findall(r" = (\d+)$", first_result, re.M) == ["23", "37", "25", "25"]
    assert totals(rig.old(10)) == {"Budi": 110, "Sari": 0, "Minh": 0, "Grandma": 0, "🤖 Robo": 0}

    expected["Grandma"] = 0
    assert await history(rig) == [(2, sorted(f"{name} {n}" for name, n in expected.items()))]
    lines = await stats(rig)
    assert [line[0] for line in lines] == sorted(expected)
    assert sum(won for _, won, _ in lines) == 2
    assert ("Budi", 1 + (winner == "Budi"), 2) in lines


async def a_stored_tap(rig):
    _, tuyet = rig.visit("Stored tap")
    assert rig.old(7).text.count("Tomas played 🔵 Blue 5") == 1
    await rig.press(tuyet, rig.old(5), "🔵 Blue 6")
    assert cards_held(rig.old(7)) == {"Tomas": 6, "Tuyet": 6}


async def a_relaxed_game(rig):
    wayan, wulan = rig.visit("Relaxed")
    mention = rig.old(10)
    assert "Wild" in (await rig.press(wayan, mention, "My hand")).toast
    if "‹ Back" in labels(rig.panel(wayan)):
        await rig.play(wayan, "‹ Back")
    await rig.play(wayan, "🔵 Blue 0")
    assert cards_held(rig.old(7)) == {"Wayan": 5, "Wulan": 6}
    assert mention.deleted
    assert len(rig.mentioning(wulan)) == 1


async def a_lobby(rig):
    lena, lukas, lotte = rig.visit("Lobby")
    await rig.press(lotte, rig.old(4), "Join")
    await rig.press_old(lena, 4, "Hard")
    assert "• Lena (host)\n• Lukas\n" in rig.old(4).text
    assert "• 🤖 Robo (Hard)" in rig.old(4).text
    assert "Only Lena" in (await rig.press_old(lukas, 4, "Vietnam")).toast
    await rig.press_old(lena, 4, "Start")
    assert "Indonesian rules · round 1" in rig.board.text
    assert set(cards_held(rig.board)) == {"Lena", "Lukas", "Lotte", "🤖 Robo"}
    assert shows_a_hand(rig.old(5))


async def a_match_between_rounds(rig):
    bella, boris, bruno = rig.visit("Between rounds")
    await rig.press(bella, rig.old(11), "1")  # a list from /history
    assert totals(rig.old(11)) == {"Boris": 132, "Bella": 0, "Bruno": 0}
    await rig.press_old(bruno, 6, "Next round")
    for user in (boris, bella):  # the pause has been long enough for a roll call
        await rig.tap(user, "I'm here")
    assert "Indonesian rules · round 2" in rig.board.text
    assert set(cards_held(rig.board)) == {"Bella", "Boris", "Bruno"}
    assert shows_a_hand(rig.old(5))
    assert "⬜ Blank = 90" in rig.old(9).text
    assert not rig.old(9).buttons
    await rig.say(bella, "/end")
    await rig.tap(bella, "End the game")
    assert totals(rig.public()[-1]) == {"Boris": 132, "Bella": 0, "Bruno": 0}
    assert await history(rig) == [(1, ["Bella 0", "Boris 132", "Bruno 0"])]


async def a_finished_game(rig):
    """Fiona won and left, and Fritz has been forgotten."""
    farah, felix, _, fritz = rig.visit("Finished")
    await rig.press_old(felix, 10, "Rematch")
    await rig.tap(farah, "I'm here")
    assert set(cards_held(rig.board)) == {"Farah", "Felix"}
    assert shows_a_hand(rig.old(5))
    assert shows_a_hand(rig.panel(farah))
    assert totals(rig.old(10)) == {"Fiona": 134, "Farah": 0, "Felix": 0, "Former player": 0}
    assert not rig.old(10).buttons
    assert await history(rig) == [(1, ["Farah 0", "Felix 0", "Fiona 134", "Former player 0"])]
    assert not rig.traces(fritz)


async def a_paused_game(rig):
    _, quang, _ = rig.visit("Paused")
    assert "Stopped at 1:14" in rig.old(8).text
    await rig.press(quang, rig.old(5), "I'm back")
    assert "Paused" not in rig.old(8).text
    assert "🔴 Red 2, 3, 6, Reverse\n🔵 Blue 3, 4, 4" in rig.old(5).text
    await rig.press(quang, rig.old(5), "🌈 Wild")
    await rig.press(quang, rig.old(5), "🔴 Red")
    assert "Vietnamese blitz" in rig.old(8).text
    assert cards_held(rig.old(8)) == {"Phuong": 8, "Quang": 7, "Thuy": 8}


async def a_closed_game(rig):
    _, cyrus = rig.visit("Closed")
    await rig.press(cyrus, rig.old(10), "Play")
    assert "• Cyrus (host)" in rig.public_with("Start").text
    assert totals(rig.old(10)) == {"Carla": 46, "Cyrus": 0}
    assert await history(rig) == [(1, ["Carla 46", "Cyrus 0"])]


async def a_score_sheet(rig):
    """Ketut has tapped in 7 and Skip, and Kadek has been asked to type the same hand."""
    kadek, ketut, _ = rig.visit("Sheet")
    family, question, so_far = Family(rig), rig.old(8), "Ketut: 7, Skip, 9 → 7 + 20 + 9 = 36"
    assert (await rig.press_old(ketut, 7, "9")).toast == so_far
    assert so_far in family.keypad(ketut).text
    await rig.say(kadek, "7 skip 8", reply_to=question)
    assert "Still missing: Komang" in family.sheet.text
    await rig.press_old(kadek, 9, "Changes")
    assert "Kadek entered round 1" in family.last.text
    assert "Ketut claimed the seat of Ketut" in family.last.text
    await family.tap("✏️ Komang", CARDS, "🃏4", "Done")
    assert family.totals() == {"Kadek": 35 + 35 + 4, "Ketut": 0, "Komang": 0}


async def an_old_done_enters_what_was_tapped(rig):
    _, ketut, _ = rig.visit("Sheet")
    await rig.press_old(ketut, 7, "Done")
    assert "Ketut: 7, Skip → 7 + 20 = 27" in Family(rig).sheet.text


async def an_import_preview(rig):
    indah, _ = rig.visit("Import")
    await rig.press(indah, rig.old(6), "Lowest wins")
    assert "✓ Lowest wins" in labels(rig.old(6))
    assert (await rig.press(indah, rig.old(6), "Import")).toast == "Imported."
    assert await history(rig) == [(3, ["Indah 42", "Irwan 45"])]


async def people_are_forgotten(rig):
    chosen = {
        "Family": ("Budi", "Grandma"),  # a hand in private, and a leaver
        "Rematch": ("Rosa",),  # named only in the result before it
        "Finished": ("Fiona",),
        "Between rounds": ("Boris",),
        "Closed": ("Carla",),
        "Lobby": ("Lena",),
        "Relaxed": ("Wayan",),
        "Sheet": ("Ketut",),
    }
    people = {u: title for title in chosen for u in rig.visit(title) if u.name in chosen[title]}
    assert len(rig.traces(*people)) == 9
    for user, title in people.items():
        rig.visit(title)
        await rig.say(user, "/forgetme")
        await rig.tap(user, "Forget me")
    assert not rig.traces(*people)
    rig.visit("Closed")
    assert await history(rig) == [(1, ["Cyrus 0", "Former player 46"])]


# Those with a clock running come first, so that one bot can go through them all.
SCENES = [
    start_up,
    a_remove_list_removes_a_person,
    a_solo_game,
    a_rematch_under_way,
    a_match_in_round_2,
    a_stored_tap,
    a_relaxed_game,
    a_lobby,
    a_match_between_rounds,
    a_finished_game,
    a_paused_game,
    a_closed_game,
    a_score_sheet,
    an_import_preview,
]
OTHER_SCENES = [
    a_remove_list_removes_a_computer,
    an_old_done_enters_what_was_tapped,
    people_are_forgotten,
]


async def go_through(scenes, rig, caplog):
    async with rig:
        for scene in scenes:
            await scene(rig)
    # Start-up may redraw what has not changed, and the stored tap is answered too late.
    refused = [call for call in rig.refusals() if "not modified" not in call.description]
    assert [call.method for call in refused] in ([], ["answerCallbackQuery"])
    assert not [each for each in caplog.records if each.levelno >= logging.ERROR]


@on_sqlite
@pytest.mark.parametrize("scene", [*SCENES, *OTHER_SCENES])
async def test_a_scene_of_format_1_goes_on(scene, tmp_path, database_url, caplog):
    copy_the_file(database_url)
    await go_through([scene], MidGame(tmp_path, database_url), caplog)


def change_the_sheet(url, edit):
    """Format 1 could have stored this too. It is done to a copy of the "Sheet" chat's pad."""
    copy_the_file(url)
    ((stored,),) = sql(url, f"SELECT document FROM pads WHERE id = {SHEET}")
    edit(document := json.loads(stored))
    sql(url, f"UPDATE pads SET document = '{json.dumps(document)}' WHERE id = {SHEET}")


@on_sqlite
@pytest.mark.parametrize("also_open", [False, True], ids=["alone", "after another"])
async def test_a_correction_of_format_1_goes_on(also_open, tmp_path, database_url, caplog):
    """In round 1, Komang's hand is down as 30 and Ketut is tapping in his own."""

    def correcting(pad):
        kadek, ketut = pad["new_round"]["drafts"]
        played = copy.deepcopy(pad["sheet"]["rounds"][0])
        played["hands"]["3"] = {"kind": "total", "cards": [], "points": 30}
        drafts = {kadek: {"seat": 3, "cards": []}} if also_open else {}
        drafts[ketut] = {"seat": 2, "cards": ["wild"]}
        pad["correction"] = pad["new_round"] | {"round": played, "index": 0, "drafts": drafts}
        pad["menu"], pad["prompts"] = None, {}

    async def scene(rig):
        _, ketut, _ = rig.visit("Sheet")
        family = Family(rig)
        assert "Ketut: Wild, 9" in (await rig.press_old(ketut, 7, "9")).toast
        await family.tap("Done", by=ketut)
        assert "corrected round 1: Ketut 10 → 59, Komang 25 → 30" in family.sheet.text
        await family.tap("✏️ Ketut", "Done", by=ketut)
        await family.say("/round Komang 4")
        assert family.totals()["Kadek"] == 59 + 30 + 27 + 4

    change_the_sheet(database_url, correcting)
    await go_through([scene], MidGame(tmp_path, database_url), caplog)


@on_sqlite
async def test_the_undo_log_of_format_1_goes_on(tmp_path, database_url, caplog):
    """Ketut's 10 in round 1 was first 15. One round 2 was undone, and another was deleted."""

    def with_a_past(pad):
        def change(what, number, index=None, before=None, undone=False, **values):
            kept = {"index": index, "before": before, "undone": undone}
            return pad["changes"][1] | kept | {"what": what, "values": {"round": number, **values}}

        first = copy.deepcopy(pad["sheet"]["rounds"][0])
        first["hands"]["2"]["points"] = 15
        pad["changes"] += [
            change("corrected", 1, 0, first, scores="Kadek 40 → 35"),
            change("entered", 2, 1, undone=True),
            change("undid-entered", 2),
            change("entered", 2, 1),
            change("deleted-round", 2, 1, first),
        ]

    async def scene(rig):
        rig.visit("Sheet")
        family, seen = Family(rig), []
        await family.tap("More…", "Changes")
        assert "Kadek deleted round 2" in family.last.text and "change-" not in family.last.text
        for command in ["/undo"] * 5 + ["/redo"] * 4:
            await family.say(command)
            seen.append(family.totals().get("Kadek"))
        assert seen == [35, 75, 35, 40, None, 40, 35, 75, 35]
        await family.say("/redo")
        assert "Kadek: out" in family.sheet.text

    change_the_sheet(database_url, with_a_past)
    await go_through([scene], MidGame(tmp_path, database_url), caplog)


@on_postgres
async def test_every_scene_goes_on_from_postgres_tables_of_format_1(tmp_path, database_url, caplog):
    load_the_tables(database_url)
    await go_through([*SCENES, people_are_forgotten], MidGame(tmp_path, database_url), caplog)


@on_both_databases
async def test_every_scene_goes_on_from_a_backup_of_format_1(tmp_path, database_url, caplog):
    restore_the_backup(database_url)
    await go_through(SCENES, MidGame(tmp_path, database_url), caplog)
