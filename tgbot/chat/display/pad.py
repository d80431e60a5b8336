"""What the chat remembers about how it shows a score pad: its menu, prompts and postings."""

from enum import StrEnum

from pydantic import BaseModel

from tgbot.clock import MINUTE
from tgbot.people.actions import Actor
from tgbot.people.names import short_name
from tgbot.scorepads import players, round_entry, rounds, timer
from tgbot.scorepads.model import PadEvent, PersonForgotten, ScorePad

TIDY_AFTER = 15 * MINUTE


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
    about: str = ""  # the seat or the card that the question is about
    name: str  # who is being asked
    serial: int
    complaints: list[str] = []  # what was wrong with their last answer


class PadDisplay(BaseModel):
    # These two are part of slot names. Raising one posts its message again, at the chat's bottom.
    posting: int = 0
    menu_posting: int = 0
    menu: Menu | None = None
    prompts: dict[int, Prompt] = {}  # by the id of the person asked
    tidy_at: int | None = None  # when the menu and the prompts go, if nobody uses the pad
    revision: int = 0  # added to the pad's, as a menu can change while its pad does not

    def ask(
        self, pad: ScorePad, actor: Actor, kind: PromptKind, about: str, complaints: list[str]
    ) -> None:
        if kind is PromptKind.ROUND:
            about = "" if complaints else str(round_entry.whose_default(pad, actor.id) or "")
        name, serial = short_name(actor.first_name) or "?", pad.revision + self.revision
        prompt = Prompt(ask=kind, about=about, name=name, serial=serial, complaints=complaints)
        self.prompts[actor.id] = prompt

    def follow(self, pad: ScorePad, now: int) -> None:
        """React to the commands and events that led to a save."""
        for event in pad.events:
            match event:
                case PadEvent.GAME_OVER | PadEvent.TIME_RAN_OUT | PadEvent.RESUMED:
                    self.posting += 1
                case PadEvent.DEADLINE_PASSED if self.tidy_at and self.tidy_at <= now:
                    self.menu, self.prompts = None, {}
                case PadEvent.PUT_AWAY:
                    self.menu, self.prompts = None, {}
                case PersonForgotten(user_id):
                    self.prompts.pop(user_id, None)
                case players.Leave():
                    self.menu = Menu(page=MenuPage.PLAYERS)
                case players.Claim() | players.DealNow() | timer.StartTimer():
                    self.menu = None
                case rounds.CorrectRound() | rounds.DeleteRound() | rounds.EndGame():
                    self.menu = None
        seats = {str(seat.id) for seat in pad.sheet.seats}
        self.prompts = {
            who: prompt
            for who, prompt in self.prompts.items()
            if prompt.ask is PromptKind.VALUE or not prompt.about or prompt.about in seats
        }
