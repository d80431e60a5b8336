"""What is stored of a score pad."""

import secrets
from enum import StrEnum
from typing import Self

from pydantic import BaseModel, Field, model_validator

from scorekeeper.sheet import Round, Sheet
from scorekeeper.standings import Standings, standings
from scorekeeper.stats import Summary, summarise


class Stage(StrEnum):
    GATHERING = "gathering"
    DRAW = "draw"
    ROUNDS = "rounds"
    PREVIEW = "preview"  # of a file, which is in no list until it is confirmed


class Alarm(StrEnum):
    """A real table plays on while the bot is down, so these are never moved."""

    WARNING = "warning"
    TIME_UP = "time-up"
    REMINDER = "reminder"
    TIDY = "tidy"  # clear away prompts, the menu, or a preview that nobody confirmed


class MenuPage(StrEnum):
    TOP = "top"
    SETTINGS = "settings"
    VALUES = "values"
    TEAMS = "teams"
    PLAYERS = "players"
    PLAYER = "player"
    CLAIM = "claim"
    ROUNDS = "rounds"
    ROUND = "round"
    CHANGES = "changes"
    TIMER = "timer"
    END = "end"


class PromptKind(StrEnum):
    """What a typed reply is taken to be."""

    NAMES = "names"
    DRAWS = "draws"
    ROUND = "round"
    RENAME = "rename"
    ALL_NAMES = "all-names"
    START = "start"
    TARGET = "target"
    VALUE = "value"
    TIMER = "timer"


class Menu(BaseModel):
    page: MenuPage
    number: int = 0  # a seat, a round or a page of a list


class Prompt(BaseModel):
    ask: PromptKind
    about: str = ""  # a seat or a card
    name: str  # of the person asked
    serial: int
    complaints: list[str] = []  # about their last try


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
    index: int | None = None  # of the round that it corrects
    drafts: dict[int, Draft] = {}  # by the person tapping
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
    index: int | None = None  # of the round, if undoing means putting `before` back
    before: Round | None = None
    undone: bool = False


class Preview(BaseModel):
    file_name: str
    if_running: list[Round] | None
    ignored: list[str]
    disagreements: list[dict[str, str | int]]


class Listing(BaseModel):
    id: int
    started_at: int
    online: bool
    open: bool
    deleted: bool
    summary: Summary


class ScorePad(BaseModel):
    id: int = Field(default_factory=lambda: secrets.randbits(40))
    chat_id: int
    thread_id: int | None
    starter: int
    started_at: int
    sheet: Sheet
    stage: Stage
    open: bool = True  # one pad is open in each chat or topic
    online: bool = False
    deleted: bool = False
    changes: list[Change] = []

    last_table: Sheet | None = None  # on offer while gathering
    preview: Preview | None = None
    new_round: RoundDraft = RoundDraft()
    correction: RoundDraft | None = None
    menu: Menu | None = None
    prompts: dict[int, Prompt] = {}
    timer_seconds: int | None = None
    timers: dict[Alarm, int] = {}
    rang: Alarm | None = None

    step: int = 0  # changes when the buttons for entering a round no longer apply
    revision: int = 0
    posting: int = 0
    menu_posting: int = 0
    highest_seat: int = 0  # an id is never given out again, as old buttons may still carry it

    _counted: tuple[object, Standings] | None = None

    @model_validator(mode="after")
    def _mend(self) -> Self:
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
        self.prompts = {
            who: prompt
            for who, prompt in self.prompts.items()
            if prompt.ask is PromptKind.VALUE or prompt.about in ("", *map(str, seats))
        }

    @property
    def table(self) -> Standings:
        """The standings, counted again only when the sheet has changed."""
        # Lists compare by identity first, so unchanged rounds are not looked into.
        state = (self.sheet.model_dump(exclude={"rounds"}), list(self.sheet.rounds))
        if self._counted is None or self._counted[0] != state:
            self._counted = (state, standings(self.sheet))
        return self._counted[1]

    def trial_copy(self) -> "ScorePad":
        """A copy that can be changed and thrown away. It shares the rounds, which never change."""
        bare = self.model_copy(update={"sheet": self.sheet.model_copy(update={"rounds": []})})
        bare._counted = None
        copy = bare.model_copy(deep=True)
        copy.sheet.rounds = list(self.sheet.rounds)
        return copy

    @property
    def entry(self) -> RoundDraft:
        return self.correction or self.new_round

    @property
    def entering(self) -> bool:
        """A half-entered round is set aside for as long as the game is over."""
        return bool(self.correction or (self.new_round.begun and not self.table.winners))

    @property
    def in_view(self) -> bool:
        return self.open or (self.stage is Stage.PREVIEW and not self.deleted)

    @property
    def round_seconds(self) -> int:
        return self.timer_seconds or self.sheet.deck().round_seconds

    def expected(self) -> list[int]:
        """The seats that the entry is about, in seating order."""
        table, index = self.table, self.entry.index
        if index is None:
            seats = table.playing
        else:
            seats = {s.id for ln in table.lines if ln.scores[index] is not None for s in ln.seats}
        played = self.entry.round
        return [seat.id for seat in self.sheet.seats if seat.id in seats or played.has(seat.id)]

    def missing(self) -> list[int]:
        if self.entry.round.scores is not None:
            return []
        return [seat for seat in self.expected() if seat not in self.entry.round.hands]

    def listing(self) -> Listing | None:
        if self.stage is Stage.PREVIEW or not self.sheet.rounds:
            return None
        facts = self.model_dump(include=set(Listing.model_fields))
        return Listing(**facts, summary=summarise(self.sheet, self.table))
