"""Commands that run or check the bot. They import it late, so that the others start quickly."""

import asyncio
import logging
import signal
import time
import webbrowser
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer
from pydantic import ValidationError

from tgbot.cli.failure import fail
from tgbot.games.presets import PresetError

if TYPE_CHECKING:
    from tgbot.runtime.environment import Settings

log = logging.getLogger(__name__)

DEMO_PORT = 8765
_DATABASE_RETRY_SECONDS = 3

_OR_DEMO = typer.Option("--or-demo", help="With no token, run the demo.")
_WAIT = typer.Option("--wait-for-database", help="Keep trying a database that cannot be used.")
_CHAT = typer.Option(metavar="ID", help="Also try out Telegram in this group.")
_TOPIC = typer.Option(metavar="ID", help="In this topic of the group.")


def run(
    or_demo: Annotated[bool, _OR_DEMO] = False, wait_for_database: Annotated[bool, _WAIT] = False
) -> None:
    """Run the bot. Reads TELEGRAM_BOT_TOKEN from the environment or a .env file."""
    from telegram.error import InvalidToken

    from tgbot.runtime.http import CannotListen
    from tgbot.runtime.logs import set_up_logging
    from tgbot.store.database import StoreError

    settings = read_settings()
    token = _token(settings)
    if not token and or_demo:
        typer.echo("TELEGRAM_BOT_TOKEN is not set, so this is the demo and not the real bot.")
        demo()
        return
    if not token:
        fail("TELEGRAM_BOT_TOKEN is not set. Get a token from @BotFather, or try `unotable demo`.")
    set_up_logging(token)
    try:
        _serve(settings, wait_for_database)
    except InvalidToken:
        fail("Telegram rejected TELEGRAM_BOT_TOKEN. Check the token with @BotFather.")
    except (PresetError, CannotListen) as error:
        fail(str(error))
    except StoreError as error:
        fail(database_trouble(error))


def _serve(settings: "Settings", wait_for_database: bool) -> None:
    from tgbot.runtime.app import serve
    from tgbot.store.database import StoreError
    from tgbot.store.schema import NewerRelease

    while True:
        try:
            asyncio.run(serve(settings, exit_if_frozen=True))
            return
        except StoreError as error:
            if not wait_for_database or isinstance(error, NewerRelease):
                raise
            log.warning("Waiting for the database: %s", error)
            time.sleep(_DATABASE_RETRY_SECONDS)


def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = DEMO_PORT,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
) -> None:
    """Try the bot in a browser, with no token and no Telegram."""
    from tgbot.runtime.demo import run_demo

    def on_ready(url: str) -> None:
        typer.echo(f"The demo is at {url}")
        if browser:
            asyncio.get_running_loop().run_in_executor(None, webbrowser.open, url)

    try:
        asyncio.run(run_demo(port, on_ready))
    except OSError as error:
        fail(f"cannot start the demo: {error.strerror}. Try `unotable demo --port 0`.")


class _Terminal:
    def __init__(self, token: str) -> None:
        self._secrets = {token, quote(token)} - {""}

    def tell(self, text: str) -> None:
        for secret in self._secrets:
            text = text.replace(secret, "<token>")
        typer.echo(text)

    def ask(self, question: str) -> bool:
        # asyncio's own handler would leave Ctrl-C waiting for the answer.
        handler = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return typer.confirm(question, default=None)
        finally:
            signal.signal(signal.SIGINT, handler)

    async def wait(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


def doctor(
    chat: Annotated[int | None, _CHAT] = None, topic: Annotated[int | None, _TOPIC] = None
) -> None:
    """Check the token, the database, the webhook and the Mini App."""
    from tgbot.doctor.run import examine

    if topic is not None and chat is None:
        fail("--topic needs --chat")
    settings = read_settings()
    terminal = _Terminal(_token(settings))
    if not asyncio.run(examine(settings, terminal, chat, topic)):
        raise typer.Exit(1)


def _token(settings: "Settings") -> str:
    return settings.token.get_secret_value().strip() if settings.token else ""


def database_trouble(error: Exception) -> str:
    return f"cannot use the database (UNOTABLE_DATABASE_URL): {error}"


def read_settings() -> "Settings":
    from tgbot.runtime.environment import Settings

    try:
        return Settings()
    except UnicodeError:
        fail("cannot read .env: save it as UTF-8")
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        why = problem["msg"].removeprefix("Value error, ")
        fail(f"UNOTABLE_{str(problem['loc'][0]).upper()}: {why}")
