"""A table together with its secrets. Screens never get one."""

from typing import Annotated

from pydantic import Field, PlainSerializer, PlainValidator

from engine import snapshot
from engine.state import Seat, State
from engine.view import View, view
from tgbot.games.table import Panel, Phase, Player, Table

StoredState = Annotated[State, PlainValidator(snapshot.load), PlainSerializer(snapshot.save)]


class Game(Table):
    seed: str = Field(repr=False)
    round: StoredState | None = Field(default=None, repr=False)
    panels: dict[int, Panel] = Field(default={}, repr=False)
    refused_once: set[int] = Field(default=set())  # a new panel of theirs could not be edited
    no_ephemerals: set[int] = Field(default=set())  # and nor could a second
    former: dict[int, str] = Field(default={})  # gone before a rematch, but named in `result`
    record: int | None = None  # the sheet that keeps this game for /history and /stats
    unrecorded: bool = Field(default=False, exclude=True)
    unlogged: list[str] = Field(default=[], exclude=True)

    @property
    def state(self) -> State:
        assert self.round, "no round has been dealt"
        return self.round

    @property
    def mover(self) -> Player:
        return self.at(self.state.turn)

    def seat_of(self, user_id: int | None) -> Seat | None:
        """Their seat in the round being played, if they have one."""
        if self.phase is not Phase.PLAYING:
            return None
        return next((seat for seat in self.state.dealt_in if self.seats[seat] == user_id), None)

    def seen_by(self, user_id: int | None) -> View | None:
        return view(self.state, self.seat_of(user_id)) if self.phase is Phase.PLAYING else None
