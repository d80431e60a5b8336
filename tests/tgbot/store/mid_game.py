"""The chats and the database as format 1 left them, when its bot was stopped in mid-game.

Commit b598130 wrote the `1.mid-game.*` files, playing by the buttons with no deck stacked.
The PostgreSQL one is a `pg_dump` of the backup, as that commit restored it.
"""

import gzip
import json
from pathlib import Path

from tests.databases import sql
from tests.process import unotable
from tests.rig import Rig
from tgbot.fake_telegram import Button, Chat, Message, Press, User, markup
from tgbot.fake_telegram.chats import Prompt
from tgbot.fake_telegram.telegram import BOT

FORMATS = Path(__file__).parents[2] / "cases" / "formats"
DOWN_FOR = 5 * 60_000  # longer than a turn, and than Telegram waits for a tap's answer


def unpacked(name):
    return gzip.decompress((FORMATS / f"1.mid-game.{name}.gz").read_bytes())


def copy_the_file(url):
    Path(url.removeprefix("sqlite:///")).write_bytes(unpacked("sqlite"))


def load_the_tables(url):
    sql(url, unpacked("postgres.sql").decode())


def restore_the_backup(url):
    restored = unotable("restore", FORMATS / "1.mid-game.backup.gz", UNOTABLE_DATABASE_URL=url)
    assert restored.returncode == 0, restored.stderr


class MidGame(Rig):
    """Today's bot, among the people and messages of then."""

    def __init__(self, folder, url):
        super().__init__(folder / "unotable.db")
        self.overrides["database_url"] = url
        saved, telegram = json.loads(unpacked("telegram.json")), self.telegram
        users = {each["id"]: User(**each) for each in saved["users"]}
        telegram.users = users
        telegram.chats = {each["id"]: _chat(each, users) for each in saved["chats"]}
        self._old = {chat: dict(chat.messages) for chat in telegram.chats.values()}
        self._old_buttons = {
            (chat, message.id, button.text): button
            for chat, messages in self._old.items()
            for message in messages.values()
            for button in message.buttons
        }

        # The old bot stored this tap, and stopped before handling it or confirming it.
        tap = saved["unanswered"]
        message = telegram.chats[tap["chat"]].messages[tap["message"]]
        press = Press(tap["id"], users[tap["user"]], message, saved["now"] / 1000)
        telegram.presses[press.id] = press
        telegram.push({"update_id": saved["last_update_id"]})  # so that ids count on from there
        telegram.updates.clear()
        self.now = saved["now"] + DOWN_FOR

    def visit(self, title):
        """Turn to a chat. Returns its people, less the admin who is in every group."""
        self.group = next(chat for chat in self._old if chat.title == title)
        self.users = [user for user in self.group.members if user != self.admin]
        self.sari = self.users[0]  # whom `Family` acts as
        return self.users

    def old(self, number, private=None):
        """A message that the old bot sent in this chat, or to someone in private."""
        message = self._old[self.telegram.private(private) if private else self.group][number]
        assert not message.deleted, message
        return message

    async def press_old(self, user, number, label):
        """Tap a button as the old bot drew it, on a phone that has not yet seen the new one."""
        button = self._old_buttons[self.group, number, label]
        return await self.press(user, self._old[self.group][number], button)

    def changes(self):
        """The messages posted since the upgrade, and the old ones that have gone."""
        posted = [m for c, old in self._old.items() for m in c.messages.values() if m.id not in old]
        gone = [m for old in self._old.values() for m in old.values() if m.deleted]
        return posted, gone

    def traces(self, *users):
        """For each who has any, the tables that hold their id or name. New tables count too."""
        url = self.overrides["database_url"]
        tables = (
            "SELECT name FROM sqlite_master WHERE type = 'table'"
            if url.startswith("sqlite")
            else "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        )
        found = {}
        for (table,) in sql(url, tables):
            cells = [cell for row in sql(url, f'SELECT * FROM "{table}"') for cell in row]
            for user in users:
                # An update's receipt has its chat's id, a person's in private, until it is pruned.
                text = str([cell for cell in cells if (table, cell) != ("updates", user.id)])
                if user.name in text or str(user.id) in text:
                    found.setdefault(user, []).append(table)
        return found


def _chat(saved, users):
    chat = Chat(
        saved["id"],
        saved["type"],
        saved["title"],
        [users[each] for each in saved["members"]],
        [users[each] for each in saved["admins"]],
        bot_status=saved["bot_status"],
        last_message_id=saved["last_message_id"],
    )
    for each in saved["messages"]:
        chat.messages[each["id"]] = Message(
            each["id"],
            chat,
            BOT,
            markup.parse(each["html"]),
            each["sent_at"],
            keyboard=[[Button(**button) for button in row] for row in each.get("buttons", [])],
            receiver=users.get(each.get("receiver")),
            edited_at=each.get("edited_at"),
            prompt=Prompt(**each["prompt"]) if "prompt" in each else None,
        )
    return chat
