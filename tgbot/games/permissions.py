"""Who may do what at a table."""

from tgbot.games.table import Player, Table
from tgbot.people.actions import Actor, NeedsAdminCheck, Refusal


def require_player(table: Table, actor: Actor) -> Player:
    if player := table.player(actor.id):
        return player
    raise Refusal("not-playing")


def require_host(table: Table, actor: Actor) -> None:
    """The host, or an admin of the group."""
    if actor.id == table.host or actor.admin:
        return
    if actor.admin is None:
        raise NeedsAdminCheck(table.chat_id)
    raise Refusal("host-only", name=table.host_name) if table.host else Refusal("join-first")
