"""Taking a person out of a game, for /forgetme."""

from tgbot.games import seating
from tgbot.games.game import Game, Happening
from tgbot.games.storage import save
from tgbot.games.table import Phase
from tgbot.people.actions import Actor
from tgbot.people.names import distinct_name
from tgbot.store.database import Tx


def forget(tx: Tx, game: Game, user_id: int, alias: str) -> str:
    """Leave their scores under the alias, and return it, with a number if another player has it."""
    table = game.table
    if table.phase is not Phase.CLOSED and table.player(user_id):
        seating.Leave().apply(tx, game, Actor(user_id, alias))
        save(tx, game)
    everyone = table.players + table.former
    alias = distinct_name(alias, "", {other.name for other in everyone if other.user_id != user_id})
    for player in everyone:
        if player.user_id == user_id:
            player.name, player.user_id = alias, None
    table.forget(user_id)
    if table.ended_by_id == user_id:
        table.ended_by, table.ended_by_id = alias, None
    table.redraw()
    game.note(Happening.FORGOTTEN, user_id)
    save(tx, game)
    return alias
