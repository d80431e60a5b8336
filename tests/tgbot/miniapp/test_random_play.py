"""Random games under random rules: whatever a view offers is accepted, and the games end."""

from random import Random

import pytest

from engine.rules import Stacking
from tests.pages import any_move
from tests.repeats import repeats
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Phase, Timer
from tgbot.miniapp.commands import COMMANDS
from tgbot.miniapp.messages import Sheet
from tgbot.people.actions import Actor

FLAGS = (
    *("number_sets", "action_sets", "must_play", "must_play_drawn", "draw_until_playable"),
    *("must_stack", "challenge", "wild_on_draw_card", "seven_o", "jump_in", "number_finish"),
    "auto_uno",
)
WILDS = ("blanks", "wild_sixes", "reverse_fours", "reverse_sixes")


def random_switches(luck):
    return {
        **{flag: luck.random() < 0.6 for flag in FLAGS},
        **{wild: luck.choice([0, 2]) for wild in WILDS},
        luck.choice(["partners", "play_on"]): luck.random() < 0.6,
        "stacking": luck.choice(list(Stacking)),
        "hand_size": 5,
    }


def offers(hand, luck):
    """Each command that the page could make of this hand, with the plays first."""
    plays = [
        (
            play["command"],
            f"play {' '.join([card, *luck.sample(play['others'], more)])}{way['naming']}",
        )
        for card, play in hand["plays"].items()
        for more, ways in enumerate(play["ways"])
        for way in ways
    ]
    buttons = [*hand["colors"], *hand["buttons"].values()]
    moves = [each for each in buttons if each.get("command") == "move" and not each.get("off")]
    return plays, [("move", each["fields"]["move"]) for each in moves]


def try_each(tx, game, user, offered):
    """On copies of the game. One that is refused raises."""
    stored = game.model_dump_json()
    for name, move in offered:
        actor = Actor(user.id, user.name, in_app=True)
        COMMANDS[name](move=move).apply(tx, Game.model_validate_json(stored), actor)


@pytest.mark.parametrize("seed", range(repeats(6)))
async def test_every_move_on_offer_is_accepted_and_the_round_ends(rig, pages, seed):
    luck = Random(seed)
    await rig.lobby(3, "Add computer")
    everyone = await pages.open_all(3)
    for switch, value in random_switches(luck).items():
        await everyone[0].post("act", **everyone[0].command("switch", switch=switch, value=value))
    await everyone[0].taps("Start")

    for _ in range(2000):
        for page in everyone:
            await page.read_until_pong()
        if everyone[0].view["phase"] != "playing":
            break
        game, choices = await rig.game(), []
        for user, page in zip(rig.users, everyone, strict=False):
            plays, others = offers(page.hand, luck)
            assert plays or others or not page.hand["yourTurn"]
            await rig.store.run(try_each, game, user, plays + others)
            choices += [(page, *each) for each in plays * 5 + others]
        if not choices:
            await rig.wait(1)
            continue
        page, name, move = luck.choice(choices)
        await page.post("act", **page.command(name, move=move))
        assert not (await page.read_until("done"))["refused"], move

    for page in everyone:
        assert page.view["between"]["hands"]
        await page.send("log")
        log = page.last("log")["events"]
        assert [event["index"] for event in log] == list(range(len(log)))
        assert page.events == log


async def tap_anything(page, luck):
    """What ends a game is mostly passed over, so that play gets somewhere."""
    view = (await page.catch_up()).view
    actions = [each for each in page.actions() if not (each.get("off") or "share" in each)]
    actions = [each for each in actions if each.get("style") != "danger" or luck.random() < 0.1]
    going_on = [each for each in actions if each.get("style") == "primary"]
    if view.get("hand") and page.hand["yourTurn"] and luck.random() < 0.9:
        name, fields = any_move(view, luck)
        await page.act(name, **fields)
    elif actions and luck.random() < 0.7:
        await page.press(luck.choice(going_on * 5 + actions))
    else:
        await page.post("log")
        await page.send("show", sheet=luck.choice([*Sheet, None]))


@pytest.mark.parametrize("seed", range(repeats(2)))
async def test_taps_on_anything_cause_no_error_and_never_stop_the_clock(rig, pages, private, seed):
    luck, users = Random(seed), [*rig.users[:3], rig.admin]
    if seed % 2:
        await private.open(*users[:2])
    else:
        await rig.lobby(2)
    key = (await pages.open(rig.sari, "")).view["tables"][0]["key"]
    everyone = {user: await pages.open(user, key) for user in users}
    await everyone[rig.sari].act("switch", switch="hand_size", value=2)
    table_id = int(key.partition("-")[0])
    for _ in range(120):
        user, chance = luck.choice(users), luck.random()
        page, panel = everyone[user], rig.panel(user)
        if chance < 0.15:
            await page.send("open", key=key, visible=luck.random() < 0.5)
        elif chance < 0.25 and panel and (buttons := [b for b in panel.buttons if b.data]):
            await rig.press(user, panel, luck.choice(buttons))
        elif chance < 0.35:
            await rig.wait(luck.choice([1, 3, 20]))
        else:
            await tap_anything(page, luck)
        await rig.flush()
        table = (await rig.store.run(GAMES.peek, table_id)).table
        assert not table.timers.keys() & {Timer.PROMPT, Timer.RACE_SHOWN}
        assert table.phase is not Phase.PLAYING or table.timers
