"""The doctor's checks of the Mini App, against the real server and a proxy with each fault."""

import asyncio
import shutil
import socket
import ssl
import subprocess

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from pydantic import HttpUrl

from tests.process import running
from tgbot.doctor.mini_app import check_app
from tgbot.runtime.environment import Settings

POLICY = "Content-Security-Policy"


async def consult(rig, url=None):
    settings = Settings.only(rig.telegram.token, rig.url, rig.database)
    overrides = rig.overrides | ({"app_url": HttpUrl(url)} if url else {})
    return await check_app(rig.service.context.bot, settings.model_copy(update=overrides))


async def fault(rig, url):
    check = (await consult(rig, url))["app"]
    assert not check.ok, check.detail
    return check.detail


class Proxy:
    """Serves the rig's app under /uno/. A test replaces the part that should go wrong."""

    def __init__(self, rig, http):
        self.rig, self.http = rig, http
        self.added, self.keeps_policy = {}, True
        self.page = self.script = self.forward
        self.socket = self.tunnel

    def app(self):
        async def route(request):
            part = {"": self.page, "socket": self.socket}.get(request.match_info["path"])
            return await (part or self.script)(request)

        app = web.Application()
        app.router.add_get("/uno/{path:.*}", route)
        return app

    async def forward(self, request):
        async with self.http.get(self.rig.app_url + request.match_info["path"]) as answer:
            kept = ["Content-Type", POLICY] if self.keeps_policy else ["Content-Type"]
            headers = [(name, answer.headers[name]) for name in kept if name in answer.headers]
            headers += self.added.items()
            return web.Response(status=answer.status, body=await answer.read(), headers=headers)

    async def tunnel(self, request):
        await (outer := web.WebSocketResponse()).prepare(request)
        async with self.http.ws_connect(f"{self.rig.app_url}socket") as inner:
            await inner.send_str(await outer.receive_str())
            await outer.send_str(await inner.receive_str())
        return outer


def answering(status, **more):
    async def answer(_):
        return web.Response(status=status, **more)

    return answer


@pytest.fixture
async def proxy(rig):
    await rig.turn_app_on()
    async with aiohttp.ClientSession() as http:
        proxy = Proxy(rig, http)
        async with Server(proxy.app()) as server:
            proxy.url = str(server.make_url("/uno/"))
            yield proxy


@pytest.fixture
async def tls_url(proxy, tmp_path):
    """The proxy over HTTPS. Its self-signed certificate is cert.pem in `tmp_path`."""
    program = shutil.which("openssl") or pytest.skip("OpenSSL is not installed")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem"
    command = [program, *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    await asyncio.to_thread(subprocess.run, command, cwd=tmp_path, check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    server = Server(proxy.app())
    await server.start_server(ssl=context)
    yield str(server.make_url("/uno/"))
    await server.close()


async def test_an_app_that_was_turned_off_has_its_leftovers_named(rig):
    await rig.turn_app_on()
    rig.overrides["app_url"] = None
    [check] = (await consult(rig)).values()
    assert check.ok
    assert f"The menu button still opens {rig.app_url}: reset it in @BotFather" in check.detail
    assert "A Main Mini App is still set: disable it in @BotFather" in check.detail
    assert rig.telegram.menu_button(rig.sari)


async def test_plain_http_passes_with_a_note(rig):
    await rig.turn_app_on()
    found = await consult(rig)
    assert all(check.ok for check in found.values())
    assert "plain HTTP, which real Telegram will not open" in found["app"].detail
    assert found["main app"].detail.endswith(f"must be {rig.app_url}")


async def test_having_no_main_app_is_not_a_failure(rig):
    await rig.turn_app_on(main=False)
    check = (await consult(rig))["main app"]
    assert check.ok
    for words in ("through the private chat", f"{rig.app_url} in @BotFather", "at start"):
        assert words in check.detail


async def test_the_address_is_checked_without_a_token(rig):
    await rig.turn_app_on()
    found = await check_app(None, Settings.model_construct(**rig.overrides))
    assert (found["app"].ok, found["main app"].ok) == (True, False)


async def test_the_command_passes_over_https_under_a_path(rig, tls_url, tmp_path):
    async with running(
        "doctor",
        cwd=tmp_path,
        TELEGRAM_BOT_TOKEN=rig.telegram.token,
        UNOTABLE_API_URL=rig.url,
        UNOTABLE_DATABASE_URL="sqlite:///new.db",
        UNOTABLE_APP_URL=tls_url.rstrip("/"),
        SSL_CERT_FILE=str(tmp_path / "cert.pem"),
    ) as process:
        output = (await process.communicate())[0].decode()
    assert process.returncode == 0, output
    assert f"ok      app: {tls_url} serves the page and its WebSocket\n" in output


async def test_an_untrusted_certificate_is_named(rig, tls_url):
    assert "TLS certificate" in (detail := await fault(rig, tls_url))
    assert "signed certificate" in detail


async def test_https_straight_to_the_bot_is_explained(rig, proxy):
    assert "only plain HTTP" in await fault(rig, rig.app_url.replace("http", "https"))


@pytest.mark.parametrize(("scheme", "advice"), [("http", "the bot"), ("https", "the proxy")])
async def test_a_closed_port_says_what_to_start(rig, scheme, advice):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"{scheme}://127.0.0.1:{closed.getsockname()[1]}/"
        assert f"nothing answers at {url}. Start {advice}" in await fault(rig, url)


async def test_a_silent_server_is_given_up_on(rig, monkeypatch):
    monkeypatch.setattr("tgbot.doctor.mini_app.ANSWER_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert "within" in await fault(rig, f"http://127.0.0.1:{silent.getsockname()[1]}/")


async def hang_up(request):
    request.transport.abort()
    return web.Response()


async def accept_and_close(request):
    await (accepted := web.WebSocketResponse()).prepare(request)
    return accepted


@pytest.mark.parametrize(
    ("part", "handler", "cause"),
    [
        ("page", answering(502), "answers 502, so the proxy cannot reach the bot"),
        ("page", answering(401), "let everyone in"),
        ("page", answering(404), "with /uno/ replaced by /"),
        ("page", answering(200, text="Welcome!"), "some other site"),
        ("page", answering(200, body=b"\xff" * 200_000), "some other site"),
        ("page", answering(302, headers={"Location": "/login"}), "redirects to /login"),
        ("page", hang_up, "cut short"),
        ("script", answering(404), "main.js answers 404"),
        ("script", answering(200, content_type="text/html"), "200 with text/html"),
        ("socket", answering(429), "limit of connections"),
        ("socket", accept_and_close, "does not answer on its WebSocket"),
    ],
)
async def test_each_fault_of_a_proxy_is_told_apart(rig, proxy, part, handler, cause):
    setattr(proxy, part, handler)
    assert cause in await fault(rig, proxy.url)


async def test_a_proxy_that_drops_the_upgrade_is_named(rig, proxy):
    proxy.socket = proxy.forward
    assert "answers 400. Have the proxy pass on the Upgrade" in await fault(rig, proxy.url)


@pytest.mark.parametrize(
    ("added", "keeps_policy", "ok", "words"),
    [
        ({"X-Frame-Options": "DENY"}, False, False, "X-Frame-Options header stops Telegram Web"),
        ({"X-Frame-Options": "DENY"}, True, True, "adds X-Frame-Options"),
        ({POLICY: "frame-ancestors 'self'"}, True, False, f"{POLICY} header stops Telegram Web"),
        ({POLICY: "frame-ancestors 'self' https://*.telegram.org"}, True, True, "serves the page"),
        ({POLICY: "upgrade-insecure-requests"}, True, True, "serves the page"),
    ],
)
async def test_a_header_fails_only_if_it_stops_framing(rig, proxy, added, keeps_policy, ok, words):
    proxy.added, proxy.keeps_policy = added, keeps_policy
    check = (await consult(rig, proxy.url))["app"]
    assert check.ok == ok
    assert words in check.detail
