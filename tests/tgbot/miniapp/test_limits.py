"""Bad and excessive messages are refused, and nobody else notices. The rig fails on any error."""

import json
import socket
from itertools import product

import pytest

from tgbot.miniapp import open_tables, server
from tgbot.miniapp.commands import COMMANDS
from tgbot.miniapp.connection import Connection

HANDS = "r1 r2 W b4 | r7 r8 y9"
MALFORMED = [
    *("", "null", "7", "[]", "{}", "{", '"ping"', '{"type":"hello"}', '{"type":["ping"]}'),
    "[" * 4000 + "]" * 4000,
    '{"type":"act","id":"12345678","command":"uno","fields":' + '{"a":' * 1000 + "1" + "}" * 1001,
    '{"type":"react","reaction":' + "9" * 5000 + "}",
    *(f'{{"type":"react","reaction":{number}}}' for number in ("-1", "6", "1e999", "NaN")),
    '{"type":"open","key":"\\ud800","visible":true}',
    '{"type":"act","id":"\\udc00 2345678","command":"uno"}',
    '{"type":"show","sheet":"hands"}',
    '{"type":"act","id":"1","command":"uno"}',
]
AWKWARD = [None, -1, 10**40, 1e308, "", " ", "\0", "x" * 5000, ["r1"], {"a": {}}]
AWKWARD_MOVES = [
    *("play", "play ,", "play r1 r1", "play r7", "play W", "play W pink", "play r1 swap Z"),
    *("play r1 swap J", "play r1 ²", f"play r1 {'9' * 5000}", f"play r{'9' * 5000}", "play r1 red"),
    *("timeout", "leave", "time", "catch B", "catch J", "color red", "challenge", "pass"),
]


@pytest.fixture
def any_rate():
    """These tests keep the real limit."""


@pytest.fixture
async def players(rig, pages):
    """Sari and Budi. Afterwards Budi has been sent nothing, and the game goes on."""
    await rig.deal(HANDS)
    sari, budi = await pages.open_all(2)
    before = len(budi.raw)
    yield sari, budi
    assert (await budi.catch_up()).raw[before:] == []
    await rig.wait(6)
    assert not (await (await pages.open(rig.sari)).move("play r1"))["refused"]
    assert (await budi.catch_up()).hand["yourTurn"]


async def answer_to(rig, page, name, /, **fields):
    """At a rate that is allowed."""
    rig.now += 100
    await page.post("act", **page.command(name, **fields))
    return await page.read_until("done")


async def test_a_malformed_message_is_not_understood(rig, players):
    sari, _ = players
    for text in MALFORMED:
        await sari.socket.send_str(text)
        assert "didn't understand" in (await sari.read_until("toast"))["text"], text[:50]


async def test_an_oversized_or_binary_message_closes_the_socket(rig, pages, players):
    large, binary = await pages.open(rig.sari), await pages.open(rig.sari)
    await large.post("ping", padding="x" * server.LARGEST_MESSAGE)
    await binary.socket.send_bytes(b'{"type":"ping"}')
    for page in (large, binary):
        assert await page.read_until("pong") is None


async def test_a_move_that_makes_no_sense_is_refused(rig, players):
    sari, _ = players
    for move in AWKWARD_MOVES:
        for name in ("move", "jump"):
            assert (await answer_to(rig, sari, name, move=move))["refused"], move[:50]
        await answer_to(rig, sari, "check", cards=move.removeprefix("play"))
    assert (await answer_to(rig, sari, "solo"))["refused"]


@pytest.mark.parametrize("phase", ["lobby", "playing"])
async def test_no_value_in_any_field_causes_an_error(rig, pages, phase):
    await (rig.lobby(2) if phase == "lobby" else rig.deal(HANDS))
    sari = await pages.open(rig.sari)
    usual = {"name": "classic", "switch": "target", "value": 100}
    for name, command in COMMANDS.items():
        for field, value in product(command.model_fields, AWKWARD):
            assert await answer_to(rig, sari, name, **usual | {field: value}), name
    assert (await sari.catch_up()).view["phase"] == phase


async def test_a_command_from_an_earlier_view_is_refused(rig, players):
    sari, _ = players
    for command, token in (
        (sari.command("move", move="draw"), "turn"),
        (sari.command("end"), "deal"),
    ):
        for wrong in (command[token] - 1, 10**40):
            await sari.send("act", **command | {token: wrong})
            assert sari.last("done")["text"] == "The table moved on before that tap arrived."


async def test_a_flood_is_warned_of_and_then_cut_off(rig, players):
    sari, _ = players
    for _ in range(100):
        await sari.post("ping")
    await sari.read_until()
    assert sari.last("toast")["text"].startswith("Too fast")


async def test_a_persons_sockets_share_one_allowance(rig, pages):
    first = await pages.open(rig.sari, "")
    for _ in range(server.MESSAGE_BURST):
        await first.post("ping")
    await first.read_until("toast")
    second = await pages.connect(rig.telegram.init_data(rig.sari))
    await second.read_until()
    assert second.kinds == ["toast"]
    assert (await pages.open(rig.budi, "")).view["greeting"]


async def test_one_socket_too_many_stops_the_oldest(rig, pages, players):
    oldest, _ = players
    newer = [await pages.open(rig.sari) for _ in range(server.MOST_SOCKETS_EACH)]
    await oldest.read_until()
    assert "too many places" in oldest.last("refused")["text"]
    assert not [page for page in newer if (await page.catch_up()).socket.closed]
    assert rig.sari.id in (await rig.table()).in_app


async def test_a_socket_that_says_nothing_is_closed(pages, monkeypatch):
    monkeypatch.setattr(server, "HELLO_SECONDS", 0)
    page = await pages.unannounced()
    await page.read_until()
    assert page.messages == []


async def test_a_full_server_turns_new_sockets_away(rig, pages, monkeypatch):
    monkeypatch.setattr(server, "MOST_SOCKETS", 1)
    await pages.open(rig.sari, "")
    async with pages.http.get(f"{rig.app_url}socket") as response:
        assert response.status == 503


async def test_a_slow_reader_is_dropped_and_holds_nobody_up(rig, pages, monkeypatch):
    transports = []

    def with_small_buffer(websocket, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        transports.append(transport)
        return Connection(websocket, transport)

    monkeypatch.setattr(server, "Connection", with_small_buffer)
    sari, slow = await pages.with_friends(rig.sari, rig.budi)
    await slow.send("show", sheet="house-rules")
    slow.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    for count in range(500):
        answer = await answer_to(rig, sari, "switch", switch="jump_in", value=count % 2 == 0)
        assert not answer["refused"]
        if transports[1].is_closing():
            break
    assert [transport.is_closing() for transport in transports] == [False, True]


async def test_reactions_are_for_players_and_a_few_at_a_time(rig, pages):
    await rig.lobby(2)
    sari, budi, onlooker = await pages.open_all(3)
    for page in [sari] * 5 + [onlooker]:
        await page.send("react", reaction=1)
    assert (await budi.catch_up()).kinds.count("reaction") == 3
    assert sari.last("toast")["text"].startswith("Too fast") and onlooker.last("toast")
    await rig.wait(3)
    await sari.send("react", reaction=5)
    heard = (await onlooker.catch_up()).last("reaction")
    assert heard == {"type": "reaction", "player": sari.view["me"], "reaction": 5}


async def test_the_log_cannot_be_asked_for_without_end(players):
    sari, _ = players
    for _ in range(15):
        await sari.post("log")
    assert 0 < (await sari.catch_up()).kinds.count("log") < 15


async def test_onlookers_cannot_crowd_a_player_out(rig, pages, monkeypatch):
    monkeypatch.setattr(open_tables, "MOST_VIEWERS", 2)
    await rig.deal(HANDS)
    *_, third = [await pages.open(user) for user in (rig.minh, rig.grandma, rig.admin)]
    assert "Too many people are watching" in third.last("toast")["text"]
    assert "round" not in json.dumps(third.view)
    assert (await pages.open(rig.sari)).hand["yourTurn"]
