"""Awkward names stay text and fit, at a full table and on a sheet, in every language."""

import json

import pytest

from tests.repeats import some_of
from tgbot.chat.screens.game.panel import LONGEST_PANEL
from tgbot.fake_telegram import markup
from tgbot.texts import languages

NAMES = [
    "<s>x</s>&amp;<",
    '<a href="x">y',
    "{ $name }</b>",
    "\u202eevil\u2066\u200f",
    "مرحبا بالعالم يا أصدقائي الأعزاء",
    "\u200f\u200e\u2067",
    "👨‍👩‍👧‍👦" * 9,
    *["🦊" * 64] * 3,
]
DIRECTION_MARKS = set("\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067")
EVERY_KIND = " ".join(color + face for color in "rygb" for face in [*"0123456789", "S", "R", "+2"])


async def gather(rig, language):
    rig.users = [rig.telegram.add_user(name, language) for name in NAMES]
    rig.admin = rig.users[0]
    rig.group = rig.telegram.add_group("Odd", rig.users, admins=[rig.admin])
    rig.telegram.add_bot(rig.group, by=rig.admin)
    await rig.flush()


async def tap(rig, user, action, detail=""):
    """By what a button does, since its label depends on the language."""
    for message in reversed(rig.telegram.seen_by(user, rig.group)):
        for button in message.buttons:
            if (button.data or "").startswith(f"{action}:") and button.data.endswith(detail):
                return await rig.press(user, message, button)
    raise AssertionError(f"no {action} button")


def check_everything_sent(rig):
    assert not rig.refusals()  # the fake Telegram refuses bad HTML, and whatever is too long
    for call in rig.telegram.calls:
        assert not DIRECTION_MARKS & set(json.dumps(call.params, ensure_ascii=False, default=str))
        if call.params.get("parse_mode") and (html := call.params.get("text")):
            shown = markup.parse(html)
            assert not {"strikethrough", "text_link"} & {each["type"] for each in shown.entities}
            assert shown.text.count("\u2068") == shown.text.count("\u2069")
            if "Ephemeral" in call.method:
                assert len(shown.text) < LONGEST_PANEL


@pytest.mark.parametrize("language", some_of(languages()))
async def test_at_a_full_table(rig, language):
    await gather(rig, language)
    host, second = rig.users[:2]
    await rig.say(host, "/uno")
    for user in rig.users[1:]:
        await tap(rig, user, "join")
    await tap(rig, host, "start")
    await rig.stack(" | ".join(["W+4 r1", f"{EVERY_KIND} W W+4", *["b1 b2"] * 8]))
    await tap(rig, second, "nudge")
    await tap(rig, host, "uno")
    await tap(rig, host, "pick")
    await tap(rig, host, "move", "red")
    assert all(NAMES[0] in rig.panel(user).text for user in (host, second))
    await tap(rig, second, "move", "challenge")
    await rig.wait(75)
    await rig.stack(" | ".join(["r1", *[EVERY_KIND] * 2, *["b1 b2"] * 7]))
    await tap(rig, host, "move", "r1")
    await tap(rig, host, "more")
    await tap(rig, host, "page", "remove")
    await tap(rig, host, "tick")
    await tap(rig, host, "remove")
    await tap(rig, host, "page", "remove")  # it now offers to let them back in
    for command in ("/history", "/stats", "/end"):
        await rig.say(host, command)
    await tap(rig, host, "end")
    check_everything_sent(rig)


@pytest.mark.parametrize("language", some_of(languages()))
async def test_on_a_score_sheet(rig, language):
    await gather(rig, language)
    keeper = rig.users[0]
    await rig.say(keeper, "/score")
    for user in rig.users:
        await tap(rig, user, "s-sit")
    await tap(rig, keeper, "s-ready")
    await rig.say(keeper, "/round time")
    await rig.wait(70)  # everyone is reminded by name
    for seat, user in enumerate(rig.users, 1):
        await tap(rig, user, "s-pick", f":{seat}")
        for key in ["cards"] * (user is keeper) + ["9", "others", "back"]:
            await tap(rig, user, "s-k", f":{key}")
    for seat, user in enumerate(rig.users, 1):
        await tap(rig, user, "s-k", f":done/{seat}")
    await tap(rig, keeper, "s-save")
    assert NAMES[1] in rig.public()[-1].text
    await tap(rig, keeper, "s-menu", "top")
    menu = rig.panel(keeper)
    for button in menu.buttons:
        if button.data.startswith("s-menu:") and not button.data.endswith(":"):
            await rig.press(keeper, menu, button)
    await tap(rig, keeper, "s-menu", "top")
    await tap(rig, keeper, "s-menu", "end")
    await tap(rig, keeper, "s-end")
    for command in ("/history", "/stats"):
        await rig.say(keeper, command)
    check_everything_sent(rig)
