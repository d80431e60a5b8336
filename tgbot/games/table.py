"""What anyone at a table may know. Screens are drawn from this and from a `View`."""

from dataclasses import replace
from enum import IntEnum, StrEnum
from typing import Literal, Self
from zlib import crc32

from pydantic import BaseModel, model_validator

from engine.cards import Color
from engine.events import Event
from engine.rules import Rules
from engine.state import Ending, Seat
from tgbot.games.quiet_hours import QuietHours

AWAY_AFTER_TIMEOUTS = 2
SEAT_LETTERS = tuple("ABCDEFGHIJ")  # on buttons and in the move log
MIX = "mix:"  # before the name of a rule set that a group saved


def preset_key(name: str) -> str:
    """For a button, which has no room for a saved mix's name."""
    return f"{crc32(name.encode()):x}" if name.startswith(MIX) else name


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

    def applied_to(self, rules: Rules) -> Rules:
        return replace(rules, round_seconds=0, auto_uno=True) if self is Pace.RELAXED else rules


class Timer(StrEnum):
    PROMPT = "prompt"  # it runs until the player to move is prompted, and then the clocks do
    REMINDER = "reminder"
    TURN = "turn"
    TELL = "tell"  # the player to move, once quiet hours are over
    COMPUTER = "computer"
    COMPUTER_UNO = "computer-uno"
    COMPUTER_JUMP = "computer-jump"
    RACE_SHOWN = "race-shown"  # likewise, until the board shows the UNO race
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


class Level(StrEnum):
    EASY = "easy"
    HARD = "hard"


class Question(BaseModel):
    about: Literal["end", "leave", "mix"]
    user_id: int = 0
    complaint: str = ""  # a refusal's reason, about the last answer
    serial: int = 0


class Player(BaseModel):
    id: int  # below zero for a computer
    name: str
    computer: Level | None = None
    message_language: str | None = None  # if they want reminders in private too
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
    place: int | None = None
    stood_in: bool = False  # a computer played for them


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
    base_rules: Rules  # before any house rule was set
    on_offer: dict[str, Rules] = {}  # in the lobby
    stand_in: bool = False
    quiet_hours: QuietHours | None = None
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
    ended_by_id: int | None = None
    stood_in: set[int] = set()  # those for whom a computer has played in this round

    timers: dict[Timer, int] = {}
    paused: bool = False
    busy: bool = False  # the bot is, so prompts may be slow
    stopped_clocks: dict[Timer, int] = {}  # time left on each, while paused or prompting
    notice: Notice | None = None
    nudged_by: str | None = None
    question: Question | None = None  # while its timer runs

    # Counters. Buttons carry one, which tells an old button from a current one.
    deals: int = 0
    token: int = 0  # changes whenever the player to move has new choices
    turn_number: int = 0
    prompts: int = 0  # the number of the latest prompt
    opening_prompt: int | None = None  # the one that waits for a panel to open
    holds: int = 0  # how often this turn's clock has waited for a tap's result
    revision: int = 0  # changes with anything that the table sees
    posting: int = 0  # changes to post the board anew
    opening_posting: int = 0

    @model_validator(mode="after")
    def _running_or_stopped(self) -> Self:
        """Format 1 left the stopped clocks in place after a pause."""
        if Timer.ROUND in self.timers:
            self.stopped_clocks = {}
        return self

    @property
    def rules(self) -> Rules:
        return self.pace.applied_to(self.preset_rules)

    @property
    def is_match(self) -> bool:
        return self.wants_match and self.preset_rules.target > 0

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if not player.left]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.present if not player.computer]

    @property
    def solo(self) -> bool:
        """In a private chat, against computers."""
        return self.chat_id > 0

    @property
    def quiet(self) -> QuietHours | None:
        return self.quiet_hours if self.pace is Pace.RELAXED else None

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

    def unused_id(self) -> int:
        return min([0, *(player.id for player in self.players), *self.seats]) - 1

    def ask(self, question: Question, until: int) -> None:
        question.serial = self.question.serial + 1 if self.question else 0
        self.question, self.timers[Timer.QUESTION] = question, until

    def redraw(self) -> None:
        self.revision += 1

    def stop(self, *timers: Timer) -> None:
        for timer in timers:
            self.timers.pop(timer, None)
            self.stopped_clocks.pop(timer, None)

    def has(self, timer: Timer) -> bool:
        return timer in self.timers or timer in self.stopped_clocks

    def ends_at(self, timer: Timer, now: int) -> int | None:
        """A stopped clock is taken to start now, as it does when a prompt goes out."""
        left = self.stopped_clocks.get(timer)
        return self.timers.get(timer) if left is None else now + left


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
    HOUSE_RULES = "house-rules"
    TURNS = "turns"
    DEBTS = "debts"
    TWISTS = "twists"
    SCORING = "scoring"
    DECK = "deck"


class Panel(BaseModel):
    """The message that only one person sees."""

    place: Place
    language: str
    number: int = 0  # the ephemeral message's id, or a count of private postings
    opened_at: int = 0
    page: Page = Page.HAND
    picked: str = ""  # cards that wait for a colour, a number, companions or, after a "!", a swap
    taps: int = 0
    tapped_at_revision: int = -1
    news: list[Event] = []  # what last changed their hand
