"""What the bot remembers of a chat and of a person."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from engine.rules import Rules
from tgbot.store import preferences
from tgbot.store.database import Tx
from tgbot.store.models import Kind


class Mentions(StrEnum):
    """When the player to move is first mentioned."""

    AT_ONCE = "at-once"
    SOON = "soon"
    LATE = "late"  # only by the reminder


class Chat(BaseModel):
    title: str = ""  # a group's
    app_languages: set[str] = set()  # of the Telegram apps that have used the bot there
    language: str | None = None  # None until someone uses the bot there
    greeted_at: int = 0
    moved_to: int | None = None  # the supergroup that it became
    stand_in: bool = False
    time_zone: str = "UTC"
    quiet: tuple[int, int] | None = None  # from one hour of the day until another
    mentions: Mentions = Mentions.SOON
    mixes: dict[str, Rules] = {}
    mix_authors: dict[str, int] = {}
    to_tell: dict[int, str] = {}  # the ids and names of those who want to hear of each new table
    told_at: int = 0
    aliases_given: int = 0  # to people who were forgotten

    # The last table's choices.
    preset: str = ""
    house_rules: Rules | None = None  # if they differed from the preset
    pace: int | None = None  # None: as the rule set has it
    solo_pace: int | None = None  # None: no turn clock
    match: bool = True

    # How the score of real cards was last kept.
    skips_draw: bool = False
    enters_totals: bool | None = None  # and not cards

    def forget(self, user_id: int) -> None:
        self.to_tell.pop(user_id, None)
        self.mix_authors = {mix: by for mix, by in self.mix_authors.items() if by != user_id}


class Person(BaseModel):
    language: str | None = None  # None: a group's at its tables, and elsewhere their app's
    app_language: str = ""
    reachable: bool = False  # has started a private chat, and not blocked the bot
    private_hand: bool = False
    private_reminders: bool = False
    enters_totals: bool | None = None  # on a score keypad. None: as the table does
    chats: list[int] = []  # where they have used the bot, so that /forgetme finds them
    # Those of them that they have reached only through the app, and those that they have left.
    by_link_only: set[int] = set()
    left: set[int] = set()
    aliases: dict[int, str] = {}  # by chat, while /forgetme is at work

    @property
    def wants_messages(self) -> bool:
        return self.private_reminders and self.reachable


@contextmanager
def chat(tx: Tx, chat_id: int) -> Iterator[Chat]:
    yield from preferences.edit(tx, Kind.CHAT, Chat, chat_id)


@contextmanager
def person(tx: Tx, user_id: int) -> Iterator[Person]:
    yield from preferences.edit(tx, Kind.PERSON, Person, user_id)


def language_in(tx: Tx, chat_id: int, user_id: int) -> str | None:
    """The language in which someone reads about this chat's table."""
    with person(tx, user_id) as reader, chat(tx, chat_id) as remembered:
        return reader.language or remembered.language


def enters_totals(tx: Tx, chat_id: int, user_id: int) -> bool | None:
    """Their own choice of keypad, or else the table's. None if there has been neither."""
    with chat(tx, chat_id) as remembered, person(tx, user_id) as own:
        return remembered.enters_totals if own.enters_totals is None else own.enters_totals


def zone_of(tx: Tx, chat_id: int) -> ZoneInfo:
    with chat(tx, chat_id) as remembered:
        return ZoneInfo(remembered.time_zone)


def move_chat(tx: Tx, old_id: int, new_id: int) -> None:
    with chat(tx, old_id) as old, chat(tx, new_id) as new:
        if old.moved_to is None:
            for field, value in old:
                setattr(new, field, value)
            old.moved_to = new_id


def chats_of(tx: Tx, who: Person) -> set[int]:
    return {current_id(tx, chat_id) for chat_id in who.chats}


def groups_of(tx: Tx, user_id: int) -> dict[int, bool]:
    """The groups where they have used the bot, and whether they are known to have left each."""
    with person(tx, user_id) as who:
        return {current_id(tx, each): each in who.left for each in who.chats if each < 0}


def seen_in(tx: Tx, user_id: int, chat_id: int) -> bool:
    """Whether they have used the bot in the group itself, as only a member can."""
    with person(tx, user_id) as who:
        seen = set(who.chats) - who.by_link_only - who.left
        return any(current_id(tx, each) == chat_id for each in seen)


def note_leaving(tx: Tx, user_id: int, chat_id: int) -> None:
    if preferences.is_known(tx, user_id):
        with person(tx, user_id) as who:
            who.left |= {each for each in who.chats if current_id(tx, each) == chat_id}


def current_id(tx: Tx, chat_id: int) -> int:
    """A group gets a new id when it becomes a supergroup."""
    with chat(tx, chat_id) as remembered:
        return remembered.moved_to or chat_id
