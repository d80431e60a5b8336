"""The real bot, over HTTP against the stand-in for Telegram, with a chat page to play in."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tgbot import playground, service
from tgbot.logs import set_up_logging
from tgbot.settings import Settings

NAMES = ("Sari", "Budi", "Minh", "Grandma")


async def run_demo(port: int, on_ready: Callable[[str], None]) -> None:
    telegram = playground.Telegram()
    users = [telegram.add_user(name) for name in NAMES]
    telegram.add_bot(telegram.add_group("Family", users, admins=users[:1]), by=users[0])
    set_up_logging(telegram.token)
    with TemporaryDirectory() as folder:
        async with playground.serve(telegram, port) as url:
            on_ready(url)
            await service.serve(Settings.only(telegram.token, url, Path(folder) / "demo.db"))
