"""Pages of the Mini App with no browser: they send on the socket what the real page sends."""

import asyncio
import json
import re
import secrets
from contextlib import AsyncExitStack, suppress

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
        with suppress(ConnectionError):  # the server has refused this page
            await self.post(kind, **content)
        await self.catch_up()

    async def post(self, kind, **content):
        """Send it and wait for nothing, as is needed with a bot that runs in real time."""
        await self.socket.send_json({"type": kind, **content})

    async def catch_up(self):
        """Read all that the server has sent, once it has nothing left to do."""
        await self.read_until_pong()
        await self.rig.settle()
        await self.read_until_pong()
        return self

    async def read_until_pong(self):
        with suppress(ConnectionError):  # the server's last words may still be unread
            await self.post("ping")
        await self.read_until("pong")

    async def read_until(self, kind=None):
        """With no kind, until the socket is closed."""
        async with asyncio.timeout(20):
            async for received in self.socket:
                if received.type is not aiohttp.WSMsgType.TEXT:
                    break
                message = json.loads(received.data)
                if message["type"] != "pong":
                    self.raw.append(received.data)
                    self.messages.append(message)
                if message["type"] == kind:
                    return message
        return None

    async def close(self):
        """Returns once the server has dealt with it."""
        await self.socket.close()
        await self.rig.store.run(lambda _: None)
        await self.rig.settle()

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
        assert action and not action.get("off"), f"no {label!r} in {self.labels}"
        return await self.press(action)

    async def taps(self, *labels):
        """None of them may be refused."""
        for label in labels:
            answer = await self.tap(label)
            assert not (answer and answer["refused"]), answer

    async def menu(self, *labels):
        await self.send("show", sheet="menu")
        await self.taps(*labels)

    async def press(self, action):
        if "back" in action:
            return await self.send("visible", visible=True)
        if "home" in action:
            return await self.send("open", key="", visible=True)
        if "key" in action:
            return await self.send(
                "open", key=action["key"], choices=action["choices"], visible=True
            )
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

        return list(within([self.view.get("sheet"), self.view | {"sheet": None}]))

    @property
    def labels(self):
        return [each["label"] for each in self.actions() if not each.get("off")]

    @property
    def rows(self):
        return [row for section in self.view["sheet"]["sections"] for row in section["rows"]]

    @property
    def kinds(self):
        return [message["type"] for message in self.messages]

    def last(self, *kinds):
        return next((each for each in reversed(self.messages) if each["type"] in kinds), None)

    @property
    def view(self):
        return self.last("table", "home", "page")["view"]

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

    async def unannounced(self, url=None):
        """A page that has said nothing yet."""
        connecting = self.http.ws_connect(f"{url or self.rig.app_url}socket")
        return Page(self.rig, await self._stack.enter_async_context(connecting))

    async def connect(self, launch, url=None, **hello):
        """A page that has said only who it is."""
        version = await page_version(self.http, url or self.rig.app_url)
        page = await self.unannounced(url)
        await page.socket.send_json({"version": version, "launch": launch, **hello})
        return page

    async def open(self, user, key=None, visible=True):
        """At the group's table, unless a key is given. An empty key opens the home page."""
        page = await self.connect(self.rig.telegram.init_data(user))
        await page.send("open", key=await self.rig.key() if key is None else key, visible=visible)
        return page

    async def open_all(self, count):
        return [await self.open(user) for user in self.rig.users[:count]]

    async def with_friends(self, host, *guests):
        """Their pages, in the lobby of a new table for friends."""
        opened = [await self.open(host, "")]
        await opened[0].taps("Play with friends")
        for guest in guests:
            opened.append(await self.open(guest, opened[0].view["key"]))
            await opened[-1].taps("Join")
        return opened
