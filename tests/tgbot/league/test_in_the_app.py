"""A league's page, and what follows a match's result."""

import pytest

from tests.rig import labels
from tests.tgbot.league.evenings import at_the_table, online
from tgbot.app_links import Place

MEMBERS_ONLY = "Only the members of that chat can see this."


def key(rig, chat_id=None):
    return rig.service.context.texts.links.key(chat_id or rig.group.id, Place.LEAGUE)


def blocks(page):
    return {block["heading"]: block for block in page.view["blocks"]}


async def test_the_button_under_stats_opens_the_league_with_its_charts(rig, pages, family):
    await online(rig, 3, "One round")
    await at_the_table(family)
    await family.say("/stats")
    assert family.last.buttons[-1].url.endswith(f"startapp={key(rig)}")

    page = await pages.open(rig.budi, key(rig))
    leaders = blocks(page)["🏅 Leaderboard"]["entries"]
    assert [(each["place"], each["name"], each["own"]) for each in leaders] == [
        (1, "Sari", False),
        (1, "Budi", True),
        (3, "Minh", False),
    ]
    assert blocks(page)["📈 Rating with real cards"]["chart"]["lines"] == [
        {"name": "Budi", "values": [1000, 1032]},
        {"name": "Sari", "values": [1000, 968]},
    ]
    await page.tap("Sari")
    assert page.view["record"]["percent"] == 50
    rivals = blocks(page)["⚔️ Head-to-head"]["entries"]
    assert [(each["name"], each["value"]) for each in rivals] == [
        ("Budi", "1 – 1"),
        ("Minh", "1 – 0"),
    ]
    assert blocks(page)["Games won so far, in %"]["chart"]["lines"][0]["values"] == [100, 50]
    await page.tap("Real cards")
    assert (page.view["title"], page.view["record"]["percent"]) == ("Sari's record", 0)
    assert not any(str(rig.sari.id) in text for text in page.raw)

    await page.taps("🏅 Your record", "All games")
    assert page.view["record"]["lines"][0] == "50% won · 1 of 2 games"


async def test_without_a_main_app_the_button_leads_through_the_private_chat(rig, family, private):
    await rig.turn_app_on(main=False)
    await at_the_table(family)
    await family.say("/stats")
    offer = await private.follow(rig.budi, family.last.buttons[-1].url)
    assert labels(offer) == ["📊 Charts and replays"]
    assert key(rig) in offer.buttons[0].web_app


@pytest.mark.parametrize("members_visible", [True, False])
async def test_a_forwarded_link_shows_an_outsider_nothing(rig, pages, members_visible):
    await online(rig, 2, "One round")
    rig.telegram.quirks.members_visible = members_visible
    for its_key in (key(rig), key(rig, rig.sari.id)):
        outsider = await pages.open(rig.telegram.add_user("Eve"), its_key)
        assert "page" not in outsider.kinds
        assert outsider.last("toast")["text"] == MEMBERS_ONLY
    assert "page" in (await pages.open(rig.budi, key(rig))).kinds


async def test_someone_who_has_left_the_group_keeps_only_their_own_record(rig, pages):
    await online(rig, 2, "One round")
    rig.telegram.leave(rig.budi, rig.group)
    page = await pages.open(rig.budi, key(rig, rig.budi.id))
    assert page.view["record"]["lines"][0] == "0% won · 0 of 1 game"
    await page.tap(rig.group.title)
    assert page.kinds[-2:] == ["home", "toast"]
    assert page.last("toast")["text"] == MEMBERS_ONLY


async def test_joining_by_a_forwarded_link_does_not_pass_for_membership(rig, pages):
    await online(rig, 2, "One round")
    rig.telegram.quirks.members_visible = False
    eve = rig.telegram.add_user("Eve")
    await (await pages.open(eve)).taps("Join")
    assert (await pages.open(eve, key(rig))).last("toast")["text"] == MEMBERS_ONLY
    rig.telegram.join(eve, rig.group)
    await rig.say(eve, "/help")
    assert "page" in (await pages.open(eve, key(rig))).kinds


async def test_a_link_outlives_the_change_to_a_supergroup(rig, pages):
    rig.group = rig.telegram.add_group("Old", rig.users, [rig.admin], supergroup=False)
    await online(rig, 2, "One round")
    old_key, rig.group = key(rig), rig.telegram.migrate(rig.group)
    await rig.flush()
    assert (await pages.open(rig.budi, old_key)).view["subtitle"] == "1 game"


@pytest.mark.parametrize(
    "choices", [{"player": 99}, {"player": "x", "period": 3}, {"tab": "replays", "before": 2**70}]
)
async def test_choices_that_make_no_sense_are_ignored(rig, pages, choices):
    await online(rig, 2, "One round")
    page = await pages.open(rig.sari, "")
    await page.send("open", key=key(rig), choices=choices, visible=True)
    assert page.kinds[-1] == "page"
    assert page.view["blocks"]


async def test_a_matchs_ratings_go_to_its_players_and_its_chart_to_anyone(rig, pages):
    await rig.deal("r1 | " + "W " * 10)
    sari, watcher = await pages.open(rig.sari), await pages.open(rig.telegram.add_user("Eve"))
    await sari.move("play r1")
    assert sari.view["between"]["matchOver"]
    for page in (sari, watcher):
        await page.send("match")
    rated, race = sari.last("match")["blocks"]
    assert [tuple(each.values()) for each in rated["entries"]] == [
        ("Sari", "1032", 32),
        ("Budi", "968", -32),
    ]
    assert race["chart"]["lines"][0] == {"name": "Sari", "values": [0, 500]}
    assert watcher.last("match")["blocks"] == [race]
    assert watcher.view["between"]["links"] == []
