"""`unotable doctor`: its checks, and its trial against the fake Telegram with each quirk."""

import asyncio

import pytest

from tests.process import running, unotable
from tgbot.doctor.run import examine
from tgbot.runtime.environment import Settings


class Sari:
    """An operator who taps when told to, and says yes to everything."""

    def __init__(self, rig):
        self.rig, self.output = rig, ""
        self.before_tapping = lambda: None

    def tell(self, text):
        self.output += text + "\n"
        if text.startswith("Tap"):
            self.before_tapping()
            self.rig.telegram.press(self.rig.sari, self.rig.public_with("Tap me"), "Tap me")

    def ask(self, question):
        return True

    async def wait(self, seconds):
        self.rig.now += int(seconds * 1000)

    async def consult(self, chat_id=None, **settings):
        usual = Settings.only(self.rig.telegram.token, self.rig.url, self.rig.database)
        settings = usual.model_copy(update=self.rig.overrides | settings)
        return await examine(settings, self, chat_id)


@pytest.fixture
async def sari(rig, monkeypatch):
    monkeypatch.setattr("tgbot.doctor.probe_session.LISTEN_SECONDS", 0)
    rig.telegram.add_bot(rig.group, by=rig.admin)
    await rig.flush()
    await rig.settle()
    await rig.stop()
    rig.telegram.sleep = Sari(rig).wait
    await Sari(rig).wait(60)
    return Sari(rig)


async def test_a_sound_setup_gets_four_lines(sari):
    assert await sari.consult()
    assert sari.output.splitlines() == [
        "ok      token: @unotable_bot",
        "ok      database: up to date",
        "ok      webhook: none; the bot polls; updates waiting: 0",
        "ok      app: off, as UNOTABLE_APP_URL is not set",
    ]


async def test_a_database_is_neither_made_nor_changed(sari, tmp_path):
    assert await sari.consult(database_url=f"sqlite:///{tmp_path}/new/uno.db")
    assert not (tmp_path / "new").exists()
    (junk := tmp_path / "junk.db").write_text("junk " * 100)
    assert not await sari.consult(database_url=f"sqlite:///{junk}")
    assert "FAILED  database: file is not a database" in sari.output
    assert junk.read_text() == "junk " * 100


async def test_a_leftover_webhook_fails_and_is_left_alone(rig, sari):
    await rig.telegram.webhook.set(f"{rig.url}/hook/secret", None)
    assert not await sari.consult(rig.group.id)
    assert "FAILED  webhook: one at 127.0.0.1 is not" in sari.output
    assert "FAILED  trial: a webhook" in sari.output
    assert "secret" not in sari.output
    assert rig.telegram.webhook.url


@pytest.mark.parametrize("fault", ["Unauthorized", "Bad Gateway"])
async def test_the_command_exits_with_1_and_never_shows_the_token(rig, tmp_path, fault):
    token = rig.telegram.token
    rig.telegram.fail("getMe", 401 if fault == "Unauthorized" else 502, f"{fault} for {token}")
    settings = {"UNOTABLE_API_URL": rig.url, "UNOTABLE_DATABASE_URL": "sqlite:///new.db"}
    async with running("doctor", cwd=tmp_path, TELEGRAM_BOT_TOKEN=token, **settings) as process:
        output = (await process.communicate())[0].decode()
    assert (process.returncode, output.count("\n")) == (1, 4)
    assert token.partition(":")[2] not in output


def test_a_missing_token_is_named(tmp_path):
    settings = {"UNOTABLE_API_URL": "http://127.0.0.1:9", "UNOTABLE_DATABASE_URL": "sqlite:///a.db"}
    result = unotable("doctor", cwd=tmp_path, **settings)
    assert result.returncode == 1
    assert "TELEGRAM_BOT_TOKEN is not set" in result.stdout


USUAL = [
    "UNOTABLE_EPHEMERAL_BUDGET=separate",
    "2. Editing 120 seconds later still: works",
    "2. An edit of 1,100 characters: refused",
    "3. A second send for one tap: works",
    "3. A send after the tap is answered: works",
    "count down by itself? Yes",
    "5. Did it make a sound or a notification? Yes",
    "6. Covering the tapped message",
    "7. An edit that changes nothing: refused (Message is not modified",
]


@pytest.mark.parametrize(
    ("quirks", "findings"),
    [
        ({}, USUAL),
        ({"ephemerals_share_budget": True}, ["UNOTABLE_EPHEMERAL_BUDGET=shared", *USUAL[1:]]),
        ({"ephemeral_edit_seconds": 0}, ["Editing at once: refused", "in the private chat"]),
        ({"ephemeral_edit_seconds": 20}, ["1. Not measured", "later still: refused"]),
        ({"ephemeral_edit_seconds": 100}, ["30 seconds later still: works", "still: refused"]),
        ({"answer_closes_window": True}, ["tap is answered: refused", "one tap: works"]),
        ({"one_send_per_press": True}, ["tap is answered: works", "one tap: refused"]),
        ({"ephemerals": "refused"}, ["do not work here"]),
        ({"ephemerals": "ignored"}, ["for all to see"]),
    ],
    ids=str,
)
async def test_the_trial_finds_each_quirk_and_leaves_nothing(rig, sari, quirks, findings):
    vars(rig.telegram.quirks).update(quirks)
    before = dict(rig.group.messages)
    assert await sari.consult(rig.group.id), sari.output
    assert [each for each in findings if each not in sari.output] == [], sari.output
    assert rig.group.messages == before
    assert rig.telegram.updates.pending() == []
    assert all(press.answered for press in rig.telegram.presses.values())


async def test_the_trial_refuses_while_updates_are_waiting(rig, sari):
    rig.telegram.say(rig.budi, rig.group, "/uno")
    assert not await sari.consult(rig.group.id)
    assert "updates are waiting" in sari.output
    assert len(rig.telegram.updates.pending()) == 1


async def test_the_trial_refuses_while_the_bot_is_polling(rig, sari, monkeypatch):
    async def poll():
        while True:
            await asyncio.sleep(0.01)
            rig.telegram.updates.end_poll(superseded=True)

    monkeypatch.setattr("tgbot.doctor.probe_session.LISTEN_SECONDS", 3)
    rival = asyncio.create_task(poll())
    assert not await sari.consult(rig.group.id)
    rival.cancel()
    assert "the bot is running" in sari.output


async def test_what_players_send_during_the_trial_waits_for_the_bot(rig, sari):
    private = rig.telegram.private(rig.budi)
    sari.before_tapping = lambda: rig.telegram.say(rig.budi, private, "/help")
    assert await sari.consult(rig.group.id)
    assert sum("message" in update for update in rig.telegram.updates.pending()) == 4
    await rig.start()
    await rig.flush()
    assert "How to play" in rig.telegram.seen_by(rig.budi, private)[-1].text


async def test_an_unknown_chat_is_named(sari):
    assert not await sari.consult(-5)
    assert "FAILED  trial: Chat not found" in sari.output
