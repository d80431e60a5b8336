"""Games through their service alone, as a second front end would play them."""

from random import Random

import pytest

from engine.cards import read_cards
from engine.computer.strategies import at_random
from engine.notation import write_action
from engine.rules import Rules
from tests.databases import contents, on_both_databases, sql
from tests.process import until
from tests.tgbot.games.recorded import recorded_rounds, replayed
from tgbot.clock import wall_clock
from tgbot.games import dealing, lobby, seating, service, timers, turns
from tgbot.games.presets import GameSetup, presets
from tgbot.games.storage import GAMES
from tgbot.games.table import SEAT_LETTERS, Phase, Timer
from tgbot.maintenance.forget import Forgetting
from tgbot.people.actions import Actor, Refusal, Venue, VenueKind
from tgbot.store.database import Store, Topic

SARI, BUDI = Actor(11, "Sari"), Actor(22, "Budi")
SETUP = GameSetup(presets(), lambda: "secret")


@pytest.fixture
async def store(database_url):
    store = Store(database_url, wall_clock)
    await store.open()
    yield store
    await store.close()


async def deal(store):
    opened = await store.run(service.open_or_join, SARI, Venue(VenueKind.NO_CHAT), SETUP)
    game_id = opened.state.table.id
    await store.run(service.execute, BUDI, game_id, seating.Join())
    return (await store.run(service.execute, SARI, game_id, dealing.Start())).state


@on_both_databases
async def test_a_round_is_played_with_no_chat_and_can_be_replayed_from_its_record(store):
    game, luck = await deal(store), Random(1)
    await deal(store)  # any number of such tables can be open
    while (table := game.table).phase is Phase.PLAYING:
        actor = SARI if game.mover.user_id == SARI.id else BUDI
        move = write_action(at_random(game.seen_by(actor.id), luck), SEAT_LETTERS)
        if len(game.seen_by(actor.id).hand) == 2:
            await store.run(service.execute, actor, table.id, turns.SayUno())
        command = turns.MakeMove(move=move)
        game = (await store.run(service.execute, actor, table.id, command, table.turn_token)).state

    ((record, seats),) = await store.run(recorded_rounds, table.id)
    assert replayed(record, len(seats)) == game.state
    assert record.outcome == game.state.outcome
    assert [(seat.user_id, seat.won) for seat in seats] == [
        (SARI.id, 0 in record.outcome.winners),
        (BUDI.id, 1 in record.outcome.winners),
    ]
    assert "secret" not in record.model_dump_json()


async def test_a_refusal_saves_nothing_and_announces_nothing(store):
    game, changed = await deal(store), []
    store.subscribe(Topic.GAME, changed.append)
    mover = SARI if game.mover.user_id == SARI.id else BUDI
    draw, table = turns.MakeMove(move="draw"), game.table
    with pytest.raises(Refusal, match="old-button"):
        await store.run(service.execute, mover, table.id, draw, table.turn_token - 1)
    assert (await store.run(GAMES.get, table.id)).table == table
    assert changed == []
    await store.run(service.execute, mover, table.id, draw, table.turn_token)
    assert changed == [table.id]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_another_worker_hears_which_game_changed(store, database_url):
    from tgbot.store.postgres_listener import PostgresListener

    other, changed = Store(database_url, wall_clock), []
    other.subscribe(Topic.GAME, changed.append)
    listener = PostgresListener(other)
    await listener.connect()
    game = await deal(store)
    await listener.listen(0.5)
    await listener.close()
    await other.close()
    assert await until(lambda: set(changed)) == {game.table.id}


async def test_the_clock_starts_when_a_front_end_reports_the_current_prompt(store):
    table = (await deal(store)).table
    for number, running in ((table.prompt_number - 1, False), (table.prompt_number, True)):
        await store.run(service.prompted, table.id, number)
        assert (Timer.TURN in (await store.run(GAMES.get, table.id)).table.timers) is running


async def test_the_table_is_the_same_whatever_the_hands_hold(store):
    """Not even a computer's plan to jump in may show."""
    game, tables = await deal(store), set()
    game.table.preset_rules = rules = Rules(jump_in=True)
    game.table.players[1].computer = lobby.Level.HARD
    for hand in ("r5 g1", "b2 g1"):
        copy = game.model_copy(deep=False, update={"table": game.table.model_copy(deep=True)})
        hands, top = (read_cards("y1 y2"), read_cards(hand)), read_cards("r5")
        copy.round = game.state._replace(rules=rules, hands=hands, discards=top, turn=0, owed=0)
        timers.begin_turn(copy, now=0)
        assert (copy.jump_at is not None) is hand.startswith("r5")
        tables.add(copy.table.model_dump_json())
    assert len(tables) == 1


async def forget(store, actor):
    work = Forgetting(actor.id)
    while rest := await store.run(work.step):
        work = rest
    await store.run(work.finish)


@on_both_databases
async def test_a_forgotten_person_is_gone_from_every_sheet_of_a_table(store, database_url):
    game_id = (await deal(store)).table.id
    for _ in range(2):
        for command in (seating.Leave(), seating.Join(), dealing.PlayOn()):
            await store.run(service.execute, BUDI, game_id, command)
    assert len(sql(database_url, "SELECT id FROM pads")) == 2
    await forget(store, SARI)
    assert "Sari" not in str(contents(database_url))


@pytest.mark.parametrize(
    ("actor", "command", "reason"),
    [(BUDI, seating.End(), "host-only"), (Actor(0, "An admin"), seating.Join(), "anonymous")],
)
async def test_a_command_in_a_group_is_refused_with_a_reason(store, actor, command, reason):
    opened = await store.run(service.open_or_join, SARI, Venue(VenueKind.GROUP, -5), SETUP)
    with pytest.raises(Refusal, match=reason):
        await store.run(service.execute, actor, opened.state.table.id, command)
