"""What every command for a game has, and who may give one."""

from abc import abstractmethod

from tgbot.games.game import Game
from tgbot.games.table import Player, Table
from tgbot.people.actions import Actor, Command, NeedsAdminCheck, Refusal, Toast
from tgbot.store.database import Tx


class GameCommand(Command):
    @classmethod
    def token(cls, table: Table) -> int | None:
        """What the actor must have seen for the command to be current. None if it always is."""
        return table.deal_count

    @abstractmethod
    def apply(self, tx: Tx, game: Game, actor: Actor) -> Toast | None:
        """Change the game, or raise Refusal."""


class TurnCommand(GameCommand):
    @classmethod
    def token(cls, table: Table) -> int:
        return table.turn_token


class AskingCommand(GameCommand):
    """It only puts a question to the actor."""

    in_private: bool = False


def require_player(table: Table, actor: Actor) -> Player:
    if player := table.player(actor.id):
        return player
    raise Refusal("not-playing")


def require_host(table: Table, actor: Actor) -> None:
    """The host, or an admin of the group."""
    if table.is_host(actor.id) or is_admin(table, actor):
        return
    if not table.host:
        raise Refusal("join-first")
    raise Refusal("host-only" if table.in_group else "host-alone", name=table.host_name)


def is_admin(table: Table, actor: Actor) -> bool:
    if actor.admin is None and table.in_group:
        raise NeedsAdminCheck(table.venue.chat_id)
    return bool(actor.admin) and table.in_group
