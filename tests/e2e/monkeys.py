"""People who tap, type, dawdle and restart the bot at random.

They know a button by what it does, since any of them may have changed the language.
"""

from dataclasses import replace
from random import Random

from engine.cards import read_cards
from engine.options import SWITCHES
from engine.rules import Rules, Scoring, Stacking
from tgbot.chat.screens.game import setup
from tgbot.games import storage as game_storage
from tgbot.games.storage import GAMES
from tgbot.games.table import Phase
from tgbot.store.models import GameRow

MOVES = ("move", "pick")
GOING_ON = ("start", "next", "rematch", "fill-seat", "without")
WAYS_BACK = ("page:hand", "page:menu", "page:setup", "page:house-rules")
SUBPAGES = [f"page:{page}" for page in setup.PAGES]
SETTINGS = [*SUBPAGES, "tick", "preset", "pace", "length", "level", "partner", "switch"]
SETTINGS += ["drop-computer", "save-mix", "forget-mix", "o-tables"]


def does(button, *actions):
    """An action may have a detail, as in "page:hand"."""
    action, _, _, detail = (button.data or ":::").split(":", 3)
    return action in actions or f"{action}:{detail}" in actions


def is_of(button, table):
    return (button.data or ":").split(":")[1] == str(table.id)


async def open_games(rig):
    def read(tx):
        rows = GameRow.select(GameRow.id).where(GameRow.open_thread.is_null(False))
        return [GAMES.get(tx, row.id) for row in list(rows.execute(tx.db))]

    return sorted(await rig.store.run(read), key=lambda game: int(game.seed.removeprefix("seed-")))


def random_rules(luck):
    toggles = [switch for switch in SWITCHES if isinstance(getattr(Rules(), switch), bool)]
    rules = Rules(
        **{switch: luck.random() < 0.5 for switch in toggles},
        stacking=luck.choice(list(Stacking)),
        scoring=luck.choice(list(Scoring)),
        hand_size=luck.choice([2, 3, 7]),
        blanks=luck.choice([0, 4]),
        reverse_fours=luck.choice([0, 2]),
        round_seconds=luck.choice([0, 0, 120]),
        target=luck.choice([0, 100]),
    )
    return replace(rules, play_on=rules.play_on and not rules.partners)


class Monkey:
    """At a group's table."""

    commands = ("/uno", "/uno", "/uno", "/leave", "/end", "/rules", "/help", "/start")
    commands += ("/settings", "/settings", "/forgetme", "/join", "Our mix")

    def __init__(self, rig, seed):
        self.rig, self.luck = rig, Random(seed)
        self.people = [*rig.users, rig.admin]
        self.remembered = []  # buttons as a lagging phone may still show them
        self.cut_off = set()  # those who have blocked the bot, or deleted a message of its

    async def step(self):
        weights = {
            self.get_on: 30,
            self.tap_visible: 20,
            self.tap_stale: 8,
            self.tap_together: 6,
            self.type_command: 10,
            self.dawdle: 8,
            self.finish_round: 10,
            self.remove_someone: 3,
            self.mishap: 3,
            self.restart: 1,
        }
        await self.luck.choices(list(weights), list(weights.values()))[0]()
        await self.rig.wait(self.luck.choice([0, 0, 0.5, 2]))

    # What gets a game somewhere

    async def get_on(self):
        """Do the sensible thing, or no game would get far."""
        if not (game := await self.some_game()):
            await self.open_table()
        elif game.table.phase is Phase.PLAYING:
            await self.move(game)
        elif game.table.phase is Phase.LOBBY:
            await self.gather(game.table)
        else:
            await self.play_on(game.table)

    async def open_table(self):
        self.type(self.anyone(), self.rig.group, "/uno")

    async def join(self, table):
        await self.tap_for(self.anyone(), table, "join")

    async def gather(self, table):
        if self.luck.random() < 0.25:
            await self.change_settings(table)
        elif table.is_short or self.luck.random() < 0.3:
            await self.join(table)
        else:
            await self.find(self.host(table), table, "start")

    async def change_settings(self, table):
        host = self.host(table)
        await self.find(host, table, "setup")
        for _ in range(self.luck.randint(2, 12)):
            await self.rig.wait(1)
            deeper = self.luck.random() < 0.3 and await self.tap_for(host, table, *SUBPAGES)
            if not deeper:
                await self.tap_for(host, table, *SETTINGS)

    async def move(self, game):
        if game.mover.computer or game.table.racing:
            await self.rig.wait(3)
        else:
            await self.find(self.rig.telegram.users[game.mover.user_id], game.table, *MOVES)

    async def play_on(self, table):
        if self.luck.random() < 0.15:
            await self.join(table)
        elif table.phase is Phase.FINISHED and self.luck.random() < 0.3:
            await self.find(self.player(table), table, "new-rules")
        else:
            await self.find(self.player(table), table, *GOING_ON)

    async def finish_round(self):
        """A round takes too many taps to end by itself. A long pause may follow."""
        game = await self.some_game()
        if not game or game.table.phase is not Phase.PLAYING:
            return
        await self.rig.store.run(_deal_last_cards, game.table.id)
        for _ in range(12):
            await self.rig.wait(2)
            game = await self.rig.store.run(GAMES.get, game.table.id)
            if game.table.phase is not Phase.PLAYING:
                break
            await self.move(game)
        await self.rig.wait(self.luck.choice([2, 310, 310]))
        for _ in range(self.luck.randrange(6)):
            if (game := await self.rig.store.run(GAMES.get, game.table.id)).table.after_round:
                await self.play_on(game.table)
                await self.rig.wait(self.luck.choice([2, 35]))

    async def remove_someone(self):
        if game := await self.some_game():
            host = self.host(game.table)
            last = self.luck.choice(["remove", "remove", "let-in"])
            for action in ("more", "page:remove", "tick", last):
                await self.tap_for(host, game.table, action)
                await self.rig.wait(1)

    async def find(self, user, table, *actions):
        """Tap such a button, or else take a step towards it."""
        for wanted in (actions, WAYS_BACK[:1], WAYS_BACK):
            if await self.tap_for(user, table, *wanted):
                return
        await self.ask_for_hand(user, table)

    async def ask_for_hand(self, user, table):
        if not await self.tap_for(user, table, "hand"):
            self.type(user, self.rig.group, "/uno")

    # What does not

    async def tap_visible(self):
        await self.tap(*self.some(self.visible(self.anyone()), 1))

    async def tap_stale(self):
        await self.tap(*self.some(self.remembered[-200:], 1))

    async def tap_together(self):
        taps = self.some(self.visible(self.anyone()) + self.visible(self.anyone()), 2)
        await self.tap(*taps, *taps[:1])

    async def type_command(self):
        user = self.anyone()
        self.type(user, self.chat_to_type_in(user), self.luck.choice(self.commands))
        if self.luck.random() < 0.5:  # they answer whatever comes
            await self.rig.wait(2)
            answers = self.visible(user)
            await self.tap(*self.some([each for each in answers if each[1] is answers[-1][1]], 1))

    def chat_to_type_in(self, user):
        return self.rig.group if self.luck.random() < 0.7 else self.rig.telegram.private(user)

    async def dawdle(self):
        await self.rig.wait(self.luck.choice([3, 3, 8, 20, 70, 130]))

    async def mishap(self):
        rig, user = self.rig, self.anyone()
        match self.luck.randrange(4):
            case 0:
                self.cut_off.add(user)
                rig.telegram.block_bot(user)
            case 1 if user is not rig.admin:
                rig.telegram.leave(user, rig.group)
                rig.telegram.join(user, rig.group)
            case 2 if rig.public():
                rig.telegram.delete(rig.public()[-1])
            case 3:
                rig.telegram.fail("editMessageText", 429, "Too Many Requests", retry_after=5)

    async def restart(self):
        await self.rig.restart(down_for=self.luck.choice([0, 30, 3600]))

    # Hands and eyes

    def type(self, user, chat, text):
        suffix = f"@{self.rig.telegram.username}" if text.startswith("/") else ""
        self.rig.telegram.say(user, chat, text + suffix)

    async def tap_for(self, user, table, *actions):
        """Returns False if they can see no such button of this table."""
        found = [
            (user, message, button)
            for message in self.seen(user)
            for button in message.buttons
            if does(button, *actions) and (is_of(button, table) or button.data.startswith("o-"))
        ]
        await self.tap(*self.some(found, 1))
        return bool(found)

    async def tap(self, *taps):
        presses = [self.rig.telegram.press(*each) for each in taps]
        await self.rig.settle()
        for press in presses:
            await self.rig.until_answered(press)
            if press.url and self.luck.random() < 0.8:
                self.rig.telegram.follow(press.user, press.url)

    def seen(self, user):
        telegram = self.rig.telegram
        seen = telegram.seen_by(user, self.rig.group)
        return seen + telegram.seen_by(user, telegram.private(user))

    def visible(self, user):
        recent = [message for message in self.seen(user) if message.buttons][-5:]
        found = [(user, each, button) for each in recent for button in each.buttons if button.data]
        self.remembered += self.some(found, 3)
        return found

    async def some_game(self):
        """Mostly the oldest, so that it gets somewhere."""
        games = await open_games(self.rig)
        return games and self.luck.choice([games[0], self.luck.choice(games)])

    def host(self, table):
        hosts = [user for user in self.people if table.is_host(user.id)]
        return hosts[0] if hosts else self.anyone()

    def player(self, table):
        return self.luck.choice(
            [each for each in self.people if table.player(each.id)] or self.people
        )

    def anyone(self):
        return self.luck.choice(self.people)

    def some(self, things, count):
        return self.luck.sample(things, min(count, len(things)))


class Friends(Monkey):
    """Each in their own private chat, where they may come to sit at several tables."""

    commands = ("/leave", "/leave", "/end", "/end", "/start", "/start", "/uno", "/friends")
    commands += ("/rules", "/settings", "/forgetme", "Our mix")
    way_in = "friends"

    def __init__(self, rig, seed):
        super().__init__(rig, seed)
        self.people = rig.users
        self.links = []

    async def open_table(self):
        user = self.anyone()
        self.type(user, self.rig.telegram.private(user), "/start")
        await self.rig.flush()
        await self.tap(*[each for each in self.visible(user) if does(each[2], self.way_in)][-1:])

    async def join(self, table):
        """By the link in a lobby, or one that was passed round earlier."""
        shown = (word for user in self.people for m in self.seen(user) for word in m.text.split())
        self.links += sorted({w for w in shown if "?start=join_" in w} - set(self.links))
        current = [link for link in self.links if link.endswith(f"_{table.id}")]
        for link in self.some(current if self.luck.random() < 0.9 else self.links, 1):
            self.rig.telegram.follow(self.anyone(), link)

    async def ask_for_hand(self, user, table):
        if not await self.tap_for(user, table, "hand"):
            self.type(user, self.rig.telegram.private(user), "/start")

    def chat_to_type_in(self, user):
        return self.rig.telegram.private(user)

    async def mishap(self):
        telegram, user = self.rig.telegram, self.anyone()
        match self.luck.randrange(3):
            case 0:
                self.cut_off.add(user)
                telegram.block_bot(user)
            case 1:
                self.cut_off.add(user)
                for message in self.seen(user)[-1:]:
                    telegram.delete(message)
            case 2:
                telegram.fail("editMessageText", 429, "Too Many Requests", retry_after=5)


class Loner(Friends):
    way_in = "solo"

    def __init__(self, rig, seed):
        super().__init__(rig, seed)
        self.people = [rig.sari]

    async def join(self, table):
        await self.find(self.rig.sari, table, "add-computer", "fill-seat")


def _deal_last_cards(tx, game_id):
    game = GAMES.get(tx, game_id)
    if game.table.phase is Phase.PLAYING and not (game.state.drawn or game.table.racing):
        state, color = game.state, (game.state.color or "red")[0]
        hands = [read_cards(f"{color}{n}") if hand else () for n, hand in enumerate(state.hands)]
        game.round = state._replace(hands=tuple(hands))
        game.table.turn_token += 1
        game.table.redraw()
        game_storage.save(tx, game)
