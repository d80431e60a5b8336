"""All of the game, by the buttons that the views offer."""

import re
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest

from engine.options import SWITCHES
from tgbot.miniapp.messages import Sheet

HANDS = "r1 r2 r3 b4 | r7 r8 r9 y9"


def names(page):
    return [player["name"] for player in page.view["between"]["players"]]


async def save_mix(page, name):
    await page.catch_up()
    (action,) = (each for each in page.actions() if each["label"] == "Save this mix")
    return await page.act(action["command"], name=name)


async def remove(page, name):
    await page.menu("Players and scores")
    (row,) = (row for row in page.rows if row["label"] == name)
    assert name in row["actions"][0]["ask"]
    return await page.press(row["actions"][0])


async def test_one_tap_on_the_home_page_deals_against_computers(rig, pages):
    sari = await pages.open(rig.sari, "")
    assert sari.view["tables"] == []
    await sari.taps("Play against the computer")
    assert len(sari.hand["cards"]) >= 7 and len(sari.view["round"]["seats"]) == 3


async def test_the_home_page_lists_ones_own_tables_with_a_waiting_turn_first(rig, pages):
    await pages.with_friends(rig.sari)
    await rig.deal(HANDS)
    tables = (await pages.open(rig.sari, "")).view["tables"]
    assert [table["status"] for table in tables] == ["Your turn", "Not started"]
    assert tables[0]["key"] == await rig.key()
    assert (await pages.open(rig.minh, "")).view["tables"] == []


async def test_a_friend_joins_by_the_shared_link_until_it_is_closed(rig, pages):
    (sari,) = await pages.with_friends(rig.sari)
    assert (await sari.tap("Start"))["refused"]
    (share,) = (each["share"] for each in sari.actions() if "share" in each)
    (key,) = parse_qs(urlsplit(parse_qs(urlsplit(share).query)["url"][0]).query)["startapp"]
    budi, minh = await pages.open(rig.budi, key), await pages.open(rig.minh, key)
    await budi.taps("Join")
    await sari.menu("Close the link")
    assert (await minh.tap("Join"))["refused"]
    await sari.taps("Open the link")
    await minh.taps("Join")
    assert names(minh) == ["Sari", "Budi", "Minh"]


async def test_every_setting_can_be_chosen(rig, pages):
    await rig.lobby(2)
    sari, budi = await pages.open_all(2)
    await sari.taps("Add computer", "Settings")
    for row in [row for row in sari.rows if row["kind"] == "choice"][::-1]:
        for action in row["actions"]:
            await sari.taps(action["label"])
            chosen = [each["label"] for each in sari.actions() if each.get("chosen")]
            assert action["label"] in chosen
    assert (await budi.catch_up()).view["between"]["notes"] == sari.view["between"]["notes"]
    await sari.taps("Remove a computer")
    assert names(sari) == ["Sari", "Budi"]


async def test_every_house_rule_can_be_changed_and_changed_back(rig, pages):
    await rig.lobby(2)
    sari = await pages.open(rig.sari)
    await sari.taps("Settings", "House rules")
    classic, changed = (await rig.table()).rules, set()
    for row in [row for row in sari.rows if row["kind"] != "name"]:
        for action in row["actions"]:
            if action.get("off") or (row["kind"] == "choice" and action["chosen"]):
                continue
            switch, value = action["fields"].values()
            assert not (await sari.press(action))["refused"], action
            assert (await rig.table()).rules == replace(classic, **{switch: value}) != classic
            await sari.act("switch", switch=switch, value=getattr(classic, switch))
            changed.add(switch)
    assert changed == set(SWITCHES) - {"turn_seconds", "edition"}


async def test_a_mix_is_saved_replaced_and_forgotten(rig, pages):
    await rig.lobby(2)
    sari = await pages.open(rig.sari)
    await sari.taps("Settings", "House rules", "Jump-in")
    assert (await save_mix(sari, " "))["refused"]
    await save_mix(sari, "<b>Ours</b> & co")
    assert sari.view["between"]["headline"] == "<b>Ours</b> & co"

    await sari.taps("Jump-in")
    for answer, jump_in in (("Keep the old", True), ("Replace it", False)):
        await save_mix(sari, "<b>ours</b> & co")
        await sari.taps(answer)
        assert sari.view["question"] is None
        assert (await rig.table()).base_rules.jump_in is jump_in
    await rig.flush()
    assert not [message for message in rig.public() if "Replace" in message.text]

    await sari.taps("Forget mix…")
    await sari.send("show", sheet="settings")
    assert "Ours" not in str(sari.view)


async def test_only_the_host_or_an_admin_runs_the_table(rig, pages):
    await rig.lobby(3)
    budi, admin = await pages.open(rig.budi), await pages.open(rig.admin)
    await budi.taps("Settings")
    for label in ("15 s", "Add computer", "Start"):
        answer = await budi.tap(label)
        assert answer["refused"] and "Sari" in answer["text"]
    assert (await remove(budi, "Minh"))["refused"] and (await budi.act("end"))["refused"]
    await admin.taps("Settings", "15 s")
    assert not (await remove(admin, "Minh"))["refused"]
    await admin.menu("End the game")
    assert "Ayah" in (await budi.catch_up()).view["between"]["headline"]


async def test_a_groups_admin_has_no_say_at_a_table_for_friends(rig, pages):
    _, admin = await pages.with_friends(rig.sari, rig.admin)
    await admin.menu()
    assert "End the game" not in admin.labels
    assert (await admin.act("end"))["refused"]


async def test_someone_outside_the_group_may_watch_and_not_sit(rig, pages):
    await rig.lobby(2)
    stranger = await pages.open(rig.telegram.add_user("Stranger"))
    assert "Only members" in (await stranger.tap("Join"))["text"]
    assert names(stranger) == ["Sari", "Budi"]


async def test_nobody_can_sit_down_at_someone_elses_solo_table(rig, pages):
    sari = await pages.open(rig.sari, "")
    await sari.taps("Choose rules and opponents")
    budi = await pages.open(rig.budi, sari.view["key"])
    assert (await budi.act("join"))["refused"]
    assert "Budi" not in names(await sari.catch_up())


async def test_partners_are_chosen_and_win_together(rig, pages):
    await rig.lobby(3)
    everyone = sari, budi, minh, grandma = await pages.open_all(4)
    await sari.taps("Settings", "House rules", "Partners")
    assert (await sari.tap("Start"))["refused"]
    await grandma.taps("Join")
    await sari.taps("Settings", "Budi", "Start")
    seats = sari.view["round"]["seats"]
    assert [seat["name"] for seat in seats if seat["side"] == 0] == ["Sari", "Budi"]
    await rig.stack("r1 | b1 | b2 | b3")
    await sari.move("play r1")
    won = [(await page.catch_up()).view["between"]["won"] for page in everyone]
    assert won == [True, True, False, False]
    await minh.menu("Leave")
    await budi.taps("Add computer", "Next round")
    assert len(budi.view["round"]["seats"]) == 4


async def test_a_match_is_played_to_its_target_and_then_again(rig, pages):
    await rig.lobby(2)
    sari, budi = await pages.open_all(2)
    await sari.act("switch", switch="target", value=100)
    await sari.taps("Start")
    for total, then in ((57, "Next round"), (114, "Rematch")):
        await rig.stack("r1 | W b7")
        await sari.move("play r1")
        result = (await budi.catch_up()).view["between"]
        assert [(h["cards"], h["points"]) for h in result["hands"]] == [([], 0), (["b7", "W"], 57)]
        assert [line["total"] for line in result["standings"]["lines"]] == [total, 0]
        await budi.taps(then)
    assert budi.view["title"] == "Classic · round 1"
    assert [seat["total"] for seat in budi.view["round"]["seats"]] == [None, None]


async def test_the_rules_can_be_changed_before_a_rematch(rig, pages):
    await rig.deal("r1 | W b7", "One round")
    sari = await pages.open(rig.sari)
    await sari.move("play r1")
    await sari.taps("Change rules", "Settings", "15 s")
    await sari.send("log")
    await sari.taps("Start")
    assert sari.view["round"]["turnClock"]["length"] == 15_000


async def test_after_a_long_pause_the_roll_is_called(rig, pages):
    await rig.deal("r1 | W b7 | b1")
    sari, budi = await pages.open_all(2)
    await sari.move("play r1")
    rig.now += 6 * 60_000
    await sari.taps("Next round")
    assert "Budi, Minh" in sari.view["between"]["hint"]
    await budi.taps("I'm here")
    assert "Deal without the others" not in budi.labels
    await rig.wait(31)
    assert rig.mentioning(rig.minh)
    await budi.taps("Deal without the others")
    assert [seat["name"] for seat in budi.view["round"]["seats"]] == ["Sari", "Budi"]


async def test_when_the_host_leaves_in_mid_turn_the_rest_play_on(rig, pages):
    await rig.deal(f"{HANDS} | g1 g2")
    sari, budi = await pages.open_all(2)
    await sari.menu("Leave")
    assert (await budi.catch_up()).hand["yourTurn"] and budi.view["round"]["seats"][0]["gone"]
    await budi.menu("End the game")
    await sari.taps("Play another game")
    assert sari.view["tables"] == []


async def test_someone_who_is_removed_stays_out_until_let_back_in(rig, pages):
    await rig.deal(f"{HANDS} | g1 g2")
    sari, _, minh = await pages.open_all(3)
    await remove(sari, "Minh")
    assert "Join" not in (await minh.catch_up()).labels
    assert "You were removed" in (await minh.act("join"))["text"]
    await sari.taps("Let Minh back in")
    await minh.taps("Join")
    assert "from the next deal" in minh.hand["status"] and minh.hand["cards"] == []


async def test_an_onlooker_follows_the_play_and_is_dealt_in_next_time(rig, pages):
    await rig.deal("r1 | r7 b8")
    sari, _, minh = await pages.open_all(3)
    assert minh.hand["status"].endswith("you're watching")
    await minh.taps("Join")
    await sari.move("play r1")
    await minh.taps("Next round")
    assert len(minh.hand["cards"]) >= 7


async def test_a_card_that_cannot_go_says_why(rig, pages):
    await rig.deal(HANDS)
    sari, budi = await pages.open_all(2)
    assert "match" in (await sari.act("check", cards="b4"))["text"]
    assert "Sari" in (await budi.act("check", cards="r7"))["text"]


async def test_all_three_languages_have_words_for_every_view(rig, pages):
    await rig.lobby(2)
    sari, budi = await pages.open_all(2)

    async def read_in_each_language():
        seen = set()
        for language in ("id", "vi", "en"):
            await sari.send("language", language=language)
            assert sari.last("words")["language"] == language
            seen.add(str(sari.view))
            for sheet in (*Sheet, None):
                await sari.post("show", sheet=sheet)
        assert len(seen) == 3

    await read_in_each_language()
    await sari.taps("Start")
    await rig.stack("r1 | r7 b8")
    await read_in_each_language()
    await sari.move("play r1")
    await read_in_each_language()
    await sari.menu("End the game")
    await read_in_each_language()
    assert not re.search(r"</?[bia]\b|&\w+;|\{ ?\$|\b(app|button|refusal)-\w", "".join(sari.raw))
    assert (await budi.catch_up()).kinds.count("words") == 1


@pytest.mark.parametrize("code", ["id", "vi"])
async def test_the_page_starts_in_the_language_of_the_persons_telegram(rig, pages, code):
    page = await pages.open(rig.telegram.add_user("Tuyet", code), "")
    assert page.last("words")["language"] == code and "Hello" not in page.view["greeting"]


async def test_a_name_reaches_the_page_as_it_was_written(rig, pages):
    name = "<i>A&amp;B</i>"
    sari, other = await pages.with_friends(rig.sari, rig.telegram.add_user(name))
    await sari.taps("Start")
    await other.menu("Leave")
    assert name in (await sari.catch_up()).events[-1]["text"]
