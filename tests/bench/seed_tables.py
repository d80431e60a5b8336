"""Thousands of tables, put straight into a database, and the people who play at them."""

from dataclasses import dataclass
from random import Random

from engine.moves import CallUno, Play
from engine.view import legal_moves
from tests.player import choose
from tgbot.app_links import AppLinks
from tgbot.chat.display.game import Panel, Place
from tgbot.chat.outgoing import game_display, owners
from tgbot.clock import MINUTE, wall_clock
from tgbot.fake_telegram import markup
from tgbot.fake_telegram.telegram import BOT
from tgbot.games import lobby, presence, rounds, seating, timers
from tgbot.games import storage as game_storage
from tgbot.games.presets import GameSetup, presets
from tgbot.games.table import Pace
from tgbot.people.actions import Actor, Venue, VenueKind
from tgbot.store import slots
from tgbot.store.database import Store
from tgbot.store.models import Kind, SlotRow
from tgbot.texts import Texts

NAMES = ("Sari", "Budi", "Minh", "Grandma")
DEEPEST = 150  # moves, which is some three rounds


def post(telegram, chat, receiver=None):
    message = telegram.post(chat, BOT, markup.plain("Opening your hand…"), None)
    message.receiver = receiver
    return message


def deal(tx, chat_id, panel_ids, pace):
    actors = [Actor(user_id, name) for user_id, name in zip(panel_ids, NAMES, strict=True)]
    setup = GameSetup(presets(), lambda: str(chat_id))
    game = lobby.new_game(tx, actors[0], Venue(VenueKind.GROUP, chat_id), setup, ())
    game.table.pace = pace
    for actor in actors:
        seating.Join().apply(tx, game, actor)
    rounds.start_game(game, tx.now)
    if pace is Pace.RELAXED:
        timers.start_after_prompt(game, tx.now)
    game_storage.save(tx, game)
    with game_display.editing(tx, game) as display:
        for user_id, number in panel_ids.items():
            panel = Panel(place=Place.GROUP, number=number, opened_at=tx.now)
            display.open_panel(game.table, user_id, panel)
    return game


def panels_in_new_group(telegram):
    users = [telegram.add_user(name) for name in NAMES]
    group = telegram.add_group("Table", users)
    group.bot_status = "member"
    return [post(telegram, group, user) for user in users]


async def seat(telegram, url, paces, relaxed=0):
    """Deal a table at each pace, and return their panels."""
    tables = [panels_in_new_group(telegram) for _ in paces]

    def long_ago(tx):
        for number in range(relaxed):
            deal(tx, -1 - number, {10 + 4 * number + n: 1 + n for n in range(4)}, Pace.RELAXED)
        # Their messages went out long ago, to chats that the fake Telegram need not hold.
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


def play_ahead(tx, game, moves, luck):
    for _ in range(moves):
        legal = legal_moves(game.seen_by(game.mover.user_id))
        plays = [move for move in legal if isinstance(move, Play)]
        rounds.advance(game, luck.choice(plays or legal), tx.now)
        if game.table.racing:
            rounds.advance(game, CallUno(game.state.exposed), tx.now)
        if game.table.after_round:
            game_storage.save(tx, game)
            (rounds.start_game if game.table.result.champions else rounds.next_round)(game, tx.now)
    game_storage.save(tx, game)


async def seat_in_app(telegram, url, count, deepest=DEEPEST):
    """Tables at all depths of their rounds, whose players are about to reconnect to the app.

    Half of them play matches, and half single rounds. Returns each table's users, by its id.
    """
    luck = Random(1)
    texts = Texts("en", telegram.username, links=AppLinks("", True, telegram.token))

    def one(tx, panels, is_match):
        group, panel_ids = panels[0].chat, {each.receiver.id: each.id for each in panels}
        game = deal(tx, group.id, panel_ids, Pace.STEADY)
        game.table.wants_match = is_match
        for user_id in panel_ids:
            presence.arrive(game.table, user_id, tx.now + 2 * MINUTE)
        play_ahead(tx, game, luck.randint(0, deepest), luck)
        game_display.follow(tx, game, [])
        wanted = owners.wanted(tx, Kind.GAME, game.table.id)
        for slot in slots.live(tx, Kind.GAME, game.table.id):
            shown = wanted[slot.name].draw(texts, tx.now).digest()  # as if it had been sent
            slots.record(tx, slot, shown, slot.message_id or post(telegram, group).id, tx.now)
        return game.table.id, [each.receiver for each in panels]

    def every(tx):
        return dict(one(tx, panels_in_new_group(telegram), n % 2 == 0) for n in range(count))

    store = Store(url, wall_clock)
    await store.open()
    tables = await store.run(every)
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
                if "👉" in panel.text:
                    return self._press(panel, choose(panel, self.luck))
                if any(button.text == "Next round" for button in panel.buttons):
                    return self._press(panel, "Next round")
        raise AssertionError("no table has a prompt")

    def _press(self, panel, label):
        button = panel.button(label)
        press = self.telegram.press(panel.receiver, panel, button)
        self.taps.append(Tapped(press, button.data.startswith("move:")))
        return press
