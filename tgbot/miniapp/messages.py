"""What the page may send. These are private to our own page, and change with it."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

Json = dict[str, Any]
Choices = dict[str, str | int]  # what a page is asked to show, such as which period

REACTIONS = {"like": "👍", "laugh": "😂", "wow": "😮", "cry": "😭", "angry": "😤", "clap": "👏"}


class Sheet(StrEnum):
    """What slides up over the table."""

    MENU = "menu"
    SETTINGS = "settings"
    HOUSE_RULES = "house-rules"
    RULES = "rules"
    CARDS = "cards"
    PLAYERS = "players"
    RESULT = "result"


class Hello(BaseModel):
    """The first message. Later releases must read it too, to tell an older page to reload."""

    version: str
    launch: str = Field(default="", repr=False)
    language: str = ""  # unsigned, so it serves only to word a refusal


class Open(BaseModel):
    type: Literal["open"]
    key: str  # empty for the home page
    visible: bool
    choices: Choices = {}


class Visible(BaseModel):
    type: Literal["visible"]
    visible: bool


class Act(BaseModel):
    """The page sends it again after a reconnect, until it has been answered."""

    type: Literal["act"]
    id: str = Field(min_length=8, max_length=32)
    command: str
    fields: Json = {}
    key: str | None = None  # of the sheet that it is for
    turn: int = 0  # the tokens that the page was shown
    deal: int = 0


class Show(BaseModel):
    type: Literal["show"]
    sheet: Sheet | None


class Choose(BaseModel):
    """The page that is open is to show something else."""

    type: Literal["choose"]
    choices: Choices


class React(BaseModel):
    type: Literal["react"]
    reaction: int = Field(ge=0, lt=len(REACTIONS))


class ChooseLanguage(BaseModel):
    type: Literal["language"]
    language: str


class ReadLog(BaseModel):
    type: Literal["log"]


class ReadMatch(BaseModel):
    """Asks for the chart and the ratings of the match that has just ended."""

    type: Literal["match"]


class Ping(BaseModel):
    type: Literal["ping"]


Message = Open | Visible | Act | Show | Choose | React | ChooseLanguage | ReadLog | ReadMatch | Ping
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def number(choices: Choices, name: str) -> int | None:
    """None unless it is one that a database could hold."""
    value = choices.get(name)
    return value if isinstance(value, int) and 0 <= value < 2**63 else None
