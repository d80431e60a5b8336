"""/forgetme: a person's name and settings go, and every score stays."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tgbot.games import forgetting
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.people import preferences
from tgbot.people.preferences import Person
from tgbot.scorepads import service as pad_service
from tgbot.scorepads.storage import PADS
from tgbot.store import aside, games, history, rounds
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
    record says where to look, so it goes last.
    """

    user_id: int
    alias: str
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
        # Play goes on between the steps, so the list is made again until it has nothing new.
        found = self._keys(tx)
        new = [each for each in found if each not in self.listed]
        return replace(self, listed=frozenset(found), to_search=new) if new else None

    def finish(self, tx: Tx) -> bool:
        """True if something that was set aside may still hold their name."""
        chats = _chats(tx, self.user_id)
        for kind, key in history.naming(tx, self._keys(tx, only_open=True), self.user_id):
            self._change(tx, kind, key)  # they have sat down again meanwhile
        rounds.forget(tx, self.user_id, self.alias)
        games.forget_member(tx, self.user_id)
        stored_preferences.forget(tx, self.user_id)
        return aside.forget(tx, self.user_id, self.alias, chats)

    def _keys(self, tx: Tx, only_open: bool = False) -> list[Key]:
        joined = [(Kind.GAME, each) for each in games.joined_by(tx, self.user_id, only_open)]
        in_chats = history.keys_in(tx, _chats(tx, self.user_id), only_open)
        return list(dict.fromkeys(joined + in_chats))

    def _change_some(self, tx: Tx) -> int:
        done = 0
        for kind, key in self.to_change[:_CHANGED_AT_ONCE]:
            self._change(tx, kind, key)
            done += 1
            if tx.large_reads:  # one very long sheet is enough for a step
                break
        return done

    def _change(self, tx: Tx, kind: Kind, key: int) -> None:
        if kind is Kind.GAME and (game := GAMES.get(tx, key)):
            forget_in_game(tx, game, self.user_id, self.alias)
        elif kind is Kind.PAD and (pad := PADS.get(tx, key)):
            pad_service.forget(tx, pad, self.user_id, self.alias)


def forget_in_game(tx: Tx, game: Game, user_id: int, alias: str) -> None:
    forgetting.forget(tx, game, user_id, alias)
    if game.sheet_id and (pad := PADS.get(tx, game.sheet_id)):  # leaving may have added to it
        pad_service.forget(tx, pad, user_id, alias)


def _chats(tx: Tx, user_id: int) -> set[int]:
    with preferences.person(tx, user_id) as person:
        chats = set(person.chats) | rounds.chats_of(tx, user_id)
    for kept in aside.settings_of(tx, user_id):
        # Whatever looks like a group's id will do: looking in a wrong chat changes nothing.
        chats |= {user_id, *map(int, re.findall(rb"-\d{1,18}", kept.document))}
    # Games that were over when a group became a supergroup are still under its old id.
    return chats | preferences.chats_of(tx, Person(chats=list(chats)))
