"""Updates take effect once, and messages get out whatever Telegram answers."""

import asyncio

import pytest

from tests.player import play_round
from tgbot.chat.outgoing.flood_budget import FloodBudget
from tgbot.games import on_timeout, service
from tgbot.games import storage as game_storage
from tgbot.store import updates

HANDS = "r1 r2 r3 r4 r6 | r7 r8 r9 r0 r1"


async def test_quick_moves_share_one_edit_of_the_board(rig):
    await rig.deal(HANDS)
    start = len(rig.public_history())
    for user, card in zip([rig.sari, rig.budi] * 3, "172839", strict=True):
        await rig.play(user, f"🔴 Red {card}", flush=False)
    await rig.flush()
    assert len(rig.public_history()) - start <= 3
    assert "Top card 🔴 Red 9" in rig.board.text


async def test_a_repeated_update_takes_effect_once(rig):
    await rig.lobby(1)
    raw = {
        "update_id": 9000,
        "message": {
            "message_id": 90,
            "date": 1,
            "chat": {"id": rig.group.id, "type": "supergroup"},
            "text": "/help",
            "entities": [{"type": "bot_command", "offset": 0, "length": 5}],
        },
    }
    for _ in range(2):
        rig.telegram.push(raw)
        await rig.flush()
        await rig.restart()
    assert sum("How to play" in message.text for message in rig.public()) == 1


async def test_an_update_stored_before_a_crash_is_handled_after_it(rig):
    await rig.deal(HANDS)
    rig.telegram.press(rig.sari, rig.panel(rig.sari), "🔴 Red 1")
    await rig.store.run(updates.keep, rig.telegram.updates.pending())
    rig.telegram.updates.clear()
    await rig.restart()
    assert await rig.counts() == [4, 5]


@pytest.mark.logs_errors
async def test_an_unparsable_update_is_parked_and_blocks_nothing(rig, caplog):
    await rig.deal(HANDS)
    rig.telegram.push({"message": {"chat": {"id": rig.group.id}, "date": "soon"}})
    await rig.play(rig.sari, "🔴 Red 1")
    assert await rig.counts() == [4, 5]
    assert "Parked update" in caplog.text
    assert await rig.store.run(updates.waiting) == []


@pytest.mark.logs_errors
async def test_a_move_that_fails_halfway_changes_nothing_and_is_answered(rig, monkeypatch):
    await rig.deal(HANDS)

    def broken(tx, game):
        game_storage.put(tx, game)
        raise RuntimeError

    with monkeypatch.context() as patch:
        patch.setattr(service, "save", broken)
        assert "didn't work" in (await rig.play(rig.sari, "🔴 Red 1")).toast
    assert await rig.counts() == [5, 5]


@pytest.mark.logs_errors
async def test_one_failing_game_does_not_stop_the_others(rig, monkeypatch):
    await rig.deal(HANDS)
    broken, fire_due = (await rig.table()).id, on_timeout.fire_due
    rig.group = rig.telegram.add_group("Second", rig.users, admins=[rig.admin])
    await rig.deal(HANDS)
    monkeypatch.setattr(
        on_timeout,
        "fire_due",
        lambda game, now: 1 / 0 if game.table.id == broken else fire_due(game, now),
    )
    await rig.wait(61)
    assert await rig.counts() == [6, 5]


async def test_an_edited_command_does_not_run_again(rig):
    await rig.lobby(1)
    message = await rig.say(rig.sari, "/help")
    before = rig.public()
    rig.telegram.edit(message, "/uno@unotable_bot")
    await rig.flush()
    assert rig.public() == before


async def test_a_deleted_board_is_posted_afresh(rig):
    await rig.deal(HANDS)
    rig.telegram.delete(rig.board)
    await rig.play(rig.sari, "🔴 Red 1")
    assert "Red 1" in rig.board.text


async def test_server_errors_are_retried(rig):
    await rig.deal(HANDS)
    rig.telegram.fail("editMessageText", 502, "Bad Gateway", times=3)
    await rig.play(rig.sari, "🔴 Red 1")
    assert "Red 1" in rig.board.text


async def test_a_429_pauses_only_its_chat(rig):
    await rig.deal(HANDS)
    rig.telegram.fail("editMessageText", 429, "Too Many Requests", retry_after=30)
    await rig.play(rig.sari, "🔴 Red 1", flush=False)
    await rig.wait(4)
    private = rig.telegram.private(rig.minh)
    rig.telegram.say(rig.minh, private, "/help")
    await rig.settle()
    assert "How to play" in rig.telegram.seen_by(rig.minh, private)[-1].text
    assert "Red 1" not in rig.board.text
    await rig.wait(35)
    assert "Red 1" in rig.board.text


async def test_a_shared_budget_is_learned_from_one_429_and_outlives_a_restart(rig):
    await rig.lobby(4, "One round")
    await rig.tap(rig.sari, "Start")
    rig.telegram.quirks.ephemerals_share_budget = True
    await play_round(rig, rig.users)
    refused = {call.at for call in rig.refusals()}
    assert len(refused) == 1
    await rig.restart()
    assert rig.service.context.budget.is_shared(rig.group.id, rig.now)
    assert not rig.service.context.budget.is_shared(rig.group.id, rig.now + 25 * 3600_000)


async def test_a_muted_bot_pauses_the_game_until_someone_taps(rig):
    await rig.deal(HANDS)
    rig.telegram.mute_bot(rig.group)
    await rig.wait(600)
    assert await rig.counts() == [5, 5]
    rig.telegram.mute_bot(rig.group, False)
    await rig.play(rig.sari, "🔴 Red 1")
    assert not (await rig.table()).paused


async def test_a_kicked_bot_keeps_the_game_for_its_return(rig):
    await rig.deal(HANDS)
    rig.telegram.kick_bot(rig.group, by=rig.admin)
    await rig.wait(600)
    rig.telegram.add_bot(rig.group, by=rig.admin)
    await rig.say(rig.sari, "/uno")
    await rig.tap(rig.sari, "My hand")
    await rig.play(rig.sari, "🔴 Red 1")
    assert await rig.counts() == [4, 5]


async def test_a_game_follows_its_group_into_a_supergroup(rig):
    rig.group = rig.telegram.add_group("Basic", rig.users, admins=[rig.admin], supergroup=False)
    await rig.deal(HANDS)
    rig.group = rig.telegram.migrate(rig.group)
    await rig.flush()
    assert rig.public() == [rig.board]
    await rig.tap(rig.sari, "My hand")
    await rig.play(rig.sari, "🔴 Red 1")
    assert await rig.counts() == [4, 5]


async def test_the_scheduler_fires_deadlines_in_real_time(rig):
    await rig.deal(HANDS, "15 s")
    running = asyncio.create_task(rig.service.run())
    async with asyncio.timeout(30):
        while "ran out of time" not in rig.board.text:
            rig.now += 500
            await asyncio.sleep(0.1)
    running.cancel()
    await asyncio.wait([running])
    assert await rig.counts() == [6, 5]


@pytest.mark.parametrize(("chat_id", "sharing"), [(-1, "separate"), (-1, "shared"), (1, "auto")])
def test_the_budget_keeps_within_telegrams_limits(chat_id, sharing):
    budget, now, sent = FloodBudget(sharing), 1_000_000, []
    for call in range(300):
        now = max(
            now + (45_000 if call % 50 == 0 else 0), budget.free_at(chat_id, False, True, now)
        )
        budget.spend(chat_id, False, now)
        sent.append(now)
    assert all(later - earlier > 5_000 for earlier, later in zip(sent, sent[5:], strict=False))
    if chat_id < 0:
        assert all(
            later - earlier > 60_000 for earlier, later in zip(sent, sent[20:], strict=False)
        )


async def test_a_result_that_could_not_be_posted_comes_when_the_bot_may_speak(rig):
    await rig.deal("r1 | b1 b2")
    rig.telegram.mute_bot(rig.group)
    await rig.play(rig.sari, "🔴 Red 1")
    rig.telegram.mute_bot(rig.group, False)
    await rig.flush()
    assert "Sari wins" in rig.public()[-1].text
