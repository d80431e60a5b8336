import asyncio

from tgbot.store.share import Share


async def test_a_crowd_keeps_its_order_and_does_not_hold_up_other_work(rig):
    share, done = Share(rig.store, at_once=4), []

    def note(tx, what):
        done.append(what)

    await asyncio.gather(*(share.run(note, n) for n in range(50)), rig.store.run(note, "other"))
    assert done == [0, 1, 2, 3, "other", *range(4, 50)]
