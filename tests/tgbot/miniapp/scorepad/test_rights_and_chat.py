"""Who may see and change a sheet in the app, and what the chat shows meanwhile."""

import re

from tests.rig import labels
from tests.sheet_pages import SheetPage, open_pad, open_sheet, sheet_key

OPEN = "📱 Open sheet"


async def test_a_forwarded_link_shows_nothing_outside_its_chat(rig, pages, family):
    stranger = rig.telegram.add_user("Stranger")
    await family.start()
    home = await pages.open(rig.budi, "")
    await home.taps("Keep score")
    tries = [(stranger, await sheet_key(rig)), (rig.sari, await sheet_key(rig, rig.budi.id))]
    for rig.telegram.quirks.members_visible in (True, False):
        for user, key in tries:
            page = await pages.open(user, key)
            assert "page" not in page.kinds and "Only the members" in page.last("toast")["text"]
            assert (await page.act("claim", seat=2))["refused"]


async def test_a_member_looks_until_they_claim_a_seat_which_the_group_is_told(rig, pages, family):
    await family.start()
    budi = await open_sheet(pages, rig.budi)
    assert not budi.view["mayChange"]
    assert "claim your seat" in await budi.give(budi.entry(Budi=1))
    await budi.tap("Budi")
    await budi.enter(Budi=1)
    assert "whoever started" in await budi.give(budi.command("delete"))
    assert await budi.give(budi.command("unclaim", seat=1, member=rig.sari.id))
    await rig.flush()
    assert "Budi has claimed the seat of Budi" in family.last.text
    await family.tap("Undo the claim")
    await budi.page.catch_up()
    assert not budi.view["mayChange"]


async def test_a_page_is_told_no_user_id_and_forgetme_finds_its_user(rig, pages, family, private):
    await family.start()
    minh = await open_sheet(pages, rig.minh)
    await minh.tap("Minh")
    await minh.enter(Sari="out", Budi=1, Minh=2, Grandma=3)
    for menu in ("menu", "players", "player/1", "player/3", "changes", "round/1", "teams"):
        await minh.choose(sheet=menu)
    ids = "|".join(str(user.id) for user in rig.users)
    assert not re.search(rf"\b({ids})\b", "".join(minh.page.raw))

    chat = rig.telegram.private(rig.minh)
    await rig.say(rig.minh, "/forgetme", chat)
    question = rig.telegram.seen_by(rig.minh, chat)[-1]
    await rig.press(rig.minh, question, next(b for b in labels(question) if "orget" in b))
    assert not re.search(rf"\b{rig.minh.id}\b|Minh", (await open_pad(rig)).model_dump_json())


async def test_what_no_keypad_could_give_is_refused(rig, pages, family):
    await family.start()
    sari = await open_sheet(pages, rig.sari)
    odd = [{"Budi": held} for held in (-1, 10_000, [], ["+9"], ["7"] * 201, "ko", "total")]
    for hands in [*odd, {}, {"Budi": 1, "Minh": 2}]:
        assert await sari.give(sari.entry(**hands)), hands
    for menu in ("round/0", "round/" + "9" * 5000, "player/x", "value/x", "x"):
        await sari.choose(sheet=menu, around="x")
        assert sari.view["sheet"]["name"] == menu
    assert sari.marks() == {}


async def test_a_round_in_the_app_costs_the_chat_one_edit(rig, pages, family):
    await family.start()
    sari = await open_sheet(pages, rig.sari)
    before = len(rig.public_history())
    for name, held in {"Sari": "out", "Budi": 34, "Minh": 12, "Grandma": 61}.items():
        await sari.enter(**{name: held})
        await rig.wait(5)
    assert len(rig.public_history()) == before + 1 and family.totals()["Sari"] == 107


async def test_the_chat_keeps_up_with_a_round_that_it_has_a_part_in(rig, pages, family):
    await family.start()
    sari = await open_sheet(pages, rig.sari)
    await sari.enter(Sari="out")
    await family.say("/round Budi 34")
    await sari.enter(Minh=12)
    await rig.flush()
    assert "Still missing: Grandma" in family.sheet.text


async def test_the_chats_button_opens_the_sheet_with_or_without_a_main_app(
    rig, pages, family, private
):
    def to_app(message):
        return next(button for button in message.buttons if button.text == OPEN)

    await family.start()
    key = await sheet_key(rig)
    assert to_app(family.sheet).url.endswith(f"startapp={key}")
    await rig.turn_app_on(main=False)
    await family.say("/round Sari out")
    offer = await private.follow(rig.budi, to_app(family.sheet).url)
    assert to_app(offer).web_app.endswith(key) and "Sari" not in offer.text


async def test_a_sheet_that_was_put_away_can_be_read_and_reopened(rig, pages, family):
    await family.start(names="Sari, Budi")
    await family.say("/round Sari out; Budi 34")
    key = await sheet_key(rig)
    sari = SheetPage(await pages.open(rig.sari, key))
    late = sari.entry(1, Budi=43)
    await sari.menu("Delete the sheet")
    assert "put away" in await sari.give(late)
    assert sari.totals == [34, 0] and not (sari.view["mayChange"] or sari.view["coming"])
    await sari.tap("Restore")
    assert not await sari.give(late) and sari.totals == [43, 0]


async def test_someone_who_leaves_the_group_loses_its_sheet(rig, pages, family):
    await family.start()
    await family.claim(rig.minh)
    budi, minh = await open_sheet(pages, rig.budi), await open_sheet(pages, rig.minh)
    for user in (rig.budi, rig.minh):
        rig.telegram.leave(user, rig.group)
    await rig.wait(61)
    assert "Only the members" in await budi.give(budi.command("claim", seat=2))
    assert (await pages.open(rig.minh, "")).view["sheets"] == []
    await rig.wait(600)
    await family.say("/round Sari out")
    await minh.page.read_until()
    assert minh.page.socket.closed


async def test_the_chat_catches_up_within_a_minute_even_after_an_undo(rig, pages, family):
    await family.start()
    sari = await open_sheet(pages, rig.sari)
    await sari.enter(Sari="out")
    await sari.tap("Undo")
    await rig.wait(61)
    await sari.enter(Budi="out", Sari=5)
    await rig.wait(61)
    assert "Still missing: Minh, Grandma" in family.sheet.text


async def test_the_chat_stops_its_countdown_when_the_app_ends_the_round(rig, pages, family):
    await family.start()
    await family.say("/timer 3")
    await (await open_sheet(pages, rig.sari)).enter(Sari="out")
    await rig.flush()
    assert "Still missing" in family.sheet.text
