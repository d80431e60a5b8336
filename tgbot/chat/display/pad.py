"""What the chat remembers about how it shows a score pad: panels, prompts and postings."""

from enum import StrEnum

from pydantic import BaseModel

from scorekeeper.sheet import Hand, Sheet
from tgbot.chat.display.keypad import Correction, Keypad, Keys
from tgbot.clock import MINUTE
from tgbot.people.actions import Actor
from tgbot.people.names import short_name
from tgbot.scorepads import typed_rounds
from tgbot.scorepads.labels import label
from tgbot.scorepads.model import PadEvent, PersonForgotten, RoundSaved, ScorePad
from tgbot.scorepads.rounds import to_correct

TIDY_AFTER = 15 * MINUTE
_MOST_PANELS = 30
_MOST_TYPED = 50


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
    DELETE = "delete"
    FIX = "fix"
    FIX_ENDING = "fix-ending"
    KEYPAD = "keypad"
    OTHERS = "others"  # other players, and hands that have no points
    REPLACE = "replace"  # someone else has entered this hand meanwhile


KEYPAD_PAGES = (MenuPage.KEYPAD, MenuPage.OTHERS, MenuPage.REPLACE)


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


class PadPanel(BaseModel):
    """One person's message, for the keypad and the menu. It is ephemeral where that works."""

    owner: str = ""  # their name
    page: MenuPage | None = None  # None while it is closed
    number: int = 0  # a seat, a round or a page of a list
    ephemeral_id: int | None = None
    posting: int | None = None  # for an ordinary message; a new value posts it again
    unanswered: int = 0  # how often it has been opened since it was last tapped
    keypad: Keypad | None = None
    keys: dict[int, Keys] = {}  # for the coming round, by seat
    correction: Correction | None = None

    @property
    def current_keys(self) -> Keys:
        assert self.keypad
        return (self.correction or self).keys.setdefault(self.keypad.seat, Keys())

    def turn_to(self, page: MenuPage, number: int = 0) -> None:
        self.page, self.number, self.keypad = page, number, None
        if page not in (MenuPage.FIX, MenuPage.FIX_ENDING):
            self.correction = None

    def close(self) -> None:
        self.page = self.ephemeral_id = self.posting = self.keypad = self.correction = None

    def open_keypad(self, pad: ScorePad, seat: int, by_total: bool | None) -> None:
        correction = self.correction
        played = correction.round if correction else pad.new_round.round
        self.page, self.keypad = (
            MenuPage.KEYPAD,
            Keypad(
                seat=seat,
                name=label(pad.sheet, seat),
                round_number=correction.number if correction else len(pad.sheet.rounds) + 1,
                scoring=Sheet(edition=pad.sheet.edition, values=pad.sheet.values),
                side=played.side,
                by_total=by_total,
                replaces=played.hands.get(seat),
            ),
        )

    def follow(self, pad: ScorePad, new_draft: bool) -> None:
        if new_draft:
            self.keys = {}
        seats, rounds = {seat.id for seat in pad.sheet.seats}, pad.sheet.rounds
        if correction := self.correction:
            if rounds[correction.number - 1 : correction.number] != [correction.was]:
                self._someone_was_first(pad, correction)
        elif self.keypad and (new_draft or pad.over):
            self.close()
        if (keypad := self.keypad) and keypad.seat not in seats:
            self.close()
        elif keypad:
            keypad.name = label(pad.sheet, keypad.seat)
            keypad.scoring = Sheet(edition=pad.sheet.edition, values=pad.sheet.values)
            keypad.side = (
                keypad.side if self.correction else pad.new_round.round.side or keypad.side
            )

    def _someone_was_first(self, pad: ScorePad, correction: Correction) -> None:
        """A hand that is being tapped is kept. If it is the one that changed, Done will ask."""
        number = correction.number
        if self.keypad and correction.is_untouched and PadEvent.ROUNDS_MOVED not in pad.events:
            correction.was, correction.round = pad.sheet.rounds[number - 1], to_correct(pad, number)
        else:
            self.turn_to(MenuPage.ROUND, number)


class Prompt(BaseModel):
    ask: PromptKind
    about: str = ""  # the seat or the card that the question is about
    name: str  # who is being asked
    serial: int
    asked_at: int = 0
    complaints: list[str] = []  # what was wrong with their last answer


class Typed(BaseModel):
    """What became of a message with hands in it, in case it is edited."""

    serial: int  # of the draft that it went into
    hands: dict[int, Hand]
    index: int | None = None  # of its round, for as long as that is known


class NewSheet(BaseModel):
    """Someone has asked for a sheet in this one's place."""

    asker: int
    names: str
    serial: int


class PadDisplay(BaseModel):
    posting: int = 0  # part of the sheet's slot name, so raising it posts the sheet again
    panels: dict[int, PadPanel] = {}  # by user id
    prompts: dict[int, Prompt] = {}  # by the id of the person asked
    typed: dict[int, Typed] = {}  # by message id
    new_sheet: NewSheet | None = None
    draft_serial: int = 0
    shows_draft: bool = False  # the sheet has been drawn with a half-entered round or a timer
    scribe: int | None = None  # whose keypad goes on to the next hand by itself
    changed_in_menu: bool = False  # so the sheet is posted again when a panel closes
    tidy_at: int | None = None  # when the panels and the questions go, if nobody uses the pad
    revision: int = 0

    @property
    def untidy(self) -> bool:
        return bool(self.prompts or self.new_sheet or any(p.page for p in self.panels.values()))

    def panel_of(self, actor: Actor) -> PadPanel:
        panel = self.panels[actor.id] = self.panels.pop(actor.id, PadPanel())
        panel.owner = short_name(actor.first_name) or "?"
        for user_id in list(self.panels)[:-_MOST_PANELS]:
            del self.panels[user_id]
        return panel

    def close_panel(self, user_id: int) -> None:
        if panel := self.panels.get(user_id):
            panel.close()
        self.posting += self.changed_in_menu
        self.changed_in_menu = False

    def next_seat(self, pad: ScorePad, user_id: int) -> int | None:
        """Their own hand if it is missing, or the first that nobody else is entering."""
        own, missing = pad.sheet.seat_of(user_id), pad.missing()
        others = [panel for user, panel in self.panels.items() if user != user_id]
        taken = {panel.keypad.seat for panel in others if panel.keypad and not panel.correction}
        free = (seat for seat in missing if seat not in taken)
        return own.id if own and own.id in missing else next(free, None)

    def ask(
        self,
        pad: ScorePad,
        actor: Actor,
        kind: PromptKind,
        about: str,
        complaints: list[str],
        now: int,
    ) -> None:
        if kind is PromptKind.ROUND:
            about = "" if complaints else str(typed_rounds.whose_default(pad, actor.id) or "")
        self.prompts[actor.id] = Prompt(
            ask=kind,
            about=about,
            name=short_name(actor.first_name) or "?",
            serial=pad.revision + self.revision,
            asked_at=now,
            complaints=complaints,
        )

    def note_typed(self, message_id: int, typed: Typed) -> None:
        self.typed = dict([*self.typed.items(), (message_id, typed)][-_MOST_TYPED:])

    def follow(self, pad: ScorePad, now: int) -> None:
        """React to the events that led to a save."""
        for event in pad.events:
            match event:
                case PadEvent.GAME_OVER | PadEvent.TIME_RAN_OUT | PadEvent.RESUMED:
                    self.posting += 1
                case PadEvent.DEADLINE_PASSED if self.tidy_at and self.tidy_at <= now:
                    self._tidy()
                case PadEvent.PUT_AWAY:
                    self._tidy()
                    self.panels, self.typed = {}, {}
                case PadEvent.ROUNDS_MOVED:
                    for typed in self.typed.values():
                        typed.index = None
                case RoundSaved(serial, index):
                    for typed in self.typed.values():
                        typed.index = (
                            index if typed.serial == serial and typed.hands else typed.index
                        )
                case PersonForgotten(user_id):
                    self.prompts.pop(user_id, None)
                    self.panels.pop(user_id, None)
                    self.new_sheet = self.scribe = None
        if new_draft := self.draft_serial != pad.new_round.serial:
            # The game has moved on, so every question has been overtaken.
            self.draft_serial, self.prompts = pad.new_round.serial, {}
            self.scribe = self.new_sheet = None
        for panel in self.panels.values():
            panel.follow(pad, new_draft)
        seats = {str(seat.id) for seat in pad.sheet.seats}
        self.prompts = {
            who: prompt
            for who, prompt in self.prompts.items()
            if prompt.ask is PromptKind.VALUE or not prompt.about or prompt.about in seats
        }

    def _tidy(self) -> None:
        self.prompts, self.new_sheet = {}, None
        for panel in self.panels.values():
            panel.close()
