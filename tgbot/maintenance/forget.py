"""/forgetme: a person's name, settings and private chat go, and every score in a group stays."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tgbot.games import forgetting
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.maintenance.aliases import alias_for
from tgbot.people import preferences
from tgbot.people.preferences import Person
from tgbot.scorepads import forgetting as pad_forgetting
from tgbot.scorepads import storage as pad_storage
from tgbot.scorepads.storage import PADS
from tgbot.store import aside, erasing, games, history, pads, rounds
from tgbot.store import preferences as stored_preferences
from tgbot.store.database import Tx
from tgbot.store.history import Key
from tgbot.store.models import Kind

_SEARCHED_AT_ONCE = 100
_CHANGED_AT_ONCE = 3


@dataclass(frozen=True)
class Forgetting:
    """The work that is left, in steps short enough not to hold up other chats.

    Any step may be rolled back and run again, so this value is never changed. The person's own
    record says where to look and which aliases to use, so it goes last.
    """

    user_id: int
    listed: frozenset[Key] = frozenset()
    to_search: Sequence[Key] = ()
    to_change: Sequence[Key] = ()

    def step(self, tx: Tx) -> "Forgetting | None":
        """Do one step, and return the work that is left, or None if only `finish` is."""
        if self.to_change:
            return replace(self, to_change=self.to_change[self._change_some(tx) :])
        if self.to_search:
            some, rest = self.to_search[:_SEARCHED_AT_ONCE], self.to_search[_SEARCHED_AT_ONCE:]
            return replace(self, to_search=rest, to_change=history.naming(tx, some, self.user_id))
        if erasing.erase_some(tx, self.user_id):  # a private chat has its person's id
            return self
        # Play goes on between the steps, so the list is made again until it has nothing new.
        found = self._keys(tx)
        new = [each for each in found if each not in self.listed]
        return replace(self, listed=frozenset(found), to_search=new) if new else None

    def finish(self, tx: Tx) -> bool:
        """True if something that was set aside may still hold their name."""
        user_id, chats = self.user_id, _chats(tx, self.user_id)
        while erasing.erase_some(tx, user_id):
            pass
        for kind, key in history.naming(tx, self._keys(tx, only_open=True), user_id):
            self._change(tx, kind, key)  # they have sat down again meanwhile
        for chat_id in sorted(rounds.chats_of(tx, user_id)):  # of games that are no longer stored
            rounds.forget_in_chat(tx, chat_id, user_id, alias_for(tx, user_id, chat_id))
        for chat_id in sorted(chats - {0, user_id}):
            with preferences.chat(tx, chat_id) as chat:
                chat.forget(user_id)
        held_back = _forget_in_set_aside(tx, user_id, chats)
        games.forget_member(tx, user_id)
        pads.forget_member(tx, user_id)
        stored_preferences.forget(tx, user_id)
        return held_back

    def _keys(self, tx: Tx, only_open: bool = False) -> list[Key]:
        joined = [(Kind.GAME, each) for each in games.joined_by(tx, self.user_id, only_open)]
        # Chat 0 has everyone's tables for friends, so theirs are found by membership instead.
        in_chats = history.keys_in(tx, _chats(tx, self.user_id) - {0}, only_open)
        played = [] if only_open else pads.played_by(tx, self.user_id)  # these are never open
        return list(dict.fromkeys(joined + in_chats + [(Kind.PAD, each) for each in played]))

    def _change_some(self, tx: Tx) -> int:
        done = 0
        for kind, key in self.to_change[:_CHANGED_AT_ONCE]:
            self._change(tx, kind, key)
            done += 1
            if tx.large_reads:  # one very long sheet is enough for a step
                break
        return done

    def _change(self, tx: Tx, kind: Kind, key: int) -> None:
        user_id = self.user_id
        if kind is Kind.GAME and (game := GAMES.get(tx, key)):
            table = game.table
            host_id = table.by_id(table.host).user_id if table.host else None
            forget_in_game(tx, game, user_id, alias_for(tx, user_id, table.venue.chat_id, host_id))
        elif kind is Kind.PAD and (pad := PADS.get(tx, key)):
            pad_forgetting.forget(
                tx, pad, user_id, alias_for(tx, user_id, pad.chat_id, pad.starter)
            )


def unlist(tx: Tx, user_id: int, pad_id: int, name: str) -> None:
    """A seat that counted for them by its name alone goes by their alias in the statistics.

    The sheet keeps the name that was typed, because it may have meant someone else.
    """
    if pad := PADS.get(tx, pad_id):
        alias = alias_for(tx, user_id, pad.chat_id)
        pad.listed_as |= {seat.id: alias for seat in pad.sheet.seats if seat.name == name}
        pad_storage.put(tx, pad)


def forget_in_game(tx: Tx, game: Game, user_id: int, alias: str) -> None:
    alias = forgetting.forget(tx, game, user_id, alias)
    # Leaving may have added to the records and to the sheet.
    rounds.forget_in_game(tx, game.table.id, user_id, alias)
    if game.sheet_id and (pad := PADS.get(tx, game.sheet_id)):
        pad_forgetting.forget(tx, pad, user_id, alias)


def _forget_in_set_aside(tx: Tx, user_id: int, chats: set[int]) -> bool:
    """Their private chat's documents go. The others are changed if they are ever put back."""
    held_back = False
    for kept in aside.may_name(tx, user_id, chats):
        if kept.chat_id == user_id:
            aside.discard(tx, kept)
            continue
        held_back = True
        if user_id not in kept.forgotten:
            alias = "" if kept.kind is Kind.CHAT else alias_for(tx, user_id, kept.chat_id)
            aside.note_forgotten(tx, kept, user_id, alias)
    return held_back


def _chats(tx: Tx, user_id: int) -> set[int]:
    with preferences.person(tx, user_id) as person:
        # These are saved, as the records of rounds will no longer say where to look.
        person.chats += rounds.chats_of(tx, user_id).difference(person.chats)
    chats = set(person.chats)
    for kept in aside.settings_of(tx, user_id):
        # Whatever looks like a group's id will do: looking in a wrong chat changes nothing.
        chats |= {user_id, *map(int, re.findall(rb"-\d{1,18}", kept.document))}
    # Games that were over when a group became a supergroup are still under its old id.
    return chats | preferences.chats_of(tx, Person(chats=list(chats)))
