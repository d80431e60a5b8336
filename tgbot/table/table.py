"""What anyone at a table may know. Screens are drawn from this and from a `View`."""

from dataclasses import replace
from enum import IntEnum, StrEnum

from pydantic import BaseModel

from engine.cards import Color
from engine.events import Event
from engine.rules import Rules
from engine.state import Ending, Seat

AWAY_AFTER_TIMEOUTS = 2


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    BETWEEN_ROUNDS = "between-rounds"
    FINISHED = "finished"  # a rematch is still one tap away
    CLOSED = "closed"


class Pace(IntEnum):
    """Seconds a turn."""

    FAST = 15
    BRISK = 30
    STEADY = 60
    RELAXED = 12 * 3600


class Timer(StrEnum):
    PROMPT = "prompt"  # the turn's clock starts, even if its prompt has not gone out
    REMINDER = "reminder"
    TURN = "turn"
    RACE_SHOWN = "race-shown"  # the UNO race starts, even if the board has not gone out
    HEAD_START = "head-start"
    RACE = "race"
    WARNING = "warning"
    ROUND = "round"
    QUESTION = "question"
    IDLE = "idle"


class Notice(StrEnum):
    YOUR_TURN = "your-turn"
    REMINDER = "reminder"
    NUDGE = "nudge"


class Closing(StrEnum):
    ENDED = "ended"
    ABANDONED = "abandoned"
    EMPTY = "empty"
    OVER = "over"  # it had been played to its end


class Player(BaseModel):
    id: int
    name: str
    total: int = 0
    timeouts: int = 0  # in a row
    dealt_in: bool = False  # to any round of this game
    left: bool = False
    removed: bool = False

    @property
    def away(self) -> bool:
        return self.timeouts >= AWAY_AFTER_TIMEOUTS


class DealerDraw(BaseModel):
    draws: list[list[tuple[str, str]]]  # names and cards; each later draw settles a tie
    dealer: str


class HandLeft(BaseModel):
    name: str
    cards: str
    points: int
    score: int
    won: bool


class Result(BaseModel):
    """The last round that ended."""

    deal: int
    round_number: int
    posting: int
    ending: Ending
    hands: list[HandLeft]
    totals: list[tuple[str, int]]
    champions: list[str]  # once the game is over
    walkover: bool = False


class Table(BaseModel):
    id: int
    chat_id: int
    thread_id: int | None
    phase: Phase = Phase.LOBBY
    host: int | None = None
    players: list[Player] = []  # in seating order

    preset: str
    preset_rules: Rules  # a copy, so that editing a preset changes no game in progress
    pace: Pace
    wants_match: bool

    dealer_draw: DealerDraw | None = None
    seats: list[int] = []  # the ids of those dealt into the round
    dealer: int | None = None
    round_number: int = 0
    recent: list[Event] = []
    color_before: Color | None = None  # the last play; a challenge turns on it
    result: Result | None = None
    closing: Closing | None = None
    ended_by: str = ""

    timers: dict[Timer, int] = {}
    paused: bool = False
    stopped_clocks: dict[Timer, int] = {}  # time left on each, while paused
    notice: Notice | None = None
    nudged_by: str | None = None
    leaver: int | None = None  # who is being asked whether to leave; None asks whether to end

    # Counters. Buttons carry one, which tells an old button from a current one.
    deals: int = 0
    token: int = 0  # changes whenever the player to move has new choices
    turn_number: int = 0
    revision: int = 0  # changes with anything that the table sees
    posting: int = 0  # changes to post the board anew
    opening_posting: int = 0

    @property
    def rules(self) -> Rules:
        if self.pace is Pace.RELAXED:
            return replace(self.preset_rules, round_seconds=0, auto_uno=True)
        return self.preset_rules

    @property
    def is_match(self) -> bool:
        return self.wants_match and self.preset_rules.target > 0

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if not player.left]

    @property
    def totals(self) -> dict[str, int]:
        return {player.name: player.total for player in self.present if player.dealt_in}

    @property
    def racing(self) -> bool:
        """The next move waits for the UNO race."""
        return Timer.RACE_SHOWN in self.timers or Timer.RACE in self.timers

    @property
    def host_name(self) -> str:
        return next((player.name for player in self.players if player.id == self.host), "")

    def player(self, user_id: int) -> Player | None:
        return next((player for player in self.present if player.id == user_id), None)

    def at(self, seat: Seat) -> Player:
        return next(player for player in self.players if player.id == self.seats[seat])

    def redraw(self) -> None:
        self.revision += 1

    def stop(self, *timers: Timer) -> None:
        for timer in timers:
            self.timers.pop(timer, None)


class Place(StrEnum):
    GROUP = "group"
    PRIVATE = "private"
    INVITED = "invited"  # offered a link to the private chat, and has not followed it yet


class Page(StrEnum):
    HAND = "hand"
    MENU = "menu"
    LEAVE = "leave"
    REMOVE = "remove"
    END = "end"


class Panel(BaseModel):
    """The message that only one person sees."""

    place: Place
    number: int = 0  # the ephemeral message's id, or a count of private postings
    opened_at: int = 0
    page: Page = Page.HAND
    picked: str = ""  # cards that wait for a colour, a number or companions
    taps: int = 0
    tapped_at_revision: int = -1
