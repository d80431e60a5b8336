"""A game: its public table, and the secrets that go with it. Screens never get one."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated

from pydantic import BaseModel, Field, PlainSerializer, PlainValidator

from engine import snapshot
from engine.state import Seat, State
from engine.view import View, view
from tgbot.games.table import Phase, Player, Table, Timer

StoredState = Annotated[State, PlainValidator(snapshot.load), PlainSerializer(snapshot.save)]


class Happening(Enum):
    """What a front end, or the records, may need to act on."""

    JOINED = auto()
    LEFT = auto()
    REMOVED = auto()
    FOUND_ABSENT = auto()
    NEW_HOST = auto()
    LEFT_APP = auto()
    CALLED = auto()
    FORGOTTEN = auto()
    LOBBY_REOPENED = auto()
    DEALT = auto()
    TURN_BEGAN = auto()
    PROMPT_OVERDUE = auto()
    TOLD = auto()  # that it is their turn, or that someone is waiting for them
    REMINDED = auto()
    TIMED_OUT = auto()
    ROUND_ENDED = auto()
    ROUND_ABANDONED = auto()
    MATCH_ENDED = auto()
    CLOSED = auto()
    REOPENED = auto()  # in another chat, or after it was set aside


@dataclass(frozen=True, slots=True)
class GameEvent:
    what: Happening
    user_id: int | None = None


class Game(BaseModel):
    table: Table
    seed: str = Field(repr=False)
    deal_seed: str = Field(default="", repr=False)  # the seed cannot be worked out from it
    round: StoredState | None = Field(default=None, repr=False)
    jump_at: int | None = Field(default=None, repr=False)  # it would give a computer's card away
    sheet_id: int | None = None  # of the sheet that keeps this game for /history and /stats
    # The ids of the app's latest commands, so that none is done twice. By player id, 0 for others.
    receipts: dict[int, list[str]] = {}
    # Since the game was loaded.
    new_moves: list[str] = Field(default=[], exclude=True)
    events: list[GameEvent] = Field(default=[], exclude=True)

    @property
    def state(self) -> State:
        assert self.round, "no round has been dealt"
        return self.round

    @property
    def mover(self) -> Player:
        return self.table.at(self.state.turn)

    @property
    def due_at(self) -> int | None:
        times = [*self.table.timers.values(), *self.table.in_app.values(), self.jump_at]
        return min(filter(None, times), default=None)

    def seat_of(self, user_id: int | None) -> Seat | None:
        """Their seat in the round being played, if they have one."""
        if self.table.phase is not Phase.PLAYING or user_id is None:
            return None
        seats = self.state.dealt_in
        return next((seat for seat in seats if self.table.at(seat).user_id == user_id), None)

    def seen_by(self, user_id: int | None) -> View | None:
        playing = self.table.phase is Phase.PLAYING
        return view(self.state, self.seat_of(user_id)) if playing else None

    def note(self, what: Happening, user_id: int | None = None) -> None:
        self.events.append(GameEvent(what, user_id))

    def clear_timers(self) -> None:
        """An open question outlasts the round in which it was asked."""
        asked_until = self.table.timers.get(Timer.QUESTION)
        self.table.timers, self.jump_at = {Timer.QUESTION: asked_until} if asked_until else {}, None

    def delay(self, by: int) -> None:
        self.table.timers = {timer: at + by for timer, at in self.table.timers.items()}
        self.table.in_app = {user: until + by for user, until in self.table.in_app.items()}
        self.jump_at = self.jump_at and self.jump_at + by
