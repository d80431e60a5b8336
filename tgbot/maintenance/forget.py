"""/forgetme: a person's name and settings go, and every score stays."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tgbot.games import seating, service
from tgbot.games import storage as game_storage
from tgbot.games.game import Game
from tgbot.games.storage import GAMES
from tgbot.games.table import Phase, Player
from tgbot.people import preferences
from tgbot.people.actions import Actor
from tgbot.people.names import distinct_name
from tgbot.people.preferences import Person
from tgbot.scorepads import service as pad_service
from tgbot.scorepads.storage import PADS
from tgbot.store import aside, history
from tgbot.store import preferences as stored_preferences
from tgbot.store.database import Tx
from tgbot.store.history import Key
from tgbot.store.models import Kind

_SEARCHED_AT_ONCE = 100
_CHANGED_AT_ONCE = 3


@dataclass(frozen=True)
class Forgetting:
    """The work that is left, in steps short enough not to hold up other chats.

    Any step may be run twice. The person's own record says where to look, so it goes last.
    """

    user_id: int
    alias: str
    listed: frozenset[Key] = frozenset()
    to_search: Sequence[Key] = ()
    to_change: Sequence[Key] = ()

    def step(self, tx: Tx) -> "Forgetting | None":
        """None once only `finish` is left. A step that is rolled back changes nothing here."""
        if self.to_change:
            return replace(self, to_change=self.to_change[self._change_some(tx) :])
        if self.to_search:
            some, rest = self.to_search[:_SEARCHED_AT_ONCE], self.to_search[_SEARCHED_AT_ONCE:]
            return replace(self, to_search=rest, to_change=history.naming(tx, some, self.user_id))
        # Play goes on between the steps, so the list is made until it has nothing new.
        found = history.keys_in(tx, _chats(tx, self.user_id))
        new = [each for each in found if each not in self.listed]
        return replace(self, listed=frozenset(found), to_search=new) if new else None

    def finish(self, tx: Tx) -> bool:
        """True if something that was set aside may still hold their name."""
        chats = _chats(tx, self.user_id)
        for kind, key in history.naming(
            tx, history.keys_in(tx, chats, only_open=True), self.user_id
        ):
            self._change(tx, kind, key)  # they have sat down again meanwhile
        stored_preferences.forget(tx, self.user_id)
        return aside.forget(tx, self.user_id, self.alias, chats)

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
    if game.phase is not Phase.CLOSED and game.player(user_id):
        seating.leave(game, Actor(user_id, alias), tx.now)
        service.save(tx, game)
    if _forget_at_table(game, user_id, alias):
        (service.save if game.phase is not Phase.CLOSED else game_storage.put)(tx, game)
    # In the same transaction, as a game finds its players' seats on its record by their names.
    if game.record and (record := PADS.get(tx, game.record)):
        pad_service.forget(tx, record, user_id, alias)


def _chats(tx: Tx, user_id: int) -> set[int]:
    with preferences.person(tx, user_id) as person:
        chats = set(person.chats)
    for kept in aside.settings_of(tx, user_id):
        # Whatever looks like a group's id will do: looking in a wrong chat changes nothing.
        chats |= {user_id, *map(int, re.findall(rb"-\d{1,18}", kept.document))}
    # Games that were over when a group became a supergroup are still under its old id.
    return chats | preferences.chats_of(tx, Person(chats=list(chats)))


def _forget_at_table(game: Game, user_id: int, alias: str) -> bool:
    before = game.model_dump_json()
    game.panels.pop(user_id, None)
    game.refused_once.discard(user_id)
    game.no_ephemerals.discard(user_id)
    game.host = None if game.host == user_id else game.host
    if game.question and game.question.user_id == user_id:
        game.question.user_id = 0
    if game.ended_by_id == user_id:
        game.ended_by, game.ended_by_id = alias, None
    new = distinct_name(alias, "", {each.name for each in game.players})
    if old := game.former.pop(user_id, None):
        _rename_in_result(game, old, new)
    if player := next((player for player in game.players if player.id == user_id), None):
        _rename_in_result(game, player.name, new)
        _rename_at_table(game, player, new)
    return game.model_dump_json() != before


def _rename_at_table(game: Game, player: Player, new: str) -> None:
    names, ids = {player.name: new}, {player.id: game.unused_id()}
    game.seats = [ids.get(each, each) for each in game.seats]
    game.stood_in = {ids.get(each, each) for each in game.stood_in}
    game.dealer = game.dealer and ids.get(game.dealer, game.dealer)
    game.nudged_by = game.nudged_by and names.get(game.nudged_by, game.nudged_by)
    if draw := game.dealer_draw:
        draw.dealer = names.get(draw.dealer, draw.dealer)
        draw.draws = [[(names.get(name, name), card) for name, card in each] for each in draw.draws]
    player.name, player.id, player.message_language = new, ids[player.id], None
    game.redraw()


def _rename_in_result(game: Game, old: str, new: str) -> None:
    names = {old: new}
    if result := game.result:
        result.totals = [(names.get(name, name), total) for name, total in result.totals]
        result.champions = [names.get(name, name) for name in result.champions]
        for hand in result.hands:
            hand.name = names.get(hand.name, hand.name)
