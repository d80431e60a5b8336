"""A page sends a command again until it is answered, and it takes effect once."""

import pytest


def computers(page):
    return [each for each in page.view["between"]["players"] if each["name"].startswith("🤖")]


@pytest.mark.parametrize("restart", [False, True], ids=["reconnect", "restart"])
async def test_a_repeated_move_is_answered_as_done_and_not_made_again(rig, pages, restart):
    await rig.deal("b1 b2 | r7 b8 y9")
    sari = await pages.open(rig.sari)
    draw = sari.command("move", move="draw")
    await sari.send("act", **draw)
    await sari.close()
    if restart:
        await rig.restart(down_for=5)
    await (await pages.open(rig.budi)).move("play r7")

    sari = await pages.open(rig.sari)
    await sari.send("act", **draw)
    assert sari.last("done")["id"] == draw["id"] and not sari.last("done")["refused"]
    assert await rig.counts() == [3, 2]


async def test_a_move_that_never_arrived_is_made_after_a_restart(rig, pages):
    await rig.deal("r1 b2 b3 | r7 b8 y9")
    sari = await pages.open(rig.sari)
    play = sari.command("move", move="play r1")
    await sari.close()
    await rig.restart(down_for=600)
    await (await pages.open(rig.sari)).send("act", **play)
    assert await rig.counts() == [2, 3]


async def test_two_devices_cannot_both_make_one_turns_move(rig, pages):
    await rig.deal("rS r2 b3 b4 | r7 b8 y9")
    phone, laptop = await pages.open(rig.sari), await pages.open(rig.sari)
    await phone.post("act", **phone.command("move", move="play rS"))
    await laptop.post("act", **laptop.command("move", move="play r2"))
    answers = [await page.read_until("done") for page in (phone, laptop)]
    assert sorted(answer["refused"] for answer in answers) == [False, True]
    assert await rig.counts() == [3, 3]


@pytest.mark.parametrize("other", ["join", "leave"], ids=["a guest", "an onlooker"])
async def test_a_command_is_done_once_however_much_others_do_meanwhile(rig, pages, other):
    (sari,) = await pages.with_friends(rig.sari)
    budi, add = await pages.open(rig.budi, sari.view["key"]), sari.command("add-computer")
    await sari.send("act", **add)
    for _ in range(40):
        await budi.post("act", **budi.command(other))
        await budi.read_until("done")
    await sari.send("act", **add)
    assert len(computers(sari)) == 1


async def test_a_repeated_join_does_not_undo_leaving(rig, pages):
    (sari,) = await pages.with_friends(rig.sari)
    budi = await pages.open(rig.budi, sari.view["key"])
    join = budi.command("join")
    await budi.send("act", **join)
    await budi.menu("Leave")
    await budi.send("act", **join)
    assert budi.view["me"] is None


@pytest.mark.parametrize("kind", ["solo", "solo-lobby", "friends"])
async def test_asking_twice_for_a_table_opens_one(rig, pages, private, kind):
    first, second = await pages.open(rig.sari, ""), await pages.open(rig.sari, "")
    command = first.command(kind)
    for page in (first, second):
        await page.send("act", **command)
    assert first.view["key"] == second.view["key"]
    assert first.view["deal"] == second.view["deal"]
    assert len(await private.games(rig.sari)) == 1
