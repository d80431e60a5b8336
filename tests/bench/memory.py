"""The real process's memory, as games are opened and as groups come and go."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.load import process
from tests.process import COMMAND, until
from tests.rig import labels
from tgbot.chat.callback_data import GameAction, read_callback_data
from tgbot.fake_telegram import Button, Quirks, Telegram, serve
from tgbot.games.table import Pace

OPEN_GAMES = (400, 2000, 4000)
PASSING_GROUPS = (2000,)
AT_ONCE = 400


def offering(telegram, group, label):
    seen = telegram.seen_by(group.members[0], group)
    return next((message for message in seen if label in labels(message)), None)


async def until_offered(telegram, groups, label):
    await until(lambda: all(offering(telegram, group, label) for group in groups), 300)


async def tap_in_each(telegram, groups, who, label):
    await until_offered(telegram, groups, label)
    for group in groups:
        telegram.press(group.members[who], offering(telegram, group, label), label)


def relax(telegram, group):
    """Without the settings panel, which a tap that waited in a long queue could not open."""
    lobby = offering(telegram, group, "Start")
    start = read_callback_data(lobby.button("Start").data, GameAction)
    data = replace(start, action=GameAction.PACE, detail=str(Pace.RELAXED.value))
    telegram.press(group.members[0], lobby, Button("Relaxed", data=str(data)))


async def open_games(telegram):
    """In new groups of new people, at a pace at which no turn runs out."""
    groups = [
        telegram.add_group("Table", [telegram.add_user("Sari"), telegram.add_user("Budi")])
        for _ in range(AT_ONCE)
    ]
    for group in groups:
        group.bot_status = "member"
        telegram.say(group.members[0], group, f"/uno@{telegram.username}")
    await tap_in_each(telegram, groups, 1, "Join")
    for group in groups:
        relax(telegram, group)
    await tap_in_each(telegram, groups, 0, "Start")
    await until_offered(telegram, groups, "My hand")
    lobby = telegram.seen_by(groups[0].members[0], groups[0])[1]
    await until(lambda: "12 hours a turn" in lobby.text, 300)  # it may be edited after the board
    telegram.calls.clear()
    return groups


async def end_games(telegram, groups):
    for group in groups:
        telegram.say(group.members[0], group, f"/end@{telegram.username}")
    await tap_in_each(telegram, groups, 0, "End the game")
    await until(lambda: not any(offering(telegram, group, "My hand") for group in groups), 300)


async def figures():
    telegram = Telegram(quirks=Quirks(flood_limits=False))
    with TemporaryDirectory() as folder:
        settings = {
            "UNOTABLE_DATABASE_URL": f"sqlite:///{Path(folder) / 'unotable.db'}",
            "UNOTABLE_SENDS_PER_SECOND": "100000",
        }
        async with (
            serve(telegram) as url,
            process((*COMMAND, "run"), telegram, url, **settings) as child,
        ):

            def memory():
                return f"{child.memory_info().rss / 2**20:.0f} MB"

            for count in range(AT_ONCE, max(OPEN_GAMES) + 1, AT_ONCE):
                await open_games(telegram)
                if count in OPEN_GAMES:
                    yield f"Memory with {count:,} open games", memory()
            for count in range(AT_ONCE, max(PASSING_GROUPS) + 1, AT_ONCE):
                await end_games(telegram, await open_games(telegram))
                if count in PASSING_GROUPS:
                    yield f"Memory after {count:,} more groups came and went", memory()
