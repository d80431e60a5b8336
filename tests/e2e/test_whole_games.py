"""From adding the bot to a scored finish, through python-telegram-bot and over HTTP."""

import re

import pytest

from tests.player import play_round
from tests.repeats import some_of
from tests.rig import labels

RULE_SETS = {"classic": "Classic", "indonesia": "Indonesia", "vietnam": "Vietnam"}


def check_scores(result, minus):
    held = {name: int(n) for name, n in re.findall(r"^(\w+): .* = (\d+)$", result.text, re.M)}
    scores = {name: int(n) for name, n in re.findall(r"^\d\. (\w+) (-?\d+)", result.text, re.M)}
    assert len(scores) == 4
    if minus:
        assert scores == {name: -held.get(name, 0) for name in scores}
    else:
        assert sorted(scores.values()) == [0, 0, 0, sum(held.values())]


@pytest.mark.parametrize("hands", ["ephemeral", "private"])
@pytest.mark.parametrize("preset", some_of(RULE_SETS))
async def test_one_round(rig, preset, hands):
    if hands == "private":
        rig.telegram.quirks.ephemerals = "refused"
    rig.telegram.add_bot(rig.group, by=rig.admin)
    await rig.flush()
    await rig.tap(rig.sari, "Play")
    for user in rig.users[1:]:
        await rig.tap(user, "Join")
    await rig.choose(rig.sari, "One round", RULE_SETS[preset])
    await rig.tap(rig.sari, "Start")
    assert all(bool(rig.panel(user).receiver) == (hands == "ephemeral") for user in rig.users)

    await play_round(rig, rig.users)

    greeting, draw, result = rig.public()
    assert "Play" in labels(greeting)
    assert "deals" in draw.text
    check_scores(result, minus=preset == "vietnam")
    assert "Rematch" in labels(result)
    assert all("ephemeral messages are not" in call.description for call in rig.refusals())


async def test_a_match_runs_to_its_target_with_restarts_between_rounds(rig):
    await rig.lobby(4)
    await rig.tap(rig.sari, "Start")
    await rig.change(lambda game: [setattr(player, "total", 380) for player in game.table.players])
    dealers = []
    for seed in range(40):
        dealers.append((await rig.table()).dealer)
        await play_round(rig, rig.users, seed=seed)
        if "Rematch" in labels(rig.public()[-1]):
            break
        assert max(player.total for player in (await rig.table()).players) < 500
        await rig.restart(down_for=60)
        await rig.tap(rig.budi, "Next round")

    champion = max((await rig.table()).players, key=lambda player: player.total)
    assert champion.total >= 500
    assert f"{champion.name} wins the match!" in rig.public()[-1].text
    seats = [player.id for player in (await rig.table()).players]
    assert len(dealers) > 1
    first = seats.index(dealers[0])
    assert dealers == [seats[(first + n) % 4] for n in range(len(dealers))]
    assert not any(message.buttons for message in rig.public()[1:-1])
    assert not rig.refusals()


@pytest.mark.parametrize(
    "quirk",
    [
        {"ephemerals": "ignored"},
        {"ephemerals_share_budget": True},
        {"answer_closes_window": True, "one_send_per_press": True},
    ],
    ids=lambda quirk: next(iter(quirk)),
)
async def test_a_round_whatever_telegram_turns_out_to_do(rig, quirk):
    vars(rig.telegram.quirks).update(quirk)
    await rig.lobby(3, "One round")
    await rig.tap(rig.sari, "Start")
    for user in rig.users[:3]:
        await rig.wait(4)
        await rig.tap(user, "My hand")
    await play_round(rig, rig.users[:3], forgets_uno=0)
    assert "wins the round" in rig.public()[-1].text
    assert not any("Opening your hand" in message.text for message in rig.public())
