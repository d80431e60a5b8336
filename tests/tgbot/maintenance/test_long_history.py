"""No transaction decodes all of a chat's past, since every other chat waits for it."""

from collections import Counter

import pytest

from tests.databases import contents, on_both_databases, on_sqlite, sql
from tests.history import listings, play_many
from tgbot.games import storage as game_storage
from tgbot.games.game import Game
from tgbot.scorepads.model import ScorePad
from tgbot.store import pruning

PAST_GAMES = 60


@pytest.fixture
def decoded(rig, monkeypatch):
    """How many games and pads each transaction decodes."""
    counts, run, begun = Counter(), rig.store.run, []

    def counting(decode):
        return lambda text: counts.update([len(begun)]) or decode(text)

    def numbered(work, *args, **named):
        return run(lambda tx: begun.append(work) or work(tx, *args, **named))

    for model in (Game, ScorePad):
        monkeypatch.setattr(model, "model_validate_json", counting(model.model_validate_json))
    monkeypatch.setattr(rig.store, "run", numbered)
    return counts


def naming(url, name):
    return sum(name in str(row) for rows in contents(url).values() for row in rows)


@on_both_databases
async def test_forgetme_takes_a_few_games_at_a_time(rig, database_url, decoded):
    await play_many(rig, PAST_GAMES)
    await rig.say(rig.budi, "/forgetme")
    await rig.tap(rig.budi, "Forget me")
    assert naming(database_url, "Budi") == 0
    assert max(decoded.values()) <= 15


@on_both_databases
@pytest.mark.logs_errors
async def test_forgetme_that_is_cut_off_is_finished_after_a_restart(rig, database_url, monkeypatch):
    def put_until_the_crash(tx, game, put=game_storage.put):
        if game.table.id == PAST_GAMES // 2:
            raise SystemError
        put(tx, game)

    await play_many(rig, PAST_GAMES)
    await rig.say(rig.budi, "/forgetme")
    question, before = rig.public_with("Forget me"), naming(database_url, "Budi")
    monkeypatch.setattr(game_storage, "put", put_until_the_crash)
    await rig.press(rig.budi, question, "Forget me")
    assert 0 < naming(database_url, "Budi") < before
    assert "forgotten" not in question.text

    monkeypatch.undo()
    sql(database_url, "UPDATE updates SET status = 0 WHERE status = 2")  # as a crash leaves it
    await rig.restart(down_for=10)
    await rig.flush()
    assert naming(database_url, "Budi") == 0
    assert "forgotten" in question.text


@on_both_databases
async def test_a_new_supergroup_gets_its_history_without_reading_it(rig, family, decoded):
    rig.group = rig.telegram.add_group("Old", rig.users, [rig.admin], supergroup=False)
    await play_many(rig, PAST_GAMES)
    family.chat = rig.group = rig.telegram.migrate(rig.group)
    await rig.flush()
    assert max(decoded.values()) <= 15
    await family.say("/history")
    await family.tap(str(PAST_GAMES), "Delete the sheet")
    listed = await rig.store.run(listings, rig.group.id)
    assert [each.deleted for each in listed] == [False] * (PAST_GAMES - 1) + [True]


@on_sqlite
async def test_pruning_finds_old_games_and_pads_by_an_index(rig, monkeypatch):
    def plans(tx):
        ran, execute = [], tx.db.execute_sql
        with monkeypatch.context() as patch:
            patch.setattr(tx.db, "execute_sql", lambda *query: ran.append(query) or execute(*query))
            pruning.prune(tx)
        finds = [query for query in ran if '"games"' in query[0] or '"pads"' in query[0]]
        return [
            execute(f"EXPLAIN QUERY PLAN {text}", values).fetchone()[-1] for text, values in finds
        ]

    assert [plan.split()[0] for plan in await rig.store.run(plans)] == ["SEARCH", "SEARCH"]
