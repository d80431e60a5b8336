"""What a player can do, and why it may be refused."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Cards, Color
from engine.state import Seat


@dataclass(frozen=True, slots=True)
class Play:
    """Put cards down. Out of turn, this is a jump-in."""

    seat: Seat
    cards: Cards
    color: Color | None = None
    number: int | None = None
    target: Seat | None = None  # whose hand a 7 or a Swap Hands takes


@dataclass(frozen=True, slots=True)
class Draw:
    """Draw a card or, if cards are owed, take them all."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Pass:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Challenge:
    seat: Seat


@dataclass(frozen=True, slots=True)
class NameColor:
    """Name a colour that the round is waiting for: see `state.Awaiting`."""

    seat: Seat
    color: Color


@dataclass(frozen=True, slots=True)
class Timeout:
    seat: Seat


@dataclass(frozen=True, slots=True)
class CallUno:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Catch:
    seat: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class Leave:
    seat: Seat


@dataclass(frozen=True, slots=True)
class TimeUp:
    """The round clock ends."""


TurnMove = Play | Draw | Pass | Challenge | NameColor | Timeout
Move = TurnMove | CallUno | Catch | Leave | TimeUp


class Reason(StrEnum):
    ROUND_OVER = "round-over"
    NOT_SEATED = "not-seated"
    NOT_YOUR_TURN = "not-your-turn"
    NOT_IN_HAND = "not-in-hand"
    NO_MATCH = "no-match"
    NO_WILD_ON_DRAW_CARD = "no-wild-on-draw-card"
    ONE_CARD_ONLY = "one-card-only"
    NOT_A_SET = "not-a-set"
    NAME_A_COLOR = "name-a-color"
    NAME_A_NUMBER = "name-a-number"
    NOTHING_TO_NAME = "nothing-to-name"
    ONLY_DRAWN_CARD = "only-drawn-card"
    ALREADY_DREW = "already-drew"
    DRAW_FIRST = "draw-first"
    MUST_PLAY_DRAWN = "must-play-drawn"
    CARDS_OWED = "cards-owed"
    COLOR_OWED = "color-owed"
    MUST_STACK = "must-stack"
    LOWER_LEVEL = "lower-level"
    SAME_LEVEL_FIRST = "same-level-first"
    PLAIN_FIRST = "plain-first"
    NO_CHALLENGE = "no-challenge"
    NO_UNO = "no-uno"
    NO_CATCH = "no-catch"
    OWN_PARTNER = "own-partner"
    SAME_CARD_ONLY = "same-card-only"
    MUST_PLAY = "must-play"
    NUMBER_FINISH = "number-finish"
    NOT_AN_ACTION_SET = "not-an-action-set"
    NAME_A_PLAYER = "name-a-player"
    NO_SWAP = "no-swap"
    ALREADY_OUT = "already-out"
    NOT_A_COLOR_HERE = "not-a-color-here"
    GOES_SINGLY = "goes-singly"


class IllegalMove(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
