"""Thousands of tables, put straight into a database, and the people who play at them."""

from dataclasses import dataclass
from random import Random

from tests.player import choose
from tgbot.chat.display import panels
from tgbot.chat.display.game import Place
from tgbot.clock import wall_clock
from tgbot.fake_telegram import markup
from tgbot.fake_telegram.telegram import BOT
from tgbot.games import lobby, on_timeout, rounds, seating, service
from tgbot.games.presets import presets
from tgbot.games.table import Pace
from tgbot.people.actions import Actor
from tgbot.people.preferences import Chat
from tgbot.store.database import Store
from tgbot.store.models import SlotRow
from tgbot.store.slot import Address

NAMES = ("Sari", "Budi", "Minh", "Grandma")


def post(telegram, chat, receiver=None):
    message = telegram.post(chat, BOT, markup.plain("Opening your hand…"), None)
    message.receiver = receiver
    return message


def deal(tx, chat_id, panel_ids, pace):
    setup = lobby.GameSetup(presets(), lambda: str(chat_id))
    game = lobby.new_game(Address(chat_id), Chat(pace=pace), setup, tx.now)
    for name, (user_id, panel_id) in zip(NAMES, panel_ids.items(), strict=True):
        seating.join(game, actor := Actor(user_id, name), tx.now)
        panels.open_panel(game, actor, Place.GROUP, tx.now, number=panel_id)
    rounds.start_game(game, tx.now)
    if pace is Pace.RELAXED:
        on_timeout.prompt_accepted(game, tx.now)
    service.save(tx, game)


async def seat(telegram, url, paces, relaxed=0):
    """Deal a table at each pace, and return their panels."""
    tables = []
    for _ in paces:
        users = [telegram.add_user(name) for name in NAMES]
        group = telegram.add_group("Table", users)
        group.bot_status = "member"
        tables.append([post(telegram, group, user) for user in users])

    def long_ago(tx):
        for number in range(relaxed):
            deal(tx, -1 - number, {10 + 4 * number + n: 1 + n for n in range(4)}, Pace.RELAXED)
        # Their messages went out long ago, to chats that the stand-in need not hold.
        SlotRow.update(sent=SlotRow.wanted, stale_at=None, message_id=1).execute(tx.db)

    def just_now(tx):
        for table, pace in zip(tables, paces, strict=True):
            deal(tx, table[0].chat.id, {each.receiver.id: each.id for each in table}, pace)

    store = Store(url, wall_clock)
    await store.open()
    await store.run(long_ago)
    await store.run(just_now)
    await store.close()
    return tables


@dataclass
class Tapped:
    press: object
    is_move: bool


class Crowd:
    def __init__(self, telegram, tables):
        self.telegram, self.tables, self.luck = telegram, tables, Random(1)
        self.taps, self._next = [], 0

    def tap(self):
        """At the next table that has a prompt waiting."""
        for _ in self.tables:
            table = self.tables[self._next % len(self.tables)]
            self._next += 1
            # Whoever has just moved knows it, even if their panel is behind.
            for panel in sorted(table, key=lambda panel: -(panel.edited_at or 0)):
                if panel.text.startswith("👉"):
                    return self._press(panel, choose(panel, self.luck))
                if any(button.text == "Next round" for button in panel.buttons):
                    return self._press(panel, "Next round")
        raise AssertionError("no table has a prompt")

    def _press(self, panel, label):
        button = panel.button(label)
        press = self.telegram.press(panel.receiver, panel, button)
        self.taps.append(Tapped(press, button.data.startswith("move:")))
        return press
