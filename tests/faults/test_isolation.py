"""A fault stays with its cause: a handler that fails or hangs, a failed poll, a wrong clock."""

import asyncio
import threading
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from itertools import count
from unittest.mock import patch

import pytest

from tests.databases import on_both_databases
from tests.process import until
from tgbot.chat.handlers import routes
from tgbot.chat.screens.game import board
from tgbot.games import on_timeout, turns
from tgbot.games import service as game_service
from tgbot.games import storage as game_storage
from tgbot.games.table import Timer
from tgbot.store import updates

HANDS = "r1 r2 r3 r4 r6 | r7 r8 r9 r0 r1"


@pytest.fixture
async def impatient(rig, monkeypatch):
    monkeypatch.setattr("tgbot.runtime.app.TRANSACTION_SECONDS", 1)
    await rig.restart()


@asynccontextmanager
async def running(rig):
    service = asyncio.create_task(rig.service.run())
    try:
        yield
    finally:
        service.cancel()
        await asyncio.wait([service])


async def time_left(rig):
    return ((await rig.table()).timers[Timer.TURN] - rig.now) / 1000


def helped(rig, user):
    seen = rig.telegram.seen_by(user, rig.telegram.private(user))
    return any("How to play" in message.text for message in seen)


def ask_for_help(rig, user):
    rig.telegram.say(user, rig.telegram.private(user), "/help")


# Handlers


@pytest.mark.logs_errors
@pytest.mark.parametrize("error", [StopIteration, SystemExit, asyncio.CancelledError, MemoryError])
async def test_a_tap_is_answered_whatever_its_handler_raises(rig, error):
    await rig.deal(HANDS)
    with patch.object(turns.MakeMove, "apply", side_effect=lambda *_: _raise(error)):
        press = await asyncio.wait_for(rig.play(rig.sari, "🔴 Red 1"), 20)
    assert "didn't work" in press.toast
    await rig.play(rig.sari, "🔴 Red 1")
    assert await rig.counts() == [4, 5]


def _raise(error):
    raise error


@on_both_databases
@pytest.mark.logs_errors
@pytest.mark.parametrize("how", ["waiting", "reading", "looping", "querying"])
async def test_a_transaction_that_hangs_is_undone_and_others_go_on(rig, impatient, how):
    await rig.deal(HANDS)
    released, finished = threading.Event(), threading.Event()
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT COUNT(*) FROM n"

    def hang(tx, game):
        try:
            game_storage.put(tx, game)
            if how == "waiting":
                released.wait(30)
            elif how == "reading":
                for _ in tx.db.execute_sql("SELECT id FROM slots"):
                    released.wait(30)
            elif how == "looping":
                for _ in count():
                    if released.is_set():
                        break
            else:
                tx.db.execute_sql("SELECT pg_sleep(30)" if tx.shared else endless)
        finally:
            finished.set()
            game_storage.put(tx, game)

    with patch.object(game_service, "save", hang):
        press = rig.telegram.press(rig.sari, rig.panel(rig.sari), "🔴 Red 1")
        ask_for_help(rig, rig.minh)
        try:
            await asyncio.wait_for(rig.flush(), 20)
        finally:
            released.set()
    assert "didn't work" in press.toast
    assert helped(rig, rig.minh)
    await until(finished.is_set, 5)
    assert await rig.counts() == [5, 5]


@pytest.mark.logs_errors
async def test_a_handler_that_waits_for_ever_is_set_aside_and_its_sender_told(rig, monkeypatch):
    await rig.lobby(1)
    monkeypatch.setattr("tgbot.chat.incoming.dispatcher.HANDLER_SECONDS", 0.2)
    with patch(
        "tgbot.chat.handlers.context.BotContext.run_for_user", lambda *_: asyncio.Event().wait()
    ):
        await asyncio.wait_for(rig.say(rig.budi, "/rules"), 20)
    assert "Sorry, Budi, I couldn't do what you asked" in rig.public()[-1].text
    await rig.tap(rig.budi, "Join")
    assert len((await rig.table()).players) == 2


@pytest.mark.logs_errors
async def test_start_up_does_not_wait_for_a_stored_update(rig, monkeypatch):
    await rig.lobby(1)
    rig.telegram.say(rig.budi, rig.group, "/rules@unotable_bot")
    await rig.store.run(updates.keep, rig.telegram.updates.pending())
    stuck, on_command = asyncio.Event(), routes._on_command

    async def stuck_on_rules(context, update):
        await (stuck.wait() if "/rules" in update.message.text else on_command(context, update))

    monkeypatch.setattr("tgbot.chat.handlers.routes._on_command", stuck_on_rules)
    restart = asyncio.create_task(rig.restart())
    ask_for_help(rig, rig.minh)
    before = rig.service
    await until(lambda: rig.service is not before and rig.service.inbox.online, 10)
    stuck.set()
    await restart
    await rig.flush()
    assert helped(rig, rig.minh)


@pytest.mark.logs_errors
async def test_a_deadline_that_hangs_does_not_hold_everyone_up_again_soon(rig, impatient):
    await rig.deal(HANDS)
    released = threading.Event()
    with patch.object(on_timeout, "fire_due", side_effect=lambda *_: released.wait(20)) as fire:
        await asyncio.wait_for(rig.wait(600), 15)
        released.set()
    assert fire.call_count == 2


@pytest.mark.logs_errors
@pytest.mark.parametrize("error", [StopIteration, TypeError])
async def test_a_message_that_cannot_be_drawn_does_not_hold_up_its_chat(rig, error):
    await rig.deal(HANDS)
    with patch.object(board, "board", side_effect=lambda *_: _raise(error)):
        await asyncio.wait_for(rig.play(rig.sari, "🔴 Red 1"), 20)
        await rig.play(rig.budi, "🔴 Red 7")
    assert await rig.counts() == [4, 4]


@pytest.mark.logs_errors
async def test_a_message_whose_drawing_hangs_pauses_its_game(rig, impatient):
    await rig.deal(HANDS)
    released = threading.Event()
    with patch.object(board, "board", side_effect=lambda *_: released.wait(20)) as draw:
        await asyncio.wait_for(rig.play(rig.sari, "🔴 Red 1"), 15)
        await rig.wait(600)
        released.set()
    assert draw.call_count == 2
    assert (await rig.table()).paused
    assert await rig.counts() == [4, 5]


async def test_nothing_is_remembered_of_the_chats_that_updates_came_from(rig):
    await rig.lobby(2)
    app = rig.service.inbox._queues._dispatcher._app
    assert not app._chat_ids_to_be_updated_in_persistence
    assert not app._user_ids_to_be_updated_in_persistence


# Polls


async def test_a_failed_poll_is_got_over_while_updates_keep_coming(rig):
    await rig.deal(HANDS)
    rig.telegram.fail("getUpdates", 502, "Bad Gateway")
    await rig.settle()
    assert not rig.service.inbox.online
    pending = rig.telegram.updates.pending

    def never_empty():
        rig.telegram.push({})
        return pending()

    with patch.object(rig.telegram.updates, "pending", never_empty):
        await asyncio.wait_for(rig.play(rig.sari, "🔴 Red 1", flush=False), 10)
    assert rig.service.inbox.online


async def test_a_database_that_stalls_does_not_end_the_polling(rig, impatient):
    released, keep = threading.Event(), updates.keep
    stalls = iter([lambda *_: released.wait(20)])
    with patch.object(updates, "keep", lambda *given: next(stalls, keep)(*given)):
        async with running(rig):
            ask_for_help(rig, rig.minh)
            await until(lambda: rig.telegram.updates.pending() == [], 15)
    released.set()


async def test_a_long_backlog_is_all_fetched_before_any_deadline(rig):
    await rig.deal(HANDS)
    await rig.wait(await time_left(rig) - 0.1)
    await rig.stop()
    for _ in range(250):
        rig.telegram.push({})
    rig.telegram.press(rig.sari, rig.panel(rig.sari), "🔴 Red 1")
    rig.now += 100_000
    await rig.start()
    await rig.wait(1)
    assert await rig.counts() == [4, 5]


async def test_a_stored_tap_that_came_in_time_beats_the_deadline(rig):
    await rig.deal(HANDS)
    await rig.wait(await time_left(rig) - 1)
    rig.telegram.press(rig.sari, rig.panel(rig.sari), "🔴 Red 1")
    await rig.store.run(updates.keep, rig.telegram.updates.pending())
    rig.now += 2000
    await rig.service.fire_deadlines()
    assert await rig.counts() == [5, 5]


async def test_a_poll_obeys_retry_after(rig, monkeypatch):
    rig.telegram.fail("getUpdates", 429, "Too Many Requests", retry_after=17)
    waits = []

    async def sleep(seconds):
        waits.append(seconds)
        raise asyncio.CancelledError

    with monkeypatch.context() as patched, pytest.raises(asyncio.CancelledError):
        patched.setattr("tgbot.chat.incoming.inbox.asyncio.sleep", sleep)
        await rig.service.inbox.run()
    assert waits == [18]


async def test_a_poll_that_is_held_for_three_seconds_does_not_time_out(rig):
    rig.telegram.quirks.poll_floor = True
    await rig.service.inbox.poll(0)
    await rig.service.inbox.poll(0)
    assert rig.service.inbox.online


# The clock


@pytest.mark.parametrize("restart", [False, True])
async def test_play_goes_on_when_the_clock_is_stepped_back(rig, restart):
    await rig.deal(HANDS)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(1)
    left = await time_left(rig)
    rig.step_back(3600)
    await (rig.restart() if restart else rig.service.fire_deadlines())
    assert await time_left(rig) == left
    await rig.play(rig.budi, "🔴 Red 7", flush=False)
    await rig.wait(8)
    assert "Red 7" in rig.board.text
    await rig.wait(56)
    assert await rig.counts() == [5, 4]


async def test_a_deadline_set_just_after_a_step_back_is_not_moved(rig):
    await rig.deal(HANDS)
    rig.step_back(3600)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.service.fire_deadlines()
    assert await time_left(rig) == 60


async def test_a_real_tables_timer_follows_a_step_back(rig, family):
    await family.start()
    await family.say("/timer 1")
    await rig.wait(1)
    rig.step_back(3600)
    await rig.service.fire_deadlines()
    await rig.wait(65)
    assert any("Time" in message.text and "up" in message.text for message in rig.public()[-2:])


async def test_a_step_back_makes_nobody_too_fast(rig):
    await rig.deal(HANDS)
    await rig.tap(rig.sari, "My hand")
    rig.step_back(3600)
    assert (await rig.tap(rig.sari, "My hand", flush=False)).ephemerals_sent


async def test_the_scheduler_outlasts_a_step_back(rig, monkeypatch):
    sweeps, step = [], timedelta()

    class Stepped(datetime):
        @classmethod
        def now(cls, tz=UTC):
            return datetime.now(tz) - step

    async def sweep():
        sweeps.append(step)

    monkeypatch.setattr("apscheduler.schedulers.base.datetime", Stepped)
    monkeypatch.setattr("tgbot.runtime.watchdogs.datetime", Stepped)
    monkeypatch.setattr(rig.service.sweep, "fire", sweep)
    async with running(rig):
        await until(lambda: sweeps, 10)
        step = timedelta(hours=1)
        await until(lambda: sweeps.count(step) > 2, 10)
