"""A score sheet's page with no browser. It makes entries as the real page does."""

import secrets

from tgbot.app_links import Place
from tgbot.scorepads.storage import PADS


async def open_pad(rig, chat_id=None):
    return await rig.store.run(PADS.open_at, chat_id or rig.group.id, None)


async def sheet_key(rig, chat_id=None):
    return rig.service.context.texts.links.key((await open_pad(rig, chat_id)).id, Place.SHEET)


async def open_sheet(pages, user):
    return SheetPage(await pages.open(user, await sheet_key(pages.rig)))


def hand(held):
    """A total, a list of cards, or a kind such as `out`."""
    if isinstance(held, str):
        return {"kind": held}
    return (
        {"kind": "total", "points": held}
        if isinstance(held, int)
        else {"kind": "cards", "cards": held}
    )


class SheetPage:
    def __init__(self, page):
        self.page = page

    @property
    def view(self):
        return self.page.view

    @property
    def seats(self):
        return {s["name"]: s["id"] for column in self.view["columns"] for s in column["seats"]}

    @property
    def totals(self):
        return [column["total"] for column in self.view["columns"]]

    def marks(self, number=None):
        marks = self._round(number)["marks"]
        return {name: marks[str(seat)] for name, seat in self.seats.items() if str(seat) in marks}

    def command(self, name, /, **fields):
        tokens = {"turn": self.view["step"], "deal": self.view["serial"]}
        return {"id": secrets.token_hex(8), "command": name, "fields": fields, **tokens}

    def entry(self, number=None, time_up=False, side=None, **hands):
        """For the coming round unless a number is given, as it stands in the latest view."""
        shown = self._round(number)
        return self.command(
            "enter",
            number=shown["number"],
            serial=shown.get("serial"),
            numbering=self.view["numbering"],
            hands={self.seats[name]: hand(held) for name, held in hands.items()},
            time_up=time_up,
            side=side,
            seen=shown["marks"],
            seen_time_up=shown["timeUp"],
        )

    async def give(self, command):
        """Returns the reason if it is refused."""
        await self.page.send("act", **command)
        answer = self.page.last("done")
        assert answer["id"] == command["id"]
        return answer["text"] if answer["refused"] else None

    async def enter(self, side=None, **hands):
        """One at a time. None of them may be refused."""
        for name, held in hands.items():
            await self.page.catch_up()
            assert await self.give(self.entry(side=side, **{name: held})) is None

    async def tap(self, *labels, **typed):
        """Tap buttons of the view or of its menus. The last one may have a field typed in."""
        for label in labels:
            await self.page.catch_up()
            action = next(each for each in self.page.actions() if each["label"] == label)
            if "sheet" in action:
                await self.choose(sheet=action["sheet"])
            else:
                fields = action["fields"] | typed
                assert await self.give(self.command(action["command"], **fields)) is None

    async def menu(self, *labels, **typed):
        await self.choose(sheet="menu")
        await self.tap(*labels, **typed)

    async def choose(self, **choices):
        await self.page.send("choose", choices=choices)

    def _round(self, number):
        if number is None:
            return self.view["coming"]
        return next(row for row in self.view["rows"] if row["number"] == number)
