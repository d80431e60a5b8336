"""Checks the Mini App: its public address, as a browser would use it, and Telegram's settings."""

import asyncio
import re
from contextlib import suppress
from fnmatch import fnmatchcase

import aiohttp
from telegram import Bot, MenuButtonWebApp
from telegram.error import TelegramError
from yarl import URL

from tgbot.doctor.check import Check
from tgbot.miniapp.files import TELEGRAM_WEB
from tgbot.miniapp.messages import Hello
from tgbot.runtime.environment import Settings

ANSWER_SECONDS = 10
_MOST_READ = 65_536  # bytes, which is far more than our page has
_OUR_SCRIPT = re.compile(rb'src="(page/\w+/main\.js)"')
_BOT_SETTINGS = "@BotFather, under /mybots > Bot Settings"
_TELEGRAM_WEB_SPELLINGS = (TELEGRAM_WEB, TELEGRAM_WEB.removeprefix("https://"), "https:")


class _Fault(Exception):
    """Its message gives the cause, and what to do."""


async def check_app(bot: Bot | None, settings: Settings) -> dict[str, Check]:
    """The report's lines by name. `bot` is None without a working token."""
    if not settings.app_url:
        return {"app": await _check_turned_off(bot)}
    url = URL(str(settings.app_url))
    return {
        "app": await _check_address(url, f"{settings.app_host}:{settings.app_port}"),
        "main app": _check_main_app(bot, url),
    }


async def _check_turned_off(bot: Bot | None) -> Check:
    notes = ["off, as UNOTABLE_APP_URL is not set"]
    if bot:
        with suppress(TelegramError):
            if isinstance(button := await bot.get_chat_menu_button(), MenuButtonWebApp):
                notes.append(
                    f"The menu button still opens {button.web_app.url}: "
                    f"reset it in {_BOT_SETTINGS} > Menu Button"
                )
        if bot.bot.has_main_web_app:
            notes.append(
                f"A Main Mini App is still set: disable it in {_BOT_SETTINGS} > Configure Mini App"
            )
    return Check(True, ". ".join(notes))


def _check_main_app(bot: Bot | None, url: URL) -> Check:
    if bot is None:
        return Check(False, "not checked, as that needs a working token")
    if bot.bot.has_main_web_app:
        return Check(True, f"set. Telegram does not tell its address, which must be {url}")
    return Check(
        True,
        "none, so Open table goes through the private chat. To open it over the group, "
        f"enter {url} in {_BOT_SETTINGS} > Configure Mini App. "
        "Then restart the bot, which reads this setting at start",
    )


async def _check_address(url: URL, local: str) -> Check:
    """`local` is where the bot listens, and so where a proxy must forward to."""
    is_public = url.scheme == "https"
    timeout = aiohttp.ClientTimeout(total=ANSWER_SECONDS)
    try:
        async with aiohttp.ClientSession(timeout=timeout, trust_env=is_public) as http:
            page, script = await _fetch_page(http, url, local)
            remark = _check_framing(page)
            await _fetch_script(http, url / script)
            await _try_socket(http, url / "socket")
    except _Fault as fault:
        return Check(False, str(fault))
    except (aiohttp.ClientError, TimeoutError) as error:
        return Check(False, _explain(error, url, local))
    notes = [f"{url} serves the page and its WebSocket", remark]
    if not is_public:
        notes.append("It is plain HTTP, which real Telegram will not open")
    return Check(True, ". ".join(filter(None, notes)))


def _explain(error: Exception, url: URL, local: str) -> str:
    match error:
        case aiohttp.ClientConnectorCertificateError(certificate_error=cause):
            return (
                f"the TLS certificate at {url} is refused: "
                f"{str(getattr(cause, 'verify_message', cause)).rstrip('.')}. Give the proxy a "
                f"current certificate for {url.host} from a public authority, with its full chain"
            )
        case aiohttp.ClientSSLError(os_error=cause):
            return (
                f"TLS fails at {url}: {getattr(cause, 'reason', cause)}. The address must lead to "
                f"a proxy that has a certificate for {url.host}, as the bot speaks only plain HTTP"
            )
        case aiohttp.ClientConnectorDNSError():
            return f"the name {url.host} is not found. Check UNOTABLE_APP_URL and the DNS record"
        case aiohttp.ClientConnectorError() if url.scheme == "http":
            return f"nothing answers at {url}. Start the bot, which will listen on {local}"
        case aiohttp.ClientConnectorError():
            return f"nothing answers at {url}. Start the proxy, and check the firewall"
        case TimeoutError():
            return (
                f"nothing answers at {url} within {ANSWER_SECONDS} seconds. "
                f"Check the firewall, and that the proxy forwards to {local}"
            )
        case _:
            return (
                f"the answer from {url} is cut short or is not HTTP ({type(error).__name__}). "
                f"Check that the address leads to {local}"
            )


async def _fetch_page(
    http: aiohttp.ClientSession, url: URL, local: str
) -> tuple[aiohttp.ClientResponse, str]:
    """Returns the response, and the path of the page's main script."""
    async with http.get(url, allow_redirects=False) as page:
        try:
            body = await page.content.readexactly(_MOST_READ)
        except asyncio.IncompleteReadError as whole:
            body = whole.partial
    answers = f"{url} answers {page.status}"
    forward = f"Have the proxy forward it to {local}"
    if url.path != "/":
        forward += f", with {url.path} replaced by /"
    if page.status in (502, 503, 504):
        raise _Fault(
            f"{answers}, so the proxy cannot reach the bot. "
            f"Start the bot, and check that the proxy forwards to {local}"
        )
    if page.status in (401, 403):
        raise _Fault(f"{answers}. Have the proxy let everyone in, as the bot checks who they are")
    if 300 <= page.status < 400 and (target := page.headers.get("Location")):
        raise _Fault(
            f"{url} redirects to {target}. "
            "Set UNOTABLE_APP_URL to the page's final address, or remove the redirect"
        )
    if page.status != 200:
        raise _Fault(f"{answers}. {forward}")
    if not (script := _OUR_SCRIPT.search(body)):
        raise _Fault(f"{url} serves some other site. {forward}")
    return page, script[1].decode()


def _check_framing(page: aiohttp.ClientResponse) -> str | None:
    """Telegram Web shows the page in a frame. Returns a remark if a header is merely unneeded."""
    policies = ",".join(page.headers.getall("Content-Security-Policy", [])).lower()
    allowed = [sources.split() for sources in re.findall(r"frame-ancestors([^;,]*)", policies)]
    if not all(any(map(_covers_telegram_web, sources)) for sources in allowed):
        header = "Content-Security-Policy"
    elif "X-Frame-Options" not in page.headers:
        return None
    elif allowed:
        return "The proxy adds X-Frame-Options, which current browsers ignore here. Remove it"
    else:
        header = "X-Frame-Options"
    raise _Fault(
        f"the proxy's {header} header stops Telegram Web from showing the page. "
        "Remove it for this address, and pass on the bot's own headers unchanged"
    )


def _covers_telegram_web(source: str) -> bool:
    return any(fnmatchcase(name, source.rstrip("/")) for name in _TELEGRAM_WEB_SPELLINGS)


async def _fetch_script(http: aiohttp.ClientSession, url: URL) -> None:
    async with http.get(url, allow_redirects=False) as script:
        if script.status != 200 or "javascript" not in script.content_type:
            raise _Fault(
                f"the page loads, but its script {url} answers {script.status} with "
                f"{script.content_type}. Have the proxy forward everything under the address"
            )


async def _try_socket(http: aiohttp.ClientSession, url: URL) -> None:
    """The bot tells a page of an unknown version to reload, without asking who opened it."""
    try:
        async with (
            asyncio.timeout(ANSWER_SECONDS),
            http.ws_connect(url, origin=str(url.origin())) as socket,
        ):
            await socket.send_str(Hello(version="doctor").model_dump_json())
            if await socket.receive_json() == {"type": "reload"}:
                return
    except aiohttp.WSServerHandshakeError as error:
        advice = "Have the proxy pass on the Upgrade and Connection headers, over HTTP/1.1"
        if error.status in (429, 503):
            advice = "The proxy or the bot may be at its limit of connections"
        raise _Fault(
            f"the page loads, but its WebSocket {url} answers {error.status}. {advice}"
        ) from None
    except (aiohttp.ClientError, TimeoutError, TypeError, ValueError):
        pass
    raise _Fault(
        f"the page loads, but the bot does not answer on its WebSocket {url}. "
        "Check that the proxy, and any CDN before it, carries WebSockets"
    )
