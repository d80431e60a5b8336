from tgbot.clock import SECOND
from tgbot.games import presence
from tgbot.games.storage import GAMES
from tgbot.runtime.deadline_sweep import DeadlineSweep


async def open_lobbies(rig, pages, count):
    for number in range(count):
        page = await pages.open(rig.telegram.add_user(f"Host {number}"), key="")
        await page.act("friends")


async def test_leases_are_renewed_at_more_tables_than_fit_in_one_transaction(rig, pages):
    await open_lobbies(rig, pages, 12)
    await rig.wait(2 * presence.LEASE / SECOND)

    def tables(tx):
        return [GAMES.peek(tx, each).table for each in GAMES.due_by(tx, tx.now + presence.LEASE)]

    assert [table.everyone_in_app for table in await rig.store.run(tables)] == [True] * 12


async def test_a_long_sweep_stops_to_renew_leases(rig, monkeypatch):
    renewals = []

    async def renew():
        renewals.append(True)

    monkeypatch.setattr(GAMES, "due_by", lambda tx, time: list(range(45)))
    await DeadlineSweep(rig.store, renew).fire()
    assert len(renewals) == 2
