"""Solo games of format 1 that were not in mid-round.

The sample has none. Format 1 gave a solo game the same lobby and result messages as a group's,
so these tests move a group's game to its host's private chat.
"""

import json
from dataclasses import replace

import pytest

from tests.databases import sql
from tests.private_tables import PrivateTables
from tests.rig import labels
from tests.tgbot.store.mid_game import MidGame, copy_the_file, load_the_tables
from tgbot.games.table import Phase


@pytest.fixture
def rig(tmp_path, database_url):
    (copy_the_file if database_url.startswith("sqlite") else load_the_tables)(database_url)
    return MidGame(tmp_path, database_url)


def make_solo(rig, title, slot):
    """Computers replace all but the host. Returns the host, and the message in their chat."""
    host, *others = rig.visit(title)
    url, here = rig.overrides["database_url"], f"chat_id = {rig.group.id}"
    ((text,),) = sql(url, f"SELECT document FROM games WHERE {here}")
    for number, other in enumerate(others, 10):
        text = text.replace(str(other.id), str(-number))
    game = json.loads(text) | {"chat_id": host.id, "panels": {}}
    for player in game["players"]:
        player["computer"] = None if player["id"] == host.id else "easy"
    sql(url, f"UPDATE games SET chat_id = {host.id}, document = '{json.dumps(game)}' WHERE {here}")

    sql(url, f"DELETE FROM slots WHERE {here} AND name NOT LIKE '{slot}%'")
    ((number,),) = sql(url, f"SELECT message_id FROM slots WHERE {here}")
    sql(url, f"UPDATE slots SET chat_id = {host.id} WHERE {here}")
    chat = rig.telegram.private(host)
    rig.telegram.say(host, chat, "/start")  # or Telegram would not let the bot write there
    rig.telegram.updates.clear()
    chat.messages[number] = replace(rig.old(number), chat=chat)
    chat.last_message_id = number
    return host, chat.messages[number]


async def tap_all_again(rig, host, message, buttons):
    """None of them changes the round that has begun since."""
    private = PrivateTables(rig)
    (before,) = await private.games(host)
    assert before.table.phase is Phase.PLAYING
    for button in buttons:
        rig.now += 1000  # to stay within the limit on taps
        await rig.press(host, message, button, flush=False)
    (after,) = await private.games(host)
    for field in ("id", "phase", "deal_count", "rules", "pace", "seats", "totals"):
        assert getattr(after.table, field) == getattr(before.table, field)
    assert [p.computer for p in after.table.present] == [p.computer for p in before.table.present]


@pytest.mark.parametrize(
    ("title", "label"), [("Between rounds", "Next round"), ("Finished", "Rematch")]
)
async def test_the_last_result_stays_and_its_buttons_are_harmless(rig, title, label):
    host, result = make_solo(rig, title, "result:")
    text = result.text
    async with rig:
        assert (await rig.press(host, result, label)).toast == "Cards dealt!"
        await tap_all_again(rig, host, result, result.buttons)
        await rig.flush()
    assert (result.deleted, result.text) == (False, text)


async def test_the_lobby_gives_way_to_the_game_and_its_buttons_are_harmless(rig):
    host, lobby = make_solo(rig, "Lobby", "opening:")
    assert {"Leave", "Add computer", "Hard"} < set(labels(lobby))
    async with rig:
        assert (await rig.press(host, lobby, "Start")).toast == "Cards dealt!"
        assert lobby.deleted
        await tap_all_again(rig, host, PrivateTables(rig).last(host), lobby.buttons)
