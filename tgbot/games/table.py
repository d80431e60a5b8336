"""The public part of a game, which is safe to show to anyone. Screens draw it with a `View`."""

from dataclasses import replace
from enum import IntEnum, StrEnum
from typing import Literal

from pydantic import BaseModel

from engine.cards import Color
from engine.events import Event
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, PARTNERS_PLAYERS, Rules
from engine.state import Seat
from tgbot.games.quiet_hours import QuietHours
from tgbot.games.result import RoundResult
from tgbot.people.actions import Venue, VenueKind
from tgbot.people.preferences import Mentions

AWAY_AFTER_TIMEOUTS = 2
SEAT_LETTERS = tuple("ABCDEFGHIJ")  # on buttons and in the move log
EMBLEMS = "🦊🐼🐯🐸🐙🦉🐳🦋🐢🦁🐘🦒🐧🦀🐝🦄"  # they tell apart tables of one name
MIX = "mix:"  # before the name of a rule set that a group saved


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
    UNTIMED = 7 * 24 * 3600  # for a solo game, which closes if a turn takes longer

    def applied_to(self, rules: Rules) -> Rules:
        return replace(rules, round_seconds=0, auto_uno=True) if self is Pace.RELAXED else rules


class Timer(StrEnum):
    PROMPT = "prompt"  # it runs until the player to move is prompted, and then the clocks do
    REMINDER = "reminder"
    TURN = "turn"
    TELL = "tell"  # tell the player that it is their turn
    COMPUTER = "computer"
    COMPUTER_UNO = "computer-uno"
    RACE_SHOWN = "race-shown"  # it runs until the UNO race has been shown
    HEAD_START = "head-start"
    DOUBLE_TAP = (
        "double-tap"  # the first colour has just been named, and cards have taken its place
    )
    RACE = "race"
    WARNING = "warning"
    ROUND = "round"
    QUESTION = "question"
    ROLL_CALL = "roll-call"  # until it runs out, those who are here must wait for the rest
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
    about: Literal["end", "leave", "mix", "replace-mix"]
    in_private: bool = False  # it is put in the asker's private chat
    mix: str = ""
    complaint: str = ""  # a refusal's reason, about the last answer
    serial: int = 0


class Change(StrEnum):
    JOINED = "joined"
    LEFT = "left"
    REMOVED = "removed"
    ABSENT = "absent"  # they did not answer the roll call
    HOST = "host"


class SeatChange(BaseModel):
    what: Change
    name: str
    user_id: int | None


class Call(BaseModel):
    """People are asked to come: to a lobby, or to say that they are here for the next deal."""

    serial: int
    people: dict[int, str]  # their names, by user id
    here: set[int] = set()  # user ids


class Player(BaseModel):
    id: int  # among this table's players
    name: str
    user_id: int | None = None  # None for a computer, and for someone who has been forgotten
    computer: Level | None = None
    total: int = 0
    timeouts: int = 0  # in a row
    dealt_in: bool = False  # they have a total
    has_played: bool = False  # so a result may name them
    left: bool = False
    removed: bool = False
    news: list[Event] = []  # what last changed their hand
    sheet_seat: int | None = None  # on the game's sheet for /history

    @property
    def away(self) -> bool:
        return self.timeouts >= AWAY_AFTER_TIMEOUTS


class DealerDraw(BaseModel):
    draws: list[list[tuple[int, str]]]  # players and their cards; each later draw settles a tie
    dealer: int


class Table(BaseModel):
    id: int
    venue: Venue
    title: str = ""  # its group's
    emblem: str = EMBLEMS[0]
    phase: Phase = Phase.LOBBY
    host: int | None = None
    players: list[Player] = []  # in seating order
    former: list[Player] = []  # they left before a rematch, but the last result still names them
    last_player_id: int = 0
    link_open: bool = True  # a table for friends takes anyone who has its link
    barred: dict[int, str] = {}  # the names of those who were removed, by user id
    changes: list[SeatChange] = []  # since a round last began or ended
    call: Call | None = None

    preset: str
    preset_rules: Rules  # a copy, so that editing a preset changes no game in progress
    base_rules: Rules  # before any house rule was set
    on_offer: dict[str, Rules] = {}  # in the lobby
    stand_in: bool = False
    quiet_hours: QuietHours | None = None
    mentions: Mentions = Mentions.SOON
    pace: Pace
    wants_match: bool

    dealer_draw: DealerDraw | None = None
    seats: list[int] = []  # the players who were dealt into the round
    dealer: int | None = None
    round_number: int = 0
    recent: list[Event] = []
    event_count: int = 0  # in this round, so that a viewer can tell which of `recent` are new
    color_before: Color | None = None  # the last play; a challenge turns on it
    result: RoundResult | None = None  # of the last round that ended
    closing: Closing | None = None
    ended_by: str = ""
    ended_by_id: int | None = None  # a user's id, as an admin need not be a player
    stood_in: set[int] = set()  # the players for whom a computer has played in this round

    timers: dict[Timer, int] = {}
    waiting_since: int = 0  # for players; unlike a timer, it counts time that the bot was down
    paused: bool = False
    stopped_clocks: dict[Timer, int] = {}  # the time left on each, while paused or prompting
    holds: int = 0  # how often this turn's clock has been stopped for a new prompt
    notice: Notice | None = None
    nudged_by: int | None = None
    questions: dict[int, Question] = {}  # by who asked; see `open_questions`
    in_app: dict[int, int] = {}  # by user id, until when; see `presence`

    # A command comes with one of these two, which shows whether it is still current.
    deal_count: int = 0
    turn_token: int = 0  # changes whenever the player to move has new choices
    turn_number: int = 0
    prompt_number: int = 0
    revision: int = 0  # changes with anything that the table sees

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
    def everyone_in_app(self) -> bool:
        return bool(self.in_app) and all(player.user_id in self.in_app for player in self.people)

    @property
    def room(self) -> int:
        return PARTNERS_PLAYERS if self.rules.partners else MAX_PLAYERS

    @property
    def is_full(self) -> bool:
        return len(self.present) >= self.room

    @property
    def sides(self) -> list[list[int]]:
        """The partners, as they sit now."""
        seating = [player.id for player in self.present]
        return [seating[::2], seating[1::2]] if self.rules.partners and not self.is_short else []

    @property
    def is_short(self) -> bool:
        return len(self.present) < (PARTNERS_PLAYERS if self.rules.partners else MIN_PLAYERS)

    @property
    def after_round(self) -> bool:
        return self.phase in (Phase.BETWEEN_ROUNDS, Phase.FINISHED)

    @property
    def has_house_rules(self) -> bool:
        return self.preset_rules != self.base_rules

    @property
    def for_friends(self) -> bool:
        """Each person plays in their own private chat."""
        return self.venue.kind is VenueKind.NO_CHAT

    @property
    def settings_chat(self) -> int:
        """The chat whose settings and saved mixes apply. With friends it is the host's own."""
        return self.venue.chat_id or (self.host and self.by_id(self.host).user_id) or 0

    @property
    def open_questions(self) -> dict[int, Question]:
        return self.questions if Timer.QUESTION in self.timers else {}

    @property
    def solo(self) -> bool:
        """One person plays against computers."""
        return self.venue.kind is VenueKind.PRIVATE

    @property
    def in_group(self) -> bool:
        return self.venue.kind is VenueKind.GROUP

    @property
    def quiet(self) -> QuietHours | None:
        return self.quiet_hours if self.pace is Pace.RELAXED else None

    @property
    def totals(self) -> dict[int, int]:
        return {player.id: player.total for player in self.present if player.dealt_in}

    @property
    def racing(self) -> bool:
        """The next move waits for the UNO race."""
        return Timer.RACE_SHOWN in self.timers or Timer.RACE in self.timers

    @property
    def awaits_move(self) -> bool:
        """It is a person's turn, and nothing stops them from moving."""
        return Timer.PROMPT in self.timers or Timer.TURN in self.timers

    @property
    def host_name(self) -> str:
        return self.name_of(self.host)

    def player(self, user_id: int) -> Player | None:
        return next((player for player in self.present if player.user_id == user_id), None)

    def is_host(self, user_id: int) -> bool:
        return any(p.id == self.host and p.user_id == user_id for p in self.players)

    def by_id(self, player_id: int) -> Player:
        return next(player for player in self.players + self.former if player.id == player_id)

    def name_of(self, player_id: int | None) -> str:
        return next((p.name for p in self.players + self.former if p.id == player_id), "")

    def at(self, seat: Seat) -> Player:
        return self.by_id(self.seats[seat])

    def add_player(self, name: str) -> Player:
        self.last_player_id += 1
        self.players.append(Player(id=self.last_player_id, name=name))
        return self.players[-1]

    def fall_back_on_preset(self) -> None:
        """Its mix is no longer on offer, so it is named after the first rule set with its deck."""
        deck = self.preset_rules.edition
        offered = self.on_offer.items()
        self.preset, self.base_rules = min(offered, key=lambda each: each[1].edition != deck)

    def ask(self, user_id: int, question: Question, until: int) -> None:
        """Each person has one open question. They share a timer, which waits for the last."""
        self.redraw()
        question.serial = self.revision
        self.questions = self.open_questions | {user_id: question}
        self.timers[Timer.QUESTION] = max(until, self.timers.get(Timer.QUESTION, 0))

    def forget(self, user_id: int) -> None:
        """Drop what is kept about a person apart from their seat."""
        self.questions.pop(user_id, None)
        self.barred.pop(user_id, None)
        self.in_app.pop(user_id, None)
        self.changes = [change for change in self.changes if change.user_id != user_id]
        if self.call:
            self.call.people.pop(user_id, None)
            self.call.here.discard(user_id)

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
