"""The real bot, over HTTP against the fake Telegram, with a chat page to play in."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tgbot import fake_telegram
from tgbot.runtime import app
from tgbot.runtime.environment import Settings
from tgbot.runtime.logs import set_up_logging

APP_LANGUAGES = {
    "Sari": "en",
    "Budi": "en",
    "Minh": "en",
    "Grandma": "en",
    "Dewi": "id",
    "Linh": "vi",
}


async def run_demo(port: int, on_ready: Callable[[str], None]) -> None:
    telegram = fake_telegram.Telegram()
    users = [telegram.add_user(name, language) for name, language in APP_LANGUAGES.items()]
    telegram.add_bot(telegram.add_group("Family", users, admins=users[:1]), by=users[0])
    set_up_logging(telegram.token)
    with TemporaryDirectory() as folder:
        async with fake_telegram.serve(telegram, port) as url:
            settings = Settings.only(telegram.token, url, Path(folder) / "demo.db").with_local_app()
            telegram.main_app_url = str(settings.app_url)
            on_ready(url)
            await app.serve(settings)
