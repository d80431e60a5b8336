"""What is stored of a score pad."""

import secrets
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Self

from pydantic import BaseModel, Field, model_validator

from scorekeeper.sheet import Round, Sheet
from scorekeeper.standings import Standings, standings
from scorekeeper.stats import Summary, summarise
from tgbot.scorepads.preview import Preview


class Stage(StrEnum):
    GATHERING = "gathering"
    DRAW = "draw"
    ROUNDS = "rounds"
    PREVIEW = "preview"  # an imported file that has not been confirmed yet


class Alarm(StrEnum):
    """A pad's deadlines. Downtime does not extend them, because a real table plays on."""

    WARNING = "warning"
    TIME_UP = "time-up"
    REMINDER = "reminder"
    PREVIEW_EXPIRES = "tidy"


class PadEvent(Enum):
    """Something that a front end may want to react to, besides the commands themselves."""

    GAME_OVER = auto()
    TIME_RAN_OUT = auto()
    DEADLINE_PASSED = auto()
    RESUMED = auto()
    PUT_AWAY = auto()


@dataclass(frozen=True, slots=True)
class PersonForgotten:
    user_id: int


class Draft(BaseModel):
    seat: int
    cards: list[str] = []


class UnassignedHand(BaseModel):
    """A hand that waits to be told whose it is."""

    called: str
    text: str


class AwaitingSide(BaseModel):
    """A message that waits to be told which side of a Flip deck was up."""

    text: str
    unnamed: int | None  # whose hand it is, if it names nobody


class RoundDraft(BaseModel):
    """A round that is being entered or corrected."""

    round: Round = Round()
    index: int | None = None  # which round it corrects, if any
    drafts: dict[int, Draft] = {}  # the hand that each person is tapping in, by their id
    unclear: list[UnassignedHand] = []
    waiting: list[AwaitingSide] = []
    reminded: bool = False

    @property
    def has_ending(self) -> bool:
        played = self.round
        return played.time_up or played.went_out is not None or played.scores is not None

    @property
    def begun(self) -> bool:
        return bool(self.has_ending or self.round.hands or self.unclear or self.waiting)

    def keep_only(self, seats: set[int]) -> None:
        played = self.round
        played.hands = {seat: hand for seat, hand in played.hands.items() if seat in seats}
        if played.scores:
            played.scores = {seat: score for seat, score in played.scores.items() if seat in seats}
        self.drafts = {who: draft for who, draft in self.drafts.items() if draft.seat in seats}
        for typed in self.waiting:
            if typed.unnamed not in seats:
                typed.unnamed = None  # so the table is asked whose hand it is


class Change(BaseModel):
    at: int
    by: str
    by_id: int = 0
    what: str  # its text is `change-<what>`
    values: dict[str, str | int] = {}
    index: int | None = None  # which round was changed. Undoing puts `before` back there
    before: Round | None = None
    undone: bool = False


class Listing(BaseModel, serialize_by_alias=True):
    """What /history and /stats need to know of a pad, so that they need not load it."""

    id: int
    started_at: int
    played_in_chat: bool = Field(alias="online")
    open: bool
    deleted: bool
    summary: Summary


class ScorePad(BaseModel, serialize_by_alias=True):
    id: int = Field(default_factory=lambda: secrets.randbits(40))
    chat_id: int
    thread_id: int | None
    starter: int
    started_at: int
    sheet: Sheet
    stage: Stage
    open: bool = True  # one pad is open in each chat or topic
    played_in_chat: bool = Field(default=False, alias="online")
    deleted: bool = False
    changes: list[Change] = []

    last_table: Sheet | None = None  # the previous game's players, offered while gathering
    preview: Preview | None = None
    new_round: RoundDraft = RoundDraft()
    correction: RoundDraft | None = None
    timer_seconds: int | None = None
    timers: dict[Alarm, int] = {}
    rang: Alarm | None = None

    step: int = 0  # the token of a `StepCommand`. It goes up whenever the game moves on
    revision: int = 0
    highest_seat: int = 0  # seat ids are never reused, because a late command may name an old one

    events: list[object] = Field(default=[], exclude=True)  # what has happened since the last save
    _counted: tuple[object, Standings] | None = None

    @model_validator(mode="after")
    def _drop_gone_seats(self) -> Self:
        self.forget_gone_seats()  # a stored pad may still name one
        return self

    def forget_gone_seats(self) -> None:
        """Drop whatever is waiting on a seat that is no longer on the sheet."""
        seats = {seat.id for seat in self.sheet.seats}
        self.highest_seat = max([self.highest_seat, *seats])
        if self.sheet.dealer not in seats:
            self.sheet.dealer = None
        for entry in filter(None, (self.new_round, self.correction)):
            entry.keep_only(seats)

    @property
    def standings(self) -> Standings:
        """The standings, counted again only when the sheet has changed."""
        # A list compares its items by identity first, so unchanged rounds are cheap to compare.
        state = (self.sheet.model_dump(exclude={"rounds"}), list(self.sheet.rounds))
        if self._counted is None or self._counted[0] != state:
            self._counted = (state, standings(self.sheet))
        return self._counted[1]

    @property
    def entry(self) -> RoundDraft:
        return self.correction or self.new_round

    @property
    def entering(self) -> bool:
        """Whether a round is half entered. Once the game is won, only a correction counts."""
        return bool(self.correction or (self.new_round.begun and not self.standings.winners))

    @property
    def in_view(self) -> bool:
        return self.open or (self.stage is Stage.PREVIEW and not self.deleted)

    @property
    def round_seconds(self) -> int:
        return self.timer_seconds or self.sheet.deck().round_seconds

    def expected(self) -> list[int]:
        """The seats that the entry is about, in seating order."""
        index, lines = self.entry.index, self.standings.lines
        if index is None:
            seats = self.standings.playing
        else:
            seats = {s.id for ln in lines if ln.scores[index] is not None for s in ln.seats}
        played = self.entry.round
        return [seat.id for seat in self.sheet.seats if seat.id in seats or played.has(seat.id)]

    def missing(self) -> list[int]:
        if self.entry.round.scores is not None:
            return []
        return [seat for seat in self.expected() if seat not in self.entry.round.hands]

    def undoable_rounds(self) -> list[Round]:
        """The corrected and deleted rounds that undoing could bring back."""
        return [change.before for change in self.changes if change.before and not change.undone]

    def listing(self) -> Listing | None:
        if self.stage is Stage.PREVIEW or not self.sheet.rounds:
            return None
        facts = self.model_dump(include=set(Listing.model_fields))
        return Listing(**facts, summary=summarise(self.sheet, self.standings))
