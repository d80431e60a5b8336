"""The Mini App's settings, as `unotable run` reads them."""

import socket

import aiohttp
import pytest

from tests.pages import page_version
from tests.process import running, until
from tgbot.fake_telegram import Telegram, serve


@pytest.fixture
def telegram():
    return Telegram()


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


@pytest.fixture
async def run(telegram, port, tmp_path):
    async with serve(telegram) as url:
        usual = {"API_URL": url, "DATABASE_URL": "sqlite:///uno.db", "APP_PORT": port}
        usual["APP_URL"] = "https://uno.example"

        def run(**settings):
            named = {f"UNOTABLE_{name}": value for name, value in (usual | settings).items()}
            return running("run", cwd=tmp_path, TELEGRAM_BOT_TOKEN=telegram.token, **named)

        yield run


async def refusal(command):
    async with command as process:
        output = (await process.communicate())[0].decode()
    assert (process.returncode, output.count("\n")) == (2, 1), output
    return output


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("http://uno.example", "only https://"),
        ("http://localhost.example", "only https://"),
        ("uno.example", "valid URL"),
        ("https://uno.example/?", "leave out"),
        ("https://:secret@uno.example/", "leave out"),
    ],
)
async def test_an_address_that_cannot_work_is_refused(run, url, cause):
    assert "UNOTABLE_APP_URL" in (output := await refusal(run(APP_URL=url)))
    assert cause in output
    assert "secret" not in output


@pytest.mark.parametrize(
    "url", ["http://localhost:8090", "http://[::1]:8090", "https://uno.example/games/uno"]
)
async def test_loopback_and_a_path_are_accepted(run, telegram, port, url):
    sari = telegram.add_user("Sari")
    async with run(APP_URL=url) as process, aiohttp.ClientSession() as http:
        assert b"is running" in await process.stdout.readline()
        assert (await until(lambda: telegram.menu_button(sari))).web_app == f"{url}/"
        assert await page_version(http, f"http://127.0.0.1:{port}/")


async def test_a_port_in_use_is_named(run, port):
    with socket.create_server(("127.0.0.1", int(port))):
        assert f"cannot listen on 127.0.0.1:{port}" in await refusal(run())


@pytest.mark.parametrize("other", ["WEBHOOK_PORT", "HEALTH_PORT"])
async def test_a_port_shared_with_another_setting_names_both(run, port, other):
    output = await refusal(run(WEBHOOK_URL="https://uno.example/hook", **{other: port}))
    assert "UNOTABLE_APP_PORT" in output
    assert f"{port} is also UNOTABLE_{other}" in output


async def test_the_port_of_an_unused_webhook_is_free_for_the_app(run, port):
    async with run(WEBHOOK_PORT=port) as process:
        assert b"is running" in await process.stdout.readline()
