"""`unotable doctor`."""

import asyncio
import signal
from typing import Annotated
from urllib.parse import quote

import typer

from tgbot.cli.failure import fail
from tgbot.cli.running import read_settings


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
    chat: Annotated[
        int | None, typer.Option(metavar="ID", help="Also try out Telegram in this group.")
    ] = None,
    topic: Annotated[
        int | None, typer.Option(metavar="ID", help="In this topic of the group.")
    ] = None,
) -> None:
    """Check the token, the database and the webhook."""
    from tgbot.doctor.run import examine

    if topic is not None and chat is None:
        fail("--topic needs --chat")
    settings = read_settings()
    terminal = _Terminal(settings.token.get_secret_value().strip() if settings.token else "")
    if not asyncio.run(examine(settings, terminal, chat, topic)):
        raise typer.Exit(1)
