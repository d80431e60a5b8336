"""Mini Apps without a browser: their buttons in the Bot API, and what a launch carries."""

import json
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    MenuButtonCommands,
    MenuButtonDefault,
    MenuButtonWebApp,
    WebAppInfo,
)
from telegram.error import BadRequest, Forbidden

from tgbot.fake_telegram import Button, Chat, Message, Telegram, User

APP = "https://uno.example/app"
LINK = "https://t.me/unotable_bot?startapp=table_1-A"
VALIDATE = """
import { parse, validate } from "@tma.js/init-data-node";
const [data, token] = process.argv.slice(1);
validate(data, token, { expiresIn: 0 });
console.log(JSON.stringify(parse(data)));
"""


def keyboard(url: str = APP) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup([[InlineKeyboardButton("Play", web_app=WebAppInfo(url))]])


def fields(query: str) -> dict[str, str]:
    return dict(parse_qsl(query))


def launched(url: str) -> dict[str, str]:
    return fields(fields(urlsplit(url).fragment)["tgWebAppData"])


async def test_get_me_tells_of_the_main_app(bot: Bot, telegram: Telegram) -> None:
    assert (await bot.get_me()).has_main_web_app is False
    telegram.main_app_url = APP
    assert (await bot.get_me()).has_main_web_app is True


async def test_a_chats_menu_button_overrides_the_default(
    bot: Bot, telegram: Telegram, sari: User, budi: User
) -> None:
    assert await bot.get_chat_menu_button() == MenuButtonCommands()
    assert telegram.menu_button(sari) is None

    play = MenuButtonWebApp("Play", WebAppInfo(APP))
    await bot.set_chat_menu_button(menu_button=play)
    await bot.set_chat_menu_button(budi.id, MenuButtonCommands())
    assert await bot.get_chat_menu_button() == play
    assert await bot.get_chat_menu_button(budi.id) == MenuButtonCommands()
    assert telegram.menu_button(sari) == Button("Play", web_app=APP)
    assert telegram.menu_button(budi) is None

    await bot.set_chat_menu_button(budi.id, MenuButtonDefault())
    assert telegram.menu_button(budi) == Button("Play", web_app=APP)
    await bot.set_chat_menu_button()
    assert telegram.menu_button(budi) is None


async def test_only_a_private_chat_has_a_menu_button(bot: Bot, group: Chat) -> None:
    with pytest.raises(BadRequest, match="Invalid chat_id"):
        await bot.set_chat_menu_button(group.id, MenuButtonCommands())
    with pytest.raises(BadRequest, match="User not found"):
        await bot.get_chat_menu_button(404)


@pytest.mark.parametrize("address", [APP, "http://127.0.0.1:8081/", "http://localhost?a=1"])
async def test_a_web_app_button_is_sent_in_private(
    bot: Bot, telegram: Telegram, sari: User, address: str
) -> None:
    telegram.say(sari, telegram.private(sari), "/start")
    sent = await bot.send_message(sari.id, "Hello", reply_markup=keyboard(address))
    assert sent.reply_markup == keyboard(address)
    assert telegram.seen_by(sari, telegram.private(sari))[-1].button("Play").web_app == address


async def test_a_web_app_button_is_refused_in_a_group(bot: Bot, board: Message) -> None:
    with pytest.raises(BadRequest, match="Button_type_invalid"):
        await bot.send_message(board.chat.id, "Hello", reply_markup=keyboard())
    with pytest.raises(BadRequest, match="Button_type_invalid"):
        await bot.edit_message_text("Hello", board.chat.id, board.id, reply_markup=keyboard())


@pytest.mark.parametrize("address", ["http://uno.example", "http://localhost.example", "https://"])
async def test_an_app_needs_https(bot: Bot, telegram: Telegram, sari: User, address: str) -> None:
    telegram.say(sari, telegram.private(sari), "/start")
    with pytest.raises(BadRequest, match="only https links"):
        await bot.send_message(sari.id, "Hello", reply_markup=keyboard(address))
    with pytest.raises(BadRequest, match="only https links"):
        await bot.set_chat_menu_button(menu_button=MenuButtonWebApp("Play", WebAppInfo(address)))


async def test_someone_who_never_joined_has_left(bot: Bot, telegram: Telegram, group: Chat) -> None:
    assert (await bot.get_chat_member(group.id, telegram.add_user("Minh").id)).status == "left"


async def test_write_access_lets_the_bot_write(bot: Bot, telegram: Telegram, sari: User) -> None:
    assert "allows_write_to_pm" not in telegram.init_data(sari)
    with pytest.raises(Forbidden):
        await bot.send_message(sari.id, "Your turn")

    telegram.allow_writing(sari)
    [update] = await bot.get_updates()
    assert update.message.write_access_allowed.from_request
    await bot.send_message(sari.id, "Your turn")
    assert json.loads(fields(telegram.init_data(sari))["user"])["allows_write_to_pm"] is True

    telegram.block_bot(sari)
    assert "allows_write_to_pm" not in telegram.init_data(sari)


def test_a_link_launch_tells_the_kind_of_chat_and_not_its_id(
    telegram: Telegram, group: Chat, sari: User, budi: User
) -> None:
    telegram.main_app_url = f"{APP}?v=2"
    url = telegram.launch(sari, Button("Play", url=LINK), group)
    assert url.startswith(f"{APP}?v=2&tgWebAppStartParam=table_1-A#tgWebAppData=")
    assert str(-group.id) not in url
    data = launched(url)
    assert (data["start_param"], data["chat_type"]) == ("table_1-A", "supergroup")
    assert data["auth_date"] == "1800000000"
    assert launched(telegram.launch(budi, LINK, group))["chat_instance"] == data["chat_instance"]

    bare = launched(telegram.launch(sari, "t.me/UnoTable_bot?startapp"))
    assert (bare["chat_type"], bare.get("start_param")) == ("sender", None)


def test_a_button_launch_tells_of_no_chat(telegram: Telegram, sari: User) -> None:
    url = telegram.launch(sari, Button("Play", web_app=APP), telegram.private(sari))
    assert url.startswith(f"{APP}#")
    assert set(launched(url)) == {"query_id", "user", "auth_date", "signature", "hash"}


@pytest.mark.parametrize(("own", "start"), [("#table", "#table?tg"), ("#a=1", "#a=1&tg")])
def test_an_apps_own_fragment_is_kept(telegram: Telegram, sari: User, own: str, start: str) -> None:
    assert telegram.launch(sari, Button("Play", web_app=APP + own)).startswith(APP + start)


@pytest.mark.parametrize(
    "target",
    [
        "https://t.me/another_bot?startapp=1",
        "https://t.me/unotable_bot?start=1",
        "https://t.me/unotable_bot?startapp=a:b",
        Button("Join", data="join"),
    ],
)
def test_other_links_launch_nothing(telegram: Telegram, sari: User, target: Button | str) -> None:
    telegram.main_app_url = APP
    with pytest.raises(ValueError, match=r"not a startapp link|opens no Mini App"):
        telegram.launch(sari, target)


def test_a_link_needs_the_main_app(telegram: Telegram, sari: User) -> None:
    with pytest.raises(ValueError, match="no Main Mini App"):
        telegram.launch(sari, LINK)


def test_a_real_library_accepts_our_init_data(
    telegram: Telegram, group: Chat, npm_package: Callable[[str], Path]
) -> None:
    node = shutil.which("node") or pytest.skip("Node is not installed")
    folder = npm_package("@tma.js/init-data-node")

    def validate(data: str, token: str) -> subprocess.CompletedProcess[str]:
        command = [node, "--input-type=module", "--eval", VALIDATE, data, token]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=30)

    user = telegram.add_user('Tuấn 🃏 a/b+c&d="%', "vi", last_name="Lê")
    data = telegram.init_data(user, "table_1", group)
    accepted = validate(data, telegram.token)
    assert accepted.returncode == 0, accepted.stderr
    assert json.loads(accepted.stdout)["user"] == {
        "id": user.id,
        "first_name": user.name,
        "last_name": "Lê",
        "language_code": "vi",
    }
    assert "SignatureInvalidError" in validate(data, Telegram().token).stderr
