"""Pages of the Mini App with no browser: they send on the socket what the real page sends."""

import asyncio
import json
import re
import secrets
from contextlib import AsyncExitStack

import aiohttp


async def page_version(http, url):
    async with http.get(url) as response:
        return re.search(r'data-version="(\w+)"', await response.text())[1]


def any_move(view, luck=None):
    """A legal command for the player to move, as `(name, fields)`. It plays a card if it can."""
    hand, pick = view["hand"], luck.choice if luck else min
    if hand["colors"]:
        return "move", hand["colors"][0]["fields"]
    if hand["plays"]:
        card = pick(list(hand["plays"]))
        return "move", {"move": f"play {card}{hand['plays'][card]['ways'][0][0]['naming']}"}
    return "move", hand["buttons"]["left"]["fields"]


class Page:
    def __init__(self, rig, socket):
        self.rig, self.socket = rig, socket
        self.raw, self.messages = [], []

    async def send(self, kind, **content):
        await self.socket.send_json({"type": kind, **content})
        await self.catch_up()

    async def catch_up(self):
        """Read all that the server has sent, once it has nothing left to do."""
        await self._read_until_pong()
        await self.rig.settle()
        await self._read_until_pong()
        return self

    async def _read_until_pong(self):
        if not self.socket.closed:
            await self.socket.send_json({"type": "ping"})
            await self.read_until("pong")

    async def read_until(self, kind=None):
        """With no kind, until the socket is closed."""
        async with asyncio.timeout(20):
            async for received in self.socket:
                message = json.loads(received.data)
                if message["type"] != "pong":
                    self.raw.append(received.data)
                    self.messages.append(message)
                if message["type"] == kind:
                    return message
        return None

    def command(self, name, /, **fields):
        tokens = {token: self.view.get(token, 0) for token in ("turn", "deal")}
        return {"id": secrets.token_hex(8), "command": name, "fields": fields, **tokens}

    async def act(self, name, /, **fields):
        """Give a command from the latest view, and return its answer."""
        await self.catch_up()
        await self.send("act", **self.command(name, **fields))
        return self.last("done")

    async def move(self, move):
        return await self.act("move", move=move)

    async def tap(self, label):
        """Tap the button that has this label, wherever it is in the view."""
        await self.catch_up()
        action = next((each for each in self.actions() if each["label"] == label), None)
        assert action, f"no {label!r} in {[each['label'] for each in self.actions()]}"
        if "sheet" in action:
            return await self.send("show", sheet=action["sheet"])
        return await self.act(action["command"], **action["fields"])

    def actions(self):
        def within(value):
            if isinstance(value, dict) and "label" in value and "kind" not in value:
                yield value
            elif isinstance(value, dict | list):
                for each in value.values() if isinstance(value, dict) else value:
                    yield from within(each)

        return list(within([self.view.get("sheet"), self.view]))

    def last(self, *kinds):
        return next((each for each in reversed(self.messages) if each["type"] in kinds), None)

    @property
    def view(self):
        return self.last("table", "home")["view"]

    @property
    def hand(self):
        return self.view["hand"]

    @property
    def events(self):
        return [
            event for each in self.messages if each["type"] == "table" for event in each["events"]
        ]


class Pages:
    def __init__(self, rig):
        self.rig, self._stack = rig, AsyncExitStack()

    async def __aenter__(self):
        self.http = await self._stack.enter_async_context(aiohttp.ClientSession())
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def connect(self, launch, **hello):
        """A page that has said only who it is."""
        url = self.rig.app_url
        socket = await self._stack.enter_async_context(self.http.ws_connect(f"{url}socket"))
        version = await page_version(self.http, url)
        await socket.send_json({"version": version, "launch": launch, **hello})
        return Page(self.rig, socket)

    async def open(self, user, key=None, visible=True):
        """At the group's table, unless a key is given. An empty key opens the home page."""
        page = await self.connect(self.rig.telegram.init_data(user))
        await page.send("open", key=await self.rig.key() if key is None else key, visible=visible)
        return page
