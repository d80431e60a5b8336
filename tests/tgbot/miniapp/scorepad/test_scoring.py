"""Keeping a score in the app, from the names to the rematch."""

import json

import pytest

from tests.bench.long_sheet import fill
from tests.sheet_pages import SheetPage, open_pad, open_sheet, sheet_key
from tgbot.app_links import Place
from tgbot.miniapp.views.scorepad.grid import WINDOW
from tgbot.scorepads.storage import PADS
from tgbot.store import pads

ROUND = {"Sari": "out", "Budi": 34, "Minh": 12, "Grandma": 61}


async def test_a_game_from_the_home_page_to_a_rematch(rig, pages):
    home = await pages.open(rig.sari, "")
    await home.taps("Keep score")
    sari = SheetPage(home)
    await sari.tap("I'm playing")
    await sari.tap("Add", text="Om Agus")
    await sari.tap("Ready")
    first, second = sari.seats.values()
    assert await sari.give(sari.command("draw", choice="7", seat=second))  # Sari draws first
    for seat, card in ((first, "7"), (second, "7"), (first, "skip"), (second, "2")):
        assert not await sari.give(sari.command("draw", choice=card, seat=seat))
    assert sari.view["coming"]["dealer"] == second

    await sari.enter(**{"Sari": "out", "Om Agus": ["wild", "7"]})
    assert [(each["total"], each["outlook"]) for each in sari.view["columns"]] == [
        (57, "443 to go"),
        (0, "500 to go"),
    ]
    (listed,) = (await pages.open(rig.sari, "")).view["sheets"]
    assert (listed["players"], listed["status"]) == ("Sari, Om Agus", "1 round")

    await sari.enter(**{"Sari": "out", "Om Agus": 450})
    assert sari.view["prompt"]["headline"] == "🏆 Sari wins the game!" and not sari.view["coming"]
    assert (await pages.open(rig.sari, "")).view["sheets"] == []
    await sari.tap("Keep playing")
    await sari.menu("End the game", "Rematch")
    assert sari.view["successor"] == await sheet_key(rig, rig.sari.id) != listed["key"]
    assert not sari.view["mayChange"] and sari.totals == [507, 0]


@pytest.mark.parametrize(
    ("settings", "scores"),
    [
        ((), [46, 0, 0, 0]),
        (("Lowest wins",), [0, 34, 12, 34]),
        (("Minus points",), [0, -34, -12, -34]),
        (("Teams", "Pairs, opposite"), [34, 0, 0, 0]),
        (("Elimination", "Teams", "Pairs, opposite"), [0, 34, 12, 34]),
    ],
)
async def test_the_columns_add_up_to_the_totals(rig, pages, family, settings, scores):
    await family.start()
    sari = await open_sheet(pages, rig.sari)
    await sari.menu("Settings", *settings)
    await sari.enter(**ROUND | {"Grandma": "sat-out"})
    shown = sari.view["rows"][0]["scores"]
    assert [shown[seat] for seat in "1234"] == scores
    columns = [[shown[str(seat["id"])] for seat in each["seats"]] for each in sari.view["columns"]]
    assert list(map(sum, columns)) == sari.totals


async def test_every_edition_has_its_cards_and_their_values(rig, pages, family):
    await family.start(names="Sari, Budi, Minh")
    sari = await open_sheet(pages, rig.sari)
    for edition in ("Indonesia", "Vietnam", "112 cards", "Flip", "No Mercy"):
        await sari.menu("Settings", edition)
        for side, deck in sari.view["decks"].items():
            faces = (await open_pad(rig)).sheet.deck(side).faces
            assert [card["key"] for card in deck["cards"]] == list(faces)
            assert len({json.dumps(card["face"]) for card in deck["cards"]}) == len(faces)
    await sari.menu("Settings", "Card values", "Color Roulette = 50", "Save", text="70")
    await sari.enter(Sari="out", Budi="ko", Minh=["roulette"])
    assert sari.totals == [320, 0, 0]


async def test_a_flip_round_has_one_side(rig, pages, family):
    await family.start("Flip", names="Sari, Budi, Minh")
    sari = await open_sheet(pages, rig.sari)
    await sari.enter(Sari="out")
    await sari.enter("dark", Budi=["skip-all"])
    assert "other side" in await sari.give(sari.entry(side="light", Minh=["+1"]))
    await sari.enter("dark", Minh=["draw-color"])
    assert sari.totals == [90, 0, 0] and sari.view["rows"][0]["side"] == "dark"


async def test_corrections_undo_and_changes_of_players(rig, pages, family):
    await family.start()
    sari = await open_sheet(pages, rig.sari)
    await sari.enter(**ROUND)
    assert "Sari with no hand" in await sari.give(sari.entry(1, Budi="out"))
    assert not await sari.give(sari.entry(1, Budi="out", Sari=5))
    assert sari.totals == [0, 78, 0, 0]
    await sari.tap("Undo")
    assert sari.totals == [107, 0, 0, 0]
    await sari.tap("Redo")
    await sari.menu("Players", "Add", text="Ana")
    await sari.tap("Minh", "Leaves")
    assert sari.view["coming"]["seats"] == [1, 2, 4, 5]
    await sari.choose(sheet="round/1")
    await sari.tap("Delete the round")
    assert sari.view["rows"] == []


async def test_a_round_with_too_many_of_a_card_waits_to_be_checked(rig, pages, family):
    await family.start(names="Sari, Budi")
    sari = await open_sheet(pages, rig.sari)
    await sari.enter(Sari="out", Budi=["wild"] * 5)
    assert "a pack has 4" in sari.view["prompt"]["notes"][0]
    await sari.tap("It's right, save it")
    assert sari.totals == [250, 0]


async def test_the_timer_rings_in_the_app_and_ends_the_round(rig, pages, family):
    await family.start("Vietnam", names="Sari, Budi")
    sari = await open_sheet(pages, rig.sari)
    late = sari.command("start-timer")
    await sari.menu("Timer", "1:00")
    assert sari.view["timer"]["endsAt"] == rig.now + 60_000
    for alarm in ("warning", "time-up"):
        rig.now += 30_000
        await rig.service.fire_deadlines()
        await sari.page.catch_up()
        assert sari.view["timer"]["rang"] == alarm
    await sari.enter(Sari=5, Budi=9)
    assert sari.totals == [-5, -9] and sari.view["rows"][0]["timeUp"]
    assert await sari.give(late) and not sari.view["timer"]


async def test_a_long_sheet_is_sent_a_window_at_a_time(rig, pages, family, monkeypatch):
    await family.start("No target")
    await rig.store.run(fill, rig.group.id, 1000)
    await rig.flush()
    key = await sheet_key(rig)
    monkeypatch.setattr(PADS, "_decode", None)  # no transaction may wait for it to be decoded
    sari = SheetPage(await pages.open(rig.sari, key))
    assert [row["number"] for row in sari.view["rows"]] == list(range(1001 - WINDOW, 1001))
    await sari.choose(around=77, sheet="chart")
    assert sari.marks(77)["Budi"] == "12" and len(sari.view["rows"]) == WINDOW
    assert sari.view["sheet"]["chart"]["lines"][0]["values"][-1] == 36_000
    assert max(len(text) for text in sari.page.raw if '"type":"page"' in text) < 25_000


async def test_an_imported_round_is_corrected_by_its_scores(rig, pages, family):
    await family.start(names="Ana, Bo")
    await family.say("/round Ana out; Bo 500")
    await family.upload("old.csv", b"Sari,Budi\n-10,0\n0,-25\n")
    await family.tap("Import")
    (pad_id,) = {*await rig.store.run(pads.listed_in, rig.group.id)} - {(await open_pad(rig)).id}
    key = rig.service.context.texts.links.key(pad_id, Place.SHEET)
    sari = SheetPage(await pages.open(rig.sari, key))
    await sari.tap("Reopen")
    assert sari.marks(2) == {"Sari": "0", "Budi": "25"} and sari.view["rows"][1]["scoresOnly"]
    assert not await sari.give(sari.entry(2, Budi=52))
    assert sari.totals == [-10, -52]


async def test_several_names_at_once_leave_room_for_more(rig, pages):
    page = await pages.open(rig.sari, "")
    await page.taps("Keep score")
    sheet = SheetPage(page)
    await sheet.tap("Add", text="Ani, Eko")
    assert list(sheet.seats) == ["Ani", "Eko"] and "Ready" in page.labels
