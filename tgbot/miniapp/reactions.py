"""Passing a player's reaction to every page at the table. Reactions are not stored."""

from tgbot.miniapp.open_tables import OpenTables
from tgbot.store.database import Store, Topic, Tx

_PLAYER_IDS, _REACTIONS = 1 << 24, 1 << 8


class Reactions:
    def __init__(self, store: Store, tables: OpenTables) -> None:
        self._store, self._tables = store, tables
        store.subscribe(Topic.REACTION, self._show)

    async def send(self, table_id: int, player_id: int, reaction: int) -> None:
        """It travels as one number, which is what an announcement to all the workers can hold."""
        number = (table_id * _PLAYER_IDS + player_id) * _REACTIONS + reaction
        await self._store.run(Tx.announce, Topic.REACTION, number)

    def _show(self, number: int) -> None:
        rest, reaction = divmod(number, _REACTIONS)
        table_id, player_id = divmod(rest, _PLAYER_IDS)
        for viewer in self._tables.viewers(table_id):
            viewer.connection.send("reaction", player=player_id, reaction=reaction)
