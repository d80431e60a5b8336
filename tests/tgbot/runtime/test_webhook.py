"""Updates posted to a webhook, and the health port."""

import io
import json

import aiohttp
import pytest
from telegram.error import Conflict

from tests.databases import free_port, on_both_databases, sql
from tests.process import until
from tgbot.chat.incoming.webhook import MAX_BYTES, SECRET_HEADER
from tgbot.runtime.environment import Settings
from tgbot.runtime.http import CannotListen
from tgbot.store import updates
from tgbot.store.database import StoreError

HANDS = "r1 r2 r3 r4 r6 | r7 r8 r9 r0 r1"


@pytest.fixture
async def url(rig):
    """The webhook of a bot with a game in progress."""
    await rig.deal(HANDS)
    url = f"http://127.0.0.1:{(port := free_port())}/uno"
    settings = Settings(webhook_url=url, webhook_port=port, webhook_secret="hush", _env_file=None)
    rig.overrides |= {key: value for key, value in settings if key.startswith("webhook")}
    await rig.restart()
    return url


async def post(url, body, secret="hush"):
    data = io.BytesIO(body if isinstance(body, bytes) else json.dumps(body).encode())
    headers = {SECRET_HEADER: secret} if secret else {}
    async with aiohttp.request("POST", url, data=data, headers=headers) as response:
        return response.status


def tap(rig):
    return rig.telegram.press(rig.sari, rig.panel(rig.sari), "🔴 Red 1")


@on_both_databases
async def test_a_tap_arrives_by_the_webhook(rig, url):
    press = tap(rig)
    await until(lambda: press.answered, 5)
    assert await rig.counts() == [4, 5]
    assert rig.telegram.webhook.url == url


async def test_only_a_sound_update_with_the_secret_is_stored(url, database_url):
    update = {"update_id": 9000}
    for secret in (None, "hus", "hush!", "hüsh"):
        assert await post(url, update, secret) == 403
    for body in (b"{", b"\xff", b"[" * 100_000, [], {"update_id": "1"}, {"update_id": 2**70}):
        assert await post(url, body) == 400
    assert await post(url, update | {"padding": "x" * MAX_BYTES}) == 413
    stored = "SELECT id FROM updates WHERE id >= 9000"
    assert sql(database_url, stored) == []
    assert [await post(url, update) for _ in range(2)] == [200, 200]
    assert sql(database_url, stored) == [(9000,)]


async def test_an_update_that_cannot_be_stored_is_not_confirmed(url, monkeypatch):
    def full(tx, batch):
        raise StoreError("database or disk is full")

    monkeypatch.setattr(updates, "keep", full)
    assert await post(url, {"update_id": 9000}) == 503


async def test_downtime_is_made_up_for_and_a_waiting_tap_is_played(rig, url):
    await rig.stop()
    tap(rig)
    rig.now += 140_000
    await rig.start()
    await rig.wait(1)
    assert await rig.counts() == [4, 5]


async def test_nobody_is_timed_out_while_telegram_is_away(rig, url):
    rig.telegram.down = True
    await rig.wait(600)
    rig.telegram.down = False
    await rig.wait(1)
    assert await rig.counts() == [5, 5]
    assert rig.service.inbox.online


async def test_a_tap_that_cannot_reach_the_webhook_is_fetched(rig, url):
    await rig.telegram.webhook.set(url, "as if a proxy spoilt the secret")
    press = tap(rig)
    await until(lambda: "last_error_date" in rig.telegram.webhook.info())
    await rig.settle()
    assert not rig.service.inbox.online
    await rig.settle()
    assert press.answered


async def test_polling_clears_a_leftover_webhook(rig, url):
    with pytest.raises(Conflict, match="webhook is active"):
        await rig.service.context.bot.get_updates()
    rig.overrides["webhook_url"] = None
    await rig.restart()
    await rig.play(rig.sari, "🔴 Red 1")
    assert await rig.counts() == [4, 5]


async def test_a_port_in_use_is_named(rig, url):
    await rig.stop()
    rig.overrides["health_port"] = port = rig.overrides["webhook_port"]
    with pytest.raises(CannotListen, match=f"127.0.0.1:{port}"):
        await rig.start()


@pytest.mark.parametrize("mode", ["polling", "webhook"])
async def test_a_real_process_plays_reports_and_stops_cleanly(live, mode):
    port = str(free_port())
    hook = {"UNOTABLE_WEBHOOK_URL": f"http://127.0.0.1:{port}/", "UNOTABLE_WEBHOOK_PORT": port}
    worker = await live.start(**hook if mode == "webhook" else {})
    await live.play(live.rig.sari, 1)
    await live.prompted(live.rig.budi)
    assert bool(live.rig.telegram.webhook.url) == (mode == "webhook")
    _, metrics = await worker.get("/metrics")
    assert "unotable_update_seconds_count 1.0" in metrics
    assert 'unotable_stored{what="open_games"} 1.0' in metrics

    live.rig.telegram.down = True
    await worker.until_health(503, '"telegram": false')
    await worker.stop()
    assert len(live.moves()) == 1
