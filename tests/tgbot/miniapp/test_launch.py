"""Who gets in, and what the page is served with."""

import logging
import re
from urllib.parse import parse_qsl, urlencode

from tests.pages import page_version
from tgbot.clock import DAY, SECOND
from tgbot.fake_telegram.launches import sign

NOT_CONFIRMED = "Telegram didn't confirm who you are."


def bad_launches(rig):
    good, token = rig.telegram.init_data(rig.sari), rig.telegram.token
    fields = dict(parse_qsl(good))
    budi = dict(parse_qsl(rig.telegram.init_data(rig.budi)))["user"]
    user, date = {"user": fields["user"]}, {"auth_date": fields["auth_date"]}
    return {
        "another bot's": sign(user | date, "1:other"),
        "another person": urlencode(fields | {"user": budi}),
        "another date": urlencode(fields | {"auth_date": int(fields["auth_date"]) + 1}),
        "one more field": f"{good}&start_param=x",
        "no hash": urlencode(user | date),
        "an empty hash": urlencode(fields | {"hash": ""}),
        "a hash that is not ASCII": urlencode(fields | {"hash": "é" * 64}),
        "a second user, after": f"{good}&{urlencode({'user': budi})}",
        "a second user, before": f"{urlencode({'user': budi})}&{good}",
        "a second hash": f"hash=0&{good}",
        "no user": sign(date, token),
        "no date": sign(user, token),
        "a user with no id": sign(date | {"user": "{}"}, token),
        "rubbish": "%ff%00&&==",
    }


async def refusal_of(pages, launch, **hello):
    """The page asks for the table at once, and must get nothing but the refusal."""
    key = await pages.rig.key()
    page = await pages.connect(launch, **hello)
    await page.send("open", key=key, visible=True)
    assert page.kinds == ["refused"], launch
    assert page.socket.closed
    return page.last("refused")["text"]


async def test_a_forged_or_altered_launch_gets_a_refusal_and_no_data(rig, pages):
    await rig.lobby(1)
    for name, launch in bad_launches(rig).items():
        assert (await refusal_of(pages, launch)).startswith(NOT_CONFIRMED), name


async def test_a_page_outside_telegram_is_told_in_its_language_where_to_go(rig, pages):
    await rig.lobby(1)
    told = {await refusal_of(pages, "", language=code) for code in ("en", "id", "vi", "../x")}
    assert len(told) == 3
    assert all(f"@{rig.telegram.username}" in text for text in told)


async def test_a_launch_lasts_a_day(rig, pages):
    await rig.lobby(1)
    launch = rig.telegram.init_data(rig.sari)
    rig.now += DAY - 2 * SECOND
    assert not (await (await pages.connect(launch)).catch_up()).socket.closed
    rig.now += 4 * SECOND
    assert "more than a day ago" in await refusal_of(pages, launch)


async def test_the_first_message_must_say_who_is_there(pages):
    for first in ('{"type":"open","key":"","visible":true}', "[", b"{}", '{"version":1}'):
        page = await pages.unannounced()
        await (page.socket.send_str if isinstance(first, str) else page.socket.send_bytes)(first)
        await page.read_until()
        assert page.kinds == ["refused"]


async def test_a_launch_is_never_logged(rig, pages, caplog):
    await rig.lobby(1)
    caplog.set_level(logging.DEBUG)
    good = rig.telegram.init_data(rig.sari)
    for launch in (good, f"{good}x", [good]):
        page = await pages.connect(launch)
        await page.send("act", launch=good)
        await page.close()
    fields = dict(parse_qsl(good))
    assert not [name for name in ("hash", "signature", "query_id") if fields[name] in caplog.text]


async def test_a_guessed_or_altered_key_leads_only_to_the_home_page(rig, pages):
    await rig.lobby(2)
    key = await rig.key()
    number, signature = key.split("-")
    guesses = [number, f"{number}-{'0' * 24}", f"{int(number) + 1}-{signature}", key[:-1]]
    for guess in [*guesses, f"0{key}", f"{key}\n", f"{'9' * 99}-{signature}", "é"]:
        page = await pages.open(rig.minh, guess)
        assert page.kinds == ["words", "home", "toast"]
        assert "doesn't lead to a table" in page.last("toast")["text"]
        assert "Sari" not in "".join(page.raw)
        await page.close()


async def test_the_key_of_a_table_that_is_gone_says_so(rig, pages):
    page = await pages.open(rig.sari, rig.service.context.texts.links.key(12345))
    assert page.last("toast")["text"] == "That game is over."
    assert page.view["greeting"] == "Hello, Sari!"


async def test_a_page_of_an_older_release_is_told_to_reload(rig, pages):
    page = await pages.connect(rig.telegram.init_data(rig.sari), version="old", dropped_field=1)
    await page.read_until()
    assert page.messages == [{"type": "reload"}]


async def test_only_our_scripts_run_and_only_telegram_may_frame_the_page(rig, pages):
    async with pages.http.get(rig.app_url) as response:
        headers, index = response.headers, await response.text()
    policy = dict(each.split(" ", 1) for each in headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["base-uri"] == policy["form-action"] == "'none'"
    assert policy["script-src"] == "'self'"
    assert policy["frame-ancestors"].split() == ["https://web.telegram.org", rig.url.rstrip("/")]
    assert "unsafe" not in str(policy) and "*" not in str(policy)
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert headers["Cache-Control"] == "no-store"
    for path in re.findall(r'(?:href|src)="(page/[^"]+)"', index):
        async with pages.http.get(rig.app_url + path) as file:
            assert file.status == 200 and "immutable" in file.headers["Cache-Control"]
            assert file.headers["Content-Encoding"] == "gzip"


async def test_a_public_app_may_be_framed_by_telegram_alone(rig, pages):
    rig.overrides["app_url"] = "https://uno.example/"
    await rig.restart()
    async with pages.http.get(rig.app_url) as response:
        policy = response.headers["Content-Security-Policy"]
    assert policy.endswith("frame-ancestors https://web.telegram.org")
    assert "connect-src 'self' wss://uno.example;" in policy


async def test_only_the_pages_own_files_are_served(rig, pages):
    version = await page_version(pages.http, rig.app_url)
    for name in ("..%2Fserver.py", "server.py", "%00"):
        async with pages.http.get(f"{rig.app_url}page/{version}/{name}") as response:
            assert response.status == 404
    async with pages.http.get(f"{rig.app_url}page/other/index.html") as response:
        assert response.headers["Cache-Control"] == "no-store"
