"""What is stored of a score pad."""

import secrets
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Self

from pydantic import BaseModel, Field, model_validator

from scorekeeper.sheet import Sheet
from scorekeeper.standings import Standings, standings
from scorekeeper.summary import Summary, summarise
from tgbot.scorepads.changes import Change, Step, steps_of_format_1
from tgbot.scorepads.draft import RoundDraft
from tgbot.scorepads.preview import Preview
from tgbot.scorepads.stage import Stage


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
    ROUNDS_MOVED = auto()  # one was taken out or put back, so others may have new numbers
    RESUMED = auto()
    PUT_AWAY = auto()
    PART_ENTERED_IN_APP = auto()  # of the coming round, which is not whole yet


@dataclass(frozen=True, slots=True)
class PersonForgotten:
    user_id: int


@dataclass(frozen=True, slots=True)
class ClaimedInApp:
    seat: int


@dataclass(frozen=True, slots=True)
class RoundSaved:
    serial: int  # its draft's
    index: int


class Listing(BaseModel, serialize_by_alias=True):
    """What /history and /stats need to know of a pad, so that they need not load it."""

    id: int
    started_at: int
    played_at: int | None = None  # of its last round; format 1 did not keep it
    played_in_chat: bool = Field(alias="online")
    open: bool
    deleted: bool
    imported: bool = False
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
    # For a game that the bot dealt: when its last round ended, and what `summarise` needs to know.
    played_at: int | None = None
    partners: list[list[int]] = []
    places: list[int] = []
    changes: list[Change] = []
    undo: list[Step] = []
    redo: list[Step] = []

    last_table: Sheet | None = None  # the previous game's players, offered while gathering
    preview: Preview | None = None
    new_round: RoundDraft = RoundDraft()
    unsure_names: list[str] = []  # the first could be one name or several, and the rest wait
    timer_seconds: int | None = None
    timers: dict[Alarm, int] = {}
    rang: Alarm | None = None

    step: int = 0  # the token of a `StepCommand`. It goes up whenever the game moves on
    revision: int = 0
    last_serial: int = 0  # of drafts and of their questions
    last_change: int = 0  # what an Undo or Redo must have seen. It goes up with either list
    highest_seat: int = 0  # seat ids are never reused, because a late command may name an old one
    numbering: int = 0  # it goes up whenever a round's number may have come to mean another round
    receipts: dict[int, list[str]] = {}  # the app's latest commands, by seat, or 0 with no seat
    # By seat, for those that counted by name alone for someone who has been forgotten since.
    listed_as: dict[int, str] = {}
    successor: int | None = None  # the pad that was opened in its place

    events: list[object] = Field(default=[], exclude=True)  # what has happened since the last save
    _counted: tuple[object, Standings] | None = None

    @model_validator(mode="after")
    def _bring_up_to_date(self) -> Self:
        if "undo" not in self.model_fields_set:
            self.undo = steps_of_format_1(self.changes, self.new_round)
            for doubt in reversed(self.new_round.unclear):
                doubt.serial = self.next_serial()  # as its buttons counted those that were left
        self.forget_gone_seats()  # a stored pad may still name one
        return self

    def forget_gone_seats(self) -> None:
        """Drop whatever is waiting on a seat that is no longer on the sheet."""
        seats = {seat.id for seat in self.sheet.seats}
        self.highest_seat = max([self.highest_seat, *seats])
        if self.sheet.dealer not in seats:
            self.sheet.dealer = None
        self.new_round.keep_only(seats)

    def next_serial(self) -> int:
        self.last_serial += 1
        return self.last_serial

    @property
    def standings(self) -> Standings:
        """The standings, counted again only when the sheet has changed."""
        # A list compares its items by identity first, so unchanged rounds are cheap to compare.
        state = (self.sheet.model_dump(exclude={"rounds"}), list(self.sheet.rounds))
        if self._counted is None or self._counted[0] != state:
            self._counted = (state, standings(self.sheet))
        return self._counted[1]

    @property
    def over(self) -> bool:
        return bool(self.sheet.rounds and self.standings.winners)

    @property
    def entering(self) -> bool:
        return self.new_round.begun and not self.over

    @property
    def imported(self) -> bool:
        return any(change.what == "imported" for change in self.changes)

    @property
    def in_view(self) -> bool:
        return self.open or (self.stage is Stage.PREVIEW and not self.deleted)

    @property
    def round_seconds(self) -> int:
        return self.timer_seconds or self.sheet.deck().round_seconds

    def expected(self) -> list[int]:
        """The seats of the coming round, in seating order."""
        playing, played = self.standings.playing, self.new_round.round
        return [seat.id for seat in self.sheet.seats if seat.id in playing or played.has(seat.id)]

    def missing(self) -> list[int]:
        return [seat for seat in self.expected() if seat not in self.new_round.round.hands]

    def listing(self) -> Listing | None:
        if self.stage is Stage.PREVIEW or not self.sheet.rounds:
            return None
        facts = self.model_dump(include=set(Listing.model_fields))
        entered = (change.at for change in reversed(self.changes) if change.what == "entered")
        facts["played_at"] = next(entered, self.played_at)
        summary = summarise(self.sheet, self.standings, self.partners, self.places)
        aliases = {s.name: self.listed_as.get(s.id) for s in self.sheet.seats if not s.member}
        for player in summary.players:
            player.name = aliases.get(player.name) or player.name
        return Listing(**facts, imported=self.imported, summary=summary)
