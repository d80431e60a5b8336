"""Replaying a finished round."""

import json

import pytest

from tests.databases import on_both_databases
from tests.tgbot.league.evenings import online, play_out
from tgbot.app_links import Place
from tgbot.clock import DAY
from tgbot.games import rounds
from tgbot.games.table import Closing
from tgbot.miniapp.views import league
from tgbot.store import pruning

REPLAY = "🎬 Replay"


def replayed(page):
    held, now = [], {}
    for step in page.view["steps"]:
        now |= step["hands"]
        held.append(list(now.values()))
    return held


async def open_replay(rig, pages, user, table_id, **choices):
    page = await pages.open(user, "")
    key = rig.service.context.texts.links.key(table_id, Place.REPLAY)
    await page.send("open", key=key, choices=choices, visible=True)
    return page


@pytest.mark.parametrize("rules", [(), ("Flip",), ("No Mercy",), ("Indonesia",)])
async def test_it_shows_every_hand_after_every_move(rig, pages, rules):
    await rig.lobby(3, *rules, "Start")
    held = await play_out(rig)
    page = await pages.open(rig.budi)
    await page.tap(REPLAY)
    assert replayed(page) == held
    assert [seat["name"] for seat in page.view["seats"]] == ["Sari", "Budi", "Minh"]
    assert page.view["steps"][0]["text"][0].endswith(" deals")
    assert page.view["steps"][-1]["text"][-1].endswith(" won")
    game = await rig.game()
    assert not any(secret in text for secret in (game.seed, game.deal_seed) for text in page.raw)


@on_both_databases
async def test_a_round_in_play_or_cut_short_or_of_others_is_not_replayed(rig, pages):
    async def refused(user, **choices):
        page = await open_replay(rig, pages, user, table_id, **choices)
        return "page" not in page.kinds and "no such round" in page.last("toast")["text"]

    await rig.lobby(2, "Start")
    table_id = (await rig.table()).id
    assert await refused(rig.sari)
    first = await play_out(rig)
    await rig.tap(rig.minh, "Join")
    await rig.tap(rig.sari, "Next round")

    during = await open_replay(rig, pages, rig.sari, table_id)
    assert (replayed(during), during.view["others"]) == (first, [])
    assert await refused(rig.sari, deal=2)
    assert await refused(rig.minh)
    assert await refused(rig.minh, deal=1)
    await rig.say(rig.sari, "/end")
    await rig.tap(rig.sari, "End the game")
    assert await refused(rig.sari, deal=2)
    assert (await open_replay(rig, pages, rig.sari, table_id)).view == during.view


@on_both_databases
async def test_the_list_leads_to_each_round_after_its_table_has_gone(rig, pages, monkeypatch):
    await rig.lobby(2, "One round", "Start")
    played = [await play_out(rig)]
    await rig.tap(rig.sari, "Rematch")
    played.append(await play_out(rig))
    await rig.change(lambda game: rounds.close(game, Closing.OVER))
    rig.now += 31 * DAY
    while await rig.store.run(pruning.prune):
        pass

    monkeypatch.setattr(league, "REPLAYS_A_PAGE", 1)
    page = await pages.open(
        rig.budi, rig.service.context.texts.links.key(rig.budi.id, Place.LEAGUE)
    )
    await page.taps("🎬 Replays", "Older")
    assert "Older" not in page.labels
    await page.press(page.view["blocks"][0]["entries"][0]["action"])
    assert replayed(page) == played[0]
    await page.tap("Later round")
    assert replayed(page) == played[1]


async def test_forgetting_takes_away_the_name_and_the_right_to_replay(rig, pages, private):
    await rig.lobby(3, "Start")
    await play_out(rig)
    table_id = (await rig.table()).id
    await private.say(rig.budi, "/forgetme")
    await private.tap(rig.budi, "Forget me")
    shown = json.dumps((await open_replay(rig, pages, rig.sari, table_id)).view)
    assert "Former player" in shown
    assert "Budi" not in shown
    assert "page" not in (await open_replay(rig, pages, rig.budi, table_id)).kinds


async def test_a_record_that_does_not_lead_to_its_result_is_refused(rig, pages):
    await online(rig)  # its hands were never dealt
    page = await pages.open(rig.sari)
    await page.tap(REPLAY)
    assert page.last("toast")["text"] == "Too little was recorded of that round to replay it."
