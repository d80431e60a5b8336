"""A private chat has its person's id, so /forgetme deletes what lived there."""

import pytest

from tests.databases import on_both_databases, sql
from tests.tgbot.maintenance.forgetting import forget, tables_holding
from tgbot.clock import SECOND
from tgbot.games import seating, service
from tgbot.games.presets import GameSetup, presets
from tgbot.maintenance.forget import Forgetting
from tgbot.people.actions import Actor, Venue, VenueKind
from tgbot.store import pruning


async def play_alone(rig, user, games):
    """The last game is still being played."""
    actor, venue = Actor(user.id, user.name), Venue(VenueKind.PRIVATE, user.id)
    setup = GameSetup(presets(), lambda: "secret")

    def play(tx):
        for _ in range(games - 1):
            table = service.deal_at_once(tx, actor, venue, setup).state.table
            service.execute(tx, actor, table.id, seating.End())
        service.deal_at_once(tx, actor, venue, setup)

    await rig.store.run(play)


def count(url, table):
    return sql(url, f"SELECT count(*) FROM {table}")[0][0]


@on_both_databases
async def test_no_row_is_left_with_the_id_or_the_name(rig, family, database_url):
    await rig.deal("r1 | b1 b2 | y5")
    await rig.play(rig.sari, "🔴 Red 1", "Next round")
    family.chat = rig.telegram.private(rig.sari)
    await rig.play(rig.sari, "More…", "In private")
    for _ in range(2):
        await family.start()
        await family.say("/round Sari out; Budi 5; Minh 7; Grandma 30")
    await family.say("/round")
    await family.upload("old.csv", b"Sari,Bob\n30,0\n")
    await play_alone(rig, rig.sari, games=2)
    await family.say("/uno")
    sheet = family.sheet
    assert len(tables_holding(database_url, rig.sari.id)) == 9

    await forget(rig, rig.sari)
    assert sheet.deleted
    assert tables_holding(database_url, "Sari") == set()
    assert tables_holding(database_url, rig.sari.id) == {"updates"}
    assert [count(database_url, table) for table in ("games", "pads", "rounds")] == [1, 1, 1]
    assert count(database_url, "round_seats") == 3
    assert sql(database_url, "SELECT DISTINCT game_id FROM moves") == [((await rig.table()).id,)]

    rig.now += pruning.UPDATES_KEPT + SECOND
    await rig.store.run(pruning.prune)
    assert tables_holding(database_url, rig.sari.id) == set()


@on_both_databases
@pytest.mark.logs_errors
async def test_what_was_set_aside_there_is_deleted_too(rig, family, database_url):
    family.chat = rig.telegram.private(rig.sari)
    await family.start()
    sql(database_url, "UPDATE pads SET document = document || '}'")
    await family.say("/undo")
    assert "may still" not in await forget(rig, rig.sari)
    assert tables_holding(database_url, rig.sari.id, "Sari") == {"updates"}


async def test_many_solo_games_go_in_several_steps_and_nobody_elses_go(rig, database_url):
    await play_alone(rig, rig.sari, games=50)
    await play_alone(rig, rig.budi, games=2)
    work, left = Forgetting(rig.sari.id), []
    while work := await rig.store.run(work.step):
        left.append(count(database_url, "games"))
    assert left == [32, 12, 2]
    assert count(database_url, "rounds") == 1
